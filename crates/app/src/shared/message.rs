//! What the page has to say, before it is put into the player's language.

/// The message with this id in the Fluent files: `msg!("hand-name", number = 2)`.
#[macro_export]
macro_rules! msg {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::shared::message::Message::named($id, &[$((stringify!($name), &$value as &dyn $crate::shared::message::Argument)),*])
    };
}

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    /// An id, and its arguments by name.
    Named(&'static str, Vec<(&'static str, Message)>),
    /// The same in every language, such as what a player has typed.
    Plain(String),
    /// A whole number, which can choose a plural form.
    Count(f64),
    /// One too large for a float to hold exactly.
    Large(u128),
    Number {
        value: f64,
        decimals: usize,
        signed: bool,
    },
    /// Several, with this between them.
    Joined(Vec<Message>, &'static str),
}

impl Message {
    pub fn named(id: &'static str, arguments: &[(&'static str, &dyn Argument)]) -> Self {
        Self::Named(id, arguments.iter().map(|(name, value)| (*name, value.message())).collect())
    }
}

impl Default for Message {
    fn default() -> Self {
        Self::Plain(String::new())
    }
}

/// With exactly this many decimals, at most four.
pub fn number(value: f64, decimals: usize) -> Message {
    Message::Number { value, decimals, signed: false }
}

/// With its sign, unless it rounds to zero.
pub fn signed(value: f64, decimals: usize) -> Message {
    Message::Number { value, decimals, signed: true }
}

/// A share of 1 as a percentage.
pub fn percent(share: f64, decimals: usize) -> Message {
    msg!("percent", number = number(share * 100.0, decimals))
}

/// Text that a player typed, cut short enough to quote.
pub fn excerpt(text: &str) -> Message {
    Message::Plain(match text.trim().char_indices().nth(32) {
        Some((end, _)) => format!("{}…", &text.trim()[..end]),
        None => text.trim().to_owned(),
    })
}

/// A value that can stand in a message.
pub trait Argument {
    fn message(&self) -> Message;
}

impl Argument for Message {
    fn message(&self) -> Message {
        self.clone()
    }
}

impl Argument for str {
    fn message(&self) -> Message {
        Message::Plain(self.into())
    }
}

impl Argument for String {
    fn message(&self) -> Message {
        self.as_str().message()
    }
}

impl Argument for char {
    fn message(&self) -> Message {
        Message::Plain(self.to_string())
    }
}

impl Argument for bool {
    fn message(&self) -> Message {
        if *self { "yes" } else { "no" }.message()
    }
}

impl Argument for u128 {
    fn message(&self) -> Message {
        Message::Large(*self)
    }
}

impl<T: Argument + ?Sized> Argument for &T {
    fn message(&self) -> Message {
        T::message(self)
    }
}

macro_rules! counts {
    ($($count:ty),+) => {$(
        impl Argument for $count {
            fn message(&self) -> Message {
                Message::Count(*self as f64)
            }
        }
    )+};
}

counts!(u8, u32, u64, usize);

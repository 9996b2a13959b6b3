//! The settings, which are stored as a word for each name.
//!
//! To add one, declare a [`Setting`] here or in its game's folder, give it a line in the settings
//! dialog, and add its label to each language. docs/recipes.md has the steps.

use std::fmt;

use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::save::{self, SaveError};

/// How fast the dealer and other players act.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    Normal,
    Quick,
    Instant,
}

impl Pace {
    /// A pause at this pace, given its length at the normal one.
    pub fn scale(self, milliseconds: u32) -> u32 {
        match self {
            Self::Normal => milliseconds,
            Self::Quick => milliseconds * 2 / 5,
            Self::Instant => 0,
        }
    }
}

/// The declaration of one setting. [`Settings::get`] gives its value.
pub struct Setting<T: 'static> {
    pub name: &'static str,
    /// Each with the word that is stored for it.
    pub values: &'static [(T, &'static str)],
    pub default: T,
}

const COLORS: &[(&str, &str)] =
    &[("green", "green"), ("blue", "blue"), ("red", "red"), ("slate", "slate")];

pub const PACE: Setting<Pace> = Setting {
    name: "pace",
    values: &[(Pace::Normal, "normal"), (Pace::Quick, "quick"), (Pace::Instant, "instant")],
    default: Pace::Normal,
};
pub const MUTED: Setting<bool> = Setting::switch("muted");
pub const AMBIENCE: Setting<bool> = Setting::switch("ambience");
pub const VIBRATION: Setting<bool> = Setting { default: true, ..Setting::switch("vibration") };
pub const FOUR_COLORS: Setting<bool> = Setting::switch("four_colours");
pub const LARGE_INDICES: Setting<bool> = Setting::switch("large_indices");
pub const LEFT_HANDED: Setting<bool> = Setting::switch("left_handed");
pub const FELT: Setting<&str> = Setting { name: "felt", values: COLORS, default: "green" };
pub const BACK: Setting<&str> = Setting { name: "back", values: COLORS, default: "red" };
/// The name of a language's tag, which is empty to follow the browser.
pub const LANGUAGE: &str = "language";
/// The name of the path of the game last played.
pub const LAST_GAME: &str = "game";

impl Setting<bool> {
    /// One that is off at first.
    pub const fn switch(name: &'static str) -> Self {
        Self { name, values: &[(false, "false"), (true, "true")], default: false }
    }
}

impl<T: PartialEq> Setting<T> {
    pub fn to(&self, value: T) -> Change {
        let word = self.values.iter().find(|it| it.0 == value).map_or("", |it| it.1);
        Change { name: self.name, word: word.into() }
    }
}

#[derive(Clone, Debug)]
pub struct Change {
    pub name: &'static str,
    pub word: String,
}

/// In the order of their names, so that equal settings compare equal.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Settings(Vec<(String, String)>);

impl Settings {
    pub fn read(data: &str) -> Result<Self, SaveError> {
        let mut json = serde_json::Deserializer::from_str(data);
        let mut settings = Self::default();
        json.deserialize_map(&mut settings)?;
        json.end()?;
        Ok(settings)
    }

    pub fn write(&self) -> String {
        let field = |(name, word): &(String, String)| {
            let is_switch = word.parse::<bool>().is_ok();
            let value = if is_switch { word.clone() } else { save::to_json(word) };
            format!("{}:{value}", save::to_json(name))
        };
        format!("{{{}}}", self.0.iter().map(field).collect::<Vec<_>>().join(","))
    }

    pub fn word(&self, name: &str) -> &str {
        self.0.iter().find(|it| it.0 == name).map_or("", |it| &it.1)
    }

    pub fn get<T: Copy>(&self, setting: &Setting<T>) -> T {
        let word = self.word(setting.name);
        setting.values.iter().find(|it| it.1 == word).map_or(setting.default, |it| it.0)
    }

    pub fn with(mut self, Change { name, word }: Change) -> Self {
        self.set(name.into(), word);
        self
    }

    fn set(&mut self, name: String, word: String) {
        self.0.retain(|it| it.0 != name);
        self.0.insert(self.0.partition_point(|it| it.0 < name), (name, word));
    }
}

/// Reading through a map type would add its code to every page.
impl<'de> Visitor<'de> for &mut Settings {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("settings")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut stored: A) -> Result<(), A::Error> {
        while let Some((name, value)) = stored.next_entry::<String, &RawValue>()? {
            let word = serde_json::from_str(value.get()).unwrap_or_else(|_| value.get().into());
            self.set(name, word);
        }
        Ok(())
    }
}

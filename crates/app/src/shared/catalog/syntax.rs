//! Reads the part of Fluent's syntax that our files use: texts, literals, arguments and selectors.
//! Every line of a text loses all of its indent.

pub type Pattern = Vec<Part>;

pub enum Part {
    Text(String),
    Argument(String),
    Select { argument: String, variants: Vec<Variant> },
}

pub struct Variant {
    pub key: String,
    pub is_default: bool,
    pub pattern: Pattern,
}

/// Each message with its id. Whatever is not understood is left out.
pub fn messages(source: &str) -> impl Iterator<Item = (&str, Pattern)> {
    let mut parser = Parser(source);
    std::iter::from_fn(move || {
        while !parser.0.is_empty() {
            let start = parser.0;
            if let Some(message) = parser.message() {
                return Some(message);
            }
            parser.0 = start;
            parser.take_while(|byte| byte != b'\n');
            parser.take("\n");
        }
        None
    })
}

/// What is left to read.
struct Parser<'a>(&'a str);

impl<'a> Parser<'a> {
    fn message(&mut self) -> Option<(&'a str, Pattern)> {
        let id = self.name()?;
        self.expect("=")?;
        Some((id, self.pattern()?))
    }

    fn pattern(&mut self) -> Option<Pattern> {
        let mut parts = Vec::new();
        let mut text = String::new();
        self.take_while(|byte| byte == b' ');
        loop {
            text += self.take_while(|byte| !matches!(byte, b'{' | b'\r' | b'\n'));
            if self.take("{") {
                parts.push(Part::Text(std::mem::take(&mut text)));
                parts.push(self.placeable()?);
                continue;
            }
            let is_begun = !(parts.is_empty() && text.is_empty());
            let gap = self.spacing();
            let is_indented = gap.ends_with(' ');
            if !is_indented || matches!(self.0.bytes().next(), None | Some(b'[' | b'*' | b'}')) {
                parts.push(Part::Text(text.trim_ascii_end().into()));
                return is_begun.then_some(parts);
            }
            if is_begun {
                gap.bytes().filter(|&byte| byte == b'\n').for_each(|_| text.push('\n'));
            }
        }
    }

    /// What stands between braces, of which the first has been taken.
    fn placeable(&mut self) -> Option<Part> {
        let part = if self.expect("\"").is_some() {
            let literal = self.take_while(|byte| byte != b'"');
            self.expect("\"")?;
            Part::Text(literal.into())
        } else {
            self.expect("$")?;
            let argument = self.name()?.into();
            match self.expect("->") {
                Some(()) => Part::Select { argument, variants: self.variants()? },
                None => Part::Argument(argument),
            }
        };
        self.expect("}").map(|()| part)
    }

    fn variants(&mut self) -> Option<Vec<Variant>> {
        let mut variants = Vec::new();
        loop {
            let is_default = self.expect("*").is_some();
            if !self.take("[") {
                return Some(variants);
            }
            let key = self.name()?.into();
            self.expect("]")?;
            variants.push(Variant { key, is_default, pattern: self.pattern()? });
        }
    }

    fn name(&mut self) -> Option<&'a str> {
        let name = self.take_while(|it| it.is_ascii_alphanumeric() || matches!(it, b'-' | b'_'));
        (!name.is_empty()).then_some(name)
    }

    /// Takes any spacing, and then this if it follows.
    fn expect(&mut self, mark: &str) -> Option<()> {
        self.spacing();
        self.take(mark).then_some(())
    }

    fn spacing(&mut self) -> &'a str {
        self.take_while(|byte| byte.is_ascii_whitespace())
    }

    fn take(&mut self, mark: &str) -> bool {
        self.0.strip_prefix(mark).map(|rest| self.0 = rest).is_some()
    }

    /// `belongs` must treat all bytes beyond ASCII alike.
    fn take_while(&mut self, belongs: fn(u8) -> bool) -> &'a str {
        let length = self.0.bytes().position(|byte| !belongs(byte)).unwrap_or(self.0.len());
        let taken;
        (taken, self.0) = self.0.split_at(length);
        taken
    }
}

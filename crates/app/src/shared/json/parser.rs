//! JSON's grammar. Nothing here is generic, so a program holds it once.

use super::Error;

/// Of lists and objects in one another, so that no text can overflow the stack.
const DEEPEST: u8 = 127;

pub struct Parser<'a> {
    text: &'a str,
    at: usize,
    depth: u8,
    /// A list or an object has just opened, so no comma is due.
    is_first: bool,
    /// The last string that had escapes, without them.
    unescaped: String,
}

impl<'a> Parser<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, at: 0, depth: 0, is_first: false, unescaped: String::new() }
    }

    pub fn end(&mut self) -> Result<(), Error> {
        require(self.peek().is_none())
    }

    /// The first byte of whatever follows the spacing.
    pub fn peek(&mut self) -> Option<u8> {
        loop {
            match *self.text.as_bytes().get(self.at)? {
                b' ' | b'\n' | b'\r' | b'\t' => self.at += 1,
                byte => return Some(byte),
            }
        }
    }

    pub fn expect(&mut self, byte: u8) -> Result<(), Error> {
        require(self.peek() == Some(byte))?;
        self.at += 1;
        Ok(())
    }

    pub fn open(&mut self, bracket: u8) -> Result<(), Error> {
        require(self.depth < DEEPEST)?;
        self.depth += 1;
        self.is_first = true;
        self.expect(bracket)
    }

    pub fn close(&mut self, bracket: u8) -> Result<(), Error> {
        self.depth -= 1;
        self.is_first = false;
        self.expect(bracket)
    }

    /// Moves on to the next item or field, unless the list or the object closes here.
    pub fn has_more(&mut self) -> Result<bool, Error> {
        if matches!(self.peek(), Some(b']' | b'}')) {
            return Ok(false);
        }
        if !std::mem::take(&mut self.is_first) {
            self.expect(b',')?;
        }
        Ok(true)
    }

    /// Moves on to the next field's value, and gives its name.
    pub fn next_name(&mut self) -> Result<Option<&str>, Error> {
        if !self.has_more()? {
            return Ok(None);
        }
        let name = self.quoted()?;
        self.expect(b':')?;
        self.meaning(name).map(Some)
    }

    /// Takes `null`, `true` or `false`, if it comes next.
    pub fn word(&mut self, word: &str) -> bool {
        self.peek();
        let is_next = self.text.as_bytes()[self.at..].starts_with(word.as_bytes());
        self.at += if is_next { word.len() } else { 0 };
        is_next
    }

    pub fn boolean(&mut self) -> Result<bool, Error> {
        if self.word("true") { Ok(true) } else { require(self.word("false")).map(|()| false) }
    }

    pub fn unsigned(&mut self) -> Result<u64, Error> {
        self.number()?.parse().or(Err(Error))
    }

    pub fn signed(&mut self) -> Result<i64, Error> {
        self.number()?.parse().or(Err(Error))
    }

    /// It may be off in the last digit, as `serde_json`'s is. `str::parse` is exact, but brings
    /// 10 KB of tables.
    pub fn float(&mut self) -> Result<f64, Error> {
        let number = self.number()?;
        let (decimal, exponent) = number.split_once(['e', 'E']).unwrap_or((number, "0"));
        let mut exponent: i64 = exponent.parse::<i64>().or(Err(Error))?.clamp(-9999, 9999);
        let mut digits = 0_u64;
        let mut is_fraction = false;
        for byte in decimal.bytes() {
            is_fraction |= byte == b'.';
            if byte.is_ascii_digit() {
                exponent -= i64::from(is_fraction);
                match digits < u64::MAX / 10 {
                    true => digits = digits * 10 + u64::from(byte - b'0'),
                    false => exponent += 1,
                }
            }
        }
        let scale = 10_f64.powi(exponent.abs() as i32);
        let size = if exponent < 0 { digits as f64 / scale } else { digits as f64 * scale };
        require(size.is_finite())?;
        Ok(if number.starts_with('-') { -size } else { size })
    }

    pub fn string(&mut self) -> Result<&str, Error> {
        let string = self.quoted()?;
        self.meaning(string)
    }

    fn meaning(&mut self, (written, has_escapes): (&'a str, bool)) -> Result<&str, Error> {
        if !has_escapes {
            return Ok(written);
        }
        self.unescaped = unescape(written).ok_or(Error)?;
        Ok(&self.unescaped)
    }

    /// Checks the next value, and gives its text.
    pub fn raw(&mut self) -> Result<&'a str, Error> {
        self.peek();
        let start = self.at;
        self.skip()?;
        self.since(start)
    }

    fn skip(&mut self) -> Result<(), Error> {
        match self.peek().ok_or(Error)? {
            b'"' => self.quoted().map(drop),
            b'n' => require(self.word("null")),
            b't' | b'f' => self.boolean().map(drop),
            bracket @ (b'[' | b'{') => {
                self.open(bracket)?;
                while self.has_more()? {
                    if bracket == b'{' {
                        self.quoted()?;
                        self.expect(b':')?;
                    }
                    self.skip()?;
                }
                self.close(if bracket == b'{' { b'}' } else { b']' })
            }
            _ => self.number().map(drop),
        }
    }

    /// A string as it is written, and whether that has escapes.
    fn quoted(&mut self) -> Result<(&'a str, bool), Error> {
        self.expect(b'"')?;
        let (bytes, start) = (self.text.as_bytes(), self.at);
        let mut has_escapes = false;
        loop {
            match *bytes.get(self.at).ok_or(Error)? {
                b'"' => break,
                b'\\' => {
                    has_escapes = true;
                    self.at += escape(&bytes[self.at..]).ok_or(Error)?.1;
                }
                ..b' ' => return Err(Error),
                _ => self.at += 1,
            }
        }
        let written = self.since(start)?;
        self.at += 1;
        Ok((written, has_escapes))
    }

    fn number(&mut self) -> Result<&'a str, Error> {
        self.peek();
        let start = self.at;
        self.take(b'-');
        if !self.take(b'0') {
            self.digits()?;
        }
        if self.take(b'.') {
            self.digits()?;
        }
        if self.take(b'e') || self.take(b'E') {
            let _has_sign = self.take(b'+') || self.take(b'-');
            self.digits()?;
        }
        self.since(start)
    }

    fn digits(&mut self) -> Result<(), Error> {
        let start = self.at;
        while let Some(b'0'..=b'9') = self.text.as_bytes().get(self.at) {
            self.at += 1;
        }
        require(self.at > start)
    }

    fn take(&mut self, byte: u8) -> bool {
        let is_next = self.text.as_bytes().get(self.at) == Some(&byte);
        self.at += usize::from(is_next);
        is_next
    }

    fn since(&self, start: usize) -> Result<&'a str, Error> {
        self.text.get(start..self.at).ok_or(Error)
    }
}

pub fn require(holds: bool) -> Result<(), Error> {
    if holds { Ok(()) } else { Err(Error) }
}

/// The UTF-16 unit that a backslash and what follows stand for, and how many bytes they take.
fn escape(bytes: &[u8]) -> Option<(u16, usize)> {
    let unit = match *bytes.get(1)? {
        b'u' => {
            let add = |unit, &digit| Some(unit * 16 + char::from(digit).to_digit(16)? as u16);
            return Some((bytes.get(2..6)?.iter().try_fold(0, add)?, 6));
        }
        b'b' => 0x08,
        b'f' => 0x0c,
        b'n' => b'\n',
        b'r' => b'\r',
        b't' => b'\t',
        itself @ (b'"' | b'\\' | b'/') => itself,
        _ => return None,
    };
    Some((unit.into(), 2))
}

/// None if an escape is half of a character.
fn unescape(mut written: &str) -> Option<String> {
    let mut units = Vec::new();
    while let Some(letter) = written.chars().next() {
        let length = if letter == '\\' {
            let (unit, length) = escape(written.as_bytes())?;
            units.push(unit);
            length
        } else {
            units.extend_from_slice(letter.encode_utf16(&mut [0; 2]));
            letter.len_utf8()
        };
        written = written.get(length..)?;
    }
    String::from_utf16(&units).ok()
}

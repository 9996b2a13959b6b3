//! Reads and writes JSON, for any type that serde can.
//!
//! `serde_json` does this too, but compiles a parser and its error messages into every type: an
//! eighth of a first visit. Here all types share one parser, and an error says nothing. Tests hold
//! both directions to that library, which the worker still uses to say where a backup file breaks.

mod parser;
mod read;
mod write;

use std::fmt;

use serde::de::Visitor;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use self::parser::Parser;
use self::write::Writer;

/// The text is not JSON, or not that of the type that was asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Error;

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("unreadable JSON")
    }
}

impl std::error::Error for Error {}

pub fn from_json<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, Error> {
    let mut parser = Parser::new(text);
    let value = T::deserialize(&mut parser)?;
    parser.end()?;
    Ok(value)
}

pub fn to_json(value: &impl Serialize) -> String {
    let mut writer = Writer::default();
    let Ok(()) = value.serialize(&mut writer);
    writer.text
}

/// A value that stays JSON, in a `String` or a `&str`, to be opened later or never.
///
/// It passes through serde as bytes, which JSON has no other use for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Raw<T = String>(pub T);

impl<T: AsRef<str>> Serialize for Raw<T> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_bytes(self.0.as_ref().as_bytes())
    }
}

impl<'de: 'a, 'a> Deserialize<'de> for Raw<&'a str> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        Ok(Self(from.deserialize_bytes(RawVisitor)?))
    }
}

impl<'de> Deserialize<'de> for Raw {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        Ok(Self(from.deserialize_bytes(RawVisitor)?.into()))
    }
}

struct RawVisitor;

impl<'de> Visitor<'de> for RawVisitor {
    type Value = &'de str;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("JSON")
    }

    fn visit_borrowed_str<E>(self, json: &'de str) -> Result<&'de str, E> {
        Ok(json)
    }
}

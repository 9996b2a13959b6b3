//! A JSON object whose values stay text.

use std::fmt;

use serde::de::{DeserializeOwned, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Raw, SaveError, from_json, to_json};

/// In the order of their names. A map type would add its code to every program.
#[derive(Clone, Default)]
pub struct Fields(pub(in crate::shared) Vec<(String, Raw)>);

impl Fields {
    pub fn parse(json: &str) -> Result<Self, SaveError> {
        Ok(from_json(json)?)
    }

    /// None if the field is missing or is not a `T`.
    pub fn get<T: DeserializeOwned>(&self, name: &str) -> Option<T> {
        from_json(self.json(name)?).ok()
    }

    pub fn set(&mut self, name: &str, value: &impl Serialize) {
        self.set_json(name, to_json(value));
    }

    pub(super) fn json(&self, name: &str) -> Option<&str> {
        let (_, Raw(json)) = &self.0[self.place(name).ok()?];
        Some(json)
    }

    pub(super) fn set_json(&mut self, name: &str, json: String) {
        match self.place(name) {
            Ok(place) => self.0[place].1 = Raw(json),
            Err(place) => self.0.insert(place, (name.into(), Raw(json))),
        }
    }

    fn place(&self, name: &str) -> Result<usize, usize> {
        self.0.binary_search_by(|(other, _)| other.as_str().cmp(name))
    }
}

impl Serialize for Fields {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_map(self.0.iter().map(|(name, value)| (name, value)))
    }
}

impl<'de> Deserialize<'de> for Fields {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_map(Self::default())
    }
}

impl<'de> Visitor<'de> for Fields {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut object: A) -> Result<Self, A::Error> {
        while let Some((name, Raw(json))) = object.next_entry::<String, Raw>()? {
            self.set_json(&name, json);
        }
        Ok(self)
    }
}

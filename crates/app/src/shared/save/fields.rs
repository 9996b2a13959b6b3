//! A JSON object whose values stay text. It takes far less code than `serde_json::Value`.

use std::collections::HashMap;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::{SaveError, to_json};

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Fields(pub(super) HashMap<String, Box<RawValue>>);

impl Fields {
    pub fn parse(json: &str) -> Result<Self, SaveError> {
        Ok(serde_json::from_str(json)?)
    }

    /// None if the field is missing or is not a `T`.
    pub fn get<T: DeserializeOwned>(&self, name: &str) -> Option<T> {
        serde_json::from_str(self.0.get(name)?.get()).ok()
    }

    pub fn set(&mut self, name: &str, value: &impl Serialize) {
        let Ok(json) = RawValue::from_string(to_json(value)) else { unreachable!("it is JSON") };
        self.0.insert(name.into(), json);
    }
}

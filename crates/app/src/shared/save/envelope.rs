//! The JSON object around every save, which gives its version and revision.

use serde::Deserialize;
use serde_json::value::RawValue;

use super::SaveError;

#[derive(Debug, Deserialize)]
pub struct Envelope<'a> {
    pub version: u32,
    /// Rises with every write, so that a tab can tell when another is ahead.
    pub revision: u64,
    #[serde(borrow)]
    data: &'a RawValue,
}

impl<'a> Envelope<'a> {
    /// `newest` is the latest version of its key that this release knows.
    pub fn open(text: &'a str, newest: u32) -> Result<Self, SaveError> {
        // The version is read alone, since a later format may share nothing else with this one.
        #[derive(Deserialize)]
        struct Versioned {
            version: u64,
        }
        match serde_json::from_str::<Versioned>(text)?.version {
            0 => Err(SaveError::Damaged),
            version if version > newest.into() => Err(SaveError::Newer),
            _ => Ok(serde_json::from_str(text)?),
        }
    }

    /// The JSON inside.
    pub fn data(&self) -> &'a str {
        self.data.get()
    }

    pub fn seal(version: u32, revision: u64, data: &str) -> String {
        format!(r#"{{"version":{version},"revision":{revision},"data":{data}}}"#)
    }
}

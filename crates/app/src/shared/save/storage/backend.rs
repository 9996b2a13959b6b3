//! What a storage stores in.

use serde::{Deserialize, Serialize};

/// Why something is only in memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Unsaved {
    Blocked,
    Full,
}

/// `localStorage`, of which any call may fail.
pub trait Backend {
    fn keys(&self) -> Result<Vec<String>, Unsaved>;
    fn get(&self, key: &str) -> Result<Option<String>, Unsaved>;
    fn set(&self, key: &str, text: &str) -> Result<(), Unsaved>;
    fn remove(&self, key: &str) -> Result<(), Unsaved>;
}

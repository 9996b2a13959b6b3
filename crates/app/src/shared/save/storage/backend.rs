//! The place where saves are stored: `localStorage` in the page, and a map in the tests.

use serde::{Deserialize, Serialize};

/// Why a call to the backend failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum StorageError {
    Blocked,
    Full,
}

/// Texts under keys. Any call may fail.
pub trait Backend {
    fn keys(&self) -> Result<Vec<String>, StorageError>;
    fn get(&self, key: &str) -> Result<Option<String>, StorageError>;
    fn set(&self, key: &str, text: &str) -> Result<(), StorageError>;
    fn remove(&self, key: &str) -> Result<(), StorageError>;
}

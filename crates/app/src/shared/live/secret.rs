//! Random bytes from which keys and other secrets are derived.

use hkdf::Hkdf;
use sha2::Sha256;

use crate::prelude::*;
use crate::shared::job::encode;

pub type Bytes = [u8; 32];
/// A device's name at one table: the key that checks its signatures.
pub type PublicKey = Bytes;

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Secret(Bytes);

impl Secret {
    pub fn new(material: &[u8]) -> Self {
        Self(Hkdf::<Sha256>::extract(Some(b"baize live"), material).0.into())
    }

    /// Another secret for each purpose. None of them tells anything of this one, or of the others.
    pub fn derive(&self, purpose: &[u8]) -> Self {
        Self(Hkdf::<Sha256>::extract(Some(&self.0), purpose).0.into())
    }

    pub fn bytes(&self) -> Bytes {
        self.0
    }
}

impl From<Seed> for Secret {
    fn from(seed: Seed) -> Self {
        Self::new(&encode(&seed))
    }
}

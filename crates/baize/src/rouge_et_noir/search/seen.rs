//! The set of positions that a search has met.

use std::collections::HashSet;
use std::hash::{BuildHasherDefault, Hasher};

/// The hashes of the positions met so far. It is never iterated, so its order decides nothing.
pub(super) type Seen = HashSet<u64, BuildHasherDefault<AlreadyHashed>>;

#[derive(Default)]
pub(super) struct AlreadyHashed(u64);

impl Hasher for AlreadyHashed {
    fn finish(&self) -> u64 {
        self.0
    }

    fn write(&mut self, _: &[u8]) {
        unreachable!("the keys are u64");
    }

    fn write_u64(&mut self, hash: u64) {
        self.0 = hash;
    }
}

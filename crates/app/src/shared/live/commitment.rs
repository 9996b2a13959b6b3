//! Commitments: values that are fixed first and shown later, so that nobody can choose a shuffle.

use sha2::{Digest, Sha256};

use super::{Bytes, Secret};
use crate::prelude::*;

/// How many values a chain has: the most deals in a game, and the most games at a table.
pub const LENGTH: usize = 256;

fn hash(value: &Bytes) -> Bytes {
    Sha256::digest(value).into()
}

/// A hash chain. Each value is the hash of the next, so showing one tells only the earlier ones, and
/// the hash of the first is a commitment to them all.
#[derive(Clone, Default)]
pub struct Chain(Rc<[Bytes]>);

impl Chain {
    pub fn new(secret: &Secret) -> Self {
        Self::ending_in(secret.bytes(), LENGTH)
    }

    /// The first `length` values of a chain, given the last of those.
    pub fn ending_in(last: Bytes, length: usize) -> Self {
        let values = std::iter::successors(Some(last), |value| Some(hash(value)));
        let mut values: Vec<Bytes> = values.take(length.min(LENGTH)).collect();
        values.reverse();
        Self(values.into())
    }

    pub fn commitment(&self) -> Option<Bytes> {
        self.0.first().map(hash)
    }

    pub fn value(&self, number: usize) -> Option<Bytes> {
        self.0.get(number).copied()
    }

    /// The seed of a deal for each value, mixed with the players' shares.
    pub fn seeds(&self, shares: &[Option<Bytes>]) -> Rc<[Seed]> {
        let shares = shares.iter().flatten().fold(Sha256::new(), Sha256::chain_update);
        let seed = |value| Seed::new(shares.clone().chain_update(value).finalize().into());
        self.0.iter().map(seed).collect()
    }
}

/// Whether a value has this number in the chain behind a commitment.
pub fn holds(commitment: &Bytes, number: usize, value: Bytes) -> bool {
    number < LENGTH && Chain::ending_in(value, number + 1).commitment() == Some(*commitment)
}

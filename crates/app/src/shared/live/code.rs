//! A table's code, such as `7K3M-9QXA-0B2C-T4VW-HJ5G`: its secret, in a form that can be read aloud.

use std::fmt;

use base32::Alphabet;
use crc::{CRC_16_IBM_SDLC, Crc, NoTable};

use super::{Bytes, PublicKey, Secret};
use crate::prelude::*;

const SECRET_BYTES: usize = 10;
const GROUP: usize = 4;

/// Eighty bits, and a checksum of those with the game's page and [`Self::has_own_relays`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Code {
    secret: [u8; SECRET_BYTES],
    checksum: u16,
    /// The table does not use the site's relays, so the code alone does not lead to it.
    pub has_own_relays: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodeError {
    /// It has this many letters and digits.
    Length(usize),
    Mistyped,
}

impl Code {
    /// In letters and digits.
    pub const LENGTH: usize = 20;

    /// The secret is a digest of the host's key, so nobody else who has the code can pass for the
    /// host. The salt keeps it from the relays, which see that key.
    pub fn new(page: &Page, host: &PublicKey, salt: &Bytes, has_own_relays: bool) -> Self {
        let digest = Secret::new(salt).derive(host).bytes();
        Self::with_checksum(page, std::array::from_fn(|place| digest[place]), has_own_relays)
    }

    fn with_checksum(page: &Page, secret: [u8; SECRET_BYTES], has_own_relays: bool) -> Self {
        let checked = [&secret[..], &[has_own_relays.into()], page.path.as_bytes()].concat();
        let checksum = Crc::<u16, NoTable>::new(&CRC_16_IBM_SDLC).checksum(&checked);
        Self { secret, checksum, has_own_relays }
    }

    /// In either case and width, with any spaces or dashes. O is 0, and I and L are 1.
    pub fn read(page: &Page, text: &str) -> Result<Self, CodeError> {
        let symbols: String =
            text.chars().map(narrow).filter(char::is_ascii_alphanumeric).collect();
        if symbols.len() != Self::LENGTH {
            return Err(CodeError::Length(symbols.len()));
        }
        let bytes = base32::decode(Alphabet::Crockford, &symbols).unwrap_or_default();
        let (&secret, checksum) = bytes.split_first_chunk().ok_or(CodeError::Mistyped)?;
        let readings = [false, true].map(|relays| Self::with_checksum(page, secret, relays));
        let fits = |code: &Self| code.checksum.to_be_bytes() == checksum;
        readings.into_iter().find(fits).ok_or(CodeError::Mistyped)
    }

    pub fn secret(&self) -> Secret {
        Secret::new(&self.secret)
    }
}

/// A Japanese keyboard types letters and digits at full width.
fn narrow(letter: char) -> char {
    match letter {
        '！'..='～' => char::from((letter as u32 - '！' as u32) as u8 + b'!'),
        _ => letter,
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let bytes = [&self.secret[..], &self.checksum.to_be_bytes()].concat();
        let symbols = base32::encode(Alphabet::Crockford, &bytes);
        let groups = (0..Self::LENGTH).step_by(GROUP).map(|start| &symbols[start..start + GROUP]);
        f.write_str(&groups.collect::<Vec<_>>().join("-"))
    }
}

//! Keys, signatures and encryption, all from the RustCrypto crates.

use chacha20poly1305::aead::Aead;
use chacha20poly1305::{KeyInit, XChaCha20Poly1305, XNonce};
use k256::ecdh::diffie_hellman;
use k256::schnorr::{Signature, SigningKey, VerifyingKey};

use crate::shared::live::{Bytes, PublicKey, Secret};

const NONCE_BYTES: usize = 24;

/// A device's key at one table.
pub struct Identity(SigningKey);

pub fn public_key(secret: &Secret) -> PublicKey {
    Identity::new(secret).public_key()
}

impl Identity {
    pub fn new(secret: &Secret) -> Self {
        let key = SigningKey::from_bytes(&secret.derive(b"identity").bytes());
        Self(key.unwrap_or_else(|_| unreachable!("only one number in 2^127 is no key")))
    }

    pub fn public_key(&self) -> PublicKey {
        self.0.verifying_key().to_bytes().into()
    }

    /// By BIP 340, as Nostr asks.
    pub fn sign(&self, digest: &Bytes, random: &Secret) -> Option<[u8; 64]> {
        Some(self.0.sign_raw(digest, &random.bytes()).ok()?.to_bytes())
    }

    /// What only this device and the other can work out.
    pub fn cipher_with(&self, other: &PublicKey) -> Option<Cipher> {
        let other = VerifyingKey::from_bytes(other).ok()?;
        let shared = diffie_hellman(self.0.as_nonzero_scalar(), other.as_affine());
        Some(Cipher::new(&Secret::new(shared.raw_secret_bytes())))
    }
}

pub fn is_signed(key: &PublicKey, digest: &Bytes, signature: &[u8; 64]) -> bool {
    let verify =
        || VerifyingKey::from_bytes(key)?.verify_raw(digest, &Signature::try_from(&signature[..])?);
    verify().is_ok()
}

pub struct Cipher(XChaCha20Poly1305);

impl Cipher {
    pub fn new(secret: &Secret) -> Self {
        Self(XChaCha20Poly1305::new(&secret.derive(b"cipher").bytes().into()))
    }

    /// `random` must never be used twice.
    pub fn encrypt(&self, plain: &[u8], random: &Secret) -> Option<Vec<u8>> {
        let nonce = &random.bytes()[..NONCE_BYTES];
        Some([nonce, &self.0.encrypt(XNonce::from_slice(nonce), plain).ok()?].concat())
    }

    pub fn decrypt(&self, sealed: &[u8]) -> Option<Vec<u8>> {
        let (nonce, encrypted) = sealed.split_at_checked(NONCE_BYTES)?;
        self.0.decrypt(XNonce::from_slice(nonce), encrypted).ok()
    }
}

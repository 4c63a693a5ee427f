//! A computer's key, and what others know it by.

use std::fmt;
use std::str::FromStr;

use data_encoding::HEXLOWER_PERMISSIVE;
use rcgen::{CertificateParams, KeyPair, PublicKeyData};
use ring::{digest, hmac};
use rustls::pki_types::{CertificateDer, PrivatePkcs8KeyDer};
use rustls::server::ParsedCertificate;
use serde::{Deserialize, Serialize};

use crate::language::{Text, text};

/// Clients go by the key alone, so every certificate has the same name.
pub(super) const SERVER_NAME: &str = "twincam";

/// The first half of a SHA-256 hash: of a server's public key, or of a player's [`Secret`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fingerprint([u8; 16]);

impl Fingerprint {
    fn of(bytes: &[u8]) -> Self {
        Self(first_half(digest::digest(&digest::SHA256, bytes).as_ref()))
    }

    pub(super) fn of_certificate(certificate: &CertificateDer) -> Option<Self> {
        Some(Self::of(&ParsedCertificate::try_from(certificate).ok()?.subject_public_key_info()))
    }
}

fn first_half(hash: &[u8]) -> [u8; 16] {
    *hash.first_chunk().expect("SHA-256 gives 32 bytes")
}

impl fmt::Display for Fingerprint {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(&HEXLOWER_PERMISSIVE.encode(&self.0))
    }
}

impl FromStr for Fingerprint {
    type Err = Text;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let bytes = HEXLOWER_PERMISSIVE.decode(text.as_bytes()).ok().and_then(|bytes| bytes.try_into().ok());
        bytes.map(Self).ok_or_else(|| text!("net-bad-fingerprint"))
    }
}

/// What a player shows a server, so as to be known again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Secret([u8; 16]);

impl Secret {
    /// Safe to log and to list among bans.
    pub fn fingerprint(self) -> Fingerprint {
        Fingerprint::of(&self.0)
    }
}

/// An Ed25519 key. A server signs its own certificate with it, and a player derives secrets from it.
#[derive(Clone)]
pub struct Identity {
    pkcs8: Vec<u8>,
    certificate: CertificateDer<'static>,
    fingerprint: Fingerprint,
}

impl Identity {
    pub fn generate() -> Result<Self, rcgen::Error> {
        Self::of(&KeyPair::generate_for(&rcgen::PKCS_ED25519)?)
    }

    pub fn from_pkcs8(pkcs8: &[u8]) -> Result<Self, rcgen::Error> {
        Self::of(&KeyPair::try_from(pkcs8)?)
    }

    fn of(key: &KeyPair) -> Result<Self, rcgen::Error> {
        let certificate = CertificateParams::new([SERVER_NAME.to_owned()])?.self_signed(key)?.der().clone();
        Ok(Self {
            pkcs8: key.serialize_der(),
            certificate,
            fingerprint: Fingerprint::of(&key.subject_public_key_info()),
        })
    }

    pub fn pkcs8(&self) -> &[u8] {
        &self.pkcs8
    }

    pub fn fingerprint(&self) -> Fingerprint {
        self.fingerprint
    }

    /// Each server is shown another, so none can pose as the player elsewhere.
    pub fn secret_for(&self, server: Fingerprint) -> Secret {
        Secret(first_half(hmac::sign(&hmac::Key::new(hmac::HMAC_SHA256, &self.pkcs8), &server.0).as_ref()))
    }

    pub(super) fn certificate_and_key(&self) -> (CertificateDer<'static>, PrivatePkcs8KeyDer<'static>) {
        (self.certificate.clone(), self.pkcs8.clone().into())
    }
}

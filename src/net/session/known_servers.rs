//! The servers that the player has been on, with the key that each had.

use std::io;
use std::net::SocketAddr;
use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::base::{Fault, FileError};
use crate::net::lobby::{MAX_TITLE_CHARS, require_plain};
use crate::net::transport::{Destination, Fingerprint};
use crate::store::{self, Encoding, Format};

const FILE: &str = "servers.ron";
const MAX_KNOWN: usize = 500;
const MAX_RECENT: usize = 8;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct KnownServer {
    pub name: String,
    /// It parses as a [`Destination`].
    pub destination: String,
    /// Where that led.
    pub(super) address: SocketAddr,
    pub(super) fingerprint: String,
}

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct KnownServers {
    /// The last one joined comes first.
    servers: Vec<KnownServer>,
}

impl Format for KnownServers {
    const NAME: &str = "known servers";
    const VERSION: u32 = 1;
    const ENCODING: Encoding = Encoding::Text;

    fn validate(&self) -> Result<(), Fault> {
        self.servers.iter().enumerate().try_for_each(|(index, server)| {
            require_plain(&format!("servers[{index}].name"), &server.name, MAX_TITLE_CHARS)?;
            let key = server.fingerprint.parse::<Fingerprint>();
            key.map(drop).map_err(|cause| Fault::new(format!("servers[{index}].fingerprint"), cause))
        })
    }
}

impl KnownServers {
    /// For listing. A file that can't be read lists nothing, and joining says what is wrong with it.
    pub fn load(folder: &Path) -> Self {
        Self::read(folder).unwrap_or_default()
    }

    pub(super) fn read(folder: &Path) -> Result<Self, FileError> {
        let path = folder.join(FILE);
        if path.exists() { store::load(&path) } else { Ok(Self::default()) }
    }

    /// Each server once, however many ways it has been reached.
    pub fn recent(&self) -> Vec<KnownServer> {
        let mut recent: Vec<KnownServer> = Vec::new();
        for server in &self.servers {
            let is_same = |other: &KnownServer| other.address == server.address;
            if recent.len() < MAX_RECENT && !recent.iter().any(is_same) {
                recent.push(server.clone());
            }
        }
        recent
    }

    pub fn count(&self) -> usize {
        self.servers.len()
    }

    /// The key last seen at this destination, or else at one of the addresses that it leads to.
    pub(super) fn key_of(&self, destination: &Destination, addresses: &[SocketAddr]) -> Option<Fingerprint> {
        let destination = destination.to_string();
        let named = self.servers.iter().find(|server| server.destination == destination);
        let server = named.or_else(|| self.servers.iter().find(|server| addresses.contains(&server.address)))?;
        server.fingerprint.parse().ok()
    }

    pub(super) fn remember(folder: &Path, server: KnownServer) -> io::Result<()> {
        store::revise(&folder.join(FILE), |Self { servers }| {
            servers.retain(|other| other.destination != server.destination);
            servers.insert(0, server);
            servers.truncate(MAX_KNOWN);
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_is_known_by_name_and_by_address_and_another_name_cannot_replace_it() {
        let folder = tempfile::tempdir().unwrap();
        let address: SocketAddr = "127.0.0.1:9".parse().unwrap();
        let [first, second] = ["1", "2"].map(|digit| digit.repeat(32));
        for (destination, key) in [("one.example:9", &first), ("two.example:9", &second)] {
            let server = KnownServer {
                name: "\"A\"".into(),
                destination: destination.into(),
                address,
                fingerprint: key.clone(),
            };
            KnownServers::remember(folder.path(), server).unwrap();
        }
        let known = KnownServers::read(folder.path()).unwrap();
        let key_of = |typed: &str, addresses| known.key_of(&typed.parse().unwrap(), addresses);
        let addresses = [address];
        assert_eq!(key_of("ONE.example:9", &addresses), first.parse().ok());
        assert_eq!(key_of("127.0.0.1:9", &addresses), second.parse().ok());
        assert_eq!(key_of("three.example:9", &[]), None);
        assert_eq!(known.recent().len(), 1);
    }
}

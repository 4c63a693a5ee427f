//! The bans that admins have given, which outlast a restart.

use std::io;
use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::base::FileError;
use crate::net::Ban;
use crate::store::{self, Encoding, Format};

const FILE: &str = "bans.ron";

#[derive(Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Bans(pub Vec<Banned>);

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Banned {
    /// Only so that the entry can be found.
    name: String,
    bans: Vec<Ban>,
}

impl Format for Bans {
    const NAME: &str = "bans";
    const VERSION: u32 = 1;
    const ENCODING: Encoding = Encoding::Text;
}

impl Bans {
    pub(super) fn read(folder: &Path) -> Result<Vec<Ban>, FileError> {
        let path = folder.join(FILE);
        let Self(banned) = if path.exists() { store::load(&path)? } else { Self::default() };
        Ok(banned.into_iter().flat_map(|banned| banned.bans).collect())
    }

    pub(super) fn add(folder: &Path, name: String, bans: Vec<Ban>) -> io::Result<()> {
        store::revise(&folder.join(FILE), |Self(banned)| banned.push(Banned { name, bans }))
    }
}

//! A race saved part-way, which resumes bit for bit.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::replay::Origin;
use super::simu::Journal;
use crate::base::{Fault, FileError};
use crate::platform::Disk;
use crate::race::{RaceSetup, RaceState};
use crate::store::{self, Encoding, Format};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SavedRace {
    origin: Origin,
    /// Whatever the game needs beside the race, such as the mode that it belongs to.
    pub note: String,
    /// The state and the journal. Their layout follows the physics, so only the same version opens them.
    progress: Vec<u8>,
}

impl Format for SavedRace {
    const NAME: &str = "saved race";
    const VERSION: u32 = 1;
    const ENCODING: Encoding = Encoding::Packed;
}

impl SavedRace {
    pub fn load(path: &Path) -> Result<Self, FileError> {
        store::load(path)
    }

    pub fn save(&self, disk: &Disk, path: PathBuf) {
        store::save(disk, path, self.clone());
    }

    pub fn setup(&self) -> &RaceSetup {
        &self.origin.setup
    }

    pub(super) fn pack(setup: RaceSetup, state: &RaceState, journal: &Journal) -> Self {
        let progress = postcard::to_stdvec(&(state, journal)).expect("plain data always encodes");
        Self { origin: Origin::new(setup), note: String::new(), progress }
    }

    pub(super) fn unpack(&self) -> Result<(RaceState, Journal), Fault> {
        if let Some(difference) = self.origin.other_physics() {
            return Err(Fault::new("physics_version", difference));
        }
        postcard::from_bytes(&self.progress).map_err(|_| Fault::new("progress", "its state is damaged"))
    }
}

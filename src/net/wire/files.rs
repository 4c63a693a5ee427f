//! The models, pictures and sounds of a race's track and cars, on their way to a player. They stay in memory.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::base::{Fault, Files, MAX_NAME_BYTES, MIB};
use crate::content::gather;
use crate::net::lobby::require_at_most;
use crate::sim::race::RaceSetup;

/// For one race. A track or car whose files don't fit has its built-in looks.
pub const MAX_FILES_BYTES: usize = 12 * MIB;
const MAX_PARTS: usize = 1024;
const PART_BYTES: usize = MIB;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FilePart {
    /// Among the set-up's cars. Absent for the track's.
    pub car: Option<u8>,
    pub name: String,
    /// They follow those of any earlier part.
    pub bytes: Vec<u8>,
}

impl FilePart {
    /// The track's first.
    pub fn all_of(setup: &RaceSetup) -> Vec<Self> {
        let cars = (0..=u8::MAX).zip(&setup.cars).map(|(index, car)| (Some(index), &car.files, car.file_names()));
        let mut parts: Vec<Self> = Vec::new();
        for (car, files, names) in [(None, &setup.track.files, setup.track.file_names())].into_iter().chain(cars) {
            let room_bytes = MAX_FILES_BYTES - parts.iter().map(|part| part.bytes.len()).sum::<usize>();
            for (name, bytes) in gather(files, &names, room_bytes).unwrap_or_default() {
                parts.extend(bytes.chunks(PART_BYTES).map(|bytes| Self {
                    car,
                    name: name.clone(),
                    bytes: bytes.into(),
                }));
            }
        }
        parts.truncate(MAX_PARTS);
        parts
    }

    pub(super) fn validate(&self) -> Result<(), Fault> {
        require_at_most("name", self.name.len(), MAX_NAME_BYTES)?;
        require_at_most("bytes", self.bytes.len(), PART_BYTES)
    }
}

/// What has come since the last set-up.
#[derive(Default)]
pub struct ArrivedFiles {
    files: BTreeMap<Option<u8>, BTreeMap<String, Vec<u8>>>,
    parts: usize,
    bytes: usize,
}

impl ArrivedFiles {
    pub fn add(&mut self, part: FilePart) -> Result<(), Fault> {
        self.parts += 1;
        self.bytes += part.bytes.len();
        require_at_most("files", self.parts, MAX_PARTS)?;
        require_at_most("files", self.bytes, MAX_FILES_BYTES)?;
        self.files.entry(part.car).or_default().entry(part.name).or_default().extend(part.bytes);
        Ok(())
    }

    pub fn hand_to(mut self, setup: &mut RaceSetup) {
        let mut take = |owner, has_names: bool| match has_names {
            true => Files::Sent(Arc::new(self.files.remove(&owner).unwrap_or_default())),
            false => Files::Absent,
        };
        setup.track.files = take(None, !setup.track.file_names().is_empty());
        for (index, car) in (0..=u8::MAX).zip(&mut setup.cars) {
            car.files = take(Some(index), !car.file_names().is_empty());
        }
    }
}

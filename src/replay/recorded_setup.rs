//! What a recording or a save was made with: the game's versions, the set-up, and the hashes of its content.

use serde::{Deserialize, Serialize};

use super::version_1;
use crate::content::{Listing, Racing};
use crate::language::{Text, text};
use crate::sim::car::CarSpec;
use crate::sim::race::{RaceSetup, Versions};
use crate::sim::track::TrackSpec;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct RecordedSetup {
    pub game_version: String,
    pub handling_version: u32,
    pub simulation_version: u32,
    #[serde(with = "crate::replay::as_ron")]
    pub setup: RaceSetup,
    track_hash: u64,
    car_hashes: Vec<u64>,
}

impl From<version_1::RecordedSetup> for RecordedSetup {
    fn from(old: version_1::RecordedSetup) -> Self {
        Self {
            game_version: old.game_version,
            handling_version: old.physics_version,
            simulation_version: old.physics_version,
            setup: old.setup,
            track_hash: old.track_hash,
            car_hashes: old.car_hashes,
        }
    }
}

impl RecordedSetup {
    pub fn new(setup: RaceSetup) -> Self {
        Self {
            game_version: env!("CARGO_PKG_VERSION").into(),
            handling_version: Versions::CURRENT.handling,
            simulation_version: Versions::CURRENT.simulation,
            track_hash: setup.track.content_hash(),
            car_hashes: setup.cars.iter().map(Racing::content_hash).collect(),
            setup,
        }
    }

    pub fn edited_content(&self, tracks: &Listing<TrackSpec>, cars: &Listing<CarSpec>) -> Vec<Text> {
        let mut notes = Vec::new();
        let track = &self.setup.track.name;
        if is_edited(tracks, |other| other.name == *track, self.track_hash) {
            notes.push(text!("replay-track-edited", name = track));
        }
        for (car, hash) in self.setup.cars.iter().zip(&self.car_hashes) {
            if is_edited(cars, |other| other.name == car.name, *hash) {
                notes.push(text!("replay-car-edited", name = &car.name));
            }
        }
        notes
    }
}

/// Whether something of its name is installed, but nothing of that name has its hash.
fn is_edited<T: Racing>(installed: &Listing<T>, has_its_name: impl Fn(&T) -> bool, hash: u64) -> bool {
    let mut namesakes = installed.items.iter().map(|item| &item.spec).filter(|spec| has_its_name(spec)).peekable();
    namesakes.peek().is_some() && namesakes.all(|spec| spec.content_hash() != hash)
}

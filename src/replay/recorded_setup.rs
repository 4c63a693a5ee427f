//! What a recording or a save was made with: the game's version, the set-up, and the hashes of its content.

use serde::{Deserialize, Serialize};

use crate::content::{Listing, Racing};
use crate::language::{Text, text};
use crate::sim::car::CarSpec;
use crate::sim::race::{RaceSetup, Versions};
use crate::sim::track::TrackSpec;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct RecordedSetup {
    pub game_version: String,
    simulation_version: u32,
    #[serde(with = "crate::replay::as_ron")]
    pub setup: RaceSetup,
    track_hash: u64,
    car_hashes: Vec<u64>,
}

impl RecordedSetup {
    pub fn new(setup: RaceSetup) -> Self {
        Self {
            game_version: env!("CARGO_PKG_VERSION").into(),
            simulation_version: Versions::CURRENT.simulation,
            track_hash: setup.track.content_hash(),
            car_hashes: setup.cars.iter().map(Racing::content_hash).collect(),
            setup,
        }
    }

    /// Whether a game of these versions gives the same bits as the one that made it.
    pub fn is_simulated_by(&self, versions: Versions) -> bool {
        self.simulation_version == versions.simulation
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

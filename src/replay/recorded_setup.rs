//! What a recording or a save was made with: the game's version, the set-up, and the hashes of its content.

use serde::{Deserialize, Serialize};

use crate::content::{Catalogue, Racing};
use crate::sim::car::CarSpec;
use crate::sim::race::{RaceSetup, Versions};
use crate::sim::track::TrackSpec;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct RecordedSetup {
    game_version: String,
    physics_version: u32,
    #[serde(with = "crate::replay::as_ron")]
    pub setup: RaceSetup,
    track_hash: u64,
    car_hashes: Vec<u64>,
}

impl RecordedSetup {
    pub fn new(setup: RaceSetup) -> Self {
        Self {
            game_version: env!("CARGO_PKG_VERSION").into(),
            physics_version: Versions::CURRENT.simulation,
            track_hash: setup.track.content_hash(),
            car_hashes: setup.cars.iter().map(Racing::content_hash).collect(),
            setup,
        }
    }

    /// Says how the physics differs from this program's, if it does.
    pub fn other_physics(&self) -> Option<String> {
        let Self { game_version, physics_version, .. } = self;
        (*physics_version != Versions::CURRENT.simulation).then(|| {
            format!(
                "it was made by Twincam {game_version} with physics version {physics_version}, and this has {}",
                Versions::CURRENT.simulation
            )
        })
    }

    pub fn edited_content(&self, catalogue: &Catalogue) -> Vec<String> {
        let tracks = catalogue.list::<TrackSpec>().items;
        let tracks: Vec<_> = tracks.iter().map(|item| (&item.spec.name, item.spec.content_hash())).collect();
        let cars = catalogue.list::<CarSpec>().items;
        let cars: Vec<_> = cars.iter().map(|item| (&item.spec.name, item.spec.content_hash())).collect();
        let own_cars = self.setup.cars.iter().zip(&self.car_hashes).map(|(car, hash)| ("car", &car.name, *hash, &cars));
        std::iter::once(("track", &self.setup.track.name, self.track_hash, &tracks))
            .chain(own_cars)
            .filter(|(_, name, hash, known)| {
                known.iter().any(|(other, _)| other == name) && !known.contains(&(name, *hash))
            })
            .map(|(kind, name, ..)| format!("the {kind} {name:?} has been edited since; the replay uses its own copy"))
            .collect()
    }
}

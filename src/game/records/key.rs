//! What must be the same for two laps to be compared.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use crate::content::{Catalogue, Racing};
use crate::sim::car::CarSpec;
use crate::sim::physics::PhysicsLevel;
use crate::sim::race::{Forecast, RaceSetup};
use crate::sim::situation::CarId;
use crate::sim::track::TrackSpec;

const MAX_NAME_CHARS: usize = 24;

/// After a track, a car or the handling has changed, the old records stay under their old keys.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RecordKey {
    pub track: String,
    /// Of what the track's file says, as is `car_hash`.
    pub track_hash: u64,
    pub reverse: bool,
    pub car: String,
    pub car_hash: u64,
    /// The name of the physics level.
    pub physics: String,
    #[serde(rename = "physics_version")]
    pub handling: u32,
    /// Driven in steady rain.
    #[serde(default)]
    pub wet: bool,
}

impl RecordKey {
    pub fn new(track: &TrackSpec, reverse: bool, car: &CarSpec, level: PhysicsLevel, handling: u32) -> Self {
        Self {
            track: track.name.clone(),
            track_hash: track.content_hash(),
            reverse,
            car: car.name.clone(),
            car_hash: car.content_hash(),
            physics: format!("{level:?}"),
            handling,
            wet: false,
        }
    }

    /// For the laps of one car in a race.
    pub fn of(setup: &RaceSetup, car: CarId, handling: u32) -> Self {
        let spec = &setup.cars[setup.entrants[car].car];
        let dry = Self::new(&setup.track, setup.reverse, spec, setup.rules.physics, handling);
        Self { wet: setup.rules.weather == Forecast::Rain, ..dry }
    }

    pub fn is_comparable(&self, other: &Self) -> bool {
        self.has_same_content(other) && self.handling == other.handling
    }

    pub fn level(&self) -> Option<PhysicsLevel> {
        ron::from_str(&self.physics).ok()
    }

    /// Whether both are of the very same road and car, whatever those are called and however the cars handled.
    pub fn has_same_content(&self, other: &Self) -> bool {
        self.track_hash == other.track_hash && self.car_hash == other.car_hash && self.is_same_event(other)
    }

    /// Whether this release ships its track.
    pub fn has_shipped_track(&self) -> bool {
        static TRACKS: LazyLock<Vec<u64>> = LazyLock::new(shipped_hashes::<TrackSpec>);
        TRACKS.contains(&self.track_hash)
    }

    pub fn has_shipped_car(&self) -> bool {
        static CARS: LazyLock<Vec<u64>> = LazyLock::new(shipped_hashes::<CarSpec>);
        CARS.contains(&self.car_hash)
    }

    /// Whether both were driven in one direction and one weather, at one level of physics.
    pub(super) fn is_same_event(&self, other: &Self) -> bool {
        self.reverse == other.reverse && self.physics == other.physics && self.wet == other.wet
    }

    /// Names the record's ghost. It is safe on any file system, whatever the track and the car are called.
    pub fn file_stem(&self) -> String {
        let plain = |name: &str| -> String {
            let letters = name.chars().take(MAX_NAME_CHARS);
            letters.map(|letter| if letter.is_alphanumeric() { letter } else { '_' }).collect()
        };
        let identity = format!("{} {} {} {}", self.track_hash, self.reverse, self.car_hash, self.physics);
        // Release 0.1.0 put no version in the name.
        let version = if self.handling == 1 { String::new() } else { format!("-v{}", self.handling) };
        let weather = if self.wet { "-wet" } else { "" };
        format!("{}-{}-{:016x}{version}{weather}", plain(&self.track), plain(&self.car), xxh3_64(identity.as_bytes()))
    }
}

fn shipped_hashes<T: Racing>() -> Vec<u64> {
    Catalogue::shipped().list::<T>().items.iter().map(|item| item.spec.content_hash()).collect()
}

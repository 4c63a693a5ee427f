//! What must be the same for two laps to be compared.

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use crate::content::Racing;
use crate::sim::car::CarSpec;
use crate::sim::physics::PhysicsLevel;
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
        }
    }

    pub fn level(&self) -> Option<PhysicsLevel> {
        ron::from_str(&self.physics).ok()
    }

    /// Whether both are of the very same road and car, whatever those are called and however the cars handled.
    pub fn has_same_content(&self, other: &Self) -> bool {
        self.track_hash == other.track_hash && self.car_hash == other.car_hash && self.is_same_event(other)
    }

    /// Whether a player would call it the same time trial, though its track or car may have been edited or renamed.
    pub fn is_same_trial(&self, other: &Self) -> bool {
        let is_same_track = self.track == other.track || self.track_hash == other.track_hash;
        let is_same_car = self.car == other.car || self.car_hash == other.car_hash;
        is_same_track && is_same_car && self.is_same_event(other)
    }

    /// Whether both were driven in one direction, at one level of physics.
    fn is_same_event(&self, other: &Self) -> bool {
        self.reverse == other.reverse && self.physics == other.physics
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
        format!("{}-{}-{:016x}{version}", plain(&self.track), plain(&self.car), xxh3_64(identity.as_bytes()))
    }
}

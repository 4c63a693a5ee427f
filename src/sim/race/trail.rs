//! Where a car has been in the last second, which is what the stewards look back at after a hit.

use serde::{Deserialize, Serialize};

use crate::base::time::{Tick, seconds, ticks};
use crate::sim::track::Place;

pub(super) const GLIMPSE_TICKS: Tick = ticks(0.1);
const GLIMPSES: usize = 8;
/// From a trail's oldest glimpse to its latest.
pub(super) const TRAIL_S: f64 = seconds(GLIMPSE_TICKS * (GLIMPSES as Tick - 1));

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Glimpse {
    pub distance_m: f64,
    pub offset_m: f32,
    /// In the road's direction.
    pub speed_mps: f32,
}

impl Glimpse {
    pub fn new(place: &Place, speed_mps: f64) -> Self {
        Self { distance_m: place.distance_m, offset_m: place.offset_m as f32, speed_mps: speed_mps as f32 }
    }
}

/// Oldest first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Trail([Option<Glimpse>; GLIMPSES]);

impl Trail {
    pub fn extend(&mut self, glimpse: Glimpse) {
        self.0.copy_within(1.., 0);
        self.0[GLIMPSES - 1] = Some(glimpse);
    }

    /// The oldest glimpse and the latest, once the trail is whole.
    pub fn ends(&self) -> Option<(Glimpse, Glimpse)> {
        self.0[0].zip(self.0[GLIMPSES - 1])
    }
}

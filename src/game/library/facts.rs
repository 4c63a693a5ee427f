//! What the menus tell of a track, which takes building it to know.

use crate::sim::track::{Outline, Track};

pub struct TrackFacts {
    pub outline: Outline,
    pub length_m: f64,
    pub corners: usize,
    pub climb_m: f64,
    pub grid_capacity: usize,
    pub has_pit_lane: bool,
}

impl TrackFacts {
    pub(super) fn of(track: &Track) -> Self {
        let heights_m = || track.sections.iter().map(|section| section.height_m);
        Self {
            outline: Outline::new(track),
            length_m: track.length_m,
            corners: track.corners.len(),
            climb_m: heights_m().fold(f64::MIN, f64::max) - heights_m().fold(f64::MAX, f64::min),
            grid_capacity: track.grid_capacity(),
            has_pit_lane: track.pit_lane.is_some(),
        }
    }
}

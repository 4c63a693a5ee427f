//! The least that makes a race, for looking at a track.

use super::{Lineup, RaceSetup, Rules, Session};
use crate::sim::car::CarSpec;
use crate::sim::track::TrackSpec;

impl RaceSetup {
    /// One robot on the grid, in the early afternoon.
    pub fn alone(track: TrackSpec, car: CarSpec) -> Self {
        Self {
            track,
            reverse: false,
            cars: vec![car],
            entrants: Lineup { robots: 1, ..Lineup::default() }.entrants(0),
            session: Session::Race { laps: 1 },
            rules: Rules { time_of_day_s: 14.0 * 3600.0, ..Rules::default() },
            seed: 0,
        }
    }
}

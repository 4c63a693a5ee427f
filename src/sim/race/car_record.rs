//! What the race keeps about each car that neither graphics nor robots need.

use glam::DVec2;
use serde::{Deserialize, Serialize};

use super::trail::Trail;
use crate::base::time::Tick;
use crate::sim::car::{Assists, DriverInput};
use crate::sim::physics::{CarFactors, KeyRamps};
use crate::sim::situation::{CarId, CarStatus, Progress};
use crate::sim::track::{SECTORS, Track};

/// Cars are timed at this many marks in each sector, and this many in a lap.
pub(super) const MARKS_PER_SECTOR: usize = 16;
pub(super) const MARKS: usize = MARKS_PER_SECTOR * SECTORS;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct CarRecord {
    #[serde(rename = "trim")]
    pub factors: CarFactors,
    pub seat: Option<PlayerSeat>,
    pub timing: Timing,
    pub conduct: Conduct,
    pub incidents: Incidents,
    #[serde(default)]
    pub streak: Streak,
}

/// The run of scoring that a car is on, in a contest for points.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Streak {
    pub furthest_m: f64,
    /// How long it has scored for, and how long ago it last did.
    pub lasted_s: f64,
    pub idle_s: f64,
    /// Its contacts and resets so far. One more ends the streak.
    pub mishaps: u32,
}

/// A player's input and aids. A robot's car has no seat.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct PlayerSeat {
    pub input: DriverInput,
    pub ramps: KeyRamps,
    pub assists: Assists,
    pub autopilot: bool,
}

impl CarRecord {
    pub fn is_driven_by_player(&self) -> bool {
        self.seat.as_ref().is_some_and(|seat| !seat.autopilot)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Timing {
    /// How many marks the car has passed since the start, where the first is the start line.
    pub passed: usize,
    /// The race time at each mark, the last time round.
    pub times_s: [[f64; MARKS_PER_SECTOR]; SECTORS],
    /// The gear last announced.
    pub gear: i8,
}

impl Timing {
    /// Whether a loaded state's marks match its distance. A car far past its next mark would time many in one tick.
    pub fn agrees_with(&self, progress: &Progress, track: &Track) -> bool {
        let laps = self.passed.saturating_sub(1) / MARKS;
        progress.status != CarStatus::Running
            || laps == progress.laps as usize && progress.distance_m < (laps + 2) as f64 * track.length_m
    }

    pub fn time_s(&self, mark: usize) -> f64 {
        self.times_s.as_flattened()[mark % MARKS]
    }
}

/// What the stewards remember.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Conduct {
    pub jumped_start: bool,
    pub excursion: Option<Excursion>,
    pub backwards_s: f64,
    /// The car that is being held up, and for how long.
    pub holding_up: Option<(CarId, f64)>,
    pub speeding_noted: bool,
    pub low_fuel_noted: bool,
    /// The race times at which it last came under a yellow flag, and was last found to have passed under one.
    #[serde(default)]
    pub yellow_since_s: f64,
    #[serde(default)]
    pub yellow_offence_s: Option<f64>,
}

/// A time with all four wheels off the road.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Excursion {
    pub began_m: f64,
    pub last_m: f64,
    pub last_position: DVec2,
    /// Distance along the track, less the distance driven.
    pub gained_m: f64,
    pub most_gained_m: f64,
}

impl Excursion {
    pub fn begin(distance_m: f64, position: DVec2) -> Self {
        Self { began_m: distance_m, last_m: distance_m, last_position: position, gained_m: 0.0, most_gained_m: 0.0 }
    }

    /// Adds the latest move. Returns the greatest gain before that move, and the gain after it.
    pub fn extend(&mut self, distance_m: f64, position: DVec2) -> [f64; 2] {
        self.gained_m += distance_m - self.last_m - position.distance(self.last_position);
        self.last_m = distance_m;
        self.last_position = position;
        let before_m = self.most_gained_m;
        self.most_gained_m = before_m.max(self.gained_m);
        [before_m, self.gained_m]
    }
}

impl Conduct {
    /// Returns where the car left the road, if it has gained anything since.
    pub fn forget_excursion(&mut self) -> Option<f64> {
        self.excursion.take().filter(|excursion| excursion.gained_m > 0.0).map(|excursion| excursion.began_m)
    }
}

/// What is remembered of hits and resets.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Incidents {
    pub next_hit_tick: Tick,
    pub next_reset_tick: Tick,
    pub solid_tick: Tick,
    /// Where the last run of resets began, and how many it has had.
    pub futile_resets: (f64, u32),
    /// The distance at which the car's race ended.
    pub stopped_at_m: f64,
    /// How long it has been on its side or roof.
    #[serde(default)]
    pub overturned_s: f64,
    #[serde(default)]
    pub trouble: Trouble,
    #[serde(default)]
    pub trail: Trail,
    /// The race times by which it is over its last knock, and has rejoined after its last time off the road.
    #[serde(default)]
    pub steady_s: f64,
    #[serde(default)]
    pub rejoined_s: f64,
}

/// What the marshals have seen of a car that has spun or slowed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Trouble {
    /// Counts up while it crawls, and down again once it is under way.
    pub lasted_s: f64,
    pub is_flagged: bool,
    pub has_spun: bool,
}

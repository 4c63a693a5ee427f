//! Who is ahead of whom.
//!
//! A race is ranked by distance, and then by time with penalties. A dead heat goes to the car that
//! started further back, as it covered more ground. Retired cars come after the rest, and
//! disqualified ones last. A timed session is ranked by best lap, and a race at intervals by [`split_order`].

use super::gaps::{self, best_lap_s};
use super::{PreparedRace, RaceState, passes, split_order};
use crate::base::time::{Tick, ticks};
use crate::sim::situation::{CarId, CarStatus, Progress};

/// The gaps of running cars are measured this often, and whenever the order changes.
const GAP_TICKS: Tick = ticks(0.1);

/// Lower is further ahead, field by field.
#[derive(Default, PartialEq, PartialOrd)]
struct Rank {
    disqualified: bool,
    retired: bool,
    minus_distance_m: f64,
    time_s: f64,
    tie_break: isize,
}

impl Rank {
    fn in_race(progress: &Progress, stopped_at_m: f64, prepared: &PreparedRace, grid_slot: usize) -> Self {
        let distance_m = match progress.status {
            CarStatus::Finished if prepared.setup.rules.contest.is_timed() && !prepared.track.is_open => stopped_at_m,
            CarStatus::Finished => f64::from(progress.laps) * prepared.track.length_m,
            CarStatus::Running => progress.distance_m,
            CarStatus::Retired | CarStatus::Disqualified => stopped_at_m,
        };
        Self {
            disqualified: progress.status == CarStatus::Disqualified,
            retired: progress.status == CarStatus::Retired,
            minus_distance_m: -distance_m,
            time_s: progress.total_s.unwrap_or(f64::MAX),
            tie_break: -(grid_slot as isize),
        }
    }

    fn by_best_lap(progress: &Progress, grid_slot: usize) -> Self {
        Self { time_s: best_lap_s(progress).unwrap_or(f64::MAX), tie_break: grid_slot as isize, ..Self::default() }
    }
}

pub(super) fn sort(state: &mut RaceState, prepared: &PreparedRace) {
    let is_race = prepared.setup.session.is_race();
    let cars = &state.situation.cars;
    let rank_of = |id: CarId| {
        let progress = &cars[id].progress;
        let slot = prepared.setup.entrants[id].grid_slot;
        match is_race {
            true => Rank::in_race(progress, state.records[id].incidents.stopped_at_m, prepared, slot),
            false => Rank::by_best_lap(progress, slot),
        }
    };
    let mut swaps = Vec::new();
    keep_sorted(&mut state.situation.road_order, |id| cars[id].place.distance_m, |_, _| ());
    if is_race && prepared.interval_ticks.is_some() {
        state.situation.standings = split_order::standings(state, prepared);
    } else {
        keep_sorted(&mut state.situation.standings, rank_of, |car, other| swaps.push((car, other)));
    }

    let is_due = !swaps.is_empty() || state.situation.tick.is_multiple_of(GAP_TICKS);
    for (car, other) in swaps {
        passes::note(state, prepared, car, other);
    }
    for rank in state.car_ids() {
        let progress = &mut state.situation.cars[state.situation.standings[rank]].progress;
        progress.position = rank + 1;
        if is_due || progress.status != CarStatus::Running {
            gaps::measure(state, prepared, rank);
        }
    }
}

/// An insertion sort, as the order hardly changes from one time to the next. It reports each car that moves ahead of
/// another.
fn keep_sorted<Key: PartialOrd>(
    order: &mut [CarId],
    key: impl Fn(CarId) -> Key,
    mut moved_ahead: impl FnMut(CarId, CarId),
) {
    for index in 1..order.len() {
        let own = key(order[index]);
        let place = (0..index).rev().find(|&before| key(order[before]) <= own).map_or(0, |before| before + 1);
        order[place..index].iter().for_each(|&other| moved_ahead(order[index], other));
        order[place..=index].rotate_right(1);
    }
}

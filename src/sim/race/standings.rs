//! Who is ahead of whom.
//!
//! A race is ranked by distance, and then by time with penalties. A dead heat goes to the car that
//! started further back, as it covered more ground. Retired cars come after the rest, and
//! disqualified ones last. A timed session is ranked by best lap.

use super::{PreparedRace, RaceState};
use crate::sim::situation::{CarId, CarStatus, Gap, Progress};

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
    fn in_race(progress: &Progress, stopped_at_m: f64, lap_m: f64, grid_slot: usize) -> Self {
        let distance_m = match progress.status {
            CarStatus::Finished => f64::from(progress.laps) * lap_m,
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
    let situation = &mut state.situation;
    let cars = &mut situation.cars;
    let is_race = prepared.setup.session.is_race();
    keep_sorted(&mut situation.road_order, |id| cars[id].place.distance_m);
    keep_sorted(&mut situation.standings, |id| {
        let progress = &cars[id].progress;
        let slot = prepared.setup.entrants[id].grid_slot;
        match is_race {
            true => Rank::in_race(progress, state.records[id].incidents.stopped_at_m, prepared.track.length_m, slot),
            false => Rank::by_best_lap(progress, slot),
        }
    });
    for (rank, &id) in situation.standings.iter().enumerate() {
        cars[id].progress.position = rank + 1;
        if rank == 0 {
            cars[id].progress.behind_leader = Gap::None;
            cars[id].progress.behind_next = Gap::None;
        } else if !is_race || cars[id].progress.status != CarStatus::Running {
            let behind = |other: CarId| settled_gap(&cars[id].progress, &cars[other].progress, is_race);
            let gaps = (behind(situation.standings[0]), behind(situation.standings[rank - 1]));
            (cars[id].progress.behind_leader, cars[id].progress.behind_next) = gaps;
        } else if let (Gap::Seconds(ahead_s), Gap::Seconds(own_s)) =
            (cars[situation.standings[rank - 1]].progress.behind_leader, cars[id].progress.behind_leader)
        {
            // Gaps are timed only at marks, so just after a pass this car's could be less than the one ahead.
            cars[id].progress.behind_leader = Gap::Seconds(own_s.max(ahead_s));
        }
    }
}

fn best_lap_s(progress: &Progress) -> Option<f64> {
    progress.best_lap.map(|lap| lap.time_s)
}

fn settled_gap(own: &Progress, ahead: &Progress, is_race: bool) -> Gap {
    let times_s = match is_race {
        true if own.status != CarStatus::Finished => None,
        true if ahead.laps > own.laps => return Gap::Laps(ahead.laps - own.laps),
        true => own.total_s.zip(ahead.total_s),
        false => best_lap_s(own).zip(best_lap_s(ahead)),
    };
    times_s.map_or(Gap::None, |(own_s, ahead_s)| Gap::Seconds(own_s - ahead_s))
}

/// An insertion sort, as the order hardly changes from one time to the next.
fn keep_sorted<Key: PartialOrd>(order: &mut [CarId], key: impl Fn(CarId) -> Key) {
    for index in 1..order.len() {
        let own = key(order[index]);
        let place = (0..index).rev().find(|&before| key(order[before]) <= own).map_or(0, |before| before + 1);
        order[place..=index].rotate_right(1);
    }
}

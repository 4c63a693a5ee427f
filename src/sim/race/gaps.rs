//! How far each car is behind the leader, and behind the car ahead.
//!
//! While a car races, its gap is the time since the other was where it is now. So the gap of a car that stands still
//! counts up, until it is a whole lap.

use super::passing_time::passing_time_s;
use super::{PreparedRace, RaceState, split_order};
use crate::base::math::rounded;
use crate::sim::situation::{CarId, CarStatus, Gap, Phase, Progress};

/// Brings up to date the gaps of the car at an index of the standings.
pub(super) fn measure(state: &mut RaceState, prepared: &PreparedRace, rank: usize) {
    let standings = &state.situation.standings;
    let id = standings[rank];
    let behind_leader = gap(state, prepared, id, standings[0]);
    let behind_next = if rank > 1 { gap(state, prepared, id, standings[rank - 1]) } else { behind_leader };
    let progress = &mut state.situation.cars[id].progress;
    progress.behind_leader = behind_leader;
    progress.behind_next = behind_next;
}

fn gap(state: &RaceState, prepared: &PreparedRace, id: CarId, ahead_id: CarId) -> Gap {
    let own = &state.situation.cars[id].progress;
    let ahead = &state.situation.cars[ahead_id].progress;
    if id == ahead_id || matches!(state.situation.phase, Phase::Lights(_)) {
        return Gap::None;
    }
    if prepared.interval_ticks.is_some() && prepared.setup.session.is_race() {
        return split_order::gap(state, prepared, id, ahead_id);
    }
    if !prepared.setup.session.is_race() {
        return between(best_lap_s(own), best_lap_s(ahead));
    }
    let laps_down = match (own.status, ahead.status) {
        (CarStatus::Retired | CarStatus::Disqualified, _) => return Gap::None,
        (CarStatus::Finished, _) => ahead.laps.saturating_sub(own.laps),
        // It takes the flag when it next crosses the line.
        (CarStatus::Running, CarStatus::Finished) => ahead.laps.saturating_sub(own.laps.saturating_add(1)),
        (CarStatus::Running, _) => ((ahead.distance_m - own.distance_m) / prepared.track.lap_m()) as u32,
    };
    if laps_down > 0 {
        Gap::Laps(laps_down)
    } else if own.status == CarStatus::Finished {
        between(own.total_s, ahead.total_s)
    } else {
        let gap_s = state.situation.race_s() - passing_time_s(state, prepared, ahead_id, own.distance_m);
        Gap::Seconds(rounded(gap_s.max(0.0), 2))
    }
}

pub(super) fn best_lap_s(progress: &Progress) -> Option<f64> {
    progress.best_lap.map(|lap| lap.time_s)
}

fn between(own_s: Option<f64>, ahead_s: Option<f64>) -> Gap {
    own_s.zip(ahead_s).map_or(Gap::None, |(own_s, ahead_s)| Gap::Seconds(own_s - ahead_s))
}

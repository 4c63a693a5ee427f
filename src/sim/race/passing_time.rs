//! When a car passed any spot, worked out from its times at the marks.

use super::car_record::MARKS;
use super::{PreparedRace, RaceState};
use crate::base::math::{lerp, ramp};
use crate::sim::situation::CarId;

/// When a car was at a distance that it has reached within the last lap. Between the times that are known, it is taken
/// to have slowed and sped up as on a typical lap.
pub(super) fn passing_time_s(state: &RaceState, prepared: &PreparedRace, id: CarId, distance_m: f64) -> f64 {
    let timing = &state.records[id].timing;
    let reached_m = state.situation.cars[id].progress.distance_m;
    let mark_m = prepared.track.length_m / MARKS as f64;
    let typical_s = |distance_m: f64| prepared.reference_lap.time_s(distance_m);

    let oldest = timing.passed.saturating_sub(MARKS);
    let next = ((distance_m / mark_m + 1.0) as usize).max(oldest);
    let next_m = next as f64 * mark_m;
    let is_timed = next < timing.passed && next_m <= reached_m;
    let after_m = if is_timed { next_m } else { reached_m };
    let after_s = if is_timed { timing.time_s(next) } else { state.situation.race_s() };
    if next == oldest {
        return after_s - (typical_s(after_m) - typical_s(distance_m));
    }
    let share = ramp(typical_s(next_m - mark_m), typical_s(after_m) + 1e-9, typical_s(distance_m));
    lerp(timing.time_s(next - 1), after_s, share)
}

//! Runs time fast while the cars ahead in the queue start, so that nobody waits a minute for their turn.

use crate::engine::SPEEDS;
use crate::sim::race::PreparedRace;
use crate::sim::situation::{CarId, Situation};

/// Time runs as usual from this long before the first of the players starts.
const COUNTDOWN_S: f64 = 5.0;
/// It eases off so that the rest of the wait would always take this long, and a slow frame can't overshoot the start.
const EASING_S: f64 = 0.7;

/// `None` once the wait is over.
pub(super) fn queue_speed(prepared: &PreparedRace, situation: &Situation, local_cars: &[CarId]) -> Option<f64> {
    let start_s = local_cars.iter().map(|car| prepared.start_s(*car)).reduce(f64::min)?;
    let spare_s = start_s - situation.race_s() - COUNTDOWN_S;
    (spare_s > EASING_S).then(|| (spare_s / EASING_S).min(*SPEEDS.end()))
}

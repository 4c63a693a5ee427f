//! What a contact reports to the race.

use glam::DVec2;

use crate::base::time::TICK_S;
use crate::sim::situation::CarId;

/// A narrower gap counts as a touch.
pub(super) const TOUCHING_M: f64 = 0.01;

#[derive(Clone, Copy, Debug)]
pub struct Touch {
    pub car: CarId,
    /// Absent for a wall.
    pub other: Option<CarId>,
    pub position: DVec2,
    pub closing_mps: f64,
}

/// A gap that closes within the tick is bounced off now, so no later tick would see the hit.
#[inline]
pub(super) fn is_touching(gap_m: f64, closing_mps: f64) -> bool {
    gap_m - TOUCHING_M < closing_mps.max(0.0) * TICK_S
}

//! What runs on the `simu` thread, or between frames in `Mono`: a race of this computer's own, or a shared one.

use std::time::Duration;

pub(super) trait Simulation: Send {
    /// Brings the race up to `now`, or as near as it gets within `budget`, and publishes it.
    fn advance(&mut self, now: Duration, budget: Duration);
    fn obey_orders(&mut self);
    fn has_stopped(&self) -> bool;
    /// Sleeps until there is more to do, after the batch that began at `woke_at`.
    fn rest_after(&mut self, woke_at: Duration);
}

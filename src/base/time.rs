//! Simulated time, which is a whole number of ticks.

/// A count of physics steps.
pub type Tick = u64;

pub const TICKS_PER_SECOND: Tick = 500;
pub const TICK_S: f64 = 1.0 / TICKS_PER_SECOND as f64;

/// Robots read the situation this often, and their answer takes effect this much later.
pub const ROBOT_PERIOD_TICKS: Tick = 10;
pub const ROBOT_PERIOD_S: f64 = ROBOT_PERIOD_TICKS as f64 * TICK_S;

pub const fn seconds(ticks: Tick) -> f64 {
    ticks as f64 / TICKS_PER_SECOND as f64
}

/// The nearest whole number of ticks. Negative times give zero.
pub const fn ticks(seconds: f64) -> Tick {
    (seconds * TICKS_PER_SECOND as f64 + 0.5) as Tick
}

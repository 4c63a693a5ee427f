//! The two numbers that say what an update has changed about racing.

/// Each is raised at most once in a release. The golden runs in the tests fail until the right one is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Versions {
    /// Raise it when the same driving gives another lap time. Earlier records are then set apart.
    pub handling: u32,
    /// Raise it when the same set-up and commands give another state hash, as after tuning a robot, adding a field or
    /// raising `handling`. Earlier replays then play, but can't be verified.
    pub simulation: u32,
}

impl Versions {
    pub const CURRENT: Self = Self { handling: 2, simulation: 2 };
}

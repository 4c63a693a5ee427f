//! How much of the car is simulated.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum PhysicsLevel {
    /// Forgiving and cheap.
    #[default]
    Standard,
    /// Adds wheel spin with differentials, pitch and roll dynamics, and tyre temperature and pressure.
    Detailed,
}

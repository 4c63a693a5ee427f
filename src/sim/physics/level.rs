//! How much of the car is simulated.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum PhysicsLevel {
    /// Forgiving and cheap.
    #[default]
    Standard,
    /// Adds wheels with mass on springy tyres, camber, ground effect, tyre heat and pressure, and rolling over.
    Detailed,
}

//! What one press changes of a set-up. It is the same in the pit panel and in the garage.

use crate::sim::car::Compound;

/// For a value with no unit of its own, such as the wing.
pub const DIAL_STEP: f64 = 0.2;
/// For a balance between the front and the rear.
pub const SHARE_STEP: f64 = 0.01;
pub const PRESSURE_STEP_KPA: f64 = 5.0;
pub const TYRES: [Option<Compound>; 5] =
    [None, Some(Compound::Soft), Some(Compound::Hard), Some(Compound::Wet), Some(Compound::Rally)];

//! The bodywork that bends, hangs and comes off.

use serde::{Deserialize, Serialize};

/// The dents at which a part is bent, hangs, and is gone. A replay keeps dents to the hundredth, so these lie halfway
/// between two, and it shows the same state as the race did.
const BENT_DENT: f32 = 0.055;
const HANGING_DENT: f32 = 0.195;
const GONE_DENT: f32 = 0.345;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Part {
    /// The front wing or bumper.
    Nose,
    /// The rear wing and bumper.
    Tail,
    LeftSide,
    RightSide,
}

impl Part {
    /// In the order of [`Condition::dents`](super::Condition::dents).
    pub const ALL: [Self; 4] = [Self::Nose, Self::Tail, Self::LeftSide, Self::RightSide];
}

/// From best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum PartState {
    Whole,
    Bent,
    Hanging,
    Gone,
}

impl PartState {
    #[inline]
    pub(super) fn of_dent(dent: f32) -> Self {
        match dent {
            GONE_DENT.. => Self::Gone,
            HANGING_DENT.. => Self::Hanging,
            BENT_DENT.. => Self::Bent,
            _ => Self::Whole,
        }
    }
}

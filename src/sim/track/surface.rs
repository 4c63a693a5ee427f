//! What the ground is made of.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Surface {
    #[default]
    Asphalt,
    Concrete,
    Cobbles,
    Kerb,
    Dirt,
    Snow,
    Grass,
    Gravel,
    Sand,
}

impl Surface {
    pub const ALL: [Self; 9] = [
        Self::Asphalt,
        Self::Concrete,
        Self::Cobbles,
        Self::Kerb,
        Self::Dirt,
        Self::Snow,
        Self::Grass,
        Self::Gravel,
        Self::Sand,
    ];

    /// Friction as a share of dry asphalt's.
    #[inline]
    pub fn grip(self) -> f64 {
        match self {
            Self::Asphalt => 1.0,
            Self::Concrete => 0.97,
            Self::Cobbles => 0.88,
            Self::Kerb => 0.97,
            Self::Dirt => 0.68,
            Self::Snow => 0.48,
            Self::Grass => 0.58,
            Self::Gravel => 0.56,
            Self::Sand => 0.54,
        }
    }

    /// Rolling resistance as a share of the load on a tyre.
    #[inline]
    pub fn rolling_drag(self) -> f64 {
        match self {
            Self::Asphalt | Self::Concrete => 0.012,
            Self::Cobbles | Self::Kerb => 0.018,
            Self::Dirt => 0.03,
            Self::Snow => 0.035,
            Self::Grass => 0.11,
            Self::Gravel => 0.24,
            Self::Sand => 0.18,
        }
    }

    /// Whether tyres dig in and throw it up, instead of leaving rubber on it.
    #[inline]
    pub fn is_loose(self) -> bool {
        !matches!(self, Self::Asphalt | Self::Concrete | Self::Cobbles | Self::Kerb)
    }
}

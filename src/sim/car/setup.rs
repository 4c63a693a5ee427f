//! What a driver may change about the car during a race.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

/// Changes from the car's own settings, so all zeros is the car as its file gives it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    /// Added to the front brakes' share.
    pub brake_bias: f64,
    /// From -1 for the least downforce and drag to 1 for the most.
    pub wing: f64,
    /// Added to the cold pressure. Only detailed physics feels it.
    pub tyre_pressure_kpa: f64,
}

impl Setup {
    pub const BRAKE_BIAS: RangeInclusive<f64> = -0.1..=0.1;
    pub const WING: RangeInclusive<f64> = -1.0..=1.0;
    pub const TYRE_PRESSURE_KPA: RangeInclusive<f64> = -40.0..=40.0;

    /// The nearest set-up that the car allows.
    pub fn limited(self) -> Self {
        let limit = |value: f64, range: RangeInclusive<f64>| value.max(*range.start()).min(*range.end());
        Self {
            brake_bias: limit(self.brake_bias, Self::BRAKE_BIAS),
            wing: limit(self.wing, Self::WING),
            tyre_pressure_kpa: limit(self.tyre_pressure_kpa, Self::TYRE_PRESSURE_KPA),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Compound {
    #[default]
    Soft,
    Hard,
    Wet,
}

/// What the crew does at the next stop.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct PitOrder {
    /// The share of the tank to fill up to. Fuel is never taken out.
    pub fill_to_share: f64,
    pub tyres: Option<Compound>,
    pub repair: bool,
}

impl Default for PitOrder {
    fn default() -> Self {
        Self { fill_to_share: 1.0, tyres: Some(Compound::Soft), repair: true }
    }
}

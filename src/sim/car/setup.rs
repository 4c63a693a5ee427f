//! What a driver may change about the car, in the garage and during a race.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::axles::Axles;

/// Changes from the car's own settings, so the default is the car as its file gives it.
/// The first three can be changed while driving, and the rest only before the start.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Setup {
    /// Added to the front brakes' share.
    pub brake_bias: f64,
    /// From -1 for the least downforce and drag to 1 for the most.
    pub wing: f64,
    /// Added to the cold pressure. Only detailed physics feels it.
    pub tyre_pressure_kpa: f64,
    /// To start on. Where absent, the crew chooses for the road, the weather and the distance.
    pub tyres: Option<Compound>,
    /// Of the tank, to start with. Where absent, there is fuel for the distance.
    pub fuel_share: Option<f64>,
    /// Added to the front's share of the downforce.
    pub wing_balance: f64,
    /// From -1 for short gears to 1 for long ones.
    pub gearing: f64,
    /// From -1 for an open differential to 1 for a solid axle.
    pub differential: f64,
    /// These three run from -1 for the softest to 1 for the stiffest.
    pub springs: Axles<f64>,
    pub dampers: Axles<f64>,
    pub bars: Axles<f64>,
    /// From -1 for the lowest to 1 for the highest.
    pub ride_height: Axles<f64>,
}

impl Setup {
    pub const BRAKE_BIAS: RangeInclusive<f64> = -0.1..=0.1;
    pub const WING: RangeInclusive<f64> = Self::DIAL;
    pub const TYRE_PRESSURE_KPA: RangeInclusive<f64> = -40.0..=40.0;
    pub const FUEL_SHARE: RangeInclusive<f64> = 0.02..=1.0;
    pub const WING_BALANCE: RangeInclusive<f64> = -0.06..=0.06;
    /// Of the gearing, the differential and the suspension.
    pub const DIAL: RangeInclusive<f64> = -1.0..=1.0;

    /// The nearest set-up that the car allows.
    pub fn limited(self) -> Self {
        let limit = |value: f64, range: RangeInclusive<f64>| value.max(*range.start()).min(*range.end());
        let dial = |value: f64| limit(value, Self::DIAL);
        Self {
            brake_bias: limit(self.brake_bias, Self::BRAKE_BIAS),
            wing: limit(self.wing, Self::WING),
            tyre_pressure_kpa: limit(self.tyre_pressure_kpa, Self::TYRE_PRESSURE_KPA),
            tyres: self.tyres,
            fuel_share: self.fuel_share.map(|share| limit(share, Self::FUEL_SHARE)),
            wing_balance: limit(self.wing_balance, Self::WING_BALANCE),
            gearing: dial(self.gearing),
            differential: dial(self.differential),
            springs: self.springs.map(dial),
            dampers: self.dampers.map(dial),
            bars: self.bars.map(dial),
            ride_height: self.ride_height.map(dial),
        }
    }

    /// With those of the wanted values that can be changed while driving.
    pub fn adjusted(self, wanted: Self) -> Self {
        let Self { brake_bias, wing, tyre_pressure_kpa, .. } = wanted.limited();
        Self { brake_bias, wing, tyre_pressure_kpa, ..self }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Compound {
    #[default]
    Soft,
    Hard,
    Wet,
    /// Blocks of tread, for dirt and snow.
    Rally,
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

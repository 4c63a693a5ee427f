//! What a car's condition, set-up and weather make of it. It changes slowly, so a tick only reads it.

use serde::{Deserialize, Serialize};

use super::damage::Impairment;
use super::slipstream::clean_air_share;
use super::{CarModel, condition};
use crate::base::math::{AIR_KG_PER_M3, GRAVITY_MPS2};
use crate::sim::situation::{CarSituation, WHEELS};

/// What the full range of wing adds to or takes from downforce, and drag for each unit of that.
const WING_DOWNFORCE_RANGE: f64 = 0.3;
const WING_DRAG_PER_DOWNFORCE: f64 = 0.2;
/// Downforce counts towards `grip_share` as it does at this speed.
const TYPICAL_CORNER_MPS: f64 = 45.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct CarFactors {
    pub mass_kg: f64,
    /// Each tyre's coefficient of friction on asphalt.
    pub friction: [f32; WHEELS],
    /// Newtons for each (m/s)².
    pub drag: f64,
    pub downforce: f64,
    pub torque_share: f64,
    /// What a broken wing adds to the front's share of the downforce.
    #[serde(default)]
    pub balance_shift: f32,
    /// What bent suspension adds to the steering angle.
    #[serde(default)]
    pub pull_rad: f64,
}

impl CarFactors {
    /// Also brings the car's `grip_share` and `power_share` up to date.
    pub fn refresh(car: &mut CarSituation, model: &CarModel, wetness: f64) -> Self {
        let spec = &model.spec;
        let impairment = Impairment::of(car, model);
        let tyre_shares = condition::tyre_grip_shares(&car.condition, model.level, wetness);
        let shares: [f64; WHEELS] = std::array::from_fn(|wheel| tyre_shares[wheel] * impairment.grip_shares[wheel]);
        let axle_grip = [spec.tyres.grip, spec.tyres.grip * spec.tyres.rear_grip_share];
        let wing_m2 = spec.aero.downforce_area_m2 * WING_DOWNFORCE_RANGE * car.setup.wing;
        let drag_m2 = (spec.aero.drag_area_m2 + wing_m2 * WING_DRAG_PER_DOWNFORCE).max(spec.aero.drag_area_m2 / 2.0);
        let per_m2 = AIR_KG_PER_M3 / 2.0;
        let factors = Self {
            mass_kg: spec.laden_mass_kg(car.condition.fuel_l),
            friction: std::array::from_fn(|wheel| (axle_grip[wheel / 2] * shares[wheel]) as f32),
            drag: per_m2 * drag_m2 * impairment.drag_share * (1.0 - car.slipstream),
            downforce: per_m2
                * (spec.aero.downforce_area_m2 + wing_m2)
                * clean_air_share(car.slipstream)
                * impairment.downforce_share,
            torque_share: impairment.power_share,
            balance_shift: impairment.balance_shift as f32,
            pull_rad: impairment.pull_rad,
        };
        let pressed =
            |downforce: f64, mass_kg: f64| GRAVITY_MPS2 + downforce * TYPICAL_CORNER_MPS * TYPICAL_CORNER_MPS / mass_kg;
        let weaker_axle = (shares[0] + shares[1]).min(shares[2] + shares[3]) / 2.0;
        let useful_downforce = factors.downforce * impairment.useful_downforce_share;
        car.condition.grip_share = weaker_axle * pressed(useful_downforce, factors.mass_kg)
            / pressed(per_m2 * spec.aero.downforce_area_m2, spec.mass_kg);
        car.condition.power_share = factors.torque_share * spec.mass_kg / factors.mass_kg;
        factors
    }
}

//! What racing does to a car: fuel, tyre wear, heat and pressure.

use std::f64::consts::TAU;

use super::model::ENGINE_BRAKING;
use super::rubber::{Rubber, best_temperature_c, compound_grip, rubber};
use super::{CarModel, PhysicsLevel};
use crate::base::math::{lerp, ramp};
use crate::sim::car::Compound;
use crate::sim::situation::{CarSituation, Condition, Drivetrain, WHEELS};

/// For each joule at the crankshaft: 0.4 litres a kilowatt-hour.
pub const FUEL_L_PER_J: f64 = 0.4 / 3.6e6;
/// A battery gets back this share of the work that its motor does in braking.
const RECOVERED_SHARE: f64 = 0.6;
/// How far a soft tyre lasts when it is held at the peak of its grip.
const SOFT_LIFE_AT_PEAK_M: f64 = 45_000.0;
/// Even a rolling tyre works this hard, where the peak is 1.
const ROLLING_WORK: f64 = 0.1;
/// Slip beyond this adds no more work, and loose ground takes this share of it.
const HARDEST_SLIP: f64 = 3.0;
const LOOSE_WORK_SHARE: f64 = 0.5;
const WORN_GRIP_LOSS: f64 = 0.06;
/// Past this wear the tread is gone, and grip falls away.
pub const WEAR_CLIFF: f64 = 0.75;
const CLIFF_GRIP_LOSS: f64 = 0.18;
const AMBIENT_C: f64 = 20.0;
const ZERO_C_IN_KELVIN: f64 = 273.15;
const AIR_KPA: f64 = 101.0;
const COLD_PRESSURE_KPA: f64 = 140.0;
pub const BEST_PRESSURE_KPA: f64 = 195.0;
const HEAT_C_PER_M: f64 = 0.105;
const COOLING_PER_S: f64 = 0.008;
/// Cooling doubles at this speed, and a soaked road adds this share to it.
const COOLING_WIND_MPS: f64 = 25.0;
const WET_COOLING: f64 = 0.6;
/// The grip lost this far from the best temperature, and from the best pressure. It grows with the square.
const HEAT_WINDOW_C: f64 = 50.0;
const HEAT_GRIP_LOSS: f64 = 0.045;
const PRESSURE_WINDOW_KPA: f64 = 50.0;
const PRESSURE_GRIP_LOSS: f64 = 0.025;
const LEAST_WINDOW_GRIP: f64 = 0.85;

pub(super) fn tyre_grip_shares(condition: &Condition, level: PhysicsLevel, wetness: f64) -> [f64; WHEELS] {
    let new = compound_grip(condition.compound, wetness);
    let best_c = best_temperature_c(condition.compound);
    std::array::from_fn(|wheel| {
        let wear = f64::from(condition.tyre_wear[wheel]);
        let cliff = ramp(WEAR_CLIFF, 1.0, wear);
        let worn = new * (1.0 - WORN_GRIP_LOSS * wear - CLIFF_GRIP_LOSS * cliff * cliff);
        if level == PhysicsLevel::Standard {
            return worn;
        }
        let off_heat = (f64::from(condition.tyre_temperature_c[wheel]) - best_c) / HEAT_WINDOW_C;
        let off_pressure = (f64::from(condition.tyre_pressure_kpa[wheel]) - BEST_PRESSURE_KPA) / PRESSURE_WINDOW_KPA;
        let kept = 1.0 - HEAT_GRIP_LOSS * off_heat * off_heat - PRESSURE_GRIP_LOSS * off_pressure * off_pressure;
        worn * kept.max(LEAST_WINDOW_GRIP)
    })
}

/// New tyres come out of their blankets at their best temperature.
pub fn fit_tyres(car: &mut CarSituation, compound: Compound) {
    let warm_c = best_temperature_c(compound);
    car.condition.compound = compound;
    car.condition.tyre_wear = [0.0; WHEELS];
    car.condition.tyre_temperature_c = [warm_c as f32; WHEELS];
    car.condition.tyre_pressure_kpa = [pressure_kpa(car, warm_c); WHEELS];
}

fn pressure_kpa(car: &CarSituation, temperature_c: f64) -> f32 {
    let cold_kpa = COLD_PRESSURE_KPA + car.setup.tyre_pressure_kpa + AIR_KPA;
    (cold_kpa * (temperature_c + ZERO_C_IN_KELVIN) / (AMBIENT_C + ZERO_C_IN_KELVIN) - AIR_KPA) as f32
}

/// How hard a tyre is working, where the peak of grip is about 1.
fn work(car: &CarSituation, wheel: usize) -> f64 {
    let slip = f64::from(car.wheels.slip[wheel]).min(HARDEST_SLIP);
    ROLLING_WORK + slip * if car.wheels.surface[wheel].is_loose() { LOOSE_WORK_SHARE } else { 1.0 }
}

pub fn burn_fuel(car: &mut CarSituation, model: &CarModel, seconds: f64) {
    let power_w = car.drivetrain.load * model.torque_nm(car.drivetrain.rpm) * car.drivetrain.rpm * TAU / 60.0;
    car.condition.fuel_l = (car.condition.fuel_l - power_w * seconds * FUEL_L_PER_J).max(0.0);
}

/// Charges an electric car's battery while its motor slows it.
pub fn recover_charge(car: &mut CarSituation, model: &CarModel, seconds: f64) {
    let Drivetrain { gear, rpm, load, .. } = car.drivetrain;
    if model.spec.engine.is_electric() && gear != 0 {
        let braking_nm = (1.0 - load) * ENGINE_BRAKING * rpm / model.spec.engine.redline_rpm * model.torque_nm(rpm);
        let gained_l = RECOVERED_SHARE * braking_nm * rpm * TAU / 60.0 * seconds * FUEL_L_PER_J;
        // A flat battery stays flat, or the car would creep on for ever.
        if car.condition.fuel_l > 0.0 {
            car.condition.fuel_l = (car.condition.fuel_l + gained_l).min(model.spec.capacity_l());
        }
    }
}

pub fn wear_tyres(car: &mut CarSituation, wetness: f64, seconds: f64) {
    let Rubber { harshness: [dry, soaked], life, .. } = rubber(car.condition.compound);
    let per_work = car.motion.speed_mps() * seconds * lerp(dry, soaked, wetness) / (SOFT_LIFE_AT_PEAK_M * life);
    for wheel in 0..WHEELS {
        let wear = car.condition.tyre_wear[wheel] + (work(car, wheel) * per_work) as f32;
        car.condition.tyre_wear[wheel] = wear.min(1.0);
    }
}

pub fn heat_tyres(car: &mut CarSituation, wetness: f64, seconds: f64) {
    let speed_mps = car.motion.speed_mps();
    let cooling = COOLING_PER_S * (1.0 + speed_mps / COOLING_WIND_MPS) * (1.0 + WET_COOLING * wetness);
    for wheel in 0..WHEELS {
        // A soft tyre flexes more, and so runs hotter.
        let flex = BEST_PRESSURE_KPA / f64::from(car.condition.tyre_pressure_kpa[wheel]);
        let heating = HEAT_C_PER_M * speed_mps * work(car, wheel) * flex;
        let before_c = f64::from(car.condition.tyre_temperature_c[wheel]);
        let after_c = before_c + (heating - cooling * (before_c - AMBIENT_C)) * seconds;
        car.condition.tyre_temperature_c[wheel] = after_c as f32;
        car.condition.tyre_pressure_kpa[wheel] = pressure_kpa(car, after_c);
    }
}

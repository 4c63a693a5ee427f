//! What racing does to a car: fuel, tyre wear, heat, pressure and damage.

use std::f64::consts::TAU;

use glam::DVec2;

use super::{CarModel, PhysicsLevel};
use crate::base::math::{lerp, ramp};
use crate::sim::car::Compound;
use crate::sim::situation::{CarSituation, Condition, WHEELS};

pub const FUEL_KG_PER_L: f64 = 0.75;
/// For each joule at the crankshaft: 0.4 litres a kilowatt-hour.
pub const FUEL_L_PER_J: f64 = 0.4 / 3.6e6;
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
/// Impacts slower than this only scuff the paint.
const HARMLESS_MPS: f64 = 3.0;
/// One impact this fast ends a car's race.
const WRECKING_MPS: f64 = 55.0;
/// Damage grows partly in step with an impact's speed, and by the rest with its square.
const HARM_IN_STEP: f64 = 0.35;
/// Bodywork looks this many times worse than the damage is.
const DENT_PER_DAMAGE: f32 = 3.0;

struct Rubber {
    dry_grip: f64,
    soaked_grip: f64,
    /// How fast a dry road and a soaked one wear it.
    harshness: [f64; 2],
    life: f64,
    best_c: f64,
}

fn rubber(compound: Compound) -> Rubber {
    match compound {
        Compound::Soft => Rubber { dry_grip: 1.0, soaked_grip: 0.6, harshness: [1.0, 0.5], life: 1.0, best_c: 85.0 },
        Compound::Hard => Rubber { dry_grip: 0.972, soaked_grip: 0.57, harshness: [1.0, 0.5], life: 2.0, best_c: 88.0 },
        Compound::Wet => Rubber { dry_grip: 0.87, soaked_grip: 0.78, harshness: [2.5, 0.8], life: 1.2, best_c: 60.0 },
    }
}

/// A new tyre's grip as a share of a soft one's in the dry.
pub fn compound_grip(compound: Compound, wetness: f64) -> f64 {
    let rubber = rubber(compound);
    lerp(rubber.dry_grip, rubber.soaked_grip, wetness)
}

/// How long a compound lasts, as a multiple of the soft one.
pub fn compound_life(compound: Compound) -> f64 {
    rubber(compound).life
}

pub fn best_temperature_c(compound: Compound) -> f64 {
    rubber(compound).best_c
}

pub(super) fn tyre_grip_shares(condition: &Condition, level: PhysicsLevel, wetness: f64) -> [f64; WHEELS] {
    let (new, best_c) = (compound_grip(condition.compound, wetness), best_temperature_c(condition.compound));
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

/// Dents the side of the car that faces `position`.
pub fn take_hit(car: &mut CarSituation, model: &CarModel, position: DVec2, closing_mps: f64) {
    let severity = ramp(HARMLESS_MPS, WRECKING_MPS, closing_mps);
    let harm = severity * lerp(HARM_IN_STEP, 1.0, severity);
    let towards = position - car.motion.position;
    let local = DVec2::new(towards.dot(car.motion.forward), car.motion.forward.perp_dot(towards)) / model.half_size_m;
    let side = if local.x.abs() >= local.y.abs() { usize::from(local.x < 0.0) } else { 2 + usize::from(local.y < 0.0) };
    car.condition.damage = (car.condition.damage + harm).min(1.0);
    car.condition.dents[side] = (car.condition.dents[side] + DENT_PER_DAMAGE * harm as f32).min(1.0);
}

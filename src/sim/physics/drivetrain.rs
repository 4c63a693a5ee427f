//! The engine, the clutch and the gearbox.

use super::model::ENGINE_BRAKING;
use super::{CarFactors, CarModel};
use crate::base::math::{approach, at_least, at_most};
use crate::base::time::{TICK_S, ticks};
use crate::sim::situation::CarSituation;

/// Torque fades to nothing over this last share of the revs.
const LIMITER_BAND: f64 = 0.015;
/// The most revs that a change down may cause, as a share of the redline.
const OVER_REV: f64 = 1.03;
/// Engine braking grows with the revs up to this share of the redline.
const HARDEST_BRAKING_REVS: f64 = 1.5;
/// Out of gear at full throttle: the share of the redline that it reaches, and the engine's load.
const FREE_REVS: f64 = 0.9;
const FREE_LOAD: f64 = 0.3;
/// It changes down below this share of the speed at which it changed up.
const DOWNSHIFT_MARGIN: f64 = 0.9;
/// Redlines a second.
const FREE_REV_RATE: f64 = 3.0;
/// Reverse can be selected only below this speed.
const REVERSE_ENGAGES_MPS: f64 = 1.5;
const MAX_REVERSE_MPS: f64 = 12.0;

/// Changes gear by `steps`, unless that would over-rev the engine or select reverse on the move.
pub fn shift(car: &mut CarSituation, model: &CarModel, steps: i8) {
    let gear = (car.drivetrain.gear + steps).clamp(-1, model.gears.len() as i8);
    let forward_mps = car.motion.local_velocity().x;
    let allowed = match gear {
        0 => true,
        -1 => forward_mps < REVERSE_ENGAGES_MPS,
        _ => forward_mps * model.gears[gear as usize - 1].rpm_per_mps < model.spec.engine.redline_rpm * OVER_REV,
    };
    if allowed && gear != car.drivetrain.gear {
        engage(car, model, gear);
    }
}

fn engage(car: &mut CarSituation, model: &CarModel, gear: i8) {
    let from_neutral = car.drivetrain.gear == 0;
    car.drivetrain.shift_ticks = if from_neutral { 0 } else { ticks(model.spec.gearbox.shift_s) as u16 };
    car.drivetrain.gear = gear;
}

#[inline]
fn choose_gear(car: &mut CarSituation, model: &CarModel, forward_mps: f64) {
    let gear = car.drivetrain.gear;
    let upshift_mps = |gear: i8| model.gears[gear as usize - 1].upshift_mps;
    let wanted = match (car.controls.reverse, gear) {
        (true, _) if forward_mps < REVERSE_ENGAGES_MPS => -1,
        (true, _) => 0,
        (false, ..=0) => model.best_gear(forward_mps),
        (_, 1..) if forward_mps > upshift_mps(gear) => gear + 1,
        (_, 2..) if forward_mps < upshift_mps(gear - 1) * DOWNSHIFT_MARGIN => gear - 1,
        _ => gear,
    };
    if wanted != gear {
        engage(car, model, wanted);
    }
}

/// Runs the engine for a tick, and returns the force that it puts on the driven treads together.
#[inline(always)]
pub(super) fn drive_force_n(
    car: &mut CarSituation,
    model: &CarModel,
    factors: &CarFactors,
    throttle: f64,
    speeds: Speeds,
) -> f64 {
    if car.drivetrain.shift_ticks > 0 {
        car.drivetrain.shift_ticks -= 1;
    } else if car.assists.automatic_gears && !speeds.held {
        choose_gear(car, model, speeds.forward_mps);
    }
    let engine = &model.spec.engine;
    let drivetrain = &mut car.drivetrain;
    let rev_step = FREE_REV_RATE * engine.redline_rpm * TICK_S;
    if drivetrain.gear == 0 || speeds.held {
        // A motor has no clutch to rev against.
        let throttle = if engine.is_electric() { 0.0 } else { throttle };
        let free_rpm = engine.idle_rpm + throttle * (FREE_REVS * engine.redline_rpm - engine.idle_rpm);
        drivetrain.rpm = approach(drivetrain.rpm, free_rpm, rev_step / 2.0);
        drivetrain.load = throttle * FREE_LOAD;
        return 0.0;
    }
    let gear = &model.gears[drivetrain.gear.max(1) as usize - 1];
    let direction = if drivetrain.gear < 0 { -1.0 } else { 1.0 };
    let geared_rpm = speeds.tread_mps * direction * gear.rpm_per_mps;
    let clutch_rpm = engine.idle_rpm + throttle * (model.launch_rpm - engine.idle_rpm).max(0.0);
    let rpm = at_least(geared_rpm, if drivetrain.gear > 1 { engine.idle_rpm } else { clutch_rpm });
    drivetrain.rpm = approach(drivetrain.rpm, at_most(rpm, engine.redline_rpm * OVER_REV), rev_step);
    if drivetrain.shift_ticks > 0 {
        drivetrain.load = 0.0;
        return 0.0;
    }
    let revs = geared_rpm / engine.redline_rpm;
    let mut headroom = (1.0 - revs) * (1.0 / LIMITER_BAND);
    if drivetrain.gear < 0 {
        headroom = headroom.min(MAX_REVERSE_MPS + speeds.forward_mps);
    }
    drivetrain.load = throttle * at_most(at_least(headroom, 0.0), 1.0);
    let share = drivetrain.load * factors.torque_share
        - (1.0 - drivetrain.load) * ENGINE_BRAKING * at_most(at_least(revs, 0.0), HARDEST_BRAKING_REVS);
    model.torque_nm(rpm) * share * gear.newtons_per_nm * direction
}

#[derive(Clone, Copy)]
pub(super) struct Speeds {
    pub forward_mps: f64,
    /// The mean of the driven treads.
    pub tread_mps: f64,
    /// The car stands with its clutch out, on the grid or on its jacks.
    pub held: bool,
}

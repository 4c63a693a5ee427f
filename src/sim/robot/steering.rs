//! Turns a wanted curvature into a steering angle: on the grip, in a slide and over a jump.

use super::view::DriverView;
use crate::base::math::{GRAVITY_MPS2, lerp, ramp};
use crate::base::time::ticks;

const YAW_GAIN_PER_S: f64 = 9.0;
/// Between these speeds, steering goes over from plain geometry to the tyres' slip.
const SLIP_STEERING_MPS: [f64; 2] = [4.0, 9.0];
/// Between these speeds it begins to report what is asked of the front tyres.
const UNDERSTEER_MPS: [f64; 2] = [6.0, 12.0];
/// It steers for at least this share of the front tyres' usual grip, so that going light doesn't wind on the lock.
const LEAST_FRONT_GRIP_SHARE: f64 = 0.6;
/// How quickly the tail is swung to its angle on loose ground.
const SWING_PER_S: f64 = 1.2;
/// It slides for no more than this share of the grip. The rest would take a far larger angle.
const MOST_SLIDING_SHARE: f64 = 0.97;
/// It stops turning this long before a take-off.
const TAKE_OFF_S: f64 = 0.4;
/// A hop that is shorter than this is no jump.
const HOP_TICKS: u16 = ticks(0.1) as u16;
/// Over a jump, the steering angle for each radian a second that the nose swings.
const STEADYING_S: f64 = 0.5;

/// Works back from the curvature to the force that the front tyres must give, and from that to their
/// angle. It never steers past their peak, and it counter-steers a slide by itself.
/// Also returns the share of their grip that was asked for.
pub(super) fn steer(view: &DriverView, curvature_per_m: f64) -> (f64, f64) {
    let car = view.car;
    let model = view.model;
    let velocity = car.motion.local_velocity();
    let speed_mps = velocity.x.max(1.0);
    let wheelbase_m = model.spec.wheelbase_m;
    let slow_rad = libm::atan(wheelbase_m * curvature_per_m);

    let bank_mps2 = view.section.cross_slope * GRAVITY_MPS2;
    let grip_n = car.wheels.grip_n.map(f64::from);
    let most_mps2 = (grip_n.iter().sum::<f64>() / model.spec.mass_kg).max(0.1);
    let asked_mps2 = curvature_per_m * speed_mps * speed_mps + bank_mps2;
    let lateral_mps2 = asked_mps2.clamp(-most_mps2, most_mps2);
    let yaw_rate_rps = (lateral_mps2 - bank_mps2) / speed_mps;
    let yaw_rps2 =
        YAW_GAIN_PER_S * (yaw_rate_rps + swing_rps(view, lateral_mps2 / most_mps2) - car.motion.yaw_rate_rps);

    let usual_n = view.limits.lateral_mps2 * view.grip * model.spec.mass_kg * model.spec.front_weight_share;
    let front_grip_n = (grip_n[0] + grip_n[1]).max(LEAST_FRONT_GRIP_SHARE * usual_n).max(1.0);
    let per_mps2 = model.spec.mass_kg / wheelbase_m / front_grip_n;
    let front_share = (model.rear_axle_m * lateral_mps2 + model.gyration_m2 * yaw_rps2) * per_mps2;
    let braking_share = car.controls.brake * model.brake_force_n * model.spec.brakes.front_share / front_grip_n;
    let curve = model.curve_on(car.wheels.main_surface());
    let slip_rad = curve.cornering_slip(front_share.clamp(-1.0, 1.0), braking_share) * curve.peak_slip.front;
    let travel_rad = libm::atan((velocity.y + model.front_axle_m * yaw_rate_rps) / speed_mps);

    let faded = |[from_mps, to_mps]: [f64; 2]| ramp(from_mps, to_mps, velocity.x);
    // A car keeps in the air whatever turn it took off with, and landing with the wheels turned swings it round.
    let steer_rad = if is_jumping(view) {
        -STEADYING_S * car.motion.yaw_rate_rps
    } else {
        lerp(slow_rad, travel_rad + slip_rad, faded(SLIP_STEERING_MPS))
    };
    (
        (steer_rad / model.lock_rad).clamp(-1.0, 1.0),
        (model.rear_axle_m * asked_mps2 * per_mps2).abs() * faded(UNDERSTEER_MPS),
    )
}

/// On loose ground the tail must be well out before it grips. This is the extra turning that takes it to the angle at
/// which it corners with a share of its grip, and that brings it back afterwards.
fn swing_rps(view: &DriverView, cornering_share: f64) -> f64 {
    let wheels = &view.car.wheels;
    let surface = wheels.main_surface();
    if !surface.is_loose() || wheels.flight_ticks > 0 {
        return 0.0;
    }
    let curve = view.model.curve_on(surface);
    let wanted_slip = curve.cornering_slip(cornering_share.clamp(-MOST_SLIDING_SHARE, MOST_SLIDING_SHARE), 0.0);
    SWING_PER_S * (wanted_slip - f64::from(wheels.side_slip[2])) * curve.peak_slip.rear
}

/// Whether the car is in the air, or about to be.
fn is_jumping(view: &DriverView) -> bool {
    let ahead = view.line_at(view.section_ahead(view.speed_mps * TAKE_OFF_S));
    view.car.wheels.flight_ticks > HOP_TICKS || ahead.is_flown_over(view.speed_mps * view.speed_mps)
}

//! The steering angle that a key or a stick asks for, which is a share of the grip that there is.

use super::model::CarModel;
use crate::base::math::{lerp, ramp};
use crate::sim::situation::CarSituation;
use crate::sim::track::Surface;

/// Full steering gives the front tyres this share of their peak slip more than the rear ones.
const UNDERSTEER_ALLOWANCE: f64 = 0.42;
/// The tail counts as sliding past this share of its peak slip.
const SLIDE_SLIP: f64 = 0.6;
/// Of the front tyres' peak slip, for a swing as fast as the grip allows.
const SWING_DAMPING: f64 = 0.25;
/// That damping fades in between these speeds, and so does the answer to a slide.
const SWING_FADE_MPS: [f64; 2] = [10.0, 20.0];
const SLIDE_FADE_MPS: [f64; 2] = [2.0, 6.0];
/// The share of a slide that the assist steers into.
const COUNTER_STEER_HELP: f64 = 0.9;
/// While sliding, such a swing changes what is asked of the front tyres by this share of their grip.
const SLIDING_SWING_DAMPING: f64 = 0.35;
/// Full steering takes this share of that damping away, so that it throws the car into the slide.
const COMMITTED_SHARE: f64 = 0.25;
/// Between these speeds the assist goes over to steering for a slide.
const SLIDING_FADE_MPS: [f64; 2] = [5.0, 10.0];

/// `asked` runs from -1 to 1, and is positive to the left.
pub(super) fn steer_rad(asked: f64, car: &CarSituation, model: &CarModel, road: Surface) -> f64 {
    let surface = car.wheels.main_surface();
    let curve = model.curve_on(surface);
    let velocity = car.motion.local_velocity();
    let speed_mps = velocity.x.abs().max(1.0);
    let grip_mps2 = f64::from(car.wheels.grip_n.iter().sum::<f32>()) / model.spec.mass_kg;
    let turning_rad = model.spec.wheelbase_m * grip_mps2 / (speed_mps * speed_mps);
    let useful_rad = (turning_rad + UNDERSTEER_ALLOWANCE * curve.peak_slip.front).min(model.lock_rad);

    let faded = |[from_mps, to_mps]: [f64; 2]| ramp(from_mps, to_mps, velocity.x);
    let tail_rad = libm::atan2(velocity.y - car.motion.yaw_rate_rps * model.rear_axle_m, speed_mps);
    let slide_rad = (tail_rad.abs() - SLIDE_SLIP * curve.peak_slip.rear).max(0.0) * faded(SLIDE_FADE_MPS);
    // Unaided, steering into a slide still gets the extra lock that catching it needs.
    let help = if car.assists.counter_steer { COUNTER_STEER_HELP } else { (asked * tail_rad.signum()).max(0.0) };
    // Hands on a wheel feel the nose swing past what they asked for and ease off. Keys can't, so this does.
    let path_mps = velocity.length().max(1.0);
    let swing = (asked - car.motion.yaw_rate_rps * path_mps / grip_mps2.max(1.0)).clamp(-1.0, 1.0);
    let steadied = car.assists.counter_steer && !car.controls.handbrake;
    let steadying_rad = SWING_DAMPING * curve.peak_slip.front * swing * faded(SWING_FADE_MPS);
    let gripping_rad =
        asked * useful_rad + slide_rad.copysign(tail_rad) * help + if steadied { steadying_rad } else { 0.0 };
    if !(car.assists.counter_steer && (surface.is_loose() || model.holds_slides(car.assists, road))) {
        return gripping_rad;
    }

    // The front wheels follow the way that they are going, however sideways the car is, and the key sets their force.
    let travel_rad = libm::atan2(velocity.y + model.front_axle_m * asked * grip_mps2 / path_mps, speed_mps);
    let damping = if steadied { SLIDING_SWING_DAMPING * (1.0 - COMMITTED_SHARE * asked.abs()) } else { 0.0 };
    let share = (asked + damping * swing).clamp(-1.0, 1.0);
    let sliding_rad = travel_rad + libm::atan(curve.cornering_slip(share, 0.0) * curve.peak_slip.front);
    lerp(gripping_rad, sliding_rad, faded(SLIDING_FADE_MPS))
}

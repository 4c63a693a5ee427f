//! Turns a player's keys and axes into controls, on every tick, so that the feel never depends on frames.

use serde::{Deserialize, Serialize};

use super::CarModel;
use crate::base::math::{approach, ramp};
use crate::base::time::TICK_S;
use crate::sim::car::{Controls, DriverInput};
use crate::sim::situation::CarSituation;

const STEER_IN_S: f64 = 0.15;
const STEER_OUT_S: f64 = 0.08;
const PEDAL_DOWN_S: f64 = 0.1;
const PEDAL_UP_S: f64 = 0.04;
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
/// Below this speed the brake key selects reverse, and the throttle key leaves it.
const STANDSTILL_MPS: f64 = 0.8;
const REVERSING_BRAKE: f64 = 0.5;
const FORWARD_THROTTLE: f64 = 0.1;

/// Where the on/off keys have got to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct KeyRamps {
    steer: f64,
    throttle: f64,
    brake: f64,
}

impl KeyRamps {
    /// `may_reverse` is false while the car is held, so that waiting on the brake doesn't select reverse.
    pub fn controls(
        &mut self,
        input: &DriverInput,
        car: &CarSituation,
        model: &CarModel,
        may_reverse: bool,
    ) -> Controls {
        let key = f64::from(i8::from(input.left) - i8::from(input.right));
        let centring = key * self.steer < 0.0 || key == 0.0;
        self.steer = approach(self.steer, key, TICK_S / if centring { STEER_OUT_S } else { STEER_IN_S });
        for (pedal, pressed) in [(&mut self.throttle, input.accelerate), (&mut self.brake, input.brake)] {
            *pedal = approach(*pedal, f64::from(pressed), TICK_S / if pressed { PEDAL_DOWN_S } else { PEDAL_UP_S });
        }
        let axis = |value: f32| if value.is_finite() { f64::from(value).clamp(-1.0, 1.0) } else { 0.0 };
        let (go, stop) = (self.throttle.max(axis(input.throttle_axis)), self.brake.max(axis(input.brake_axis)));

        let forward_mps = car.motion.local_velocity().x;
        let reverse = may_reverse
            && car.assists.automatic_gears
            && match car.controls.reverse {
                false => forward_mps < STANDSTILL_MPS && stop > REVERSING_BRAKE && go == 0.0,
                true => forward_mps < STANDSTILL_MPS && !(forward_mps > -STANDSTILL_MPS && go > FORWARD_THROTTLE),
            };
        let (throttle, brake) = if reverse { (stop, go) } else { (go, stop) };
        let (wheel, stick) =
            if input.steer_is_wheel { (axis(input.steer_axis), 0.0) } else { (0.0, axis(input.steer_axis)) };
        let asked = (self.steer + stick).clamp(-1.0, 1.0);
        let steer = (wheel + steer_rad(asked, car, model) / model.lock_rad).clamp(-1.0, 1.0);
        Controls { steer, throttle, brake, handbrake: input.handbrake, reverse }
    }
}

/// The steering angle that asks for a share of the grip there is.
fn steer_rad(asked: f64, car: &CarSituation, model: &CarModel) -> f64 {
    let velocity = car.motion.local_velocity();
    let speed_mps = velocity.x.abs().max(1.0);
    let grip_mps2 = f64::from(car.wheels.grip_n.iter().sum::<f32>()) / model.spec.mass_kg;
    let turning_rad = model.spec.wheelbase_m * grip_mps2 / (speed_mps * speed_mps);
    let useful_rad = (turning_rad + UNDERSTEER_ALLOWANCE * model.peak_slip_rad[0]).min(model.lock_rad);

    let faded = |[from_mps, to_mps]: [f64; 2]| ramp(from_mps, to_mps, velocity.x);
    let tail_rad = libm::atan2(velocity.y - car.motion.yaw_rate_rps * model.rear_axle_m, speed_mps);
    let slide_rad = (tail_rad.abs() - SLIDE_SLIP * model.peak_slip_rad[1]).max(0.0) * faded(SLIDE_FADE_MPS);
    // Unaided, steering into a slide still gets the extra lock that catching it needs.
    let help = if car.assists.counter_steer { COUNTER_STEER_HELP } else { (asked * tail_rad.signum()).max(0.0) };
    // Hands on a wheel feel the nose swing past what they asked for and ease off. Keys can't, so this does.
    let swing = asked - car.motion.yaw_rate_rps * speed_mps / grip_mps2.max(1.0);
    let steadying_rad = SWING_DAMPING * model.peak_slip_rad[0] * swing.clamp(-1.0, 1.0) * faded(SWING_FADE_MPS);
    let steadied = car.assists.counter_steer && !car.controls.handbrake;
    asked * useful_rad + slide_rad.copysign(tail_rad) * help + if steadied { steadying_rad } else { 0.0 }
}

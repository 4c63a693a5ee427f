//! Turns a player's keys and axes into controls, on every tick, so that the feel never depends on frames.

use serde::{Deserialize, Serialize};

use super::CarModel;
use super::steering::steer_rad;
use crate::base::math::approach;
use crate::base::time::TICK_S;
use crate::sim::car::{Controls, DriverInput};
use crate::sim::situation::CarSituation;
use crate::sim::track::Surface;

const STEER_IN_S: f64 = 0.15;
const STEER_OUT_S: f64 = 0.08;
const PEDAL_DOWN_S: f64 = 0.1;
const PEDAL_UP_S: f64 = 0.04;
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
        road: Surface,
        may_reverse: bool,
    ) -> Controls {
        let key = f64::from(i8::from(input.left) - i8::from(input.right));
        let centring = key * self.steer < 0.0 || key == 0.0;
        self.steer = approach(self.steer, key, TICK_S / if centring { STEER_OUT_S } else { STEER_IN_S });
        for (pedal, pressed) in [(&mut self.throttle, input.accelerate), (&mut self.brake, input.brake)] {
            *pedal = approach(*pedal, f64::from(pressed), TICK_S / if pressed { PEDAL_DOWN_S } else { PEDAL_UP_S });
        }
        let axis = |value: f32| if value.is_finite() { f64::from(value).clamp(-1.0, 1.0) } else { 0.0 };
        let go = self.throttle.max(axis(input.throttle_axis));
        let stop = self.brake.max(axis(input.brake_axis));

        let forward_mps = car.motion.local_velocity().x;
        let reverse = may_reverse
            && !input.never_reverses
            && car.assists.automatic_gears
            && match car.controls.reverse {
                false => forward_mps < STANDSTILL_MPS && stop > REVERSING_BRAKE && go == 0.0,
                true => forward_mps < STANDSTILL_MPS && !(forward_mps > -STANDSTILL_MPS && go > FORWARD_THROTTLE),
            };
        let (throttle, brake) = if reverse { (stop, go) } else { (go, stop) };
        let (wheel, stick) =
            if input.steer_is_wheel { (axis(input.steer_axis), 0.0) } else { (0.0, axis(input.steer_axis)) };
        let asked = (self.steer + stick).clamp(-1.0, 1.0);
        let steer = (wheel + steer_rad(asked, car, model, road) / model.lock_rad).clamp(-1.0, 1.0);
        Controls { steer, throttle, brake, handbrake: input.handbrake, reverse }
    }
}

//! The automatic throttle and brakes, for a player who only steers.

use crate::base::math::ramp;
use crate::sim::car::{Assists, DriverInput};
use crate::sim::robot::Plan;
use crate::sim::situation::{CarId, CarSituation, PitStatus};
use crate::sim::track::Track;
use crate::sim::track::pit_lane::BOX_LANE_WIDTH_M;

/// The share of the grip that it plans on, which leaves some for a line that is not the best.
const GRIP_SHARE: f64 = 0.78;
const LOOK_AHEAD_S: f64 = 0.2;
/// The throttle closes over this much speed below the limit, and the brakes come on between these above it.
const EASING_MPS: f64 = 1.5;
const BRAKING_MPS: [f64; 2] = [0.3, 2.0];
const PIT_BRAKING_MPS2: f64 = 5.0;
/// It stops for the pit box if it has overshot by no more than this.
const OVERSHOOT_M: f64 = 4.0;

/// The player's own brake always acts, and lifts the automatic throttle.
pub(super) fn work(input: DriverInput, car: &CarSituation, id: CarId, plan: &Plan, track: &Track) -> DriverInput {
    let Assists { automatic_throttle, automatic_brakes, .. } = car.assists;
    if !(automatic_throttle || automatic_brakes) || input.brake || input.brake_axis > 0.0 {
        return input;
    }
    let speed_mps = car.motion.local_velocity().x;
    let ahead = track.place_at(car.place.distance_m + speed_mps * LOOK_AHEAD_S, 0.0).section;
    let corner_mps = plan.line.nodes[ahead].limit_squared(car.condition.grip_share * GRIP_SHARE).sqrt();
    let excess_mps = speed_mps - pit_box_mps(car, id, track).map_or(corner_mps, |box_mps| box_mps.min(corner_mps));

    let mut helped = input;
    if automatic_throttle {
        helped.throttle_axis = input.throttle_axis.max(ramp(0.0, -EASING_MPS, excess_mps) as f32);
    }
    if automatic_brakes && excess_mps > BRAKING_MPS[0] {
        helped.brake_axis = ramp(BRAKING_MPS[0], BRAKING_MPS[1], excess_mps) as f32;
        helped.accelerate = false;
        helped.throttle_axis = 0.0;
        helped.never_reverses = true;
    }
    helped
}

/// The speed from which it can still stop in its box, for a car that has been steered into the row of boxes.
fn pit_box_mps(car: &CarSituation, id: CarId, track: &Track) -> Option<f64> {
    let lane = track.pit_lane.as_ref().filter(|_| car.pit.status == PitStatus::Arriving)?;
    let is_in_row = (car.place.offset_m - lane.box_offset_m()).abs() < BOX_LANE_WIDTH_M / 2.0;
    let to_go_m = lane.box_along_m(id) - lane.along_m(car.place.distance_m);
    (is_in_row && to_go_m > -OVERSHOOT_M).then(|| (2.0 * PIT_BRAKING_MPS2 * to_go_m.max(0.0)).sqrt())
}

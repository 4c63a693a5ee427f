//! The hole that a car leaves in the air.

use crate::base::math::ramp;
use crate::sim::situation::Situation;
use crate::sim::track::Track;

/// The share of drag that is gone right behind another car.
const MOST_SHELTER: f64 = 0.4;
const WAKE_LENGTH_M: f64 = 80.0;
/// The shelter fades between these distances to the side.
const WAKE_HALF_WIDTH_M: [f64; 2] = [1.0, 3.2];
/// It builds up between these distances behind the other car's middle, and between these speeds.
const WAKE_START_M: [f64; 2] = [1.0, 5.0];
const WAKE_SPEED_MPS: [f64; 2] = [10.0, 25.0];
const CARS_LOOKED_AT: usize = 3;
/// The share of downforce that is gone right behind another car.
const MOST_DIRTY_AIR: f64 = 0.25;

/// The share of its downforce that a car keeps. Dirty air fades sooner than the tow does.
pub(super) fn clean_air_share(slipstream: f64) -> f64 {
    let nearness = slipstream / MOST_SHELTER;
    1.0 - MOST_DIRTY_AIR * nearness * nearness
}

pub fn update_slipstream(situation: &mut Situation, track: &Track) {
    let order = &situation.road_order;
    let cars = &mut situation.cars;
    for (rank, &id) in order.iter().enumerate() {
        let car = &cars[id];
        let ahead = order[rank + 1..].iter().chain(&order[..rank]).take(CARS_LOOKED_AT).map(|&other| &cars[other]);
        let near =
            ahead.take_while(|other| track.gap_m(car.place.distance_m, other.place.distance_m).abs() < WAKE_LENGTH_M);
        let shelter = near.filter(|other| !other.intangible).map(|other| {
            let between = other.motion.position - car.motion.position;
            // A wake lies along the road, so in a corner it bends with it.
            let along = (other.motion.forward + car.motion.forward).normalize_or_zero();
            let behind_m = between.dot(along);
            let aside_m = between.perp_dot(along).abs();
            let moving = ramp(WAKE_SPEED_MPS[0], WAKE_SPEED_MPS[1], other.motion.velocity.dot(car.motion.forward));
            let in_wake = ramp(WAKE_START_M[0], WAKE_START_M[1], behind_m) * ramp(WAKE_LENGTH_M, 0.0, behind_m);
            moving * in_wake * ramp(WAKE_HALF_WIDTH_M[1], WAKE_HALF_WIDTH_M[0], aside_m)
        });
        cars[id].slipstream = MOST_SHELTER * shelter.fold(0.0, f64::max);
    }
}

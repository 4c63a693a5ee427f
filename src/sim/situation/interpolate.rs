//! A situation between two others, for frames that fall between ticks.

use std::f64::consts::{PI, TAU};

use super::{CarSituation, PitStatus, Situation, Wheels};
use crate::base::math::lerp;

impl Situation {
    /// As `clone_from`, but reusing the lists' memory. A new list fails to compile until it is added here.
    pub fn copy_from(&mut self, source: &Self) {
        self.cars.clone_from(&source.cars);
        self.take_all_but_cars(source);
    }

    /// Becomes `target`, except that what moves smoothly goes only `share` of the way there.
    /// `target` is `span_s` later, which may be negative.
    pub fn blend_towards(&mut self, target: &Self, share: f64, span_s: f64) {
        if share >= 1.0 || self.cars.len() != target.cars.len() {
            return self.copy_from(target);
        }
        for (car, target) in self.cars.iter_mut().zip(&target.cars) {
            move_towards(car, target, share, span_s);
        }
        let time_of_day_s = self.time_of_day_s;
        self.take_all_but_cars(target);
        if (target.time_of_day_s - time_of_day_s).abs() < MIDNIGHT_JUMP_S {
            self.time_of_day_s = lerp(time_of_day_s, target.time_of_day_s, share);
        }
    }

    fn take_all_but_cars(&mut self, source: &Self) {
        let Self { cars, mut standings, mut road_order, .. } = std::mem::take(self);
        standings.clone_from(&source.standings);
        road_order.clone_from(&source.road_order);
        *self = Self { cars, standings, road_order, ..*source };
    }
}

/// The time of day moves this far between two situations only by wrapping round.
const MIDNIGHT_JUMP_S: f64 = 12.0 * 3600.0;

/// It works in place, as copying a large field twice would cost more than the arithmetic.
#[inline]
fn move_towards(car: &mut CarSituation, to: &CarSituation, share: f64, span_s: f64) {
    let start = car.motion;
    let Wheels { travel_m: from_travel_m, steer_rad: from_steer_rad, .. } = car.wheels;
    let from_rpm = car.drivetrain.rpm;
    let from_m = car.progress.distance_m;
    let from_pit = car.pit.status;
    let was_reset = car.progress.resets != to.progress.resets;
    *car = *to;
    if was_reset {
        return;
    }
    let end = &to.motion;
    let motion = &mut car.motion;
    // Curve the path as steady acceleration would, or a replay would corner in straight lines.
    let bow_s = 0.5 * span_s * share * (1.0 - share);
    motion.position = start.position.lerp(end.position, share) + (start.velocity - end.velocity) * bow_s;
    motion.forward = start.forward.lerp(end.forward, share).normalize_or(end.forward);
    motion.velocity = start.velocity.lerp(end.velocity, share);
    motion.height_m = lerp(start.height_m, end.height_m, share);
    motion.pitch_rad = lerp(start.pitch_rad, end.pitch_rad, share);
    let rolled_rad = end.roll_rad - start.roll_rad;
    let short_way_rad = if rolled_rad.abs() > PI { rolled_rad - TAU.copysign(rolled_rad) } else { rolled_rad };
    motion.roll_rad = start.roll_rad + short_way_rad * share;
    motion.z_m = lerp(start.z_m, end.z_m, share) + (start.climb_mps - end.climb_mps) * bow_s;
    motion.climb_mps = lerp(start.climb_mps, end.climb_mps, share);
    for (travel_m, from_m) in car.wheels.travel_m.iter_mut().zip(from_travel_m) {
        *travel_m = from_m + (*travel_m - from_m) * share as f32;
    }
    car.wheels.steer_rad = lerp(from_steer_rad, to.wheels.steer_rad, share);
    car.drivetrain.rpm = lerp(from_rpm, to.drivetrain.rpm, share);
    car.progress.distance_m = lerp(from_m, to.progress.distance_m, share);
    if let (PitStatus::Serviced { left_s: from_s, .. }, PitStatus::Serviced { left_s, .. }) =
        (from_pit, &mut car.pit.status)
    {
        *left_s = lerp(from_s, *left_s, share);
    }
}

#[cfg(test)]
mod tests {
    use glam::DVec2;

    use super::*;

    fn falling(time_s: f64) -> Situation {
        let mut car = CarSituation::default();
        car.motion.position = DVec2::new(30.0 * time_s, 5.0 * time_s * time_s);
        car.motion.velocity = DVec2::new(30.0, 10.0 * time_s);
        Situation { cars: vec![car], ..Situation::default() }
    }

    #[test]
    fn steady_acceleration_is_followed_in_both_directions() {
        for (from_s, to_s) in [(1.0, 2.0), (2.0, 1.0)] {
            let mut shown = falling(from_s);
            shown.blend_towards(&falling(to_s), 0.25, to_s - from_s);
            let expected = falling(lerp(from_s, to_s, 0.25)).cars[0].motion.position;
            assert!(shown.cars[0].motion.position.distance(expected) < 1e-9);
        }
    }

    #[test]
    fn a_reset_car_jumps() {
        let mut shown = falling(0.0);
        let mut target = falling(1.0);
        target.cars[0].progress.resets = 1;
        shown.blend_towards(&target, 0.25, 1.0);
        assert_eq!(shown.cars, target.cars);
    }
}

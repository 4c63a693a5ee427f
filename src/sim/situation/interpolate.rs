//! A situation between two others, for frames that fall between ticks.

use std::f64::consts::{PI, TAU};

use super::{CarId, CarSituation, PitStatus, Situation, Wheels};
use crate::base::math::lerp;

/// Where the parts of a situation that move smoothly are going.
pub struct Destination {
    cars: Vec<(CarId, CarSituation)>,
    time_of_day_s: f64,
}

impl Destination {
    /// For a situation that is already there.
    pub fn of(situation: &Situation) -> Self {
        Self { cars: Vec::new(), time_of_day_s: situation.time_of_day_s }
    }
}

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
        let time_of_day_s = time_between_s(self.time_of_day_s, target.time_of_day_s, share);
        self.take_all_but_cars(target);
        self.time_of_day_s = time_of_day_s;
    }

    /// Trades places with `target`, which copies nothing of a large field. Only the `gliding` cars and the time of day
    /// stay behind, until [`Self::glide_towards`] moves them.
    pub fn swap_for(&mut self, target: &mut Self, gliding: &[CarId]) -> Destination {
        std::mem::swap(self, target);
        let before = target;
        let hold_back = |&id: &CarId| (id, std::mem::replace(&mut self.cars[id], before.cars[id]));
        Destination {
            cars: gliding.iter().map(hold_back).collect(),
            time_of_day_s: std::mem::replace(&mut self.time_of_day_s, before.time_of_day_s),
        }
    }

    /// Goes `share` of the way to a destination that is `span_s` later.
    pub fn glide_towards(&mut self, destination: &Destination, share: f64, span_s: f64) {
        for (id, target) in &destination.cars {
            move_towards(&mut self.cars[*id], target, share, span_s);
        }
        self.time_of_day_s = time_between_s(self.time_of_day_s, destination.time_of_day_s, share);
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

fn time_between_s(from_s: f64, to_s: f64, share: f64) -> f64 {
    if share < 1.0 && (to_s - from_s).abs() < MIDNIGHT_JUMP_S { lerp(from_s, to_s, share) } else { to_s }
}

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
    if was_reset || share >= 1.0 {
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
    fn a_gliding_car_moves_as_a_blended_one_does_and_the_others_are_at_once_where_they_are_going() {
        let pair =
            |time_s| Situation { cars: falling(time_s).cars.repeat(2), time_of_day_s: time_s, ..falling(time_s) };
        let [mut glided, mut blended] = [pair(1.0), pair(1.0)];
        let destination = glided.swap_for(&mut pair(2.0), &[1]);
        for (share, span_s) in [(0.25, 1.0), (0.5, 0.75), (1.0, 0.375)] {
            glided.glide_towards(&destination, share, span_s);
            blended.blend_towards(&pair(2.0), share, span_s);
            assert_eq!(glided.cars, [pair(2.0).cars[0], blended.cars[1]]);
            assert_eq!(glided.time_of_day_s, blended.time_of_day_s);
        }
        assert_eq!(glided, pair(2.0));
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

//! Contacts between cars, and with walls.
//!
//! Cheap tests pick out each cluster of cars that touch something. If they only lean, a few impulses hold them.
//! Otherwise rapier finds and resolves that cluster's contacts, in a world of its own whose origin is the cluster's first
//! car. So neither holds any state between ticks, and rapier's 32-bit floats are as exact far from the origin as near it.

mod gaps;
mod lean;
mod material;
mod overlap;
mod solve;
mod touch;
mod walls;

pub use overlap::overlap;
#[cfg(test)]
pub use solve::WORLDS_BUILT;
pub use touch::Touch;
pub use walls::Walls;

use glam::DVec2;
use serde::{Deserialize, Serialize};

use self::lean::Lean;
use self::overlap::TOUCH_MARGIN_M;
use super::CarModel;
use crate::base::time::{ROBOT_PERIOD_S, TICK_S};
use crate::sim::situation::{CarId, CarSituation, Motion, Situation};
use crate::sim::track::Track;

/// Inside a tight corner, cars that touch can be this far apart along the centre line.
const NEIGHBOUR_WINDOW_M: f64 = 30.0;
/// For what a blow or a swing can add before the list is next made.
const NEIGHBOUR_MARGIN_M: f64 = 1.0;
/// Cars whose roads are further apart in height than this are on different levels of a bridge.
const SAME_LEVEL_M: f64 = 3.0;
/// More friction, for the load of being held in a bend by its wall. So a brush costs little, but riding a wall round
/// a corner is far slower than driving it.
const WALL_RIDING_FRICTION: f64 = 0.35;

/// The pairs of cars that may meet before the list is next made.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Contacts {
    neighbours: Vec<[CarId; 2]>,
}

impl Contacts {
    /// Call it every tenth tick, once `road_order` is sorted.
    pub fn find_neighbours<'a>(
        &mut self,
        situation: &Situation,
        track: &Track,
        model_of: impl Fn(CarId) -> &'a CarModel,
    ) {
        self.neighbours.clear();
        let order = &situation.road_order;
        let cars = &situation.cars;
        for (rank, &id) in order.iter().enumerate() {
            let car = &cars[id];
            for &other_id in order[rank + 1..].iter().chain(&order[..rank]) {
                let other = &cars[other_id];
                if !(0.0..NEIGHBOUR_WINDOW_M).contains(&track.gap_m(car.place.distance_m, other.place.distance_m)) {
                    break;
                }
                let closing_m = (car.motion.velocity - other.motion.velocity).abs().element_sum() * ROBOT_PERIOD_S;
                let within_m = model_of(id).reach_m + model_of(other_id).reach_m + closing_m + NEIGHBOUR_MARGIN_M;
                let near = car.motion.position.distance_squared(other.motion.position) < within_m * within_m;
                if near && (car.motion.height_m - other.motion.height_m).abs() < SAME_LEVEL_M {
                    self.neighbours.push([id, other_id]);
                }
            }
        }
    }

    /// Whether it names only cars of a race of this size.
    pub fn fits(&self, car_count: usize) -> bool {
        self.neighbours.iter().flatten().all(|&car| car < car_count)
    }

    /// Parts the cars that touch each other or a wall. A tick without contact allocates nothing.
    pub fn resolve<'a>(
        &self,
        cars: &mut [CarSituation],
        (track, walls): (&Track, &Walls),
        model_of: impl Fn(CarId) -> &'a CarModel,
    ) -> Vec<Touch> {
        let mut clusters: Vec<Vec<CarId>> = Vec::new();
        for &[first, second] in &self.neighbours {
            let body = |id: CarId| (&cars[id].motion, model_of(id));
            let solid = !cars[first].intangible && !cars[second].intangible;
            if solid && overlap(body(first), body(second), TOUCH_MARGIN_M) && !flies_over(body(first), body(second)) {
                join(&mut clusters, &[first, second]);
            }
        }
        for (id, car) in cars.iter().enumerate() {
            let model = model_of(id);
            let is_parked = car.motion.velocity == DVec2::ZERO && car.motion.yaw_rate_rps == 0.0;
            if Walls::may_touch(car, model, track) && !is_parked && walls.touched_by(car, model, track).next().is_some()
            {
                join(&mut clusters, &[id]);
            }
        }
        let mut touches = Vec::new();
        for cluster in clusters {
            let first_touch = touches.len();
            match Lean::find(&cluster, cars, (track, walls), &model_of) {
                Some(lean) => lean.hold(cars, &mut touches),
                None => solve::solve(&cluster, cars, (track, walls), &model_of, &mut touches),
            }
            for id in cluster {
                if touches[first_touch..].iter().any(|touch| touch.car == id && touch.other.is_none()) {
                    ride_wall(&mut cars[id], track);
                }
            }
        }
        touches
    }
}

fn ride_wall(car: &mut CarSituation, track: &Track) {
    let bend_per_m = track.sections[car.place.section].curvature_per_m.abs();
    car.motion.velocity *= 1.0 - WALL_RIDING_FRICTION * car.motion.speed_mps() * bend_per_m * TICK_S;
}

/// Whether either car's floor is above the other's roof. Each is measured from its own ground, which may be banked.
fn flies_over(first: (&Motion, &CarModel), second: (&Motion, &CarModel)) -> bool {
    let floor_m = |(motion, model): (&Motion, &CarModel)| motion.z_m - model.mass_height_m - motion.height_m;
    let above_m = floor_m(first) - floor_m(second);
    above_m > second.1.spec.body.height_m || -above_m > first.1.spec.body.height_m
}

/// Makes one cluster of `cars` and every cluster that holds any of them.
fn join(clusters: &mut Vec<Vec<CarId>>, cars: &[CarId]) {
    let linked = clusters.extract_if(.., |cluster| cars.iter().any(|car| cluster.contains(car)));
    let mut joined: Vec<CarId> = linked.flatten().chain(cars.iter().copied()).collect();
    joined.sort_unstable();
    joined.dedup();
    clusters.push(joined);
}

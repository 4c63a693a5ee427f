//! Cars that rest on each other or on a wall, or slide along them.
//!
//! That can last for minutes, and a rapier world costs as much as dozens of a car's ticks. A few impulses do as well.

use glam::DVec2;

use super::gaps::{self, Crossed, Gap};
use super::material::{FRICTION, Inertia, WALL_FRICTION};
use super::overlap::Outline;
use super::touch::{Touch, is_touching};
use super::walls::Walls;
use crate::base::math::{at_least, at_most};
use crate::base::time::TICK_S;
use crate::sim::physics::CarModel;
use crate::sim::situation::{CarId, CarSituation};
use crate::sim::track::Track;

/// A contact that closes any faster is a blow.
const GENTLE_MPS: f64 = 0.5;
/// Each point undoes a little of the others' work, so they are gone over once for each, up to this many times.
const MOST_PASSES: usize = 4;
/// Each tick takes away this share of an overlap.
const PARTING_SHARE: f64 = 0.05;

/// The points at which the cars of one cluster press on each other and on walls.
pub(super) struct Lean {
    points: Vec<Point>,
}

struct Point {
    gap: Gap,
    car: Lever,
    /// Absent for a wall.
    other: Option<Lever>,
    closing_mps: f64,
    /// What an impulse has to move, along the normal and across it.
    pressed_kg: f64,
    rubbed_kg: f64,
    /// The impulses so far, along the normal and across it.
    pressed_ns: f64,
    rubbed_ns: f64,
}

/// How a car answers an impulse at one point.
#[derive(Clone, Copy)]
struct Lever {
    id: CarId,
    /// The velocity that a yaw of one radian a second gives the point.
    swing_m: DVec2,
    per_kg: f64,
    per_kg_m2: f64,
}

impl Lean {
    /// Nothing, if any of the cluster's contacts is a blow or a deep overlap.
    pub fn find<'a>(
        cluster: &[CarId],
        cars: &[CarSituation],
        (track, walls): (&Track, &Walls),
        model_of: &impl Fn(CarId) -> &'a CarModel,
    ) -> Option<Self> {
        let outline = |id: CarId| Outline::of_car(&cars[id].motion, model_of(id));
        let mut points = Vec::new();
        let mut add = |car: CarId, other: Option<CarId>, gap: Gap| {
            let lever = |id: CarId| Lever::at(gap.position, id, &cars[id], model_of(id));
            points.push(Point::new(gap, lever(car), other.map(lever), cars));
        };
        let found: Result<(), Crossed> = cluster.iter().enumerate().try_for_each(|(member, &id)| {
            let car = outline(id);
            for &other in &cluster[..member] {
                gaps::between_cars(&car, &outline(other), |gap| add(id, Some(other), gap))?;
            }
            let mut chains = walls.beside(&cars[id], model_of(id), track);
            chains.try_for_each(|chain| gaps::to_wall(&car, chain, |gap| add(id, None, gap)))
        });
        (found.is_ok() && points.iter().all(|point| point.closing_mps < GENTLE_MPS)).then_some(Self { points })
    }

    pub fn hold(mut self, cars: &mut [CarSituation], touches: &mut Vec<Touch>) {
        for _ in 0..self.points.len().min(MOST_PASSES) {
            self.points.iter_mut().for_each(|point| point.resist(cars));
        }
        self.points.iter().for_each(|point| point.part(cars));
        self.points.retain(|point| is_touching(point.gap.width_m, point.closing_mps));
        self.points.dedup_by_key(|point| point.pair());
        touches.extend(self.points.iter().map(|point| {
            let (car, other) = point.pair();
            Touch { car, other, position: point.gap.position, closing_mps: point.closing_mps }
        }));
    }
}

impl Point {
    fn new(gap: Gap, car: Lever, other: Option<Lever>, cars: &[CarSituation]) -> Self {
        let mass_kg = |way| 1.0 / (car.per_kg_along(way) + other.map_or(0.0, |other| other.per_kg_along(way)));
        let point = Self {
            gap,
            car,
            other,
            closing_mps: 0.0,
            pressed_kg: mass_kg(gap.normal),
            rubbed_kg: mass_kg(gap.normal.perp()),
            pressed_ns: 0.0,
            rubbed_ns: 0.0,
        };
        Self { closing_mps: point.speed_mps(gap.normal, cars), ..point }
    }

    fn pair(&self) -> (CarId, Option<CarId>) {
        (self.car.id, self.other.map(|other| other.id))
    }

    /// Stops the gap from closing past nothing, and the sides from sliding as far as friction can.
    fn resist(&mut self, cars: &mut [CarSituation]) {
        let normal = self.gap.normal;
        let excess_mps = self.speed_mps(normal, cars) - self.gap.width_m.max(0.0) * (1.0 / TICK_S);
        let pressed_ns = (self.pressed_ns + excess_mps * self.pressed_kg).max(0.0);
        self.push_back(normal * (pressed_ns - self.pressed_ns), cars);
        self.pressed_ns = pressed_ns;

        let across = normal.perp();
        let most_ns = pressed_ns * if self.other.is_some() { FRICTION } else { WALL_FRICTION };
        let sticking_ns = self.rubbed_ns + self.speed_mps(across, cars) * self.rubbed_kg;
        let rubbed_ns = at_most(at_least(sticking_ns, -most_ns), most_ns);
        self.push_back(across * (rubbed_ns - self.rubbed_ns), cars);
        self.rubbed_ns = rubbed_ns;
    }

    /// Moves the cars out of an overlap, the lighter one further, and gives them no speed by it.
    fn part(&self, cars: &mut [CarSituation]) {
        let per_kg = self.car.per_kg + self.other.map_or(0.0, |other| other.per_kg);
        let shift_kg_m = self.gap.normal * (self.gap.width_m.min(0.0) * PARTING_SHARE / per_kg);
        cars[self.car.id].motion.position += shift_kg_m * self.car.per_kg;
        if let Some(other) = self.other {
            cars[other.id].motion.position -= shift_kg_m * other.per_kg;
        }
    }

    /// Of the car in a direction, as the other side sees it.
    fn speed_mps(&self, direction: DVec2, cars: &[CarSituation]) -> f64 {
        (self.car.velocity(cars) - self.other.map_or(DVec2::ZERO, |other| other.velocity(cars))).dot(direction)
    }

    fn push_back(&self, impulse_ns: DVec2, cars: &mut [CarSituation]) {
        self.car.push(-impulse_ns, cars);
        if let Some(other) = self.other {
            other.push(impulse_ns, cars);
        }
    }
}

impl Lever {
    fn at(position: DVec2, id: CarId, car: &CarSituation, model: &CarModel) -> Self {
        let inertia = Inertia::of(car, model);
        let arm_m = position - car.motion.position - car.motion.forward * model.mass_ahead_m;
        Self { id, swing_m: arm_m.perp(), per_kg: 1.0 / inertia.mass_kg, per_kg_m2: 1.0 / inertia.yaw_kg_m2 }
    }

    fn velocity(&self, cars: &[CarSituation]) -> DVec2 {
        let motion = &cars[self.id].motion;
        motion.velocity + self.swing_m * motion.yaw_rate_rps
    }

    fn per_kg_along(&self, direction: DVec2) -> f64 {
        let arm_m = self.swing_m.dot(direction);
        self.per_kg + arm_m * arm_m * self.per_kg_m2
    }

    fn push(&self, impulse_ns: DVec2, cars: &mut [CarSituation]) {
        let motion = &mut cars[self.id].motion;
        motion.velocity += impulse_ns * self.per_kg;
        motion.yaw_rate_rps += self.swing_m.dot(impulse_ns) * self.per_kg_m2;
    }
}

//! What a learning driver sees, as numbers of about -1 to 1. `docs/python.md` lists them.

use std::sync::LazyLock;

use glam::DVec2;

use super::ranges::{REACH_M, RangeFinder, across_road, road_direction};
use crate::sim::race::PreparedRace;
use crate::sim::situation::{CarId, CarSituation, Situation, WHEELS};
use crate::sim::track::Track;

/// From the nose, left first.
const RAYS_DEG: [f64; 19] = [
    90.0, 70.0, 50.0, 35.0, 25.0, 17.0, 11.0, 6.0, 3.0, 0.0, -3.0, -6.0, -11.0, -17.0, -25.0, -35.0, -50.0, -70.0,
    -90.0,
];
const AHEAD_M: [f64; 10] = [6.0, 12.0, 20.0, 30.0, 45.0, 65.0, 90.0, 120.0, 155.0, 200.0];
const NEARBY_CARS: usize = 4;
const NEARBY_M: f64 = 80.0;

/// What counts as 1.
const SPEED_MPS: f64 = 50.0;
const SLOW_MPS: f64 = 10.0;
const ACCELERATION_MPS2: f64 = 20.0;
const BEND_RADIUS_M: f64 = 25.0;
const HALF_WIDTH_M: f64 = 10.0;
const SLOPE: f64 = 0.2;

/// Each part's name and length, in order.
pub const PARTS: [(&str, usize); 4] =
    [("ranges", RAYS_DEG.len()), ("motion", 14), ("road", 3 * AHEAD_M.len()), ("cars", 5 * NEARBY_CARS)];
pub const LENGTH: usize = PARTS[0].1 + PARTS[1].1 + PARTS[2].1 + PARTS[3].1;
/// No number lies further from zero.
pub const LIMIT: f32 = 5.0;

pub type Observation = [f32; LENGTH];

static RAYS: LazyLock<[DVec2; RAYS_DEG.len()]> =
    LazyLock::new(|| RAYS_DEG.map(|deg| DVec2::from_angle(deg.to_radians())));

/// It has no -0, so that its bytes are the same on every processor.
pub fn observe(prepared: &PreparedRace, situation: &Situation, id: CarId) -> Observation {
    let car = &situation.cars[id];
    let track = &prepared.track;
    let ranges_m = RangeFinder::on(car, track).map(|finder| finder.fan_m(*RAYS)).unwrap_or_default();
    let ranges = ranges_m.map(|range_m| range_m / REACH_M);
    let road = AHEAD_M.map(|ahead_m| road_ahead(car, track, ahead_m));
    let cars = nearby_cars(situation, track, id);
    let parts = [&ranges[..], &motion(prepared, situation, id), road.as_flattened(), cars.as_flattened()];
    let mut observation = [0.0; LENGTH];
    let mut rest = &mut observation[..];
    for part in parts {
        let (room, after) = rest.split_at_mut(part.len());
        room.iter_mut().zip(part).for_each(|(slot, value)| *slot = (*value as f32).clamp(-LIMIT, LIMIT) + 0.0);
        rest = after;
    }
    observation
}

fn motion(prepared: &PreparedRace, situation: &Situation, id: CarId) -> [f64; PARTS[1].1] {
    let car = &situation.cars[id];
    let model = prepared.model_of(id);
    let velocity = car.motion.local_velocity();
    let road = road_direction(car, &prepared.track);
    let edges = &prepared.track.sections[car.place.section].edges;
    let loose_wheels = car.wheels.surface.iter().filter(|surface| surface.is_loose()).count();
    [
        velocity.x / SPEED_MPS,
        velocity.y / SLOW_MPS,
        car.motion.yaw_rate_rps,
        car.motion.acceleration.x / ACCELERATION_MPS2,
        car.motion.acceleration.y / ACCELERATION_MPS2,
        car.wheels.steer_rad / model.lock_rad,
        car.drivetrain.rpm / model.spec.engine.redline_rpm,
        road.x,
        road.y,
        across_road(car, &prepared.track),
        (edges.left.road_m + edges.right.road_m) / 2.0 / HALF_WIDTH_M,
        loose_wheels as f64 / WHEELS as f64,
        car.wheels.down() as f64 / WHEELS as f64,
        car.condition.grip_share,
    ]
}

fn road_ahead(car: &CarSituation, track: &Track, ahead_m: f64) -> [f64; 3] {
    let (from, to, share) = track.between(&track.place_at(car.place.distance_m + ahead_m, 0.0));
    let centre = car.motion.local(from.centre.lerp(to.centre, share) - car.motion.position);
    [centre.y / ahead_m, from.curvature_per_m * BEND_RADIUS_M, from.slope / SLOPE]
}

/// The nearest first. Those that can't be hit, or are on another stretch of the road, are left out.
fn nearby_cars(situation: &Situation, track: &Track, id: CarId) -> [[f64; 5]; NEARBY_CARS] {
    let own = &situation.cars[id];
    let apart_m = |other: &CarSituation| other.motion.position.distance(own.motion.position);
    let is_near = |other: &CarSituation| track.gap_m(own.place.distance_m, other.place.distance_m).abs() < NEARBY_M;
    let others =
        situation.cars.iter().enumerate().filter(|(other, car)| *other != id && !car.intangible && is_near(car));
    let mut others: Vec<&CarSituation> = others.map(|(_, car)| car).collect();
    others.sort_by(|first, second| apart_m(first).total_cmp(&apart_m(second)));
    std::array::from_fn(|rank| {
        others.get(rank).map_or([0.0; 5], |other| {
            let position = own.motion.local(other.motion.position - own.motion.position) / NEARBY_M;
            let velocity = own.motion.local(other.motion.velocity - own.motion.velocity) / SLOW_MPS;
            [1.0, position.x, position.y, velocity.x, velocity.y]
        })
    })
}

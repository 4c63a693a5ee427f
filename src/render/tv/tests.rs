//! Casts the TV camera's sight lines against the triangles that are really drawn.

use std::collections::HashMap;

use glam::{IVec2, Vec2, Vec3};
use macroquad::math::Rect;

use crate::base::time::TICKS_PER_SECOND;
use crate::content::Catalogue;
use crate::render::lens::Lens;
use crate::render::mesh::Bounds;
use crate::render::plan::Plan;
use crate::render::scene::Scene;
use crate::render::site::Site;
use crate::render::terrain::patches_along;
use crate::render::trackside::{self, ChunkMeshes};
use crate::render::view::compose;
use crate::render::{FrameInput, View, samples};
use crate::sim::race::Race;
use crate::sim::situation::{CarSituation, Situation};
use crate::sim::track::{Side, Track, TrackSpec};
use crate::store::{Camera, Quality};

const FRAME_S: f64 = 0.1;
const CELL_M: f32 = 8.0;
const GAP_M: f64 = 12.0;

/// Triangles, by the squares of the plan that they reach into.
#[derive(Default)]
struct Obstacles(HashMap<IVec2, Vec<[Vec3; 3]>>);

fn cell(point: Vec3) -> IVec2 {
    (point.truncate() / CELL_M).floor().as_ivec2()
}

impl Obstacles {
    fn of(scene: &Scene) -> Self {
        let site = scene.site();
        let mut obstacles = Self::default();
        let chunks = trackside::chunks(site).map(|sections| ChunkMeshes::build(site, &scene.layout, sections));
        let built = chunks.flat_map(|chunk| [chunk.ground, chunk.structures]);
        for mesh in built.chain(patches_along(&scene.landscape)) {
            mesh.triangles().for_each(|triangle| obstacles.add(triangle.map(|vertex| vertex.position.into())));
        }
        obstacles
    }

    fn add(&mut self, triangle: [Vec3; 3]) {
        let bounds = Bounds::around(triangle.into_iter());
        let [low, high] = [bounds.low, bounds.high].map(cell);
        for at in (low.y..=high.y).flat_map(|y| (low.x..=high.x).map(move |x| IVec2::new(x, y))) {
            self.0.entry(at).or_default().push(triangle);
        }
    }

    fn block(&self, from: Vec3, to: Vec3) -> bool {
        let steps = (from.distance(to) * 2.0).ceil();
        let mut cells: Vec<_> = (0..=steps as u32).map(|step| cell(from.lerp(to, step as f32 / steps))).collect();
        cells.dedup();
        let crosses = |[a, b, c]: &[Vec3; 3]| {
            let [from_m, to_m] = [from, to].map(|end| (end - *a).dot((*b - *a).cross(*c - *a)));
            let turn = |first: &Vec3, second: &Vec3| (*first - from).cross(*second - from).dot(to - from) > 0.0;
            from_m * to_m < 0.0 && turn(a, b) == turn(b, c) && turn(b, c) == turn(c, a)
        };
        cells.iter().filter_map(|at| self.0.get(at)).flatten().any(crosses)
    }
}

/// On the road, and weaving from one edge of it to the other.
fn put(car: &mut CarSituation, track: &Track, distance_m: f64, speed_mps: f64) {
    let section = track.section_at(distance_m);
    let lane = (distance_m / 37.0).sin();
    car.place = track.place_at(distance_m, lane * (section.edge(Side::of(lane)).road_m - 1.0));
    car.progress.distance_m = distance_m;
    car.motion.position = track.position_at(distance_m, car.place.offset_m);
    car.motion.z_m = track.height_at(&car.place) + 0.45;
    car.motion.forward = section.forward;
    car.motion.velocity = section.forward * speed_mps;
}

#[derive(Debug, Default)]
struct Tally {
    sight_lines: usize,
    blocked: usize,
    out_of_picture: usize,
    shots: usize,
}

/// Two cars fight for one lap, at the speeds of their plan.
fn film_a_lap(track: TrackSpec, tally: &mut Tally) {
    let prepared = samples::prepared_race(track, false, 2);
    let plan = Plan::of(Site::new(prepared.clone(), Quality::High));
    let mut scene = Scene::new(plan, &mut Vec::new());
    let obstacles = Obstacles::of(&scene);
    let mut situation: Situation = Race::new(prepared.clone()).situation().clone();
    let mut view = View::new(Camera::Tv, 0);
    view.directed = true;
    view.viewport = Rect::new(0.0, 0.0, 1280.0, 720.0);
    let mut before = Lens::default();
    let mut at_m = 0.0;
    while at_m < prepared.track.length_m {
        let speed_mps = prepared.plan_of(0).speeds_mps[prepared.track.place_at(at_m, 0.0).section];
        at_m += speed_mps * FRAME_S;
        situation.tick += TICKS_PER_SECOND / 10;
        put(&mut situation.cars[0], &prepared.track, at_m + GAP_M, speed_mps);
        put(&mut situation.cars[1], &prepared.track, at_m, speed_mps);
        let frame = FrameInput { situation: &situation, events: &[], ghosts: &[], elapsed_s: FRAME_S };
        let lens = compose(&mut scene, &frame, std::slice::from_mut(&mut view)).0[0].lens;
        tally.shots += usize::from(lens.eye != std::mem::replace(&mut before, lens).eye);
        for car in scene.cars.poses.iter().map(|car| car.road_point() + Vec3::Z * 0.6) {
            let is_in_picture = lens.project(car).is_some_and(|at| at == at.clamp(Vec2::ZERO, Vec2::ONE));
            tally.sight_lines += 1;
            tally.blocked += usize::from(obstacles.block(lens.eye, car));
            tally.out_of_picture += usize::from(!is_in_picture);
        }
    }
    let [from, to] = [0.0, 60.0].map(|out_m| scene.site().on_road(0.0, 0.0) + Vec3::new(out_m, 0.0, 1.0 - out_m));
    assert!(obstacles.block(from, to), "the road itself blocks a line");
}

#[test]
fn both_cars_of_a_fight_are_in_the_picture_and_in_sight_on_every_shipped_track() {
    for item in Catalogue::shipped().list::<TrackSpec>().items {
        let mut tally = Tally::default();
        film_a_lap(item.spec, &mut tally);
        let shot_s = tally.sight_lines as f64 / 2.0 * FRAME_S / tally.shots as f64;
        println!("{}: {tally:?}, {shot_s:.1} s a shot", item.id);
        assert!(tally.blocked * 200 <= tally.sight_lines, "{}: {tally:?}", item.id);
        assert!(tally.out_of_picture * 100 <= tally.sight_lines, "{}: {tally:?}", item.id);
        assert!(shot_s > 3.0, "{}: {shot_s} s a shot", item.id);
    }
}

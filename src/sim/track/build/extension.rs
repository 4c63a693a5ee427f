//! The road that a stage is given before its start, for a grid, and after its finish, to stop on.

use glam::DVec2;

pub(super) const LENGTH_M: f64 = 300.0;
pub(super) const STEP_M: f64 = 1.0;
/// It leaves the stage straight for this far, and may then bend by one of these, to keep clear of the rest.
const STRAIGHT_M: f64 = 40.0;
const BENDS_PER_KM: [f64; 9] = [0.0, 2.5, -2.5, 5.0, -5.0, 8.0, -8.0, 13.0, -13.0];
/// Centre lines that are this far apart leave each other room.
const CLEAR_M: f64 = 25.0;
/// Only one in so many of the road's vertices, and of its own, is compared.
const COMPARED_EVERY: usize = 10;

/// Vertices that carry on from the first of `road`, which isn't one of them, and meet as little of it as they can.
pub(super) fn beyond(road: impl Iterator<Item = DVec2>, direction: DVec2) -> Vec<DVec2> {
    let mut road = road.step_by(COMPARED_EVERY).peekable();
    let end = *road.peek().expect("a road has vertices");
    let others: Vec<DVec2> =
        road.skip_while(|at| at.distance(end) < CLEAR_M).filter(|at| at.distance(end) < LENGTH_M + CLEAR_M).collect();
    let crowding = |vertices: &Vec<DVec2>| {
        let is_crowded = |at: &&DVec2| others.iter().any(|other| other.distance(**at) < CLEAR_M);
        vertices.iter().step_by(COMPARED_EVERY).filter(is_crowded).count()
    };
    BENDS_PER_KM.into_iter().map(|bend| curve(end, direction, bend / 1e3)).min_by_key(crowding).unwrap_or_default()
}

fn curve(mut position: DVec2, direction: DVec2, bend_per_m: f64) -> Vec<DVec2> {
    let vertex = |step: usize| {
        let (sin, cos) = libm::sincos(bend_per_m * (step as f64 * STEP_M - STRAIGHT_M).max(0.0));
        position += DVec2::new(cos, sin).rotate(direction) * STEP_M;
        position
    };
    (0..(LENGTH_M / STEP_M) as usize).map(vertex).collect()
}

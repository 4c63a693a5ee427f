//! Makes a rough line drivable: rounds its corners, smooths its scatter and its heights, opens turns that are
//! too tight, and parts stretches that touch.

use glam::DVec2;

use super::curve::Curve;
use super::heights::STEEPEST;
use super::polyline::Vertex;
use crate::base::math::{crossing, curvature_per_m};
use crate::language::{Text, text};
use crate::sim::track::NearbyIndex;

const STEP_M: f64 = 2.0;
const HEIGHT_BLUR_M: f64 = 40.0;
/// Nearer than this along the road, two places are one corner. Nearer than this to a crossing, they are a bridge.
const NEIGHBOURHOOD_M: f64 = 44.0;
/// The sine of the shallowest angle at which two stretches cross, instead of just touching.
const SHALLOWEST_CROSSING: f64 = 0.25;
const MAX_ROUNDS: usize = 60;

struct Limits {
    tightest_radius_m: f64,
    /// Between two centre lines.
    least_gap_m: f64,
    /// In each round, a turn that is too tight is cut by a blur over this distance, and swung out by this far.
    relax_m: f64,
    swing_m: f64,
}

/// The gap leaves each stretch a road about 10 m wide.
const CIRCUIT: Limits = Limits { tightest_radius_m: 9.0, least_gap_m: 12.0, relax_m: 4.0, swing_m: 0.0 };
/// Cutting a hairpin would only move it down its two legs, and shorten the road.
const STAGE: Limits = Limits { tightest_radius_m: 7.0, least_gap_m: 9.0, relax_m: 2.0, swing_m: 1.0 };

/// Evenly spaced vertices, from the first of `line`.
pub(super) fn drivable(
    line: &[Vertex],
    is_open: bool,
    blur_m: f64,
    notes: &mut Vec<Text>,
) -> Result<Vec<Vertex>, Text> {
    let limits = if is_open { STAGE } else { CIRCUIT };
    let rough = Curve::through(line, is_open, STEP_M);
    if is_tangled(&rough.vertices) {
        return Err(text!("import-tangled"));
    }
    let mut curve = rough.smoothed(blur_m);
    let level = rough.blurred(HEIGHT_BLUR_M);
    curve.vertices.iter_mut().zip(level.vertices).for_each(|(vertex, level)| vertex.at.z = level.at.z);

    let mut opened = false;
    let mut parted = false;
    for _ in 0..MAX_ROUNDS {
        curve = curve.respaced();
        let opening = open_tight_turns(&mut curve, &limits);
        let parting = part_close_stretches(&mut curve, limits.least_gap_m);
        opened = opened || opening;
        parted = parted || parting;
        if !opening && !parting {
            break;
        }
    }
    curve = curve.respaced();
    notes.extend(opened.then(|| text!("import-turns-opened", radius_m = limits.tightest_radius_m)));
    notes.extend(parted.then(|| text!("import-stretches-parted", gap_m = limits.least_gap_m)));
    notes.extend(ease_slopes(&mut curve).then(|| text!("import-slopes-eased", percent = (STEEPEST * 100.0).round())));
    Ok(curve.vertices)
}

/// Whether the line covers the same ground many times. It can't become a road, and trying would take minutes.
fn is_tangled(vertices: &[Vertex]) -> bool {
    /// One road puts about 25 vertices around each of its own.
    const MOST_AROUND: usize = 300;
    let nearby = NearbyIndex::new(vertices.iter().map(Vertex::flat));
    vertices.iter().any(|vertex| nearby.around(vertex.flat(), CIRCUIT.least_gap_m).nth(MOST_AROUND).is_some())
}

/// Cuts and fills alike where the road is too steep. Returns whether it was.
fn ease_slopes(curve: &mut Curve) -> bool {
    let [cut_m, filled_m] = [1.0, -1.0].map(|sign| {
        let mut heights_m: Vec<f64> = curve.vertices.iter().map(|vertex| sign * vertex.at.z).collect();
        curve.topology().limit_slope(&mut heights_m, STEEPEST * STEP_M);
        heights_m
    });
    if curve.vertices.iter().zip(&cut_m).all(|(vertex, cut_m)| vertex.at.z == *cut_m) {
        return false;
    }
    for (index, vertex) in curve.vertices.iter_mut().enumerate() {
        vertex.at.z = (cut_m[index] - filled_m[index]) / 2.0;
    }
    let level = curve.blurred(HEIGHT_BLUR_M / 2.0);
    curve.vertices.iter_mut().zip(level.vertices).for_each(|(vertex, level)| vertex.at.z = level.at.z);
    true
}

/// Eases the line around each turn that is too tight. Returns whether there was one.
fn open_tight_turns(curve: &mut Curve, limits: &Limits) -> bool {
    let topology = curve.topology();
    // 1 where a left turn is too tight, and -1 where a right turn is.
    let side = |index: usize| {
        let [before, here, after] = [-1, 0, 1].map(|step| curve.position(index, step));
        let bend_per_m = curvature_per_m(before, here, after);
        let is_tight = bend_per_m.abs() * limits.tightest_radius_m > 1.0 || (here - before).dot(after - here) <= 0.0;
        if is_tight && !topology.is_end(index) { bend_per_m.signum() } else { 0.0 }
    };
    let mut sides: Vec<f64> = (0..topology.count).map(side).collect();
    let mut strengths: Vec<f64> = sides.iter().map(|side| side.abs()).collect();
    if !strengths.contains(&1.0) {
        return false;
    }
    (0..2).for_each(|_| topology.smooth(&mut strengths, 3));
    (0..3).for_each(|_| topology.smooth(&mut sides, 4));
    let relaxed = curve.blurred(limits.relax_m);
    for (index, vertex) in curve.vertices.iter_mut().enumerate() {
        let swing = relaxed.forward(index).perp() * -2.0 * sides[index] * limits.swing_m;
        *vertex =
            vertex.lerp(relaxed.vertices[index], (2.0 * strengths[index]).min(1.0)) + Vertex::new(swing.extend(0.0));
    }
    true
}

/// Pushes apart stretches that leave no room for two roads. Returns whether there were any.
fn part_close_stretches(curve: &mut Curve, least_gap_m: f64) -> bool {
    let topology = curve.topology();
    let positions: Vec<DVec2> = curve.vertices.iter().map(Vertex::flat).collect();
    let nearby = NearbyIndex::new(positions.iter().copied());
    let leg = |index: usize| [positions[index], positions[topology.next(index)]];
    let forward = |index: usize| curve.forward(index);
    let nearest_on_another_stretch = |index: usize| {
        let gap_m = |other: &usize| positions[index].distance(positions[*other]);
        let is_apart = |other: &usize| topology.apart(index, *other) as f64 * STEP_M > NEIGHBOURHOOD_M;
        // A stage may use a road twice, or touch itself at a junction.
        let is_in_the_way = |other: &usize| !topology.is_open || forward(index).dot(forward(*other)) < -0.5;
        let others = nearby.around(positions[index], least_gap_m).filter(is_apart);
        others
            .filter(|other| gap_m(other) < least_gap_m)
            .filter(is_in_the_way)
            .min_by(|a, b| gap_m(a).total_cmp(&gap_m(b)))
    };
    let close: Vec<(usize, usize)> =
        (0..topology.count).filter_map(|index| Some((index, nearest_on_another_stretch(index)?))).collect();

    let mut on_bridge = vec![false; topology.count];
    for &(index, other) in &close {
        let crosses = (-2..=1).any(|step| crossing(leg(index), leg(topology.step(other, step))).is_some());
        if crosses && forward(index).perp_dot(forward(other)).abs() > SHALLOWEST_CROSSING {
            let reach = (NEIGHBOURHOOD_M / STEP_M) as isize;
            (-reach..=reach).for_each(|step| on_bridge[topology.step(index, step)] = true);
        }
    }
    let mut pushes = Curve { vertices: vec![Vertex::default(); topology.count], ..*curve };
    let mut any = false;
    for &(index, other) in close.iter().filter(|(index, other)| !on_bridge[*index] || !on_bridge[*other]) {
        let away = positions[index] - positions[other];
        // Where both passes lie on exactly the same line, each moves to its own right.
        let side = if forward(index).perp_dot(away) > 0.1 { 1.0 } else { -1.0 };
        let push = forward(index).perp() * side * (least_gap_m + 1.0 - away.length()) / 2.0;
        pushes.vertices[index].at = push.extend(0.0);
        any = true;
    }
    if any {
        let pushes = pushes.blurred(NEIGHBOURHOOD_M / 3.0);
        curve.vertices.iter_mut().zip(pushes.vertices).for_each(|(vertex, push)| *vertex = *vertex + push);
    }
    any
}

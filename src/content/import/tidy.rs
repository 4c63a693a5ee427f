//! Makes a rough closed line drivable: rounds its corners, smooths its scatter, opens turns that are
//! too tight, and parts stretches that touch.

use glam::DVec2;

use super::polyline::{Polyline, Vertex};
use crate::base::math::{crossing, curvature_per_m, ring, smooth_ring};
use crate::language::{Text, text};
use crate::sim::track::NearbyIndex;

const STEP_M: f64 = 2.0;
/// A corner between long legs is rounded to within this of its tip, so that streets stay straight.
const CORNER_DEPTH_M: f64 = 3.0;
const CORNER_DEPTH_SHARE_OF_LEG: f64 = 0.05;
const MIN_BLUR_M: f64 = 4.0;
const MAX_BLUR_M: f64 = 20.0;
/// Scatter is smoothed until the bends that it leaves are about this gentle.
const NOISE_RADIUS_M: f64 = 150.0;
const HEIGHT_BLUR_M: f64 = 40.0;
const TIGHTEST_RADIUS_M: f64 = 9.0;
/// The least gap between two centre lines. It leaves each a road about 10 m wide.
const LEAST_GAP_M: f64 = 12.0;
/// Nearer than this along the lap, two places are one corner. Nearer than this to a crossing, they are a bridge.
const NEIGHBOURHOOD_M: f64 = 44.0;
/// The sine of the shallowest angle at which two stretches cross, instead of just touching.
const SHALLOWEST_CROSSING: f64 = 0.25;
const MAX_ROUNDS: usize = 60;

/// A ring of vertices, evenly spaced, from the first of `lap`.
pub(super) fn drivable(lap: &[Vertex], noise_m: f64, notes: &mut Vec<Text>) -> Result<Vec<Vertex>, Text> {
    let mut vertices = respaced(rounded_corners(lap));
    if is_tangled(&vertices) {
        return Err(text!("import-tangled"));
    }
    let spacing_m = vertices.len() as f64 * STEP_M / lap.len() as f64;
    // White noise, blurred over b, keeps a curvature of about noise * sqrt(spacing) / b^2.5.
    let blur_m = libm::pow(noise_m * spacing_m.sqrt() * NOISE_RADIUS_M, 0.4).clamp(MIN_BLUR_M, MAX_BLUR_M);
    if noise_m > 0.0 {
        notes.push(text!("import-smoothed", noise_m = format!("{noise_m:.2}")));
    }
    // A blur shrinks corners. Adding back the blur of what it took keeps their size.
    let once = blurred(&vertices, blur_m);
    let twice = blurred(&once, blur_m);
    let level = blurred(&vertices, HEIGHT_BLUR_M);
    for (index, vertex) in vertices.iter_mut().enumerate() {
        *vertex =
            Vertex { at: (once[index].flat() * 2.0 - twice[index].flat()).extend(level[index].at.z), ..once[index] };
    }

    let mut opened = false;
    let mut parted = false;
    for _ in 0..MAX_ROUNDS {
        vertices = respaced(vertices);
        let opening = open_tight_turns(&mut vertices);
        let parting = part_close_stretches(&mut vertices);
        opened = opened || opening;
        parted = parted || parting;
        if !opening && !parting {
            break;
        }
    }
    notes.extend(opened.then(|| text!("import-turns-opened", radius_m = TIGHTEST_RADIUS_M)));
    notes.extend(parted.then(|| text!("import-stretches-parted", gap_m = LEAST_GAP_M)));
    Ok(respaced(vertices))
}

/// Whether the line covers the same ground many times. It can't become a road, and trying would take minutes.
fn is_tangled(vertices: &[Vertex]) -> bool {
    /// One road puts about 25 vertices around each of its own.
    const MOST_AROUND: usize = 300;
    let nearby = NearbyIndex::new(vertices.iter().map(Vertex::flat));
    vertices.iter().any(|vertex| nearby.around(vertex.flat(), LEAST_GAP_M).nth(MOST_AROUND).is_some())
}

/// Replaces each vertex by a parabola that passes through it, or nearly so.
fn rounded_corners(lap: &[Vertex]) -> Vec<Vertex> {
    const PIECES: usize = 12;
    let count = lap.len();
    let shoulders = |vertices: &[Vertex], index: usize| {
        let tip = vertices[index];
        let ends = [-1, 1].map(|step| vertices[ring(index, step, count)]);
        let legs_m = ends.map(|end| tip.distance_m(&end).max(1e-6));
        let sharpness =
            ((ends[0].flat() - tip.flat()) / legs_m[0] + (ends[1].flat() - tip.flat()) / legs_m[1]).length();
        let shorter_m = legs_m[0].min(legs_m[1]);
        let reach_m = 4.0 * CORNER_DEPTH_M.max(CORNER_DEPTH_SHARE_OF_LEG * shorter_m) / sharpness.max(1e-6);
        [0, 1].map(|end| tip.lerp(ends[end], (reach_m.min(shorter_m) / legs_m[end]).min(0.5)))
    };
    let pushed_out = |index: usize| {
        let [before, after] = shoulders(lap, index);
        lap[index] + Vertex::new((lap[index].at * 2.0 - before.at - after.at) / 4.0)
    };
    let tips: Vec<Vertex> = (0..count).map(pushed_out).collect();
    let curve = |index: usize| {
        let [before, after] = shoulders(&tips, index);
        let tip = tips[index];
        let shares = (0..=PIECES).map(|piece| piece as f64 / PIECES as f64);
        shares.map(move |share| before.lerp(tip, share).lerp(tip.lerp(after, share), share))
    };
    let mut vertices: Vec<Vertex> = (0..count).flat_map(curve).collect();
    vertices.rotate_left(PIECES / 2);
    vertices
}

fn respaced(mut vertices: Vec<Vertex>) -> Vec<Vertex> {
    vertices.push(vertices[0]);
    let line = Polyline::new(&vertices);
    let count = (line.length_m() / STEP_M).round().max(8.0);
    (0..count as usize).map(|index| line.at(line.length_m() * index as f64 / count)).collect()
}

/// A Gaussian blur round the ring.
fn blurred(vertices: &[Vertex], deviation_m: f64) -> Vec<Vertex> {
    let reach = (3.0 * deviation_m / STEP_M).ceil() as isize;
    let bell = |step: isize| libm::exp(-0.5 * (step as f64 * STEP_M / deviation_m).powi(2));
    let total: f64 = (-reach..=reach).map(bell).sum();
    let weights: Vec<_> = (-reach..=reach).map(|step| (step, bell(step) / total)).collect();
    let mean = |index: usize| {
        weights
            .iter()
            .fold(Vertex::default(), |sum, &(step, weight)| sum + vertices[ring(index, step, vertices.len())] * weight)
    };
    (0..vertices.len()).map(mean).collect()
}

/// Relaxes the line around each turn that is too tight. Returns whether there was one.
fn open_tight_turns(vertices: &mut [Vertex]) -> bool {
    let count = vertices.len();
    let too_tight = |index: usize| {
        let [before, here, after] = [-1, 0, 1].map(|step| vertices[ring(index, step, count)].flat());
        curvature_per_m(before, here, after).abs() * TIGHTEST_RADIUS_M > 1.0 || (here - before).dot(after - here) <= 0.0
    };
    let mut strengths: Vec<f64> = (0..count).map(|index| f64::from(u8::from(too_tight(index)))).collect();
    if !strengths.contains(&1.0) {
        return false;
    }
    (0..2).for_each(|_| smooth_ring(&mut strengths, 3));
    let relaxed = blurred(vertices, 2.0 * STEP_M);
    for ((vertex, relaxed), strength) in vertices.iter_mut().zip(relaxed).zip(strengths) {
        *vertex = vertex.lerp(relaxed, (2.0 * strength).min(1.0));
    }
    true
}

/// Pushes apart stretches that leave no room for two roads. Returns whether there were any.
fn part_close_stretches(vertices: &mut [Vertex]) -> bool {
    let count = vertices.len();
    let positions: Vec<DVec2> = vertices.iter().map(Vertex::flat).collect();
    let nearby = NearbyIndex::new(positions.iter().copied());
    let leg = |index: usize| [positions[index], positions[(index + 1) % count]];
    let forward = |index: usize| (leg(index)[1] - leg(index)[0]).normalize_or_zero();
    let nearest_on_another_stretch = |index: usize| {
        let gap_m = |other: &usize| positions[index].distance(positions[*other]);
        let apart_m = |other: &usize| index.abs_diff(*other).min(count - index.abs_diff(*other)) as f64 * STEP_M;
        let others = nearby.around(positions[index], LEAST_GAP_M).filter(|other| apart_m(other) > NEIGHBOURHOOD_M);
        others.filter(|other| gap_m(other) < LEAST_GAP_M).min_by(|a, b| gap_m(a).total_cmp(&gap_m(b)))
    };
    let close: Vec<(usize, usize)> =
        (0..count).filter_map(|index| Some((index, nearest_on_another_stretch(index)?))).collect();

    let mut on_bridge = vec![false; count];
    for &(index, other) in &close {
        let crosses = (-2..=1).any(|step| crossing(leg(index), leg(ring(other, step, count))).is_some());
        if crosses && forward(index).perp_dot(forward(other)).abs() > SHALLOWEST_CROSSING {
            let reach = (NEIGHBOURHOOD_M / STEP_M) as isize;
            (-reach..=reach).for_each(|step| on_bridge[ring(index, step, count)] = true);
        }
    }
    let mut pushes = vec![Vertex::default(); count];
    let mut any = false;
    for &(index, other) in close.iter().filter(|(index, other)| !on_bridge[*index] || !on_bridge[*other]) {
        let away = positions[index] - positions[other];
        // Where both passes lie on exactly the same line, each moves to its own right.
        let side = if forward(index).perp_dot(away) > 0.1 { 1.0 } else { -1.0 };
        pushes[index].at = (forward(index).perp() * side * (LEAST_GAP_M + 1.0 - away.length()) / 2.0).extend(0.0);
        any = true;
    }
    if any {
        vertices
            .iter_mut()
            .zip(blurred(&pushes, NEIGHBOURHOOD_M / 3.0))
            .for_each(|(vertex, push)| *vertex = *vertex + push);
    }
    any
}

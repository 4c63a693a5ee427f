//! Averages all the laps of a drive into one.

use std::ops::Range;

use super::curve::Curve;
use super::drive::{SAME_ROAD_M, SAME_WAY};
use super::polyline::{Vertex, median, nearest_share};
use crate::sim::track::NearbyIndex;

/// A pass counts for less the further it lies from the middle one, and at this distance for nothing.
/// So a trip through the pits or the gravel doesn't bend the road.
const STRAY_M: f64 = 12.0;

pub(super) struct Average {
    /// From where the drive first joined the lap.
    pub lap: Vec<Vertex>,
    /// How many times most of it was driven.
    pub laps: usize,
}

/// Where the drive goes by a place on the typical lap.
struct Pass {
    step: usize,
    vertex: Vertex,
    /// To the left of that place.
    offset_m: f64,
    /// Over one step.
    rise_m: f64,
}

pub(super) fn average(drive: &Curve, typical: Range<usize>) -> Average {
    let nearby = NearbyIndex::new(drive.vertices.iter().map(Vertex::flat));
    let mut lap = Vec::new();
    let mut rises_m = Vec::new();
    let mut counts = Vec::new();
    let mut first_steps = Vec::new();
    for step in typical.clone() {
        let passes = passes(drive, &nearby, step);
        lap.push(blend(drive, step, &passes));
        rises_m.push(passes.iter().map(|pass| pass.rise_m).sum::<f64>() / passes.len() as f64);
        counts.push(passes.len() as f64);
        let mut on_the_road = passes.iter().filter(|pass| pass.offset_m.abs() < STRAY_M / 2.0);
        first_steps.push(on_the_road.next().map_or(step, |pass| pass.step));
    }

    // Heights drift from lap to lap, but slopes don't.
    let drift_m = rises_m.iter().sum::<f64>() / lap.len() as f64;
    let mut height_m = drive.vertices[typical.start].at.z;
    for (vertex, rise_m) in lap.iter_mut().zip(rises_m) {
        vertex.at.z = height_m;
        height_m += rise_m - drift_m;
    }
    let joined = (0..lap.len()).min_by_key(|index| first_steps[*index]).unwrap_or(0);
    lap.rotate_left(joined);
    Average { lap, laps: median(counts) as usize }
}

/// In the order that they were driven. The step's own is among them.
fn passes(drive: &Curve, nearby: &NearbyIndex, step: usize) -> Vec<Pass> {
    let here = drive.position(step, 0);
    let forward = drive.forward(step);
    let gap_m = |other: &usize| drive.position(*other, 0).distance(here);
    let is_alike = |other: &usize| gap_m(other) < SAME_ROAD_M && drive.forward(*other).dot(forward) > SAME_WAY;
    let mut near: Vec<usize> = nearby.around(here, SAME_ROAD_M).filter(is_alike).chain([step]).collect();
    near.sort_unstable();
    let pass = |steps: &[usize]| {
        let nearest = steps.iter().copied().min_by(|a, b| gap_m(a).total_cmp(&gap_m(b))).unwrap_or(step);
        let [before, after] = [-1, 1].map(|by| drive.vertices[drive.topology().step(nearest, by)]);
        let middle = drive.vertices[nearest];
        let towards = if (here - middle.flat()).dot(forward) > 0.0 { after } else { before };
        let vertex = middle.lerp(towards, nearest_share([middle.flat(), towards.flat()], here));
        let offset_m = forward.perp_dot(vertex.flat() - here);
        Pass { step: nearest, vertex, offset_m, rise_m: (after.at.z - before.at.z) / 2.0 }
    };
    near.chunk_by(|a, b| b - a <= drive.steps(2.0 * SAME_ROAD_M)).map(pass).collect()
}

fn blend(drive: &Curve, step: usize, passes: &[Pass]) -> Vertex {
    // The typical lap settles a tie.
    let casting_vote = passes.len().is_multiple_of(2).then_some(0.0);
    let middle_m = median(passes.iter().map(|pass| pass.offset_m).chain(casting_vote));
    let weight = |pass: &Pass| (1.0 - ((pass.offset_m - middle_m) / STRAY_M).powi(2)).max(0.0).powi(2);
    let total: f64 = passes.iter().map(weight).sum();
    let mean = passes.iter().fold(Vertex::default(), |sum, pass| sum + pass.vertex * (weight(pass) / total));
    let left = drive.forward(step).perp();
    let here = drive.position(step, 0);
    Vertex { at: (here + left * left.dot(mean.flat() - here)).extend(0.0), ..mean }
}

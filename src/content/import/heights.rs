//! Mends the heights that a line lacks or has wrong, and keeps the rest.

use super::polyline::{Polyline, Vertex, median};
use crate::base::math::{lerp, ramp};
use crate::language::{Text, text};
use crate::sim::track::validate::HEIGHT_M;

/// No road is steeper for long.
pub(super) const STEEPEST: f64 = 0.3;
/// A step of this height is put down to the instrument, however short the leg.
const SMALL_STEP_M: f64 = 3.0;
/// And so is one of this many times the heights' usual roughness.
const ROUGHNESSES: f64 = 3.0;
/// A run at another level is kept if it has this share of the heights.
const LONG_RUN_SHARE: f64 = 0.25;

/// A height that the line gives.
#[derive(Clone, Copy)]
struct Reading {
    index: usize,
    along_m: f64,
    height_m: f64,
}

/// Gives every vertex a height, and says how many needed it. A line with no heights is laid level.
pub(super) fn mend(vertices: &mut [Vertex]) -> Option<Text> {
    if vertices.len() < 2 {
        return None;
    }
    let along_m = Polyline::new(vertices).distances_m;
    let reading = |index: usize| Reading { index, along_m: along_m[index], height_m: vertices[index].at.z };
    let given: Vec<Reading> = (0..vertices.len()).map(reading).filter(|it| HEIGHT_M.contains(&it.height_m)).collect();
    if given.is_empty() {
        vertices.iter_mut().for_each(|vertex| vertex.at.z = 0.0);
        return None;
    }
    let good = without_cliffs(&without_false_zeros(&given));
    let mut next = 0;
    for (index, vertex) in vertices.iter_mut().enumerate() {
        next += usize::from(good.get(next).is_some_and(|reading| reading.index < index));
        let [from, to] = [next.saturating_sub(1), next.min(good.len() - 1)].map(|at| good[at]);
        if to.index != index {
            vertex.at.z = lerp(from.height_m, to.height_m, ramp(from.along_m, to.along_m + 1e-9, along_m[index]));
        }
    }
    let count = vertices.len() - good.len();
    (count > 0).then(|| text!("import-heights-mended", count = count))
}

fn is_cliff(from: &Reading, to: &Reading, step_m: f64, slope: f64) -> bool {
    (to.height_m - from.height_m).abs() > step_m + slope * (to.along_m - from.along_m).abs()
}

/// A receiver writes zero until it has a height. A road that is truly at zero gets there gently.
fn without_false_zeros(readings: &[Reading]) -> Vec<Reading> {
    const LEAST_OTHERS_SHARE: f64 = 0.1;
    let is_zero = |reading: &Reading| reading.height_m == 0.0;
    let others = readings.iter().filter(|reading| !is_zero(reading)).count();
    if (others as f64) < LEAST_OTHERS_SHARE * readings.len() as f64 {
        return readings.to_vec();
    }
    let runs: Vec<&[Reading]> = readings.chunk_by(|a, b| is_zero(a) == is_zero(b)).collect();
    let is_abrupt =
        |pair: &[&[Reading]]| is_cliff(&pair[0][pair[0].len() - 1], &pair[1][0], SMALL_STEP_M, STEEPEST / 2.0);
    let is_false = |index: &usize| {
        let with_neighbours = &runs[index.saturating_sub(1)..runs.len().min(index + 2)];
        is_zero(&runs[*index][0]) && with_neighbours.windows(2).all(is_abrupt)
    };
    (0..runs.len()).filter(|index| !is_false(index)).flat_map(|index| runs[index]).copied().collect()
}

/// Keeps the longest run without a cliff, and working outwards, each that can be reached from those kept.
fn without_cliffs(readings: &[Reading]) -> Vec<Reading> {
    let bend_m = |three: &[Reading]| (three[0].height_m - 2.0 * three[1].height_m + three[2].height_m).abs();
    let step_m = SMALL_STEP_M + ROUGHNESSES * median(readings.windows(3).map(bend_m));
    let runs: Vec<&[Reading]> = readings.chunk_by(|a, b| !is_cliff(a, b, step_m, STEEPEST)).collect();
    let longest = (0..runs.len()).max_by_key(|index| runs[*index].len()).unwrap_or(0);
    let is_long = |run: &[Reading]| run.len() as f64 >= LONG_RUN_SHARE * readings.len() as f64;

    let mut kept: Vec<Reading> = runs[longest].iter().rev().copied().collect();
    for run in runs[..longest].iter().rev() {
        if is_long(run) || !is_cliff(&kept[kept.len() - 1], &run[run.len() - 1], step_m, STEEPEST) {
            kept.extend(run.iter().rev());
        }
    }
    kept.reverse();
    for run in &runs[longest + 1..] {
        if is_long(run) || !is_cliff(&kept[kept.len() - 1], &run[0], step_m, STEEPEST) {
            kept.extend(*run);
        }
    }
    kept
}

/// A barometer drifts, so a lap can end at another height than it began. Spreading that over the lap leaves no step.
pub(super) fn close(lap: &mut [Vertex]) {
    let along_m = Polyline::new(lap).distances_m;
    let last = lap.len() - 1;
    let likely_m = SMALL_STEP_M + STEEPEST / 2.0 * lap[0].distance_m(&lap[last]);
    let step_m = lap[0].at.z - lap[last].at.z;
    if step_m.abs() > likely_m {
        lap.iter_mut().zip(&along_m).for_each(|(vertex, at_m)| vertex.at.z += step_m * at_m / along_m[last]);
    }
}

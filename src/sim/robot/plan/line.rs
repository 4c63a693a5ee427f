//! Bends a line across the road, to minimise its weighted curvature and length.

use glam::DVec2;

use super::banded::Quadratic;
use crate::base::math::{curvature_per_m, ring};
use crate::sim::physics::CarModel;
use crate::sim::track::{Side, Track};

/// Between the tyres and the edge of the road or kerb.
const EDGE_MARGIN_M: f64 = 0.25;
const BARRIER_MARGIN_M: f64 = 1.0;
/// The line stays this far from the point where sections cross inside a tight corner.
const FOLD_MARGIN_M: f64 = 2.0;
const BOUND_TAPER: f64 = 0.12;
const NARROWEST_BOUNDS_M: f64 = 0.05;
/// The model of curvature holds for moves up to about this size.
const TRUSTED_MOVE_M: f64 = 3.0;
const PROBE_M: f64 = 1e-4;

/// For each section, the least and greatest offset of a car's centre.
pub(super) type Bounds = Vec<[f64; 2]>;

pub(super) fn road_bounds(track: &Track, model: &CarModel) -> Bounds {
    let [left_m, right_m] = Side::BOTH.map(|side| {
        let reach = track.sections.iter().map(|section| {
            let edge = section.edge(side);
            let paved_m = (edge.road_m + edge.kerb_width_m - EDGE_MARGIN_M).min(edge.barrier_m - BARRIER_MARGIN_M);
            (paved_m - model.half_size_m.y).min(edge.road_m).min(edge.unfolded_m - FOLD_MARGIN_M)
        });
        let mut reach_m: Vec<f64> = reach.collect();
        track.topology().limit_slope(&mut reach_m, BOUND_TAPER * track.spacing_m);
        reach_m
    });
    left_m.iter().zip(right_m).map(|(left_m, right_m)| [(-right_m).min(left_m - NARROWEST_BOUNDS_M), *left_m]).collect()
}

/// The part of the road on one side of a divider that leans the way the racing line does.
/// Two cars in opposite lanes are `apart_m` apart wherever the road is wide enough.
pub(super) fn lane_bounds(road: &Bounds, line_m: &[f64], side: Side, apart_m: f64) -> Bounds {
    const LEAN: f64 = 0.7;
    let lane = |(&[low_m, high_m], line_m): (&[f64; 2], &f64)| {
        let middle_m = (low_m + high_m) / 2.0;
        let half_m = (high_m - low_m) / 2.0;
        let divider_m = middle_m + LEAN * (line_m - middle_m) * (1.0 - apart_m / 2.0 / half_m).max(0.0);
        match side {
            Side::Left => [(divider_m + apart_m / 2.0).min(high_m - NARROWEST_BOUNDS_M), high_m],
            Side::Right => [low_m, (divider_m - apart_m / 2.0).max(low_m + NARROWEST_BOUNDS_M)],
        }
    };
    road.iter().zip(line_m).map(lane).collect()
}

/// What each section's curvature and length cost.
#[derive(Clone)]
pub(super) struct Costs {
    /// The weight of half the curvature squared.
    pub bending: Vec<f64>,
    /// The weight of each metre to the next section.
    pub length: Vec<f64>,
}

impl Costs {
    pub fn curvature_only(count: usize) -> Self {
        Self { bending: vec![1.0; count], length: vec![0.0; count] }
    }
}

/// One Gauss-Newton step. It holds two sections still to cut the ring open, and `round` moves that seam.
/// On a stage they are its two ends.
pub(super) fn improve(track: &Track, offsets_m: &mut [f64], bounds: &Bounds, costs: &Costs, round: usize) {
    let count = offsets_m.len();
    // Steps of the golden section keep the seams far from each other.
    let seam = if track.is_open { 1 } else { round * (count * 382 / 1000) % count };
    let section = |unknown: isize| ring(seam, unknown, count);
    let points: Vec<DVec2> =
        track.sections.iter().zip(&*offsets_m).map(|(it, offset_m)| it.position_at(*offset_m)).collect();

    let mut quadratic = Quadratic::zero(count - 2);
    for unknown in -1..count as isize - 1 {
        let indices = [section(unknown - 1), section(unknown), section(unknown + 1)];
        if track.topology().is_end(indices[1]) {
            continue;
        }
        let at = indices.map(|index| points[index]);
        let left = indices.map(|index| track.sections[index].forward.perp());
        // Bending is summed over the line's own length, or it would bunch its points in a tight corner.
        let bend = |[a, b, c]: [DVec2; 3]| curvature_per_m(a, b, c) * (a.distance(c) / (2.0 * track.spacing_m)).sqrt();
        let value = bend(at);
        let slopes: [f64; 3] = std::array::from_fn(|moved| {
            let mut probe = at;
            probe[moved] += left[moved] * PROBE_M;
            (bend(probe) - value) / PROBE_M
        });
        quadratic.add_square(unknown - 1, costs.bending[indices[1]], value, slopes);

        let (along, length_m) = (at[2] - at[1]).normalize_and_length();
        let weight = costs.length[indices[1]] / length_m.max(0.1);
        quadratic.add_square(unknown, weight, 0.0, [-along.perp_dot(left[1]), along.perp_dot(left[2])]);
        for (end, stretch) in [(unknown, -along.dot(left[1])), (unknown + 1, along.dot(left[2]))] {
            if let Some(gradient) = quadratic.gradient.get_mut(end as usize) {
                *gradient += costs.length[indices[1]] * stretch;
            }
        }
    }
    let moves = (0..count as isize - 2).map(section).map(|index| {
        let [low_m, high_m] = bounds[index].map(|bound_m| bound_m - offsets_m[index]);
        [low_m.max(-TRUSTED_MOVE_M), high_m.min(TRUSTED_MOVE_M)]
    });
    for (unknown, move_m) in quadratic.minimise(&moves.collect::<Vec<_>>()).into_iter().enumerate() {
        let index = section(unknown as isize);
        if move_m.is_finite() {
            offsets_m[index] = (offsets_m[index] + move_m).clamp(bounds[index][0], bounds[index][1]);
        }
    }
}

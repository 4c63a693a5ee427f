//! Measures how far a line's points scatter about the road.

use super::polyline::{Vertex, median};

pub(super) const MIN_SPACING_M: f64 = 2.0;
pub(super) const MIN_BLUR_M: f64 = 4.0;
const MAX_BLUR_M: f64 = 20.0;
/// Scatter is smoothed until the bends that it leaves are about this gentle.
const NOISE_RADIUS_M: f64 = 150.0;
/// Scatter can be distinguished from corners only with this many points, and only within this range.
const MIN_POINTS_FOR_NOISE: usize = 50;
const NOISE_M: std::ops::Range<f64> = 0.02..12.0;

/// The standard deviation of the vertices' scatter, or zero where they follow a clean line.
///
/// Along a road, a point usually lies on the same side of its neighbours as the last one did. Scatter alternates.
pub(super) fn noise_m(vertices: &[Vertex]) -> f64 {
    /// The median distance of a point from its neighbours' chord, in standard deviations.
    const MEDIAN_BULGE: f64 = 0.83;
    let mut positions: Vec<_> = vertices.iter().map(Vertex::flat).collect();
    positions.dedup();
    let bulges_m = positions.windows(3).map(|it| (it[2] - it[0]).normalize_or_zero().perp_dot(it[1] - it[0]));
    let bulges_m: Vec<f64> = bulges_m.filter(|bulge_m| *bulge_m != 0.0).collect();
    let alternations = bulges_m.windows(2).filter(|pair| pair[0] * pair[1] < 0.0).count();
    let legs_m: Vec<f64> = positions.windows(2).map(|leg| leg[0].distance(leg[1])).collect();
    if bulges_m.len() < MIN_POINTS_FOR_NOISE || 5 * alternations < 2 * bulges_m.len() || is_drawn(&legs_m) {
        return 0.0;
    }
    let noise_m = median(bulges_m.into_iter().map(f64::abs)) / MEDIAN_BULGE;
    if NOISE_M.contains(&noise_m) { noise_m } else { 0.0 }
}

/// A winding road that is drawn with few points alternates too. But its legs are long and uneven.
fn is_drawn(legs_m: &[f64]) -> bool {
    const LONG_LEG_M: f64 = 15.0;
    const UNEVEN_RATIO: f64 = 1.35;
    let ratios = legs_m.windows(2).map(|pair| (pair[0] / pair[1]).max(pair[1] / pair[0]));
    median(legs_m.iter().copied()) > LONG_LEG_M && median(ratios) > UNEVEN_RATIO
}

/// The blur that smooths this scatter away, for points this far apart.
pub(super) fn blur_m(noise_m: f64, spacing_m: f64) -> f64 {
    // White noise, blurred over b, keeps a curvature of about noise * sqrt(spacing) / b^2.5.
    libm::pow(noise_m * spacing_m.sqrt() * NOISE_RADIUS_M, 0.4).clamp(MIN_BLUR_M, MAX_BLUR_M)
}

/// Replaces each run of vertices that lie within the scatter of their mean by that mean, as where a recording stood still.
pub(super) fn gathered(vertices: &[Vertex], noise_m: f64) -> Vec<Vertex> {
    let spacing_m = MIN_SPACING_M.max(5.0 * noise_m);
    let mut means: Vec<Vertex> = Vec::new();
    let mut count = 0.0;
    for vertex in vertices {
        match means.last_mut().filter(|mean| mean.distance_m(vertex) < spacing_m) {
            Some(mean) => {
                count += 1.0;
                *mean = mean.lerp(*vertex, 1.0 / count);
            }
            None => {
                count = 1.0;
                means.push(*vertex);
            }
        }
    }
    means
}

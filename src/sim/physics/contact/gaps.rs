//! Where a car's rounded outline comes nearest to another's, or to a wall.
//!
//! Such an outline is a smaller rectangle, its core, grown by the corners' radius. While cores and walls don't cross,
//! they are nearest where a corner of one faces the other.

use glam::DVec2;

use super::material::CORNER_RADIUS_M;
use super::overlap::{Outline, TOUCH_MARGIN_M};

/// Wider gaps are left out. Only a blow could close one within a tick, and the next tick finds that.
const WIDEST_M: f64 = 0.02;

#[derive(Clone, Copy)]
pub(super) struct Gap {
    /// On the car's outline.
    pub position: DVec2,
    /// A unit vector out of the car.
    pub normal: DVec2,
    /// Negative where they overlap.
    pub width_m: f64,
}

/// The outlines are so far into each other that they have no nearest points.
pub(super) struct Crossed;

pub(super) fn between_cars(car: &Outline, other: &Outline, mut found: impl FnMut(Gap)) -> Result<(), Crossed> {
    let [core, other_core] = [car, other].map(|outline| outline.shrunk(CORNER_RADIUS_M));
    if core.touches(&other_core, TOUCH_MARGIN_M) {
        return Err(Crossed);
    }
    let mut measure = |from, to| gap(from, to, 2.0 * CORNER_RADIUS_M).map(&mut found);
    for (corner, other_corner) in core.corners().into_iter().zip(other_core.corners()) {
        measure(corner, other_core.nearest_to(corner));
        measure(core.nearest_to(other_corner), other_corner);
    }
    Ok(())
}

pub(super) fn to_wall(car: &Outline, chain: &[DVec2], mut found: impl FnMut(Gap)) -> Result<(), Crossed> {
    let core = car.shrunk(CORNER_RADIUS_M);
    let mut measure = |from, to| gap(from, to, CORNER_RADIUS_M).map(&mut found);
    for (index, [start, end]) in car.touched_segments(chain) {
        if core.touches_segment([start, end], TOUCH_MARGIN_M) {
            return Err(Crossed);
        }
        // A joint counts only where it juts out, or a car that slides along a straight wall would trip on each one.
        // Only a closed chain is ever touched at its first segment.
        let before = chain[index.checked_sub(1).unwrap_or(chain.len() - 2)];
        let nearest = core.nearest_to(start);
        if [before, end].iter().all(|neighbour| (nearest - start).dot(*neighbour - start) <= 0.0) {
            measure(nearest, start);
        }
        let along = end - start;
        for corner in core.corners() {
            let share = (corner - start).dot(along) / along.length_squared();
            if (0.0..=1.0).contains(&share) {
                measure(corner, start + along * share);
            }
        }
    }
    Ok(())
}

/// From a point of a car's core to a point of something else, with `padding_m` of solid in between.
#[inline]
fn gap(from: DVec2, to: DVec2, padding_m: f64) -> Option<Gap> {
    let within_m = padding_m + WIDEST_M;
    (from.distance_squared(to) < within_m * within_m).then(|| {
        let (normal, distance_m) = (to - from).normalize_and_length();
        Gap { position: from + normal * CORNER_RADIUS_M, normal, width_m: distance_m - padding_m }
    })
}

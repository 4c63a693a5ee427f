//! The centre line that release 0.1.0 drew through a track's points.
//!
//! This is that release's curve, kept apart from the track builder so that the builder is free to change.

use std::f64::consts::FRAC_PI_4;

use glam::DVec2;

use crate::base::math::{ring, turn_rad};
use crate::replay::road::CentreLine;
use crate::sim::race::RaceSetup;
use crate::sim::track::PointSpec;

const POLYLINE_STEP_M: f64 = 0.5;
const SECTION_SPACING_M: f64 = 2.0;
/// Far longer than any track that the release built.
const MAX_LENGTH_M: f64 = 1e6;

/// A place that the curve passes through, in a known direction.
struct Knot {
    position: DVec2,
    direction: DVec2,
    on_arc: bool,
}

/// Empty where the points make no curve.
pub fn centre_line(setup: &RaceSetup) -> CentreLine {
    let points = &setup.track.points;
    let knots: Vec<Knot> = (0..points.len()).flat_map(|index| knots_at(points, index)).collect();
    let Some(polyline) = polyline(&knots) else { return CentreLine::default() };
    let length_m = polyline[polyline.len() - 1].0;
    let count = (length_m / SECTION_SPACING_M).round() as usize;
    let centre = |section: usize| {
        let section = if setup.reverse { (count - section) % count } else { section };
        let distance_m = (setup.track.start_m + length_m * section as f64 / count as f64).rem_euclid(length_m);
        let next = polyline.partition_point(|(at_m, _)| *at_m <= distance_m).clamp(1, polyline.len() - 1);
        let (from_m, from) = polyline[next - 1];
        let (to_m, to) = polyline[next];
        from.lerp(to, (distance_m - from_m) / (to_m - from_m).max(1e-9))
    };
    CentreLine::new(length_m, (0..count).map(centre))
}

/// The point itself, or the arc that rounds it.
fn knots_at(points: &[PointSpec], index: usize) -> Vec<Knot> {
    let [before, point, after] = [-1, 0, 1].map(|step| &points[ring(index, step, points.len())]);
    let legs = [point.position() - before.position(), after.position() - point.position()];
    let [arriving, leaving] = legs.map(DVec2::normalize);
    if let Some(radius_m) = point.radius_m {
        let turn = turn_rad(legs[0], legs[1]);
        let to_centre = |direction: DVec2| direction.perp() * radius_m * turn.signum();
        let centre = point.position() - arriving * (radius_m * libm::tan(turn.abs() / 2.0)) + to_centre(arriving);
        let pieces = (turn.abs() / FRAC_PI_4).ceil().max(1.0);
        let directions =
            (0..=pieces as usize).map(|piece| DVec2::from_angle(turn * piece as f64 / pieces).rotate(arriving));
        return directions
            .map(|direction| Knot { position: centre - to_centre(direction), direction, on_arc: true })
            .collect();
    }
    let direction = match (before.radius_m, after.radius_m) {
        (Some(_), None) => arriving,
        (None, Some(_)) => leaving,
        _ => (arriving + leaving).normalize_or(arriving.perp()),
    };
    vec![Knot { position: point.position(), direction, on_arc: false }]
}

/// A cubic from each knot to the next, as vertices with their distances from the first.
fn polyline(knots: &[Knot]) -> Option<Vec<(f64, DVec2)>> {
    let knot = |index: usize, step: isize| &knots[ring(index, step, knots.len())];
    let chord_m = |index: usize, step: isize| knot(index, step).position.distance(knot(index, step + 1).position);
    if !(SECTION_SPACING_M..MAX_LENGTH_M).contains(&(0..knots.len()).map(|index| chord_m(index, 0)).sum()) {
        return None;
    }
    let mut vertices = vec![(0.0, knots[0].position)];
    for index in 0..knots.len() {
        let [from, to] = [0, 1].map(|step| knot(index, step));
        let span_m = chord_m(index, 0);
        let roundness = 1.0 / libm::cos(turn_rad(from.direction, to.direction) / 4.0);
        let handle = |end: &Knot, beyond_m: f64| {
            let balance = if end.on_arc { 1.0 } else { 2.0 * beyond_m.sqrt() / (beyond_m.sqrt() + span_m.sqrt()) };
            end.direction * span_m * roundness * roundness * balance.min(1.0) / 3.0
        };
        let leaving = from.position + handle(from, chord_m(index, -1));
        let arriving = to.position - handle(to, chord_m(index, 1));
        let steps = (span_m / POLYLINE_STEP_M).ceil() as usize;
        for share in (1..=steps).map(|step| step as f64 / steps as f64) {
            let middle = leaving.lerp(arriving, share);
            let early = from.position.lerp(leaving, share).lerp(middle, share);
            let late = middle.lerp(arriving.lerp(to.position, share), share);
            let vertex = early.lerp(late, share);
            let (last_m, last) = vertices[vertices.len() - 1];
            vertices.push((last_m + vertex.distance(last), vertex));
        }
    }
    Some(vertices)
}

//! The curve through a file's points, as a dense polyline measured by distance.

use std::f64::consts::PI;

use glam::DVec2;

use super::extension;
use super::report::ReportFault;
use crate::base::Fault;
use crate::base::math::{Topology, turn_rad};
use crate::language::text;
use crate::sim::track::TrackSpec;
use crate::sim::track::validate::{MAX_LENGTH_M, MIN_LENGTH_M, validate_length, validate_stage_length};

const POLYLINE_STEP_M: f64 = 0.5;
/// A cubic follows an arc closely up to about this angle.
const MAX_ARC_PIECE_RAD: f64 = PI / 4.0;

/// A place that the curve passes through, in a known direction.
struct Knot {
    position: DVec2,
    direction: DVec2,
    /// The file's point that it comes from.
    point: usize,
    on_arc: bool,
}

pub(super) struct Spline {
    vertices: Vec<DVec2>,
    /// From the first point.
    distances_m: Vec<f64>,
    /// Round the loop, or from the first point to the last. A stage's curve goes on past both.
    pub length_m: f64,
    /// For each of the file's points, the stretch that it stands for: an arc, or a single distance.
    pub spans_m: Vec<[f64; 2]>,
}

impl Spline {
    pub fn through(spec: &TrackSpec, report: ReportFault) -> Result<Self, Fault> {
        let knots = knots(spec, report)?;
        let topology = Topology { count: knots.len(), is_open: spec.open };
        let links = Topology { count: topology.links(), ..topology };
        let chord_m = |index: usize| knots[index].position.distance(knots[topology.next(index)].position);
        let validate_length = if spec.open { validate_stage_length } else { validate_length };
        // Chords are shorter than the curve, so a huge track is refused here, before it is sampled.
        let chords_m: f64 = (0..links.count).map(chord_m).sum();
        if chords_m > MAX_LENGTH_M {
            validate_length(chords_m)?;
        }

        let mut spline = Self {
            vertices: vec![knots[0].position],
            distances_m: vec![0.0],
            length_m: 0.0,
            spans_m: vec![[f64::MAX, 0.0]; spec.points.len()],
        };
        for (index, from) in knots[..links.count].iter().enumerate() {
            let to = &knots[topology.next(index)];
            let here_m = spline.length_m;
            let span = &mut spline.spans_m[from.point];
            *span = [span[0].min(here_m), here_m];
            let chord = chord_m(index);
            let roundness = 1.0 / libm::cos(turn_rad(from.direction, to.direction) / 4.0);
            // Centripetal handles: a long span beside a short one doesn't overshoot.
            let handle = |knot: &Knot, other_m: f64| {
                let balance = if knot.on_arc { 1.0 } else { 2.0 * other_m.sqrt() / (other_m.sqrt() + chord.sqrt()) };
                knot.direction * chord * roundness * roundness * balance.min(1.0) / 3.0
            };
            spline.append([
                from.position,
                from.position + handle(from, chord_m(links.step(index, -1))),
                to.position - handle(to, chord_m(links.next(index))),
                to.position,
            ]);
        }
        validate_length(spline.length_m)?;
        if spec.open {
            if spline.length_m - spec.start_m < MIN_LENGTH_M {
                return Err(Fault::new("start_m", text!("track-start-too-late", least_m = MIN_LENGTH_M)));
            }
            spline.spans_m[spec.points.len() - 1] = [spline.length_m; 2];
            spline.extend(-knots[0].direction, knots[links.count].direction);
        }
        Ok(spline)
    }

    /// Carries the curve on from its first and last points, in these directions.
    fn extend(&mut self, backwards: DVec2, onwards: DVec2) {
        let run_out = extension::beyond(self.vertices.iter().rev().copied(), onwards);
        self.distances_m.extend((1..=run_out.len()).map(|step| self.length_m + step as f64 * extension::STEP_M));
        self.vertices.extend(run_out);
        let lead_in = extension::beyond(self.vertices.iter().copied(), backwards);
        self.distances_m.splice(..0, (1..=lead_in.len()).rev().map(|step| -(step as f64) * extension::STEP_M));
        self.vertices.splice(..0, lead_in.into_iter().rev());
    }

    fn append(&mut self, [a, b, c, d]: [DVec2; 4]) {
        let steps = (a.distance(d) / POLYLINE_STEP_M).ceil() as usize;
        for step in 1..=steps {
            let t = step as f64 / steps as f64;
            let vertex = a.lerp(b, t).lerp(b.lerp(c, t), t).lerp(b.lerp(c, t).lerp(c.lerp(d, t), t), t);
            self.length_m += vertex.distance(self.vertices[self.vertices.len() - 1]);
            self.distances_m.push(self.length_m);
            self.vertices.push(vertex);
        }
    }

    /// The position at a distance from the first point.
    pub fn at(&self, distance_m: f64) -> DVec2 {
        let next = self.distances_m.partition_point(|&at| at <= distance_m).clamp(1, self.vertices.len() - 1);
        let [from_m, to_m] = [self.distances_m[next - 1], self.distances_m[next]];
        self.vertices[next - 1].lerp(self.vertices[next], (distance_m - from_m) / (to_m - from_m).max(1e-9))
    }
}

fn knots(spec: &TrackSpec, report: ReportFault) -> Result<Vec<Knot>, Fault> {
    let points = &spec.points;
    let topology = spec.topology();
    let links = Topology { count: topology.links(), ..topology };
    // At the ends of a stage, the one leg there is serves as both.
    let leg = |index: usize| {
        let link = links.step(index, 0);
        points[topology.next(link)].position() - points[link].position()
    };
    let turn = |index: usize| turn_rad(leg(topology.step(index, -1)), leg(index));
    let radius_m = |index: usize| points[index].radius_m.filter(|_| !topology.is_end(index));
    let setback_m = |index: usize| radius_m(index).map_or(0.0, |radius| radius * libm::tan(turn(index).abs() / 2.0));

    let mut overlap = None;
    for index in 0..points.len() {
        let after = topology.next(index);
        let needed_m = setback_m(index) + setback_m(after);
        if needed_m > leg(index).length() + 1e-6 {
            let rounded = if radius_m(index).is_some() { index } else { after };
            let cause = text!(
                "track-corners-overlap",
                needed_m = format!("{needed_m:.0}"),
                first = index,
                second = after,
                apart_m = format!("{:.0}", leg(index).length())
            );
            let fault = Fault::new(format!("points[{rounded}].radius_m"), cause);
            report(fault.clone())?;
            overlap = Some(fault);
        }
    }
    overlap.map_or(Ok(()), Err)?;

    let mut knots = Vec::new();
    for (index, point) in points.iter().enumerate() {
        let before = topology.step(index, -1);
        let after = topology.next(index);
        let arriving = leg(before).normalize();
        let leaving = leg(index).normalize();
        let Some(radius_m) = radius_m(index) else {
            // Next to a rounded corner the road stays on that corner's leg.
            let direction = match (radius_m(before), radius_m(after)) {
                (Some(_), None) => arriving,
                (None, Some(_)) => leaving,
                _ => (arriving + leaving).normalize_or(arriving.perp()),
            };
            knots.push(Knot { position: point.position(), direction, point: index, on_arc: false });
            continue;
        };
        let inward = |direction: DVec2| direction.perp() * radius_m * turn(index).signum();
        let centre = point.position() - arriving * setback_m(index) + inward(arriving);
        let pieces = (turn(index).abs() / MAX_ARC_PIECE_RAD).ceil().max(1.0);
        for piece in 0..=pieces as usize {
            let direction = DVec2::from_angle(turn(index) * piece as f64 / pieces).rotate(arriving);
            knots.push(Knot { position: centre - inward(direction), direction, point: index, on_arc: true });
        }
    }
    Ok(knots)
}

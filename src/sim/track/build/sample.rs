//! Cuts the spline into evenly spaced sections, and gives each the values of the points around it.

use super::extension;
use super::report::ReportFault;
use super::spline::Spline;
use crate::base::Fault;
use crate::base::math::{Topology, curvature_per_m, lerp, ramp};
use crate::language::text;
use crate::sim::track::validate::MIN_RADIUS_M;
use crate::sim::track::{BySide, Edge, PointSpec, Section, Track, TrackSpec};

const NOMINAL_SPACING_M: f64 = 2.0;
const BANK_SMOOTHING_SECTIONS: usize = 5;
const MAX_SLOPE: f64 = 0.6;
/// A corner of exactly the least radius measures a little tighter between sections.
const RADIUS_TOLERANCE: f64 = 1.02;
/// The cosine of the sharpest turn from one section to the next.
const CUSP_COSINE: f64 = 0.5;
/// Beyond each end of a stage, the road levels out over this distance, from a slope of at most this.
const LEVELLING_M: f64 = 120.0;
const STEEPEST_END: f64 = 0.15;

pub(super) struct Sampled {
    /// In driving order. Each barrier is where the file asks for it.
    pub sections: Vec<Section>,
    pub start_section: usize,
    /// From the start line to the finish line, and in how many steps.
    pub length_m: f64,
    pub steps: usize,
}

pub(super) fn sample(spec: &TrackSpec, spline: &Spline, reverse: bool) -> Sampled {
    let length_m = if spec.open { spline.length_m - spec.start_m } else { spline.length_m };
    let steps = (length_m / NOMINAL_SPACING_M).round() as usize;
    let start_section = if spec.open { (extension::LENGTH_M * steps as f64 / length_m) as usize } else { 0 };
    let topology = Topology { count: steps + 2 * start_section + usize::from(spec.open), is_open: spec.open };
    let heights = HeightCurve::new(spec, spline);
    let mut sections: Vec<Section> = (0..topology.count)
        .map(|index| {
            let along_m = spec.start_m + length_m * (index as f64 - start_section as f64) / steps as f64;
            let distance_m = if spec.open { along_m } else { along_m.rem_euclid(length_m) };
            Section { height_m: heights.at(distance_m), ..section_at(spec, spline, distance_m) }
        })
        .collect();
    if reverse {
        // A circuit keeps its start line, and a stage swaps it with the finish.
        sections[usize::from(!spec.open)..].reverse();
        for section in &mut sections {
            std::mem::swap(&mut section.edges.left, &mut section.edges.right);
            section.cross_slope = -section.cross_slope;
        }
    }
    let mut cross_slopes: Vec<f64> = sections.iter().map(|section| section.cross_slope).collect();
    topology.smooth(&mut cross_slopes, BANK_SMOOTHING_SECTIONS);
    for index in 0..topology.count {
        let centre = |steps| sections[topology.step(index, steps)].centre;
        let forward = (centre(1) - centre(-1)).normalize_or_zero();
        let curvature_per_m = curvature_per_m(centre(-2), centre(0), centre(2));
        sections[index] = Section { forward, curvature_per_m, cross_slope: cross_slopes[index], ..sections[index] };
    }
    Sampled { sections, start_section, length_m, steps }
}

fn section_at(spec: &TrackSpec, spline: &Spline, distance_m: f64) -> Section {
    // Past either end of a stage, the road stays as it was there.
    let within_m = distance_m.max(0.0);
    let index = (spline.spans_m.partition_point(|span| span[0] <= within_m) - 1).min(spec.topology().links() - 1);
    let from = &spec.points[index];
    let to = &spec.points[spec.topology().next(index)];
    let next_m = spline.spans_m.get(index + 1).map_or(spline.length_m, |span| span[0]);
    let share = ramp(spline.spans_m[index][1], next_m + 1e-9, distance_m);
    let blend = |value: &dyn Fn(&PointSpec) -> f64| lerp(value(from), value(to), share);

    let verge = from.runoff_surface.or(spec.runoff_surface).unwrap_or(spec.theme.runoff_surface());
    let edge = |half: fn(&PointSpec) -> Option<f64>, runoff: fn(&PointSpec) -> Option<f64>| {
        let road_m = blend(&|point| half(point).unwrap_or(point.width_m.unwrap_or(spec.width_m) / 2.0));
        let barrier_m = road_m + blend(&|point| runoff(point).unwrap_or(spec.runoff_m));
        Edge { road_m, barrier_m, verge, ..Edge::default() }
    };
    Section {
        centre: spline.at(distance_m),
        cross_slope: -libm::tan(blend(&|point| point.bank_deg.unwrap_or(0.0)).to_radians()),
        surface: from.surface.unwrap_or(spec.surface),
        point: index,
        edges: BySide {
            left: edge(|at| at.left_m, |at| at.runoff_left_m),
            right: edge(|at| at.right_m, |at| at.runoff_right_m),
        },
        ..Section::default()
    }
}

/// A monotone cubic through the given heights, so the road never overshoots a crest or a dip.
struct HeightCurve {
    /// Distance and height.
    given: Vec<(f64, f64)>,
    /// Absent on a stage.
    lap_m: Option<f64>,
}

impl HeightCurve {
    fn new(spec: &TrackSpec, spline: &Spline) -> Self {
        let spans = spec.points.iter().zip(&spline.spans_m);
        let mut given: Vec<_> =
            spans.filter_map(|(point, span)| Some(((span[0] + span[1]) / 2.0, point.height_m?))).collect();
        if spec.open && given.len() > 1 {
            let beyond = |end: (f64, f64), inner: (f64, f64), by_m: f64| {
                let slope = (end.1 - inner.1) / (end.0 - inner.0).abs().max(1e-6);
                (end.0 + by_m, end.1 + slope.clamp(-STEEPEST_END, STEEPEST_END) * LEVELLING_M / 2.0)
            };
            given.push(beyond(given[given.len() - 1], given[given.len() - 2], LEVELLING_M));
            given.insert(0, beyond(given[0], given[1], -LEVELLING_M));
        }
        Self { given, lap_m: (!spec.open).then_some(spline.length_m) }
    }

    /// Any index has a height: on another lap, or level with the end of a stage.
    fn knot(&self, index: isize) -> (f64, f64) {
        let count = self.given.len() as isize;
        let (within, further_m) = match self.lap_m {
            Some(lap_m) => (index.rem_euclid(count), index.div_euclid(count) as f64 * lap_m),
            None => (index.clamp(0, count - 1), (index - index.clamp(0, count - 1)) as f64),
        };
        let (at_m, height_m) = self.given[within as usize];
        (at_m + further_m, height_m)
    }

    fn at(&self, distance_m: f64) -> f64 {
        if self.given.is_empty() {
            return 0.0;
        }
        let next = self.given.partition_point(|given| given.0 <= distance_m) as isize;
        let [before, from, to, after] = [-2, -1, 0, 1].map(|step| self.knot(next + step));
        let rise = |a: (f64, f64), b: (f64, f64)| (b.1 - a.1) / (b.0 - a.0).max(1e-6);
        let slope = |a: f64, b: f64| if a * b > 0.0 { 2.0 * a * b / (a + b) } else { 0.0 };
        let span_m = to.0 - from.0;
        let t = ramp(from.0, to.0, distance_m);
        let leaving = slope(rise(before, from), rise(from, to)) * span_m;
        let arriving = slope(rise(from, to), rise(to, after)) * span_m;
        lerp(from.1, to.1, t * t * (3.0 - 2.0 * t)) + t * (1.0 - t) * (leaving * (1.0 - t) - arriving * t)
    }
}

pub(super) fn require_drivable_turns(track: &Track, report: ReportFault) -> Result<(), Fault> {
    let sections = &track.sections;
    for (index, section) in sections.iter().enumerate() {
        // A cusp has no curvature to measure, but the direction flips across it.
        let doubles_back = section.forward.dot(sections[track.next(index)].forward) < CUSP_COSINE;
        if doubles_back || section.curvature_per_m.abs() * MIN_RADIUS_M > RADIUS_TOLERANCE {
            let cause = text!("track-turn-too-tight", least_m = MIN_RADIUS_M);
            report(Fault::new(format!("points[{}]", section.point), cause))?;
        }
    }
    Ok(())
}

/// Sets each slope from the heights, once those are final.
pub(super) fn derive_slopes(track: &mut Track, report: ReportFault) -> Result<(), Fault> {
    let topology = track.topology();
    let sections = &mut track.sections;
    for index in 0..topology.count {
        let rise_m = sections[topology.next(index)].height_m - sections[topology.step(index, -1)].height_m;
        sections[index].slope = rise_m / (2.0 * track.spacing_m);
    }
    sections.iter().filter(|section| section.slope.abs() > MAX_SLOPE).try_for_each(|steep| {
        let cause = text!("track-too-steep", most_percent = format!("{:.0}", MAX_SLOPE * 100.0));
        report(Fault::new(format!("points[{}]", steep.point), cause))
    })
}

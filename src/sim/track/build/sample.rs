//! Cuts the spline into evenly spaced sections, and gives each the values of the points around it.

use super::report::ReportFault;
use super::spline::Spline;
use crate::base::Fault;
use crate::base::math::{curvature_per_m, lerp, ramp, ring, smooth_ring};
use crate::language::text;
use crate::sim::track::validate::MIN_RADIUS_M;
use crate::sim::track::{BySide, Edge, PointSpec, Section, TrackSpec};

const NOMINAL_SPACING_M: f64 = 2.0;
const BANK_SMOOTHING_SECTIONS: usize = 5;
const MAX_SLOPE: f64 = 0.6;
/// A corner of exactly the least radius measures a little tighter between sections.
const RADIUS_TOLERANCE: f64 = 1.02;
/// The cosine of the sharpest turn from one section to the next.
const CUSP_COSINE: f64 = 0.5;

/// Sections in driving order from the start line. Each barrier is where the file asks for it.
pub(super) fn sample(spec: &TrackSpec, spline: &Spline, reverse: bool) -> Vec<Section> {
    let length_m = spline.length_m();
    let count = (length_m / NOMINAL_SPACING_M).round() as usize;
    let heights = HeightCurve::new(spec, spline);
    let mut sections: Vec<Section> = (0..count)
        .map(|index| {
            let distance_m = (spec.start_m + length_m * index as f64 / count as f64).rem_euclid(length_m);
            Section { height_m: heights.at(distance_m), ..section_at(spec, spline, distance_m) }
        })
        .collect();
    if reverse {
        sections[1..].reverse();
        for section in &mut sections {
            std::mem::swap(&mut section.edges.left, &mut section.edges.right);
            section.cross_slope = -section.cross_slope;
        }
    }
    let mut cross_slopes: Vec<f64> = sections.iter().map(|section| section.cross_slope).collect();
    smooth_ring(&mut cross_slopes, BANK_SMOOTHING_SECTIONS);
    for index in 0..count {
        let centre = |steps| sections[ring(index, steps, count)].centre;
        let forward = (centre(1) - centre(-1)).normalize_or_zero();
        let curvature_per_m = curvature_per_m(centre(-2), centre(0), centre(2));
        sections[index] = Section { forward, curvature_per_m, cross_slope: cross_slopes[index], ..sections[index] };
    }
    sections
}

fn section_at(spec: &TrackSpec, spline: &Spline, distance_m: f64) -> Section {
    let index = spline.spans_m.partition_point(|span| span[0] <= distance_m) - 1;
    let from = &spec.points[index];
    let to = &spec.points[(index + 1) % spec.points.len()];
    let next_m = spline.spans_m.get(index + 1).map_or(spline.length_m(), |span| span[0]);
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

/// A closed monotone cubic through the given heights, so the road never overshoots a crest or a dip.
struct HeightCurve {
    /// Distance and height.
    given: Vec<(f64, f64)>,
    length_m: f64,
}

impl HeightCurve {
    fn new(spec: &TrackSpec, spline: &Spline) -> Self {
        let spans = spec.points.iter().zip(&spline.spans_m);
        let given = spans.filter_map(|(point, span)| Some(((span[0] + span[1]) / 2.0, point.height_m?))).collect();
        Self { given, length_m: spline.length_m() }
    }

    fn at(&self, distance_m: f64) -> f64 {
        let count = self.given.len() as isize;
        if count == 0 {
            return 0.0;
        }
        let next = self.given.partition_point(|given| given.0 <= distance_m) as isize;
        let [before, from, to, after] = [-2, -1, 0, 1].map(|step| {
            let (at_m, height_m) = self.given[(next + step).rem_euclid(count) as usize];
            (at_m + (next + step).div_euclid(count) as f64 * self.length_m, height_m)
        });
        let rise = |a: (f64, f64), b: (f64, f64)| (b.1 - a.1) / (b.0 - a.0).max(1e-6);
        let slope = |a: f64, b: f64| if a * b > 0.0 { 2.0 * a * b / (a + b) } else { 0.0 };
        let span_m = to.0 - from.0;
        let t = ramp(from.0, to.0, distance_m);
        let leaving = slope(rise(before, from), rise(from, to)) * span_m;
        let arriving = slope(rise(from, to), rise(to, after)) * span_m;
        lerp(from.1, to.1, t * t * (3.0 - 2.0 * t)) + t * (1.0 - t) * (leaving * (1.0 - t) - arriving * t)
    }
}

pub(super) fn require_drivable_turns(sections: &[Section], report: ReportFault) -> Result<(), Fault> {
    let count = sections.len();
    for (index, section) in sections.iter().enumerate() {
        // A cusp has no curvature to measure, but the direction flips across it.
        let doubles_back = section.forward.dot(sections[(index + 1) % count].forward) < CUSP_COSINE;
        if doubles_back || section.curvature_per_m.abs() * MIN_RADIUS_M > RADIUS_TOLERANCE {
            let cause = text!("track-turn-too-tight", least_m = MIN_RADIUS_M);
            report(Fault::new(format!("points[{}]", section.point), cause))?;
        }
    }
    Ok(())
}

/// Sets each slope from the heights, once those are final.
pub(super) fn derive_slopes(sections: &mut [Section], spacing_m: f64, report: ReportFault) -> Result<(), Fault> {
    let count = sections.len();
    for index in 0..count {
        let rise_m = sections[(index + 1) % count].height_m - sections[ring(index, -1, count)].height_m;
        sections[index].slope = rise_m / (2.0 * spacing_m);
    }
    sections.iter().filter(|section| section.slope.abs() > MAX_SLOPE).try_for_each(|steep| {
        let cause = text!("track-too-steep", most_percent = format!("{:.0}", MAX_SLOPE * 100.0));
        report(Fault::new(format!("points[{}]", steep.point), cause))
    })
}

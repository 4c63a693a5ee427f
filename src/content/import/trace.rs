//! A line from a map or a recording, and the one lap in it.

use super::polyline::{Polyline, Vertex};
use super::{Imported, thin, tidy};
use crate::base::math::lerp;
use crate::language::{Text, text};
use crate::sim::track::validate::{MIN_LENGTH_M, MIN_POINTS, validate_length};
use crate::sim::track::{PointSpec, TrackSpec};

/// Two passes this close, going the same way, are the same road.
const SAME_ROAD_M: f64 = 15.0;
/// How far ahead two passes must stay together.
const FOLLOW_M: [f64; 3] = [20.0, 50.0, 90.0];
/// How many places along a recording are tried as the start of a lap.
const STARTS_TRIED: usize = 60;
/// Ends that are further apart than this share of the length don't make a circuit.
const MAX_GAP_SHARE: f64 = 0.15;
const MIN_SPACING_M: f64 = 2.0;
/// A track file with more might pass the limit on its size.
const MAX_POINTS_KEPT: usize = 50_000;
/// Scatter can be distinguished from corners only with this many points, and only within this range.
const MIN_POINTS_FOR_NOISE: usize = 50;
const NOISE_M: std::ops::Range<f64> = 0.02..12.0;

impl Polyline<'_> {
    /// The distance at which the line first runs past vertex `start` again, in the same direction.
    fn returns_to(&self, start: usize) -> Option<f64> {
        let home = self.vertices[start];
        let start_m = self.distances_m[start];
        let passes = (start..self.vertices.len() - 1).map(|leg| {
            let from = self.vertices[leg].flat();
            let along = self.vertices[leg + 1].flat() - self.vertices[leg].flat();
            let share = ((home.flat() - from).dot(along) / along.length_squared().max(1e-9)).clamp(0.0, 1.0);
            (home.flat().distance(from + along * share), lerp(self.distances_m[leg], self.distances_m[leg + 1], share))
        });
        let follows = |at_m: f64| {
            FOLLOW_M.iter().all(|ahead_m| match at_m + ahead_m <= self.length_m() {
                true => self.at(start_m + ahead_m).distance_m(&self.at(at_m + ahead_m)) < SAME_ROAD_M + ahead_m / 5.0,
                false => start == 0,
            })
        };
        let mut near =
            passes.filter(|&(off_m, at_m)| off_m < SAME_ROAD_M && at_m - start_m > MIN_LENGTH_M && follows(at_m));
        let first = near.next()?;
        let same_pass = near.take_while(|pass| pass.1 < first.1 + 3.0 * SAME_ROAD_M);
        Some(same_pass.fold(first, |best, pass| if pass.0 < best.0 { pass } else { best }).1)
    }
}

#[derive(Clone)]
pub(super) struct Trace {
    pub open: bool,
    pub vertices: Vec<Vertex>,
    pub has_heights: bool,
    pub has_widths: bool,
    pub notes: Vec<Text>,
}

impl Trace {
    pub fn new(vertices: Vec<Vertex>, notes: Vec<Text>) -> Self {
        Self { vertices, open: false, has_heights: false, has_widths: false, notes }
    }

    /// Whether the vertices are one closed lap, without scatter, and not so dense that rounding would show.
    pub fn is_clean_lap(&self) -> bool {
        (MIN_POINTS..=MAX_POINTS_KEPT).contains(&self.vertices.len())
            && noise_m(&self.vertices) == 0.0
            && Polyline::new(&self.vertices).length_m() > self.vertices.len() as f64 * MIN_SPACING_M / 4.0
            && closing_gap_m(&self.vertices) <= 1.5 * longest_leg_m(&self.vertices)
    }

    pub fn width_note(&self) -> Option<Text> {
        let width_m = TrackSpec::default().width_m;
        (!self.has_widths).then(|| text!("import-no-widths", width_m = width_m))
    }

    /// Finds a lap, tidies it and builds it.
    pub fn into_track(mut self, name: String) -> Result<Imported, Text> {
        let noise_m = noise_m(&self.vertices);
        self.vertices = gathered(&self.vertices, MIN_SPACING_M.max(5.0 * noise_m));
        if self.vertices.len() < MIN_POINTS {
            return Err(text!("import-too-few-points", least = MIN_POINTS, apart_m = MIN_SPACING_M));
        }
        self.keep_one_lap()?;
        let lap_m = Polyline::new(&self.vertices).length_m() + closing_gap_m(&self.vertices);
        validate_length(lap_m).map_err(|fault| fault.cause)?;
        self.notes.extend(self.width_note());
        let ring = tidy::drivable(&self.vertices, noise_m, &mut self.notes)?;

        let build = |with_heights: bool, notes: Vec<Text>| {
            let points = ring.iter().map(|vertex| PointSpec {
                height_m: with_heights.then_some(vertex.at.z),
                left_m: self.has_widths.then_some(vertex.sides_m.x),
                right_m: self.has_widths.then_some(vertex.sides_m.y),
                ..PointSpec::at(vertex.at.x, vertex.at.y)
            });
            let points = thin::thin(&points.collect::<Vec<_>>());
            Imported::track(TrackSpec { name: name.clone(), points, ..TrackSpec::default() }, notes)
        };
        let mut notes = self.notes.clone();
        if self.has_heights && ring.iter().any(|vertex| (vertex.at.z - ring[0].at.z).abs() > 0.1) {
            match build(true, notes.clone()) {
                Ok(imported) => return Ok(imported),
                Err(cause) => notes.push(text!("import-heights-unraceable", cause = cause)),
            }
        }
        build(false, notes)
    }

    fn keep_one_lap(&mut self) -> Result<(), Text> {
        let line = Polyline::new(&self.vertices);
        let mut starts = (0..self.vertices.len()).step_by(self.vertices.len().div_ceil(STARTS_TRIED));
        let Some((start, end_m)) = starts.find_map(|start| Some((start, line.returns_to(start)?))) else {
            let gap_m = closing_gap_m(&self.vertices);
            if gap_m > 1.5 * longest_leg_m(&self.vertices) {
                if gap_m > MAX_GAP_SHARE * line.length_m() {
                    return Err(text!("import-not-a-circuit", gap_m = format!("{gap_m:.0}")));
                }
                self.notes.push(text!("import-ends-joined", gap_m = format!("{gap_m:.0}")));
            }
            return Ok(());
        };
        let start_m = line.distances_m[start];
        let spare_m = line.length_m() - (end_m - start_m);
        if spare_m > 2.0 * SAME_ROAD_M {
            self.notes.push(text!("import-first-lap", spare_m = format!("{spare_m:.0}")));
        }
        // A recording comes back beside its start, and higher or lower. Spreading that over the lap leaves no step.
        let drift = self.vertices[start].at - line.at(end_m).at;
        let lap =
            (start..self.vertices.len()).take_while(|index| line.distances_m[*index] < end_m - MIN_SPACING_M / 2.0);
        let share = |index: usize| (line.distances_m[index] - start_m) / (end_m - start_m);
        self.vertices = lap.map(|index| self.vertices[index] + Vertex::new(drift * share(index))).collect();
        Ok(())
    }
}

fn closing_gap_m(vertices: &[Vertex]) -> f64 {
    vertices[0].distance_m(&vertices[vertices.len() - 1])
}

fn longest_leg_m(vertices: &[Vertex]) -> f64 {
    vertices.windows(2).map(|leg| leg[0].distance_m(&leg[1])).fold(0.0, f64::max)
}

/// The standard deviation of the vertices' scatter, or zero where they follow a clean line.
///
/// Along a road, a point usually lies on the same side of its neighbours as the last one did. Scatter alternates.
fn noise_m(vertices: &[Vertex]) -> f64 {
    /// The median distance of a point from its neighbours' chord, in standard deviations.
    const MEDIAN_BULGE: f64 = 0.83;
    let bulge_m = |three: &[Vertex]| {
        (three[2].flat() - three[0].flat()).normalize_or_zero().perp_dot(three[1].flat() - three[0].flat())
    };
    let mut bulges_m: Vec<f64> = vertices.windows(3).map(bulge_m).filter(|bulge_m| *bulge_m != 0.0).collect();
    let alternations = bulges_m.windows(2).filter(|pair| pair[0] * pair[1] < 0.0).count();
    if bulges_m.len() < MIN_POINTS_FOR_NOISE || 5 * alternations < 2 * bulges_m.len() {
        return 0.0;
    }
    bulges_m.sort_by(|a, b| a.abs().total_cmp(&b.abs()));
    Some(bulges_m[bulges_m.len() / 2].abs() / MEDIAN_BULGE).filter(|noise_m| NOISE_M.contains(noise_m)).unwrap_or(0.0)
}

/// Replaces each run of vertices that lie within `spacing_m` of their mean by that mean, as where a recording stood still.
fn gathered(vertices: &[Vertex], spacing_m: f64) -> Vec<Vertex> {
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

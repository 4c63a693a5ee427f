//! One lap or one stage, as a map or a recording gives it, and the track that it becomes.

use glam::DVec2;

use super::polyline::{Polyline, Vertex};
use super::scatter::{self, MIN_SPACING_M};
use super::{Imported, heights, thin, tidy};
use crate::language::{Text, text};
use crate::sim::track::validate::{
    MIN_LENGTH_M, MIN_POINTS, MIN_STAGE_POINTS, STAGE_RUNOFF_M, STAGE_WIDTH_M, WIDTH_M, validate_length,
    validate_stage_length,
};
use crate::sim::track::{PointSpec, TrackSpec};

/// A country road, with its shoulders.
const USUAL_STAGE_WIDTH_M: f64 = 7.0;
/// Heights that differ by less are level.
const LEVEL_M: f64 = 0.1;

#[derive(Clone)]
pub(super) struct Trace {
    pub open: bool,
    pub vertices: Vec<Vertex>,
    pub has_widths: bool,
    pub notes: Vec<Text>,
    /// The smoothing that its scatter needs, once it is settled.
    pub blur_m: Option<f64>,
}

impl Trace {
    pub fn new(vertices: Vec<Vertex>, notes: Vec<Text>) -> Self {
        Self { vertices, open: false, has_widths: false, notes, blur_m: None }
    }

    /// From the first vertex to the last.
    pub fn gap_m(&self) -> f64 {
        self.vertices.first().zip(self.vertices.last()).map_or(0.0, |(first, last)| first.distance_m(last))
    }

    /// A circuit's includes the way back to its first vertex.
    pub fn length_m(&self) -> f64 {
        Polyline::new(&self.vertices).length_m() + if self.open { 0.0 } else { self.gap_m() }
    }

    /// Mends the heights, measures the scatter and gathers the points that stand still, once. Returns the blur to use.
    pub fn settle(&mut self) -> f64 {
        if let Some(blur_m) = self.blur_m {
            return blur_m;
        }
        self.notes.extend(heights::mend(&mut self.vertices));
        let noise_m = scatter::noise_m(&self.vertices);
        self.notes.extend((noise_m > 0.0).then(|| text!("import-smoothed", noise_m = format!("{noise_m:.2}"))));
        self.vertices = scatter::gathered(&self.vertices, noise_m);
        let spacing_m = Polyline::new(&self.vertices).length_m() / self.vertices.len().max(1) as f64;
        *self.blur_m.insert(scatter::blur_m(noise_m, spacing_m))
    }

    pub fn width_note(&self) -> Option<Text> {
        (!self.has_widths).then(|| text!("import-no-widths", width_m = self.blank_track().width_m))
    }

    /// Tidies it and builds it.
    pub fn into_track(mut self, name: String) -> Result<Imported, Text> {
        let blur_m = self.settle();
        while !self.open && self.vertices.len() > 1 && self.gap_m() < MIN_SPACING_M / 2.0 {
            self.vertices.pop();
        }
        self.require_a_road()?;
        if !self.open {
            heights::close(&mut self.vertices);
        }
        self.notes.extend(self.width_note());
        self.widen();
        let line = tidy::drivable(&self.vertices, self.open, blur_m, &mut self.notes)?;

        let build = |with_heights: bool, notes: Vec<Text>| {
            let points = line.iter().map(|vertex| PointSpec {
                height_m: with_heights.then_some(vertex.at.z),
                left_m: self.has_widths.then_some(vertex.sides_m.x),
                right_m: self.has_widths.then_some(vertex.sides_m.y),
                bank_deg: Some(vertex.bank_deg),
                ..PointSpec::at(vertex.at.x, vertex.at.y)
            });
            let points = thin::thin(&points.collect::<Vec<_>>(), self.open);
            Imported::track(TrackSpec { name: name.clone(), points, ..self.blank_track() }, notes)
        };
        let mut notes = self.notes.clone();
        if line.iter().any(|vertex| (vertex.at.z - line[0].at.z).abs() > LEVEL_M) {
            match build(true, notes.clone()) {
                Ok(imported) => return Ok(imported),
                Err(cause) => notes.push(text!("import-heights-unraceable", cause = cause)),
            }
        }
        build(false, notes)
    }

    pub fn blank_track(&self) -> TrackSpec {
        match self.open {
            true => {
                TrackSpec { open: true, width_m: USUAL_STAGE_WIDTH_M, runoff_m: STAGE_RUNOFF_M, ..TrackSpec::default() }
            }
            false => TrackSpec::default(),
        }
    }

    pub fn too_few_points(&self) -> Text {
        text!("import-too-few-points", least = self.least_points(), apart_m = MIN_SPACING_M)
    }

    fn least_points(&self) -> usize {
        if self.open { MIN_STAGE_POINTS } else { MIN_POINTS }
    }

    fn require_a_road(&self) -> Result<(), Text> {
        if self.vertices.len() < self.least_points() {
            return Err(self.too_few_points());
        }
        let length_m = self.length_m();
        if length_m < MIN_LENGTH_M {
            return Err(text!("import-too-short", length_m = format!("{length_m:.0}"), least_m = MIN_LENGTH_M));
        }
        let validate = if self.open { validate_stage_length } else { validate_length };
        validate(length_m).map_err(|fault| fault.cause)
    }

    /// Widens the road wherever it is too narrow to race.
    fn widen(&mut self) {
        /// So that rounding each side doesn't make it too narrow again.
        const MARGIN_M: f64 = 0.02;
        let least_m = *if self.open { STAGE_WIDTH_M } else { WIDTH_M }.start();
        let mut is_widened = false;
        for vertex in self.vertices.iter_mut().filter(|_| self.has_widths) {
            let lacking_m = least_m - vertex.sides_m.element_sum();
            is_widened = is_widened || lacking_m > MARGIN_M;
            vertex.sides_m += DVec2::splat((lacking_m + MARGIN_M).max(0.0) / 2.0);
        }
        self.notes.extend(is_widened.then(|| text!("import-widened", least_m = least_m)));
    }
}

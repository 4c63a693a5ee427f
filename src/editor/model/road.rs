//! The road that a track's points make, as far as it can be built, and what is wrong with it.

use std::sync::Arc;

use crate::base::Fault;
use crate::language::text;
use crate::sim::track::{Section, Side, Sketch, Track, TrackSpec};

const MAX_FAULTS: usize = 50;

#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    pub text: String,
    pub point: Option<usize>,
    /// As the file spells it.
    pub field: String,
    /// Otherwise it is a warning, and the track can be raced.
    pub is_error: bool,
}

impl From<Fault> for Problem {
    fn from(fault: Fault) -> Self {
        let cause = &fault.cause;
        let point = fault.index().filter(|_| fault.field.starts_with("points"));

        let text: String = match (point, fault.field.split_once("].")) {
            (Some(point), Some((_, field))) => {
                text!("editor-problem-field", point = point, field = field, cause = cause).into()
            }
            (Some(point), None) => text!("editor-problem-point", point = point, cause = cause).into(),
            (None, _) if fault.field == "pit_lane" => text!("editor-problem-pit-lane", cause = cause).into(),
            (None, _) => fault.to_string(),
        };
        Self { text: text.replace('`', ""), point, field: fault.field, is_error: true }
    }
}

impl Problem {
    fn warning(fault: Fault) -> Self {
        Self { is_error: false, ..fault.into() }
    }
}

#[derive(Default)]
pub struct Road {
    /// Present if it can be raced.
    pub track: Option<Arc<Track>>,
    /// Errors first.
    pub problems: Vec<Problem>,
    /// Stands in for a track that can't be built.
    sketch: Option<Sketch>,
}

impl Road {
    pub fn of(spec: &TrackSpec) -> Self {
        let faults = match Track::build_or_faults(spec) {
            Err(faults) => faults,
            Ok(track) => {
                let problems = track.warnings.iter().cloned().map(Problem::warning).collect();
                return Self { track: Some(Arc::new(track)), problems, sketch: None };
            }
        };
        let mut sketch = Sketch::of(spec);
        for section in sketch.iter_mut().flat_map(|sketch| &mut sketch.sections) {
            for side in Side::BOTH {
                section.edges[side].barrier = section.position_at(section.edge(side).road_m * side.sign());
            }
        }
        Self { track: None, problems: faults.into_iter().take(MAX_FAULTS).map(Problem::from).collect(), sketch }
    }

    /// Empty where the points give no curve.
    pub fn sections(&self) -> &[Section] {
        let built = self.track.as_ref().map(|track| &track.sections[..]);
        built.or(self.sketch.as_ref().map(|sketch| &sketch.sections[..])).unwrap_or_default()
    }

    /// The sections from the start line to the finish line, which leave out the ends that a stage is given.
    pub fn timed_sections(&self) -> &[Section] {
        match &self.track {
            Some(track) if track.is_open => &track.sections[track.start_section..=track.finish_section()],
            _ => self.sections(),
        }
    }

    /// At a distance past the start line.
    pub fn section_at(&self, distance_m: f64) -> Option<&Section> {
        let sections = self.timed_sections();
        let share = distance_m / self.length_m()?;
        let within = if self.is_open() { share.max(0.0) } else { share.rem_euclid(1.0) };
        sections.get((within * sections.len() as f64) as usize).or(sections.last())
    }

    pub fn is_open(&self) -> bool {
        self.track.as_ref().map_or(self.sketch.as_ref().is_some_and(|sketch| sketch.is_open), |track| track.is_open)
    }

    pub fn length_m(&self) -> Option<f64> {
        self.track.as_ref().map(|track| track.length_m).or(self.sketch.as_ref().map(|sketch| sketch.length_m))
    }

    /// The pit lane's side, and where it begins and ends, as it was built.
    pub fn pit_lane(&self) -> Option<(Side, [f64; 2])> {
        let lane = self.track.as_ref()?.pit_lane?;
        Some((lane.side, [lane.entry_m, lane.entry_m + lane.length_m]))
    }
}

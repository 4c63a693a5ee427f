//! The road that a track's points make, as far as it can be built, and what is wrong with it.

use std::sync::Arc;

use crate::base::Fault;
use crate::language::text;
use crate::sim::track::validate::validate_point;
use crate::sim::track::{Section, Side, Sketch, Track, TrackSpec};

/// A fault of the shape shows in many sections, so only one is listed among points that are this close.
const SAME_FAULT_M: f64 = 20.0;
const MAX_FAULTS: usize = 50;

#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    pub text: String,
    pub point: Option<usize>,
    /// Otherwise it is a warning, and the track can be raced.
    pub is_error: bool,
}

impl From<Fault> for Problem {
    fn from(fault: Fault) -> Self {
        let cause = &fault.cause;
        let text: String = match (fault.index(), fault.field.split_once("].")) {
            (Some(point), Some((_, field))) => {
                text!("editor-problem-field", point = point, field = field, cause = cause).into()
            }
            (Some(point), None) => text!("editor-problem-point", point = point, cause = cause).into(),
            (None, _) if fault.field == "pit_lane" => text!("editor-problem-pit-lane", cause = cause).into(),
            (None, _) => fault.to_string(),
        };
        Self { text: text.replace('`', ""), point: fault.index(), is_error: true }
    }
}

impl Problem {
    /// A track words its warnings as `field: cause`, like a fault.
    fn warning(text: &str) -> Self {
        let (field, cause) = text.split_once(": ").unwrap_or(("track", text));
        Self { is_error: false, ..Fault::new(field, cause).into() }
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
        let faults = match build(spec) {
            Err(faults) => faults,
            Ok(track) => {
                let problems = track.warnings.iter().map(|text| Problem::warning(text)).collect();
                return Self { track: Some(Arc::new(track)), problems, sketch: None };
            }
        };
        let mut sketch = Sketch::of(spec);
        for section in sketch.iter_mut().flat_map(|sketch| &mut sketch.sections) {
            for side in Side::BOTH {
                section.edges[side].barrier = section.position_at(section.edge(side).road_m * side.sign());
            }
        }
        Self { track: None, problems: faults.into_iter().map(Problem::from).collect(), sketch }
    }

    /// Empty where the points give no curve.
    pub fn sections(&self) -> &[Section] {
        let built = self.track.as_ref().map(|track| &track.sections[..]);
        built.or(self.sketch.as_ref().map(|sketch| &sketch.sections[..])).unwrap_or_default()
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

/// The track, or else every value that is out of range, or else each place where its shape is at fault.
fn build(spec: &TrackSpec) -> Result<Track, Vec<Fault>> {
    let points = spec.points.iter().enumerate();
    let mut faults: Vec<_> = points.filter_map(|(index, at)| validate_point(index, at, spec.width_m).err()).collect();
    let place = |fault: &Fault| Some(spec.points.get(fault.index()?)?.position());
    let mut note = |fault: Fault| {
        let is_near =
            |known: &Fault| place(known).zip(place(&fault)).is_some_and(|(a, b)| a.distance(b) < SAME_FAULT_M);
        if faults.len() < MAX_FAULTS && !faults.iter().any(is_near) {
            faults.push(fault);
        }
    };
    let built = Track::build_reporting(spec, false, &mut |fault| {
        note(fault);
        Ok(())
    });
    built.map_err(note).ok().filter(|_| faults.is_empty()).ok_or(faults)
}

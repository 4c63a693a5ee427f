//! What jobs work out about the track as it is edited: its road, its problems, its racing line and its lap time.
//!
//! An edit cancels neither the road's job nor that of the first, rough line. When one ends, the next starts from the
//! newest track, so answers keep coming during a drag. The line is refined only while the track holds still.

use std::sync::Arc;

use glam::DVec2;

use super::Document;
use crate::base::Fault;
use crate::platform::{Job, JobPool, Panic, Priority, Ticket, one_step};
use crate::sim::car::CarSpec;
use crate::sim::physics::{CarModel, PhysicsLevel};
use crate::sim::robot::{Plan, Planner};
use crate::sim::track::validate::validate_point;
use crate::sim::track::{Level, Section, Side, Sketch, Track, TrackSpec};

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
        let text = match (fault.index(), fault.field.split_once("].")) {
            (Some(point), Some((_, field))) => format!("Point {point}, {field}: {}", fault.cause),
            (Some(point), None) => format!("Point {point}: {}", fault.cause),
            (None, _) if fault.field == "pit_lane" => format!("Pit lane: {}", fault.cause),
            (None, _) => fault.to_string(),
        };
        Self { text: text.replace('`', ""), point: fault.index(), is_error: true }
    }
}

impl Problem {
    /// A track's warnings are spelt as faults are.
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

/// A flying lap at the limit.
pub struct Line {
    /// One for each section of the track that it was made for.
    pub steps: Vec<Step>,
    /// The lowest and the highest.
    pub speeds_mps: [f64; 2],
    pub lap_s: f64,
}

impl Line {
    fn of(track: &Track, Plan { offsets_m, speeds_mps, lap_s, .. }: &Plan) -> Self {
        let steps = track.sections.iter().zip(offsets_m).zip(speeds_mps).map(|((section, offset_m), speed)| Step {
            position: section.position_at(*offset_m),
            speed_mps: *speed,
            is_on_bridge: section.level == Level::Bridge,
        });
        let range = speeds_mps.iter().fold([f64::MAX, 0.0], |[low, high], speed| [speed.min(low), speed.max(high)]);
        Self { steps: steps.collect(), speeds_mps: range, lap_s: *lap_s }
    }
}

pub struct Step {
    pub position: DVec2,
    pub speed_mps: f64,
    pub is_on_bridge: bool,
}

pub struct Survey {
    pub road: Road,
    pub line: Option<Line>,
    model: Arc<CarModel>,
    level: PhysicsLevel,
    /// The revision that the last road job was given.
    surveyed: Option<u64>,
    is_line_wanted: bool,
    road_job: Option<Ticket<Road>>,
    rough_job: Option<Ticket<(Line, LineJob)>>,
    fine_job: Option<Ticket<(Line, LineJob)>>,
}

impl Survey {
    /// For one document.
    pub fn new(car: &CarSpec, level: PhysicsLevel) -> Self {
        Self {
            road: Road::default(),
            line: None,
            model: Arc::new(CarModel::new(car)),
            level,
            surveyed: None,
            is_line_wanted: false,
            road_job: None,
            rough_job: None,
            fine_job: None,
        }
    }

    pub fn car(&self) -> &CarSpec {
        &self.model.spec
    }

    /// Whether the line is for an earlier shape of the road.
    pub fn is_line_stale(&self) -> bool {
        self.is_line_wanted || self.rough_job.is_some()
    }

    /// Call it every frame.
    pub fn update(&mut self, document: &Document, pool: &JobPool) -> Result<(), Panic> {
        if let Some(road) = collect(&mut self.road_job)? {
            (self.road, self.is_line_wanted) = (road, true);
        }
        if let Some((line, _)) = collect(&mut self.fine_job)? {
            self.line = Some(line);
        }
        if let Some((line, rest)) = collect(&mut self.rough_job)? {
            (self.line, self.fine_job) = (Some(line), Some(pool.submit(Priority::NORMAL, rest)));
        }
        if self.road_job.is_none() && self.surveyed.replace(document.revision()) != Some(document.revision()) {
            let spec = document.track().clone();
            self.road_job = Some(pool.submit(Priority::LOADING, one_step(move || Road::of(&spec))));
        }
        match &self.road.track {
            None => (self.line, self.rough_job, self.fine_job, self.is_line_wanted) = (None, None, None, false),
            Some(track) if self.is_line_wanted && self.rough_job.is_none() => {
                let job = LineJob {
                    track: track.clone(),
                    model: self.model.clone(),
                    level: self.level,
                    planner: None,
                    is_rough: true,
                };
                (self.rough_job, self.fine_job) = (Some(pool.submit(Priority::NORMAL, job)), None);
                self.is_line_wanted = false;
            }
            Some(_) => {}
        }
        Ok(())
    }
}

fn collect<T>(job: &mut Option<Ticket<T>>) -> Result<Option<T>, Panic> {
    job.as_ref().and_then(Ticket::take).inspect(|_| *job = None).transpose()
}

struct LineJob {
    track: Arc<Track>,
    model: Arc<CarModel>,
    level: PhysicsLevel,
    planner: Option<Planner>,
    /// It stops at the planner's first line.
    is_rough: bool,
}

impl Job for LineJob {
    /// With the job that carries the planning on.
    type Output = (Line, Self);

    fn step(&mut self) -> Option<Self::Output> {
        let planner = self.planner.get_or_insert_with(|| Planner::new(&self.track, &self.model, self.level));
        let whole = planner.advance(&self.track, &self.model);
        let line = Line::of(&self.track, whole.as_ref().or(planner.best_so_far().filter(|_| self.is_rough))?);
        let (track, model, planner) = (self.track.clone(), self.model.clone(), self.planner.take());
        Some((line, Self { track, model, planner, level: self.level, is_rough: false }))
    }

    fn progress(&self) -> f64 {
        self.planner.as_ref().map_or(0.0, Planner::progress)
    }
}

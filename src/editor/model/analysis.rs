//! What jobs work out about the track as it is edited: its road, its problems, its racing line and its lap time.
//!
//! An edit cancels neither the road's job nor that of the first, rough line. When one ends, the next starts from the
//! newest track, so answers keep coming during a drag. The line is refined only while the track holds still.

use std::sync::Arc;

use glam::DVec2;

use super::{Document, Road};
use crate::platform::{Job, JobPool, Panic, Priority, Ticket, one_step};
use crate::sim::car::{CarSpec, Setup};
use crate::sim::physics::{CarModel, PhysicsLevel};
use crate::sim::robot::{Plan, Planner};
use crate::sim::track::{Level, Track};

/// A flying lap at the limit.
pub struct RacingLine {
    /// One for each section of the track that it was made for.
    pub steps: Vec<LinePoint>,
    /// The lowest and the highest.
    pub speeds_mps: [f64; 2],
    pub lap_s: f64,
}

impl RacingLine {
    fn of(track: &Track, Plan { offsets_m, speeds_mps, lap_s, .. }: &Plan) -> Self {
        let steps =
            track.sections.iter().zip(offsets_m).zip(speeds_mps).map(|((section, offset_m), speed)| LinePoint {
                position: section.position_at(*offset_m),
                speed_mps: *speed,
                is_on_bridge: section.level == Level::Bridge,
            });
        let range = speeds_mps.iter().fold([f64::MAX, 0.0], |[low, high], speed| [speed.min(low), speed.max(high)]);
        Self { steps: steps.collect(), speeds_mps: range, lap_s: *lap_s }
    }
}

pub struct LinePoint {
    pub position: DVec2,
    pub speed_mps: f64,
    pub is_on_bridge: bool,
}

pub struct Analysis {
    pub road: Road,
    pub line: Option<RacingLine>,
    model: Arc<CarModel>,
    /// The revision that the last road job was given.
    analysed: Option<u64>,
    is_line_wanted: bool,
    road_job: Option<Ticket<Road>>,
    rough_job: Option<Ticket<(RacingLine, LineJob)>>,
    fine_job: Option<Ticket<(RacingLine, LineJob)>>,
}

impl Analysis {
    /// Each document needs its own, as it goes by the revision.
    pub fn new(car: &CarSpec, level: PhysicsLevel) -> Self {
        Self {
            road: Road::default(),
            line: None,
            model: Arc::new(CarModel::new(car, &Setup::default(), level)),
            analysed: None,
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
            self.road = road;
            self.is_line_wanted = true;
        }
        if let Some((line, _)) = collect(&mut self.fine_job)? {
            self.line = Some(line);
        }
        if let Some((line, rest)) = collect(&mut self.rough_job)? {
            self.line = Some(line);
            self.fine_job = Some(pool.submit(Priority::NORMAL, rest));
        }
        if self.road_job.is_none() && self.analysed.replace(document.revision()) != Some(document.revision()) {
            let spec = document.track().clone();
            self.road_job = Some(pool.submit(Priority::LOADING, one_step(move || Road::of(&spec))));
        }
        match &self.road.track {
            None => {
                self.line = None;
                self.rough_job = None;
                self.fine_job = None;
                self.is_line_wanted = false;
            }
            Some(track) if self.is_line_wanted && self.rough_job.is_none() => {
                let job = LineJob { track: track.clone(), model: self.model.clone(), planner: None, is_rough: true };
                self.rough_job = Some(pool.submit(Priority::NORMAL, job));
                self.fine_job = None;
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
    planner: Option<Planner>,
    /// It stops at the planner's first line.
    is_rough: bool,
}

impl Job for LineJob {
    /// With the job that carries the planning on.
    type Output = (RacingLine, Self);

    fn step(&mut self) -> Option<Self::Output> {
        let planner = self.planner.get_or_insert_with(|| Planner::new(&self.track, &self.model));
        let whole = planner.advance(&self.track, &self.model);
        let line = RacingLine::of(&self.track, whole.as_ref().or(planner.best_so_far().filter(|_| self.is_rough))?);
        let rest = Self {
            track: self.track.clone(),
            model: self.model.clone(),
            planner: self.planner.take(),
            is_rough: false,
        };
        Some((line, rest))
    }

    fn progress(&self) -> f64 {
        self.planner.as_ref().map_or(0.0, Planner::progress)
    }
}

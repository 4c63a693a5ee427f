//! One lap as a list of poses, which needs no physics to be shown and so outlives changes to it.

use glam::DVec2;
use serde::{Deserialize, Serialize};

use crate::base::Fault;
use crate::base::math::lerp;
use crate::base::time::{self, Tick};
use crate::sim::race::RaceSetup;
use crate::sim::situation::{CarId, Event, EventKind, LapTime, Situation};
use crate::sim::track::SECTORS;
use crate::store::{Encoding, Format};

const POSE_PERIOD_TICKS: Tick = time::ticks(0.05);
/// An hour's worth, so that a parked car doesn't fill the memory.
const MAX_POSES: usize = 72_000;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct GhostPose {
    /// Into the lap. The first pose is from just before the line.
    pub time_s: f64,
    pub distance_m: f64,
    pub position: DVec2,
    pub forward: DVec2,
    pub height_m: f64,
    pub speed_mps: f64,
}

impl GhostPose {
    /// With its time and distance counted from the start of the race.
    pub(super) fn of(situation: &Situation, car: CarId) -> Self {
        let (motion, progress) = (&situation.cars[car].motion, &situation.cars[car].progress);
        Self {
            time_s: situation.race_s(),
            distance_m: progress.distance_m,
            position: motion.position,
            forward: motion.forward,
            height_m: motion.height_m,
            speed_mps: motion.speed_mps(),
        }
    }

    fn towards(&self, next: &Self, share: f64) -> Self {
        Self {
            time_s: lerp(self.time_s, next.time_s, share),
            distance_m: lerp(self.distance_m, next.distance_m, share),
            position: self.position.lerp(next.position, share),
            forward: self.forward.lerp(next.forward, share).normalize_or(next.forward),
            height_m: lerp(self.height_m, next.height_m, share),
            speed_mps: lerp(self.speed_mps, next.speed_mps, share),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ghost {
    pub lap_s: f64,
    pub sectors_s: [f64; SECTORS],
    /// At least two, in order of time.
    poses: Vec<GhostPose>,
}

impl Format for Ghost {
    const NAME: &str = "ghost";
    const VERSION: u32 = 1;
    const ENCODING: Encoding = Encoding::Packed;

    fn validate(&self) -> Result<(), Fault> {
        let is_sound = self.poses.len() >= 2 && self.poses.is_sorted_by_key(|pose| pose.time_s);
        if is_sound { Ok(()) } else { Err(Fault::new("poses", "a ghost has at least two, in order of time")) }
    }
}

impl Ghost {
    /// Cuts a lap out of a car's `trace` that ends just past the line, which it crossed at `ended_s`.
    pub(super) fn from_trace(trace: &[GhostPose], time: LapTime, ended_s: f64, lap_m: f64) -> Option<Self> {
        let began_s = ended_s - time.time_s;
        let began_m = ((trace.last()?.distance_m / lap_m).round() - 1.0) * lap_m;
        let first = trace.partition_point(|pose| pose.time_s <= began_s).saturating_sub(1);
        let within_lap = |pose: &GhostPose| GhostPose {
            time_s: pose.time_s - began_s,
            distance_m: pose.distance_m - began_m,
            ..*pose
        };
        let poses = trace[first..].iter().map(within_lap).collect();
        Some(Self { lap_s: time.time_s, sectors_s: time.sectors_s, poses }).filter(|ghost| ghost.validate().is_ok())
    }

    pub fn poses(&self) -> &[GhostPose] {
        &self.poses
    }

    /// `None` before the lap and after it.
    pub fn pose_at(&self, lap_time_s: f64) -> Option<GhostPose> {
        let reached = self.poses.partition_point(|pose| pose.time_s < lap_time_s);
        (0.0..=self.lap_s).contains(&lap_time_s).then(|| self.pose_before(reached, lap_time_s, |pose| pose.time_s))
    }

    /// When the ghost first got `distance_m` into its lap.
    pub fn time_at(&self, distance_m: f64) -> f64 {
        let reached = self.poses.iter().position(|pose| pose.distance_m >= distance_m).unwrap_or(self.poses.len());
        self.pose_before(reached, distance_m, |pose| pose.distance_m).time_s
    }

    /// The pose at which `measure` is `value`, on the way to the pose at `index`.
    fn pose_before(&self, index: usize, value: f64, measure: fn(&GhostPose) -> f64) -> GhostPose {
        let index = index.clamp(1, self.poses.len() - 1);
        let (from, to) = (&self.poses[index - 1], &self.poses[index]);
        let span = (measure(to) - measure(from)).max(f64::MIN_POSITIVE);
        from.towards(to, ((value - measure(from)) / span).clamp(0.0, 1.0))
    }
}

/// Follows the players' cars, and makes a ghost of each valid lap.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct LapTracer {
    traces: Vec<(CarId, Vec<GhostPose>)>,
}

impl LapTracer {
    pub fn for_players(setup: &RaceSetup) -> Self {
        let players = setup.entrants.iter().enumerate().filter(|(_, entrant)| entrant.player.is_some());
        Self { traces: players.map(|(car, _)| (car, Vec::new())).collect() }
    }

    pub fn validate(&self, setup: &RaceSetup) -> Result<(), Fault> {
        let fits = self.cars().eq(Self::for_players(setup).cars());
        if fits { Ok(()) } else { Err(Fault::new("tracer", "it follows other cars than the players'")) }
    }

    pub fn cars(&self) -> impl Iterator<Item = CarId> {
        self.traces.iter().map(|(car, _)| *car)
    }

    pub fn note_step(&mut self, situation: &Situation, events: &[Event], lap_m: f64) -> Vec<(CarId, Ghost)> {
        let mut ghosts = Vec::new();
        for (own, trace) in &mut self.traces {
            let lap = events.iter().find_map(|event| match event.kind {
                EventKind::Lap { car, time, .. } if car == *own => Some(time),
                _ => None,
            });
            if lap.is_some() || situation.tick.is_multiple_of(POSE_PERIOD_TICKS) && trace.len() < MAX_POSES {
                trace.push(GhostPose::of(situation, *own));
            }
            if let Some(time) = lap {
                let ghost = Ghost::from_trace(trace, time, situation.race_s(), lap_m).filter(|_| time.valid);
                ghosts.extend(ghost.map(|ghost| (*own, ghost)));
                trace.drain(..trace.len().saturating_sub(2));
            }
        }
        ghosts
    }

    pub fn cut_back_to(&mut self, race_s: f64) {
        self.traces.iter_mut().for_each(|(_, trace)| trace.retain(|pose| pose.time_s <= race_s));
    }
}

//! Follows the players' cars, and makes a ghost of each valid lap.

use serde::{Deserialize, Serialize};

use super::ghost::Ghost;
use super::ghost_pose::{GhostPose, GhostPoses};
use super::version_1;
use crate::base::Fault;
use crate::base::time::{self, Tick};
use crate::language::text;
use crate::sim::race::{PreparedRace, RaceSetup};
use crate::sim::situation::{CarId, Event, EventKind, Situation};

const POSE_PERIOD_TICKS: Tick = time::ticks(0.05);
/// An hour's worth, so that a parked car doesn't fill the memory.
const MAX_POSES: usize = 72_000;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct LapTracer {
    traces: Vec<(CarId, GhostPoses)>,
}

impl From<version_1::LapTracer> for LapTracer {
    fn from(old: version_1::LapTracer) -> Self {
        Self { traces: old.0.into_iter().map(|(car, poses)| (car, poses.into())).collect() }
    }
}

impl LapTracer {
    pub fn for_players(setup: &RaceSetup) -> Self {
        let players = setup.entrants.iter().enumerate().filter(|(_, entrant)| entrant.player.is_some());
        Self::for_cars(players.map(|(car, _)| car))
    }

    pub fn for_cars(cars: impl Iterator<Item = CarId>) -> Self {
        Self { traces: cars.map(|car| (car, GhostPoses::default())).collect() }
    }

    pub fn validate(&self, setup: &RaceSetup) -> Result<(), Fault> {
        let fits = self.cars().eq(Self::for_players(setup).cars());
        if fits { Ok(()) } else { Err(Fault::new("tracer", text!("ghost-of-other-cars"))) }
    }

    pub fn cars(&self) -> impl Iterator<Item = CarId> {
        self.traces.iter().map(|(car, _)| *car)
    }

    pub fn note_step(
        &mut self,
        situation: &Situation,
        events: &[Event],
        prepared: &PreparedRace,
    ) -> Vec<(CarId, Ghost)> {
        let mut ghosts = Vec::new();
        for (own, GhostPoses(trace)) in &mut self.traces {
            let lap = events.iter().find_map(|event| match event.kind {
                EventKind::Lap { car, time, .. } if car == *own => Some(time),
                _ => None,
            });
            if lap.is_some() || situation.tick.is_multiple_of(POSE_PERIOD_TICKS) && trace.len() < MAX_POSES {
                trace.push(GhostPose::of(situation, *own, prepared));
            }
            if let Some(time) = lap {
                let began_s = situation.race_s() - time.time_s;
                let is_whole = trace[0].time_s < began_s + time::seconds(POSE_PERIOD_TICKS);
                let ghost = Ghost::from_trace(trace, time, situation.race_s(), &prepared.track)
                    .filter(|_| time.valid && is_whole);
                ghosts.extend(ghost.map(|ghost| (*own, ghost)));
                trace.drain(..trace.len().saturating_sub(2));
            }
        }
        ghosts
    }

    pub fn cut_back_to(&mut self, race_s: f64) {
        self.traces.iter_mut().for_each(|(_, trace)| trace.0.retain(|pose| pose.time_s <= race_s));
    }

    /// The laps that have begun will make no ghost.
    pub(super) fn forget_laps_under_way(&mut self) {
        self.traces.iter_mut().for_each(|(_, trace)| trace.0.clear());
    }
}

//! One session on the track, qualifying or race, from its set-up to its results.

use std::sync::Arc;
use std::time::Instant;

use bytes::Bytes;

use super::points::{self, Scorer};
use crate::net::lobby::{Plan, RaceResults, ResultRow};
use crate::net::race::RaceServer;
use crate::sim::race::{Preparation, PreparedRace};
use crate::sim::situation::{CarId, CarStatus, Situation};

pub(super) struct Contest {
    /// With the votes counted.
    pub plan: Plan,
    pub is_qualifying: bool,
    /// The messages that carry it and its files, which every client shares.
    pub setup: Vec<Bytes>,
    /// Who has each car, and their name.
    pub holders: Vec<(Scorer, String)>,
    pub opened_at: Instant,
    pub first_loaded_at: Option<Instant>,
    /// When it last had anyone to race for.
    pub attended_at: Instant,
    pub progress: Progress,
}

pub(super) enum Progress {
    Preparing(Box<Preparation>),
    /// For the players to load it.
    Waiting(Arc<PreparedRace>),
    Running(Box<Running>),
}

pub(super) struct Running {
    /// Its time counts from `started_at`.
    pub race: RaceServer,
    pub started_at: Instant,
    pub ended_at: Option<Instant>,
}

impl Contest {
    pub fn running(&self) -> Option<&Running> {
        if let Progress::Running(running) = &self.progress { Some(running) } else { None }
    }

    pub fn running_mut(&mut self) -> Option<&mut Running> {
        if let Progress::Running(running) = &mut self.progress { Some(running) } else { None }
    }

    pub fn is_over(&self) -> bool {
        self.running().is_some_and(|running| running.race.is_over())
    }

    /// The robots' cars that are still in the race, from the back.
    pub fn free_cars(&self) -> Vec<CarId> {
        let is_robots = |car: &CarId| matches!(self.holders[*car].0, Scorer::Robot(_));
        let Some(running) = self.running() else { return (0..self.holders.len()).rev().filter(is_robots).collect() };
        let situation = running.race.race().situation();
        let is_running = |car: &CarId| situation.cars[*car].progress.status == CarStatus::Running;
        situation.standings.iter().rev().copied().filter(is_robots).filter(is_running).collect()
    }

    pub fn results(&self, number: u32, track: &str, situation: &Situation) -> RaceResults {
        let row = |(place, car): (usize, &CarId)| {
            let progress = &situation.cars[*car].progress;
            let (scorer, name) = &self.holders[*car];
            let scores = !self.is_qualifying && progress.status == CarStatus::Finished;
            ResultRow {
                car: *car,
                name: name.clone(),
                is_robot: matches!(scorer, Scorer::Robot(_)),
                status: progress.status,
                laps: progress.laps,
                time_s: progress.total_s,
                best_lap_s: progress.best_lap.map(|lap| lap.time_s),
                points: if scores { points::for_place(place) } else { 0 },
            }
        };
        let rows = situation.standings.iter().enumerate().map(row).collect();
        RaceResults {
            number,
            track: track.into(),
            is_qualifying: self.is_qualifying,
            is_complete: self.is_over(),
            rows,
        }
    }
}

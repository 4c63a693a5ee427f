//! How far the player has got in each championship, and the standings that follow from it.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::file::{Championship, PLAYER, standing_name};
use super::rally::{RallyLog, StageRun};
use super::service::{Repair, Service};
use crate::base::{Fault, FileError};
use crate::game::level::Level;
use crate::sim::race::{Contest, RaceSetup};
use crate::sim::situation::{CarId, CarStatus, Situation};
use crate::store::{Contents, Encoding, Format};

/// By the championship's id.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Seasons {
    pub seasons: BTreeMap<String, Season>,
}

impl Format for Seasons {
    const NAME: &str = "championship seasons";
    const VERSION: u32 = 2;
    const ENCODING: Encoding = Encoding::Text;

    /// Version 1 had no levels or rallies.
    fn upgrade(older: &Contents) -> Result<Self, FileError> {
        older.read()
    }

    fn validate(&self) -> Result<(), Fault> {
        self.seasons.values().try_for_each(Season::validate).map_err(|fault| Fault::new("seasons", fault.into()))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Season {
    /// Those who finished each round, in order. Names outlast an edit to the championship's file.
    finishers: Vec<Vec<String>>,
    /// The player's best place in any whole season.
    pub best_place: Option<usize>,
    /// Absent for the championship's own.
    level: Option<Level>,
    rally: RallyLog,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    /// An index into the entry list.
    pub driver: CarId,
    pub is_player: bool,
    pub points: u64,
    /// In a rally, over all its stages so far.
    pub time_s: Option<f64>,
    /// In each round run, from 1.
    pub places: Vec<Option<usize>>,
}

impl Season {
    pub(in crate::game) fn validate(&self) -> Result<(), Fault> {
        self.level.map_or(Ok(()), Level::validate).and(self.rally.validate())
    }

    pub fn rounds_run(&self) -> usize {
        self.finishers.len()
    }

    pub fn level(&self, championship: &Championship) -> Level {
        self.level.unwrap_or(Level::Skill(championship.skill))
    }

    /// It does nothing once a round has been run.
    pub fn choose_level(&mut self, level: Level) {
        if self.rounds_run() == 0 {
            self.level = Some(level);
        }
    }

    pub fn is_over(&self, championship: &Championship) -> bool {
        self.rounds_run() >= championship.rounds.len()
    }

    /// Clears only the standings that the player was `shown`, and not any that another copy of the game has since run.
    pub fn start_again(&mut self, shown: &Self) {
        if self.finishers == shown.finishers {
            self.finishers.clear();
            self.rally = RallyLog::default();
        }
    }

    /// The names of those who score, in order. Cars that are still racing are placed as they stand.
    pub fn finishers(setup: &RaceSetup, end: &Situation) -> Vec<String> {
        let is_knockout = setup.rules.contest == Contest::Elimination;
        let is_placed = |car: &&CarId| {
            is_knockout || matches!(end.cars[**car].progress.status, CarStatus::Finished | CarStatus::Running)
        };
        end.standings.iter().filter(is_placed).map(|car| standing_name(&setup.entrants[*car]).into()).collect()
    }

    /// Counts a round only if it is the next one, so that an old saved race can't score twice.
    pub fn score(&mut self, championship: &Championship, round: usize, finishers: &[String], runs: &[StageRun]) {
        if round == self.rounds_run() {
            self.finishers.push(finishers.into());
            if championship.rally {
                self.rally.add_stage(runs);
            }
        }
        if self.is_over(championship) {
            let place = self.player_place(championship);
            self.best_place = Some(self.best_place.map_or(place, |best| best.min(place)));
        }
    }

    /// Of a driver's car, between two stages of a rally.
    pub(in crate::game) fn service(&self, driver: &str) -> Option<&Service> {
        self.rally.services.get(driver)
    }

    pub fn player_service(&self) -> Option<&Service> {
        self.service(PLAYER)
    }

    pub fn order_repair(&mut self, repair: Repair, is_wanted: bool) {
        if let Some(service) = self.rally.services.get_mut(PLAYER) {
            service.order(repair, is_wanted);
        }
    }

    /// From 1.
    pub fn player_place(&self, championship: &Championship) -> usize {
        self.standings(championship).iter().take_while(|standing| !standing.is_player).count() + 1
    }

    /// By points, or in a rally by time, then by most wins, most second places and so on. Before any round the player is last.
    pub fn standings(&self, championship: &Championship) -> Vec<Standing> {
        let standing = |(driver, name): (usize, &str)| {
            let ranks = self.finishers.iter().map(|round| round.iter().position(|finisher| finisher == name));
            let points =
                ranks.clone().filter_map(|rank| championship.points.get(rank?)).map(|points| u64::from(*points));
            Standing {
                driver,
                is_player: name == PLAYER,
                points: if championship.rally { 0 } else { points.sum() },
                time_s: championship.rally.then(|| self.rally.total_s(name)),
                places: ranks.map(|rank| Some(rank? + 1)).collect(),
            }
        };
        let mut standings: Vec<Standing> = championship.drivers().enumerate().map(standing).collect();
        standings.sort_by_cached_key(|standing| {
            let mut places: Vec<usize> = standing.places.iter().map(|place| place.unwrap_or(usize::MAX)).collect();
            places.sort_unstable();
            let time_ms = standing.time_s.map(|time_s| (time_s * 1e3).round() as u64);
            (time_ms, Reverse(standing.points), places, standing.is_player)
        });
        standings
    }
}

//! What a rally keeps from stage to stage: each driver's times, and the state of each car.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::file::standing_name;
use super::service::Service;
use crate::base::{Fault, require_within};
use crate::sim::race::PreparedRace;
use crate::sim::situation::{CarStatus, Damage, Gap, Situation};

/// A car that doesn't finish a stage is given the slowest time and this much more, and is mended for the next.
pub const RETIREMENT_S: f64 = 60.0;
const LONGEST_STAGE_S: f64 = 1e6;

/// How one car's stage ended.
#[derive(Clone, Debug, PartialEq)]
pub struct StageRun {
    pub driver: String,
    pub time_s: f64,
    pub damage: Damage,
}

impl StageRun {
    pub fn all(prepared: &PreparedRace, end: &Situation) -> Vec<Self> {
        let progress = |car: usize| &end.cars[car].progress;
        let finished_s = |car: usize| progress(car).total_s.filter(|_| progress(car).status == CarStatus::Finished);
        // One that is still on its way, when the player leaves, is taken to keep its gap to the leader.
        let expected_s = |car: usize| {
            let leader_s = finished_s(end.standings[0]).filter(|_| progress(car).status == CarStatus::Running)?;
            let Gap::Seconds(gap_s) = progress(car).behind_leader else { return None };
            Some(leader_s + gap_s)
        };
        let times_s: Vec<Option<f64>> = (0..end.cars.len()).map(|car| finished_s(car).or(expected_s(car))).collect();
        let slowest_s = times_s.iter().flatten().copied().fold(prepared.plan_of(0).lap_s, f64::max);
        let run = |(car, time_s): (usize, &Option<f64>)| Self {
            driver: standing_name(&prepared.setup.entrants[car]).into(),
            time_s: time_s.unwrap_or(slowest_s + RETIREMENT_S),
            damage: time_s.map(|_| Damage::of(&end.cars[car].condition)).unwrap_or_default(),
        };
        times_s.iter().enumerate().map(run).collect()
    }
}

/// By the drivers' names, which outlast an edit to the rally's file.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct RallyLog {
    /// For each stage that has been run, with penalties.
    times_s: Vec<BTreeMap<String, f64>>,
    /// Before the next stage.
    pub services: BTreeMap<String, Service>,
}

impl RallyLog {
    pub fn add_stage(&mut self, runs: &[StageRun]) {
        let late_s = |run: &StageRun| self.services.get(&run.driver).map_or(0.0, Service::penalty_s);
        self.times_s.push(runs.iter().map(|run| (run.driver.clone(), run.time_s + late_s(run))).collect());
        self.services = runs.iter().map(|run| (run.driver.clone(), Service::usual(run.damage))).collect();
    }

    /// A driver who has been added to the file since counts as retired from the stages before.
    pub fn total_s(&self, driver: &str) -> f64 {
        let missed_s = |stage: &BTreeMap<String, f64>| stage.values().copied().fold(0.0, f64::max) + RETIREMENT_S;
        self.times_s.iter().map(|stage| stage.get(driver).copied().unwrap_or_else(|| missed_s(stage))).sum()
    }

    pub fn validate(&self) -> Result<(), Fault> {
        let mut times_s = self.times_s.iter().flat_map(BTreeMap::values);
        times_s.try_for_each(|time_s| require_within("times_s", *time_s, 0.0..=LONGEST_STAGE_S))?;
        self.services.values().try_for_each(|service| service.damage.validate())
    }
}

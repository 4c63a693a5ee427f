//! How a simulated race ended, as JSON or as a table.

use std::fmt;

use serde::Serialize;

use crate::base::math::rounded;
use crate::base::time::{self, ROBOT_PERIOD_TICKS, Tick};
use crate::platform::ThreadMode;
use crate::replay::{MAX_RECORDING_MIB, Replay};
use crate::sim::race::Race;
use crate::sim::situation::{CarId, CarStatus};
use crate::sim::track::SECTORS;
use crate::ui::format;

/// Steps and time count from the green light.
#[derive(Serialize)]
pub struct Results {
    threading: ThreadMode,
    steps: Tick,
    robot_steps: Tick,
    race_s: f64,
    state_hash: String,
    /// In finishing order.
    cars: Vec<Row>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub replay: Option<ReplayExtent>,
}

/// How much of the race its replay holds. Times count from the grid, as the replay's do.
#[derive(Serialize)]
pub struct ReplayExtent {
    duration_s: f64,
    cut_off: bool,
    #[serde(skip)]
    whole_s: f64,
}

impl ReplayExtent {
    fn of(replay: &Replay, race: &Race) -> Self {
        let whole_s = time::seconds(race.situation().tick);
        Self { duration_s: rounded(replay.duration_s(), 3), cut_off: replay.duration_s() < whole_s, whole_s }
    }

    pub fn warning(&self) -> Option<String> {
        let Self { duration_s, cut_off, whole_s } = self;
        cut_off.then(|| {
            format!(
                "the replay is cut off after {duration_s:.0} s of {whole_s:.0} s, where it reached its limit of \
                 {MAX_RECORDING_MIB} MiB; use fewer cars or laps to record a whole race"
            )
        })
    }
}

#[derive(Serialize)]
struct Row {
    car: CarId,
    name: String,
    grid: usize,
    position: usize,
    status: CarStatus,
    laps: u32,
    time_s: Option<f64>,
    best_lap_s: Option<f64>,
    /// On a stage, from its own start to each split that it has passed, and to the finish.
    #[serde(skip_serializing_if = "Option::is_none")]
    splits_s: Option<Vec<f64>>,
    contacts: u32,
    contacts_at_fault: u32,
    resets: u32,
    pit_stops: u32,
    damage: f64,
    penalty_s: f64,
}

impl Results {
    pub fn of(race: &mut Race, threading: ThreadMode, replay: Option<&Replay>) -> Self {
        let state_hash = format!("{:016x}", race.state().hash());
        let situation = race.situation();
        let steps = situation.tick.saturating_sub(situation.green_tick);
        let cars = situation.standings.iter().map(|&car| Row::of(race, car)).collect();
        let replay = replay.map(|replay| ReplayExtent::of(replay, race));
        Self {
            threading,
            steps,
            robot_steps: steps / ROBOT_PERIOD_TICKS,
            race_s: situation.race_s(),
            state_hash,
            cars,
            replay,
        }
    }

    /// In finishing order. Online, a player may have taken over a robot's car.
    pub fn rename(&mut self, names: impl Iterator<Item = String>) {
        self.cars.iter_mut().zip(names).for_each(|(row, name)| row.name = name);
    }
}

impl Row {
    fn of(race: &Race, car: CarId) -> Self {
        let entrant = &race.prepared().setup.entrants[car];
        let own = &race.situation().cars[car];
        let to_the_millisecond = |time_s: f64| rounded(time_s, 3);
        let splits_s = (0..SECTORS).filter_map(|sector| own.progress.split_s(sector)).map(to_the_millisecond);
        Self {
            car,
            name: entrant.name.clone(),
            grid: entrant.grid_slot + 1,
            position: own.progress.position,
            status: own.progress.status,
            laps: own.progress.laps,
            time_s: own.progress.total_s.map(to_the_millisecond),
            best_lap_s: own.progress.best_lap.map(|lap| to_the_millisecond(lap.time_s)),
            splits_s: race.prepared().track.is_open.then(|| splits_s.collect()),
            contacts: own.progress.contacts,
            contacts_at_fault: own.progress.contacts_at_fault,
            resets: own.progress.resets,
            pit_stops: own.pit.stops,
            damage: own.condition.damage,
            penalty_s: own.progress.penalty_s,
        }
    }
}

impl fmt::Display for Results {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, " Pos  Driver            Grid  Laps          Time   Best lap  Contacts  Resets  Stops  Damage")?;
        for Row {
            position, name, grid, laps, contacts, resets, pit_stops, damage, status, time_s, best_lap_s, ..
        } in &self.cars
        {
            let time = match status {
                CarStatus::Finished => format::optional_time(*time_s),
                CarStatus::Running => "running".into(),
                CarStatus::Retired => "retired".into(),
                CarStatus::Disqualified => "disqualified".into(),
            };
            let best = format::optional_time(*best_lap_s);
            let percent = damage * 100.0;
            write!(out, "{position:4}  {name:16}  {grid:4}  {laps:4}  {time:>12}  {best:>9}")?;
            writeln!(out, "  {contacts:8}  {resets:6}  {pit_stops:5}  {percent:5.0}%")?;
        }
        write!(out, "{} steps in {} mode; state hash {}", self.steps, self.threading, self.state_hash)
    }
}

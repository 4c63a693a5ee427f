//! What stays fixed through a race, and the work of deriving it.

use std::sync::Arc;

use super::RaceSetup;
use super::contest::Contest;
use super::reference_lap::ReferenceLap;
use super::showers::Showers;
use crate::base::Fault;
use crate::base::time::{Tick, seconds, ticks};
use crate::language::text;
use crate::sim::car::{CarSpec, Setup};
use crate::sim::physics::{CarModel, Walls};
use crate::sim::robot::{Entry, Errand, Field, Plan, Planner, Robot, fuel_for_laps_l};
use crate::sim::situation::{CarId, CarSituation, Situation};
use crate::sim::track::Track;

/// However high the rate of fuel use, a full tank lasts this many laps, so that a car can always reach the pits.
const LEAST_TANK_LAPS: f64 = 3.0;
/// Where there is no pit lane, a full tank lasts the race with this to spare.
const NO_STOP_RESERVE: f64 = 1.5;
/// The weather of a practice is drawn as for a race of this many laps.
const PRACTICE_WEATHER_LAPS: u32 = 10;

/// Derived from the set-up alone, and shared between threads.
#[derive(Debug)]
pub struct PreparedRace {
    pub setup: RaceSetup,
    pub track: Track,
    pub(super) walls: Walls,
    pub(super) field: Field,
    pub(super) showers: Showers,
    pub(super) reference_lap: ReferenceLap,
    /// From one car's start to the next. Absent where they start together.
    pub(super) interval_ticks: Option<Tick>,
}

impl PreparedRace {
    /// Runs a whole [`Preparation`] at once.
    pub fn prepare(setup: RaceSetup) -> Result<Arc<Self>, Fault> {
        let mut preparation = Preparation::new(setup);
        loop {
            if let Some(prepared) = preparation.advance()? {
                return Ok(prepared);
            }
        }
    }

    /// The same track, car and rules with other drivers, and none of the planning. It is for one kind of car, as built.
    #[cfg(feature = "internals")]
    pub fn with_entrants(&self, entrants: Vec<super::Entrant>, seed: u64) -> Arc<Self> {
        let Entry { model, plan, .. } = &self.field.entries[0];
        let setup = RaceSetup { entrants, seed, ..self.setup.clone() };
        Arc::new(Self::new(setup, self.track.clone(), &[(Arc::clone(model), Arc::clone(plan))]))
    }

    pub fn spec_of(&self, car: CarId) -> &CarSpec {
        &self.model_of(car).spec
    }

    #[inline]
    pub fn model_of(&self, car: CarId) -> &CarModel {
        &self.field.entries[car].model
    }

    pub fn plan_of(&self, car: CarId) -> &Plan {
        &self.field.entries[car].plan
    }

    /// The race time at which a car starts, which is zero unless they go at intervals.
    pub fn start_s(&self, car: CarId) -> f64 {
        self.field.entries[car].start_s
    }

    /// An estimate of what a car burns in a lap.
    pub fn fuel_per_lap_l(&self, car: CarId) -> f64 {
        fuel_for_laps_l(&self.field.entries[car], 1.0)
    }

    /// Whether its tank will soon be dry, and before the flag.
    pub fn is_short_of_fuel(&self, car: CarId, state: &CarSituation) -> bool {
        const LOW_FUEL_LAPS: f64 = 2.0;
        let laps_run = state.progress.distance_m / self.track.length_m;
        let laps_to_go = self.setup.session.laps().map_or(f64::MAX, |laps| f64::from(laps) - laps_run);
        state.condition.fuel_l < self.fuel_per_lap_l(car) * laps_to_go.min(LOW_FUEL_LAPS)
    }

    pub fn is_on_last_lap(&self, state: &CarSituation) -> bool {
        self.setup.session.laps().is_some_and(|laps| state.progress.laps + 1 >= laps)
    }

    /// Lets one robot decide what to do in a situation.
    pub fn think(&self, robot: &mut Robot, situation: &Situation) {
        robot.think(&self.track, &self.field, situation);
    }

    fn new(setup: RaceSetup, track: Track, kinds: &[(Arc<CarModel>, Arc<Plan>)]) -> Self {
        let tank_laps = match (track.pit_lane, setup.session.laps()) {
            (Some(_), _) => LEAST_TANK_LAPS,
            (None, laps) => laps.map_or(f64::INFINITY, |laps| f64::from(laps + 2) * NO_STOP_RESERVE),
        };
        let interval_ticks = setup.start_interval_s().map(ticks);
        let entries = setup.entrants.iter().map(|entrant| {
            // The plan is made for the car's own set-up, which is near enough for any other.
            let (mut model, plan) = kinds[entrant.car].clone();
            if entrant.setup != Setup::default() {
                model = Arc::new(CarModel::new(&model.spec, &entrant.setup, model.level));
            }
            let start_s = seconds(entrant.grid_slot as Tick * interval_ticks.unwrap_or(0));
            let mut entry = Entry { fuel_rate: 1.0, start_s, ..Entry::new(model, plan, entrant.character) };
            entry.fuel_rate =
                setup.rules.fuel_rate.min(entry.model.spec.capacity_l() / fuel_for_laps_l(&entry, tank_laps));
            entry
        });
        let errand = match setup.rules.contest {
            Contest::Passing { .. } => Errand::Pass,
            Contest::Tow => Errand::Follow,
            _ => Errand::Race,
        };
        let field =
            Field { entries: entries.collect(), laps: setup.session.laps(), is_race: setup.is_mass_start(), errand };
        let showers = Showers::new(
            setup.rules.weather,
            setup.seed,
            kinds[0].1.lap_s * f64::from(field.laps.unwrap_or(PRACTICE_WEATHER_LAPS)),
        );
        let reference_lap = ReferenceLap::new(&track, &kinds[0].1.speeds_mps);
        Self { walls: Walls::new(&track), field, showers, reference_lap, interval_ticks, setup, track }
    }
}

/// Builds a [`PreparedRace`] in short steps, so that a loading screen can draw between them.
pub struct Preparation {
    setup: RaceSetup,
    track: Option<Track>,
    planning: Option<(CarModel, Planner)>,
    /// The model and plan of each kind of car that is done so far.
    kinds: Vec<(Arc<CarModel>, Arc<Plan>)>,
}

impl Preparation {
    pub fn new(mut setup: RaceSetup) -> Self {
        setup.fit_laps_to_track();
        Self { setup, track: None, planning: None, kinds: Vec::new() }
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        let planning = self.planning.as_ref().map_or(0.0, |(_, planner)| planner.progress());
        (self.kinds.len() as f64 + planning) / self.setup.cars.len().max(1) as f64
    }

    /// Does a few milliseconds of work, and returns the race once it is ready.
    pub fn advance(&mut self) -> Result<Option<Arc<PreparedRace>>, Fault> {
        let Some(track) = &self.track else {
            self.track = Some(self.build_track()?);
            return Ok(None);
        };
        let Some(spec) = self.setup.cars.get(self.kinds.len()) else {
            return Ok(Some(Arc::new(PreparedRace::new(self.setup.clone(), track.clone(), &self.kinds))));
        };
        let (model, planner) = self.planning.get_or_insert_with(|| {
            let model = CarModel::new(spec, &Setup::default(), self.setup.rules.physics);
            let planner = Planner::new(track, &model);
            (model, planner)
        });
        if let Some(plan) = planner.advance(track, model) {
            self.kinds.push((Arc::new(model.clone()), Arc::new(plan)));
            self.planning = None;
        }
        Ok(None)
    }

    fn build_track(&self) -> Result<Track, Fault> {
        self.setup.validate()?;
        let track = Track::build(&self.setup.track, self.setup.reverse)?;
        let count = self.setup.entrants.len();
        let capacity = track.grid_capacity();
        if count > capacity {
            return Err(Fault::new("cars", text!("entry-grid-full", capacity = capacity, count = count)));
        }
        Ok(track)
    }
}

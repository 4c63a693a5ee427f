//! What the golden runs share. Their tracks and cars are the tests' own, so that shipped ones may be tuned freely.

use std::path::PathBuf;

use twincam::internals::base::time::{ROBOT_PERIOD_TICKS, ticks};
use twincam::internals::content::Catalogue;
use twincam::internals::sim::car::Assists;
use twincam::internals::sim::race::{GridOrder, Lineup, PreparedRace, Race, RaceSetup, Rules, Session};
use twincam::internals::sim::situation::{Event, EventKind};

pub const BAY: &str = "samples/0.1.0/track.ron";
pub const CROSSOVER: &str = "golden/crossover.ron";
pub const REAR_DRIVE: &str = "samples/0.1.0/car.ron";
pub const FRONT_DRIVE: &str = "golden/front-drive.ron";
pub const ALL_DRIVE: &str = "golden/all-drive.ron";

/// No golden run takes this long.
const LONGEST_S: f64 = 900.0;

pub fn tests_folder() -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("tests")
}

/// A race in the terms of `twincam simulate`'s flags, and with players.
#[derive(Clone)]
pub struct Scenario {
    pub track: &'static str,
    pub reverse: bool,
    pub cars: &'static [&'static str],
    pub players: Vec<Assists>,
    pub robots: usize,
    pub skill: f64,
    pub grid: GridOrder,
    pub session: Session,
    pub rules: Rules,
    pub seed: u64,
}

impl Default for Scenario {
    fn default() -> Self {
        Self {
            track: BAY,
            reverse: false,
            cars: &[REAR_DRIVE],
            players: Vec::new(),
            robots: 3,
            skill: 100.0,
            grid: GridOrder::FastestFirst,
            session: Session::Race { laps: 1 },
            rules: Rules::default(),
            seed: 1,
        }
    }
}

impl Scenario {
    pub fn start(self) -> Run {
        let Self { track, reverse, cars, players, robots, skill, grid, session, rules, seed } = self;
        let catalogue = Catalogue::shipped();
        let setup = RaceSetup {
            track: catalogue.find(tests_folder().join(track)).unwrap().spec,
            reverse,
            cars: cars.iter().map(|car| catalogue.find(tests_folder().join(car)).unwrap().spec).collect(),
            entrants: Lineup { players, robots, skill, grid, kinds_of_car: cars.len(), ..Lineup::default() }
                .entrants(seed),
            session,
            rules,
            seed,
        };
        Run { race: Race::new(PreparedRace::prepare(setup).unwrap()), events: Vec::new() }
    }
}

/// A race, and all that has happened in it.
pub struct Run {
    pub race: Race,
    events: Vec<Event>,
}

impl Run {
    /// Steps until `is_done`, and lets `drive` send commands fifty times a second.
    pub fn drive_until(&mut self, is_done: impl Fn(&Race) -> bool, mut drive: impl FnMut(&mut Race)) {
        while !is_done(&self.race) {
            let tick = self.race.situation().tick;
            assert!(tick < ticks(LONGEST_S), "the run never ended");
            if tick.is_multiple_of(ROBOT_PERIOD_TICKS) {
                drive(&mut self.race);
            }
            self.race.step(&mut self.events);
        }
    }

    pub fn has(&self, is_wanted: impl Fn(EventKind) -> bool) -> bool {
        self.events.iter().any(|event| is_wanted(event.kind))
    }
}

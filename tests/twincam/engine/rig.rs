//! A small race, a fake clock, and an engine that the test moves frame by frame.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};

use twincam::internals::base::time::Tick;
use twincam::internals::content::Catalogue;
use twincam::internals::engine::{Clock, Engine, Extras};
use twincam::internals::platform::{ThreadPlan, Threading};
use twincam::internals::sim::car::{Assists, CarSpec, DriverInput};
use twincam::internals::sim::race::{GridOrder, Lineup, PreparedRace, Race, RaceSetup, Rules, Session};
use twincam::internals::sim::situation::{CarId, Command, Event};
use twincam::internals::sim::track::TrackSpec;

pub const PLAYER: CarId = 0;
pub const MODES: [Threading; 3] = [Threading::Mono, Threading::Dual, Threading::Multi];
pub const FRAME: Duration = Duration::from_millis(20);
pub const ALL_EXTRAS: Extras = Extras { record: true, spool: None, rewind: true };
/// Only a hang takes this long, however busy the machine.
const PATIENCE: Duration = Duration::from_secs(300);
const NAP: Duration = Duration::from_micros(100);

pub type Script = Vec<(Tick, Command)>;

/// A player on pole position, ahead of the robots.
pub fn prepared(robots: usize, laps: u32, seed: u64) -> Arc<PreparedRace> {
    let catalogue = Catalogue::shipped();
    let lineup =
        Lineup { players: vec![Assists::default()], robots, skill: 90.0, grid: GridOrder::Random, ..Lineup::default() };
    let mut entrants = lineup.entrants(seed);
    entrants.iter_mut().for_each(|entrant| entrant.grid_slot = (entrant.grid_slot + 1) % (robots + 1));
    let setup = RaceSetup {
        track: catalogue.find::<TrackSpec>("thimble").unwrap().spec,
        reverse: false,
        cars: vec![catalogue.find::<CarSpec>("gt").unwrap().spec],
        entrants,
        session: Session::Race { laps },
        rules: Rules::default(),
        seed,
    };
    PreparedRace::prepare(setup).unwrap()
}

/// One lap with three robots.
pub fn small_race() -> Race {
    static PREPARED: LazyLock<Arc<PreparedRace>> = LazyLock::new(|| prepared(3, 1, 1));
    Race::new(Arc::clone(&PREPARED))
}

pub fn plan(threading: Threading) -> ThreadPlan {
    ThreadPlan::new(threading, false).with_robot_threads(Some(2))
}

/// The player pulls away, swerves across the field into the barrier, resets, and hands over to the autopilot.
pub fn rough_driving(green_tick: Tick) -> Script {
    let flat_out = DriverInput { accelerate: true, ..DriverInput::default() };
    vec![
        (green_tick, Command::Input(PLAYER, flat_out)),
        (green_tick + 403, Command::Input(PLAYER, DriverInput { right: true, ..flat_out })),
        (green_tick + 907, Command::Input(PLAYER, flat_out)),
        (green_tick + 2801, Command::Reset(PLAYER)),
        (green_tick + 2803, Command::Autopilot(PLAYER, true)),
    ]
}

/// Steps a race by hand, with no engine, and returns its events.
pub fn step_plainly(race: &mut Race, script: &Script, until: Tick) -> Vec<Event> {
    let mut events = Vec::new();
    for tick in race.situation().tick..until {
        script.iter().filter(|(at, _)| *at == tick).for_each(|(_, command)| race.apply(*command));
        race.step(&mut events);
    }
    events
}

pub fn wait_until(mut is_done: impl FnMut() -> bool) {
    let started = Instant::now();
    while !is_done() {
        assert!(started.elapsed() < PATIENCE, "it hangs");
        std::thread::sleep(NAP);
    }
}

#[derive(Default)]
pub struct FakeClock {
    now_ns: AtomicU64,
    /// Each reading takes this long, which makes every step as costly as a test likes.
    pub reading_cost_ns: AtomicU64,
    pub readings: AtomicU64,
    /// Where set, a sleep passes its time and this much more. Otherwise only the test moves the clock.
    oversleep: Option<Duration>,
}

impl FakeClock {
    pub fn oversleeping(oversleep: Duration) -> Self {
        Self { oversleep: Some(oversleep), ..Self::default() }
    }

    pub fn pass(&self, time: Duration) {
        self.now_ns.fetch_add(time.as_nanos() as u64, Ordering::SeqCst);
    }

    pub fn peek(&self) -> Duration {
        Duration::from_nanos(self.now_ns.load(Ordering::SeqCst))
    }
}

impl Clock for FakeClock {
    fn now(&self) -> Duration {
        self.readings.fetch_add(1, Ordering::SeqCst);
        Duration::from_nanos(self.now_ns.fetch_add(self.reading_cost_ns.load(Ordering::SeqCst), Ordering::SeqCst))
    }

    fn sleep(&self, duration: Duration) {
        match self.oversleep {
            Some(oversleep) => self.pass(duration + oversleep),
            None => std::thread::sleep(duration.min(NAP)),
        }
    }
}

pub struct Rig {
    pub engine: Engine,
    pub clock: Arc<FakeClock>,
    /// All that the frames so far have delivered, less what rewinds took back.
    pub events: Vec<Event>,
}

impl Rig {
    pub fn start(race: Race, plan: &ThreadPlan, extras: Extras) -> Self {
        let clock = Arc::new(FakeClock::default());
        Self { engine: Engine::start_with_clock(race, plan, extras, clock.clone()).unwrap(), clock, events: Vec::new() }
    }

    pub fn schedule(&self, script: &Script) {
        script.iter().for_each(|(tick, command)| self.engine.remote().at(*tick).send(*command));
    }

    pub fn tick(&self) -> Tick {
        self.engine.situation().tick
    }

    pub fn frame(&mut self, time: Duration) {
        self.clock.pass(time);
        self.engine.update().unwrap();
        if let Some(tick) = self.engine.rewound_to() {
            self.events.retain(|event| event.tick <= tick);
        }
        self.events.extend(self.engine.events());
    }

    /// Draws frames `period` apart until `is_done`. The clock waits for simu, to which a run-away one is a suspend.
    pub fn frames_until(&mut self, period: Duration, is_done: impl Fn(&Engine) -> bool) {
        wait_until(|| {
            self.frame(if self.engine.situation_age().is_zero() { period } else { Duration::ZERO });
            is_done(&self.engine)
        });
    }

    /// Runs on, and leaves the race paused at exactly `tick`.
    pub fn run_to(&mut self, tick: Tick, period: Duration) {
        self.engine.remote().at(tick).set_paused(true);
        self.engine.remote().set_paused(false);
        self.frames_until(period, |engine| engine.status().paused && engine.situation().tick == tick);
    }

    pub fn hash(&mut self) -> u64 {
        self.engine.state_hash().unwrap()
    }
}

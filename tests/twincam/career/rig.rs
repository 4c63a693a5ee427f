//! A new profile, and two drivers for its car: the best robot, and the scripted player on keys.

use std::collections::VecDeque;

use tempfile::TempDir;
use twincam::internals::base::time::{ROBOT_PERIOD_S, ROBOT_PERIOD_TICKS};
use twincam::internals::content::Catalogue;
use twincam::internals::game::{Award, Library, Profile, RaceRequest, Stakes};
use twincam::internals::platform::{IoThread, JobPool, ThreadPlan, Threading};
use twincam::internals::sim::race::{Contest, PreparedRace, Race, Versions};
use twincam::internals::sim::robot::Character;
use twincam::internals::sim::situation::{CarSituation, CarStatus, Command, PitStatus};

use crate::key_driver::{CENTRING, KeyDriver, REACTION_S, Wish};
use crate::key_racer::among;

const STUCK_S: f64 = 3.0;
const LONGEST_RACE_S: f64 = 3600.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Driver {
    Autopilot,
    Keys,
}

pub struct Player {
    pub profile: Profile,
    pub library: Library,
    pub driven_s: f64,
    _io: IoThread,
    _home: TempDir,
}

impl Player {
    pub fn new() -> Self {
        let home = TempDir::new().unwrap();
        let plan = ThreadPlan::new(Threading::Mono, false);
        let io = IoThread::start(&plan).unwrap();
        Self {
            profile: Profile::open(home.path(), io.disk(), Versions::CURRENT),
            library: Library::new(Catalogue::new(home.path()), &JobPool::start(&plan).unwrap()),
            driven_s: 0.0,
            _io: io,
            _home: home,
        }
    }

    /// Drives to the flag, skips to the results, and keeps them as the game does.
    pub fn race(&mut self, mut request: RaceRequest, driver: Driver) -> Award {
        self.profile.fit_out(&mut request);
        request.setup.entrants[0].character = Character::default();
        let stakes = Stakes::of(&request.purpose.mode, &request.setup, &self.library, &self.profile).unwrap();
        let prepared = PreparedRace::prepare(request.setup).unwrap();
        let mut race = Race::new(prepared.clone());
        race.apply(Command::Autopilot(0, driver == Driver::Autopilot));
        let mut keys = Keys::default();
        let mut events = Vec::new();
        while race.situation().cars[0].progress.status == CarStatus::Running {
            assert!(race.situation().race_s() < LONGEST_RACE_S);
            if driver == Driver::Keys {
                keys.press(&mut race);
            }
            events.clear();
            (0..ROBOT_PERIOD_TICKS).for_each(|_| race.step(&mut events));
        }
        self.driven_s += race.situation().race_s() - prepared.start_s(0);
        race.apply(Command::Conclude);
        stakes.settle(&mut self.profile, &prepared, race.situation(), 0)
    }
}

/// It sees the other cars late, as it does its own.
#[derive(Default)]
struct Keys {
    driver: KeyDriver,
    seen: VecDeque<Vec<CarSituation>>,
    moving_at_s: f64,
}

impl Keys {
    fn press(&mut self, race: &mut Race) {
        let prepared = race.prepared().clone();
        let own = race.situation().cars[0];
        let now_s = race.situation().race_s();
        if own.motion.speed_mps() > 2.0 || own.pit.status != PitStatus::OnTrack {
            self.moving_at_s = now_s;
        } else if now_s > self.moving_at_s + STUCK_S {
            race.apply(Command::Reset(0));
            self.moving_at_s = now_s;
        }
        self.seen.push_back(race.situation().cars.clone());
        if self.seen.len() as f64 * ROBOT_PERIOD_S > REACTION_S {
            self.seen.pop_front();
        }
        let cars = &self.seen[0];
        let wish = match prepared.setup.rules.contest {
            Contest::Tow => in_tow(cars, &prepared),
            _ => to_the_pits(&cars[0], &prepared).unwrap_or_else(|| among(cars, &prepared, Wish::default())),
        };
        self.driver.press_keys(race, wish);
    }
}

fn aside_m(offset_m: f64, car: &CarSituation, prepared: &PreparedRace) -> f64 {
    offset_m - (1.0 - CENTRING) * prepared.plan_of(0).offsets_m[car.place.section]
}

fn in_tow(cars: &[CarSituation], prepared: &PreparedRace) -> Wish {
    const FOLLOWING_M: f64 = 16.0;
    let ahead_m = cars[1].progress.distance_m - cars[0].progress.distance_m;
    let most_mps = cars[1].motion.speed_mps() + (ahead_m - FOLLOWING_M) / 2.0;
    Wish { most_mps, aside_m: aside_m(cars[1].place.offset_m, &cars[1], prepared), ..Wish::default() }
}

/// For a car that has been given too little fuel, until it is back on the road.
fn to_the_pits(car: &CarSituation, prepared: &PreparedRace) -> Option<Wish> {
    const BRAKING_MPS2: f64 = 3.0;
    let lane = prepared.track.pit_lane.filter(|_| car.setup.fuel_share.is_some())?;
    let along_m = lane.along_m(car.place.distance_m + 0.5 * car.motion.speed_mps());
    let to_box_m = lane.box_along_m(0) - lane.along_m(car.place.distance_m);
    let is_due = car.pit.stops == 0 && car.progress.distance_m > prepared.track.length_m / 2.0;
    let to_lane = |share: f64| aside_m(lane.fast_lane_offset_m() * share.clamp(0.0, 1.0), car, prepared);
    let (aside_m, most_mps) = match car.pit.status {
        PitStatus::OnTrack if is_due && along_m < lane.walled_m()[0] + 20.0 => (to_lane(0.3 + along_m / 70.0), 20.0),
        PitStatus::OnTrack if is_due && along_m > prepared.track.length_m - 60.0 => (to_lane(0.3), 22.0),
        PitStatus::Arriving if to_box_m > 45.0 => (to_lane(1.0), 20.0),
        PitStatus::Arriving => {
            (aside_m(lane.box_offset_m(), car, prepared), (2.0 * BRAKING_MPS2 * (to_box_m - 2.0).max(0.0)).sqrt())
        }
        PitStatus::Serviced { .. } | PitStatus::Leaving => (to_lane(1.0), f64::MAX),
        PitStatus::OnTrack => return None,
    };
    Some(Wish { aside_m, most_mps, ..Wish::default() })
}

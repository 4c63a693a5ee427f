//! The scripted player in traffic, made erratic. Every few seconds it changes its pace and its line, and now and then
//! it brakes for no reason. It steers round a car that it is catching, and it too sees that car late.

use std::collections::VecDeque;
use std::ops::Range;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use twincam::internals::base::time::{ROBOT_PERIOD_S, ROBOT_PERIOD_TICKS};
use twincam::internals::sim::race::{PreparedRace, Race};
use twincam::internals::sim::situation::{CarSituation, CarStatus, Command, Event, EventKind, Phase};

use crate::key_driver::{CENTRING, KeyDriver, REACTION_S, Wish};

const WHIM_S: Range<f64> = 2.0..6.0;
const GRIP_SHARE: Range<f64> = 0.62..0.85;
const WANDER_M: f64 = 1.5;
/// This share of its whims begin by shedding this share of its speed, for this long.
const DAB_CHANCE: f64 = 0.08;
const DAB_SHARE: f64 = 0.12;
const DAB_S: f64 = 0.6;
/// It steers round a car within this distance and time of closing, by this much between centres.
const NEAR_M: f64 = 13.0;
const NEAR_S: f64 = 1.5;
const BERTH_M: f64 = 3.0;
const OVERLAP_M: f64 = 6.0;
const EDGE_M: f64 = 1.0;
/// Behind a car that is within this much of straight ahead, it closes what is beyond this gap in this time.
const IN_THE_WAY_M: f64 = 2.1;
const FOLLOWING_M: f64 = 7.0;
const CLOSING_S: f64 = 1.2;
/// It asks for a reset after this long below this speed.
const STUCK_S: f64 = 3.0;
const STUCK_MPS: f64 = 2.0;
const RIVAL_S: f64 = 2.0;

/// Car 0's race.
#[derive(Debug, Default)]
pub struct Fight {
    /// The share of it with a rival within 2 s.
    pub close_share: f64,
    pub passes: usize,
    pub times_passed: usize,
    pub contacts: u32,
    /// Contacts with it for which the stewards blamed a robot.
    pub robots_at_fault: usize,
    pub position: usize,
}

struct Whim {
    began_s: f64,
    until_s: f64,
    wish: Wish,
}

impl Whim {
    fn new(now_s: f64, speed_mps: f64, random: &mut Pcg64Mcg) -> Self {
        let dabs = random.random_bool(DAB_CHANCE) && now_s > 0.0;
        let wish = Wish {
            grip_share: random.random_range(GRIP_SHARE),
            aside_m: random.random_range(-WANDER_M..WANDER_M),
            most_mps: if dabs { speed_mps * (1.0 - DAB_SHARE) } else { f64::MAX },
        };
        Self { began_s: now_s, until_s: now_s + random.random_range(WHIM_S), wish }
    }

    fn wish(&self, now_s: f64) -> Wish {
        if now_s < self.began_s + DAB_S { self.wish } else { Wish { most_mps: f64::MAX, ..self.wish } }
    }
}

/// Drives car 0 to the flag. Also returns everything that happened.
pub fn race(mut race: Race) -> (Fight, Vec<Event>) {
    let prepared = race.prepared().clone();
    let mut random = Pcg64Mcg::seed_from_u64(prepared.setup.seed);
    let mut driver = KeyDriver::default();
    let mut whim = Whim::new(0.0, 0.0, &mut random);
    let mut seen = VecDeque::new();
    let mut events = Vec::new();
    let mut close_s = 0.0;
    let mut moving_at_s = 0.0;
    while race.situation().cars[0].progress.status == CarStatus::Running {
        let now_s = race.situation().race_s();
        let cars = race.situation().cars.clone();
        if now_s > whim.until_s {
            whim = Whim::new(now_s, cars[0].motion.speed_mps(), &mut random);
        }
        if race.situation().phase == Phase::Racing && has_a_rival(&cars) {
            close_s += ROBOT_PERIOD_S;
        }
        if cars[0].motion.speed_mps() > STUCK_MPS {
            moving_at_s = now_s;
        } else if now_s > moving_at_s + STUCK_S {
            race.apply(Command::Reset(0));
            moving_at_s = now_s;
        }
        seen.push_back(cars);
        if seen.len() as f64 * ROBOT_PERIOD_S > REACTION_S {
            seen.pop_front();
        }
        driver.press_keys(&mut race, among(&seen[0], &prepared, whim.wish(now_s)));
        (0..ROBOT_PERIOD_TICKS).for_each(|_| race.step(&mut events));
    }
    let count = |matches: fn(&EventKind) -> bool| events.iter().filter(|event| matches(&event.kind)).count();
    let progress = &race.situation().cars[0].progress;
    let fight = Fight {
        close_share: close_s / race.situation().race_s(),
        passes: count(|kind| matches!(kind, EventKind::Passed { car: 0, .. })),
        times_passed: count(|kind| matches!(kind, EventKind::Passed { other: 0, .. })),
        contacts: progress.contacts,
        robots_at_fault: count(|kind| matches!(kind, EventKind::Blamed { victim: 0, .. })),
        position: progress.position,
    };
    (fight, events)
}

fn has_a_rival(cars: &[CarSituation]) -> bool {
    let own = &cars[0];
    cars[1..].iter().any(|other| {
        let ahead_m = other.progress.distance_m - own.progress.distance_m;
        let chaser = if ahead_m > 0.0 { own } else { other };
        ahead_m.abs() < RIVAL_S * chaser.motion.speed_mps()
    })
}

/// Changes a wish to keep on the road and clear of the other cars.
pub fn among(cars: &[CarSituation], prepared: &PreparedRace, mut wish: Wish) -> Wish {
    let own = &cars[0];
    let usual_m = |car: &CarSituation| (1.0 - CENTRING) * prepared.plan_of(0).offsets_m[car.place.section];
    let [left_m, right_m] = prepared.track.sections[own.place.section].edges.both().map(|edge| edge.road_m - EDGE_M);
    let on_road = |aside_m: f64| aside_m.min((left_m - usual_m(own)).max(0.0)).max((-right_m - usual_m(own)).min(0.0));
    let own_aside_m = own.place.offset_m - usual_m(own);
    let mut nearest_m = f64::MAX;
    for other in cars[1..].iter().filter(|other| !other.intangible) {
        let ahead_m = prepared.track.gap_m(own.place.distance_m, other.place.distance_m);
        let closing_mps = own.motion.speed_mps() - other.motion.speed_mps();
        let their_aside_m = other.place.offset_m - usual_m(other);
        if ahead_m > 0.0 && (their_aside_m - own_aside_m).abs() < IN_THE_WAY_M {
            wish.most_mps = wish.most_mps.min(other.motion.speed_mps() + (ahead_m - FOLLOWING_M) / CLOSING_S);
        }
        let is_near = (-OVERLAP_M..NEAR_M + NEAR_S * closing_mps.max(0.0)).contains(&ahead_m);
        if !is_near || ahead_m.abs() > nearest_m {
            continue;
        }
        nearest_m = ahead_m.abs();
        let own_side = (own_aside_m - their_aside_m).signum();
        let has_room = |side: f64| on_road(their_aside_m + side * BERTH_M) == their_aside_m + side * BERTH_M;
        let side = if has_room(own_side) || ahead_m < OVERLAP_M { own_side } else { -own_side };
        wish.aside_m = their_aside_m + side * BERTH_M;
    }
    Wish { aside_m: on_road(wish.aside_m), ..wish }
}

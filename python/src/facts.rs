//! What each step comes to for an agent: the parts of its reward, whether it has ended, and where it stands.

use serde::{Deserialize, Serialize};
use twincam::internals::sim::race::Race;
use twincam::internals::sim::situation::{CarId, CarStatus};

use crate::options::Options;

/// Going back this far from the furthest that it has been is a failure.
const WRONG_WAY_M: f64 = 30.0;
/// Less than this in `stall_s` is a stall.
const HEADWAY_M: f64 = 1.0;

/// In the order of [`Facts::row`]. Those before `terminated` are the reward's parts.
pub const NAMES: [&str; 16] = [
    "progress_m",
    "time_s",
    "off_road_s",
    "contacts",
    "damage",
    "places",
    "finished",
    "failed",
    "terminated",
    "truncated",
    "distance_m",
    "speed_mps",
    "position",
    "laps",
    "last_lap_s",
    "race_s",
];

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Facts {
    now: Standing,
    before: Standing,
    /// The distance and the time at which it last made headway.
    furthest: (f64, f64),
    is_off_road: bool,
    /// A lapped car takes the flag short of the full distance.
    has_taken_flag: bool,
    has_finished: bool,
    has_failed: bool,
    is_truncated: bool,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
struct Standing {
    race_s: f64,
    distance_m: f64,
    speed_mps: f64,
    damage: f64,
    last_lap_s: f64,
    contacts: u32,
    resets: u32,
    position: u32,
    laps: u32,
}

impl Standing {
    fn of(race: &Race, id: CarId) -> Self {
        let car = &race.situation().cars[id];
        let progress = &car.progress;
        Self {
            race_s: race.situation().race_s(),
            distance_m: progress.distance_m,
            speed_mps: car.motion.speed_mps(),
            damage: car.condition.damage,
            last_lap_s: progress.last_lap.map_or(0.0, |lap| lap.time_s),
            contacts: progress.contacts,
            resets: progress.resets,
            position: progress.position as u32,
            laps: progress.laps,
        }
    }
}

impl Facts {
    pub fn at_start(race: &Race, id: CarId) -> Self {
        let now = Standing::of(race, id);
        Self { now, before: now, furthest: (now.distance_m, now.race_s), ..Self::default() }
    }

    pub fn has_ended(&self) -> bool {
        self.has_taken_flag || self.has_failed || self.is_truncated
    }

    pub fn follow(&mut self, race: &Race, id: CarId, options: &Options) {
        let car = &race.situation().cars[id];
        let now = Standing::of(race, id);
        self.before = std::mem::replace(&mut self.now, now);
        if now.distance_m > self.furthest.0 + HEADWAY_M {
            self.furthest = (now.distance_m, now.race_s);
        }
        let (furthest_m, furthest_at_s) = self.furthest;
        let outside_m = race.prepared().track.sections[car.place.section].off_road_m(car.place.offset_m);
        let is_lost = outside_m > options.off_road_m || now.distance_m < furthest_m - WRONG_WAY_M || now.resets > 0;
        let is_out_of_time = now.race_s >= options.max_s || now.race_s - furthest_at_s >= options.stall_s;
        self.is_off_road = outside_m > 0.0;
        self.has_taken_flag = car.progress.status == CarStatus::Finished;
        self.has_finished = self.has_taken_flag && now.laps >= options.laps;
        self.has_failed = !self.has_taken_flag && (is_lost || now.damage >= 1.0);
        // The race retires a car that is long overdue after the winner's flag.
        let is_overdue = car.progress.status != CarStatus::Running;
        self.is_truncated = (is_out_of_time || is_overdue) && !self.has_taken_flag && !self.has_failed;
    }

    pub fn row(&self) -> [f64; NAMES.len()] {
        let Self { now, before, .. } = self;
        let time_s = now.race_s - before.race_s;
        [
            now.distance_m - before.distance_m,
            time_s,
            if self.is_off_road { time_s } else { 0.0 },
            (now.contacts - before.contacts).into(),
            now.damage - before.damage,
            f64::from(before.position) - f64::from(now.position),
            self.has_finished.into(),
            self.has_failed.into(),
            (self.has_taken_flag || self.has_failed).into(),
            self.is_truncated.into(),
            now.distance_m,
            now.speed_mps,
            now.position.into(),
            now.laps.into(),
            now.last_lap_s,
            now.race_s,
        ]
    }
}

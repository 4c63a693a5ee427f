//! Time-trial medals, timed from a lap that the best robot drives in the same car.

use serde::{Deserialize, Serialize};

use crate::game::choices::Choices;
use crate::game::modes::Mode;
use crate::language::{Text, text};
use crate::platform::Job;
use crate::sim::car::{Assists, CarSpec};
use crate::sim::physics::PhysicsLevel;
use crate::sim::race::{Preparation, Race};
use crate::sim::robot::Character;
use crate::sim::situation::CarStatus;
use crate::sim::track::TrackSpec;

const TICKS_PER_STEP: usize = 500;
/// A robot with no clean lap after this many, or this long, sets the medals by its last lap, if it has driven one.
const MAX_LAPS: u32 = 3;
const MAX_RACE_S: f64 = 3600.0;

/// The better medal is the greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
}

impl Medal {
    pub const BEST_FIRST: [Self; 3] = [Self::Gold, Self::Silver, Self::Bronze];

    pub fn name(self) -> Text {
        match self {
            Self::Gold => text!("medal-gold"),
            Self::Silver => text!("medal-silver"),
            Self::Bronze => text!("medal-bronze"),
        }
    }

    /// The easiest that is better than `won`.
    pub fn after(won: Option<Self>) -> Option<Self> {
        Self::BEST_FIRST.into_iter().rfind(|medal| Some(*medal) > won)
    }

    /// How many times the robot's lap time it allows.
    fn allowance(self) -> f64 {
        match self {
            Self::Gold => 1.05,
            Self::Silver => 1.12,
            Self::Bronze => 1.22,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MedalTimes {
    robot_lap_s: f64,
}

impl MedalTimes {
    pub(super) fn from_robot_lap(robot_lap_s: f64) -> Self {
        Self { robot_lap_s }
    }

    pub(super) fn slower(self, factor: f64) -> Self {
        Self::from_robot_lap(self.robot_lap_s * factor)
    }

    /// The slowest lap that earns it.
    pub fn time_s(self, medal: Medal) -> f64 {
        (self.robot_lap_s * medal.allowance() * 10.0).ceil() / 10.0
    }

    pub fn earned(self, lap_s: f64) -> Option<Medal> {
        Medal::BEST_FIRST.into_iter().find(|medal| lap_s <= self.time_s(*medal))
    }
}

/// The job that drives the robot's lap.
pub enum MedalLap {
    Preparing(Box<Preparation>),
    Driving(Box<Race>),
}

impl MedalLap {
    /// Puts the best robot in a time trial's only car.
    pub fn new(track: &TrackSpec, reverse: bool, car: &CarSpec, level: PhysicsLevel) -> Self {
        let mut choices = Choices { reverse, ..Choices::default() };
        choices.rules.physics = level;
        let mut setup = choices.request(Mode::TimeTrial, track.clone(), vec![car.clone()], Assists::default(), 0).setup;
        for entrant in &mut setup.entrants {
            entrant.player = None;
            entrant.character = Character::default();
        }
        Self::Preparing(Box::new(Preparation::new(setup)))
    }
}

impl Job for MedalLap {
    type Output = Option<MedalTimes>;

    fn step(&mut self) -> Option<Self::Output> {
        match self {
            Self::Preparing(preparation) => {
                let Ok(prepared) = preparation.advance().transpose()? else { return Some(None) };
                *self = Self::Driving(Box::new(Race::new(prepared)));
                None
            }
            Self::Driving(race) => {
                let mut events = Vec::new();
                (0..TICKS_PER_STEP).for_each(|_| race.step(&mut events));
                let progress = &race.situation().cars[0].progress;
                let has_ended = progress.status != CarStatus::Running;
                let has_given_up = has_ended || progress.laps >= MAX_LAPS || race.situation().race_s() > MAX_RACE_S;
                let lap = progress.best_lap.or(progress.last_lap.filter(|_| has_given_up));
                let times = lap.map(|lap| MedalTimes::from_robot_lap(lap.time_s));
                (times.is_some() || has_given_up).then_some(times)
            }
        }
    }
}

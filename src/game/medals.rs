//! Time-trial medals, set from a lap that the best robot drives in the same car.

use crate::platform::Job;
use crate::sim::race::{Preparation, Race, RaceSetup};
use crate::sim::robot::Character;

const TICKS_PER_STEP: usize = 500;
/// A robot that has set no time in this many laps, or this long, sets no medals.
const MAX_LAPS: u32 = 3;
const MAX_RACE_S: f64 = 3600.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medal {
    Gold,
    Silver,
    Bronze,
}

impl Medal {
    pub const ALL: [Self; 3] = [Self::Gold, Self::Silver, Self::Bronze];

    pub fn name(self) -> &'static str {
        ["Gold", "Silver", "Bronze"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Medals {
    robot_lap_s: f64,
}

impl Medals {
    /// The slowest lap that earns it.
    pub fn time_s(self, medal: Medal) -> f64 {
        let allowance = [1.05, 1.12, 1.22][medal as usize];
        (self.robot_lap_s * allowance * 10.0).ceil() / 10.0
    }

    pub fn earned(self, lap_s: Option<f64>) -> Option<Medal> {
        Medal::ALL.into_iter().find(|medal| lap_s.is_some_and(|lap_s| lap_s <= self.time_s(*medal)))
    }

    /// The easiest that `lap_s` has not earned.
    pub fn next(self, lap_s: Option<f64>) -> Option<Medal> {
        Medal::ALL.into_iter().rfind(|medal| lap_s.is_none_or(|lap_s| lap_s > self.time_s(*medal)))
    }
}

/// The job that drives the robot's lap.
pub enum MedalLap {
    Preparing(Box<Preparation>),
    Driving(Box<Race>),
}

impl MedalLap {
    /// Puts the best robot in a time trial's only car.
    pub fn new(mut setup: RaceSetup) -> Self {
        (setup.entrants[0].player, setup.entrants[0].character, setup.seed) = (None, Character::default(), 0);
        Self::Preparing(Box::new(Preparation::new(setup)))
    }
}

impl Job for MedalLap {
    type Output = Option<Medals>;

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
                let medals = progress.best_lap.map(|lap| Medals { robot_lap_s: lap.time_s });
                (medals.is_some() || progress.laps >= MAX_LAPS || race.situation().race_s() > MAX_RACE_S)
                    .then_some(medals)
            }
        }
    }
}

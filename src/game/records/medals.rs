//! Time-trial medals, timed from a lap that the best robot drives in the same car.

use super::key::RecordKey;
use crate::game::choices::Choices;
use crate::game::medal::Medal;
use crate::game::modes::Mode;
use crate::platform::Job;
use crate::replay::{Ghost, LapTracer};
use crate::sim::car::{Assists, CarSpec};
use crate::sim::race::{Forecast, Preparation, Race};
use crate::sim::robot::Character;
use crate::sim::situation::CarStatus;
use crate::sim::track::TrackSpec;

const TICKS_PER_STEP: usize = 500;
/// A robot with no clean lap after this many, or this long, sets the medals by its last lap, if it has driven one.
const MAX_LAPS: u32 = 3;
const MAX_RACE_S: f64 = 3600.0;

/// How many times the robot's lap time a medal allows.
fn allowance(medal: Medal) -> f64 {
    match medal {
        Medal::Platinum => 1.0,
        Medal::Gold => 1.05,
        Medal::Silver => 1.12,
        Medal::Bronze => 1.22,
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MedalTimes {
    robot_lap_s: f64,
    /// Above 1 for a lap of another physics, which can't be said to have beaten the robot.
    leniency: f64,
}

impl MedalTimes {
    pub(super) fn from_robot_lap(robot_lap_s: f64) -> Self {
        Self { robot_lap_s, leniency: 1.0 }
    }

    pub(super) fn slower(self, factor: f64) -> Self {
        Self { leniency: self.leniency * factor, ..self }
    }

    pub fn robot_lap_s(self) -> f64 {
        self.robot_lap_s
    }

    /// The slowest lap that earns it.
    pub fn time_s(self, medal: Medal) -> f64 {
        match medal {
            Medal::Platinum => ((self.robot_lap_s * 1000.0).ceil() - 1.0) / 1000.0,
            _ => (self.robot_lap_s * self.leniency * allowance(medal) * 10.0).ceil() / 10.0,
        }
    }

    pub fn earned(self, lap_s: f64) -> Option<Medal> {
        let on_offer = if self.leniency > 1.0 { &Medal::PODIUM[..] } else { &Medal::BEST_FIRST };
        on_offer.iter().copied().find(|medal| lap_s <= self.time_s(*medal))
    }
}

/// The lap that the medals are timed from.
pub struct RobotLap {
    pub times: MedalTimes,
    /// Absent where the robot drove no clean lap.
    pub ghost: Option<Ghost>,
}

/// The job that drives the robot's lap.
pub enum MedalLap {
    Preparing(Box<Preparation>),
    Driving(Box<Race>, LapTracer),
}

impl MedalLap {
    /// Puts the best robot in a time trial's only car.
    pub fn new(key: &RecordKey, track: &TrackSpec, car: &CarSpec) -> Self {
        let mut choices = Choices { reverse: key.reverse, ..Choices::default() };
        choices.rules.physics = key.level().unwrap_or_default();
        let mut setup = choices.request(Mode::TimeTrial, track.clone(), vec![car.clone()], Assists::default(), 0).setup;
        setup.rules.weather = if key.wet { Forecast::Rain } else { Forecast::Dry };
        for entrant in &mut setup.entrants {
            entrant.player = None;
            entrant.character = Character::default();
        }
        Self::Preparing(Box::new(Preparation::new(setup)))
    }
}

impl Job for MedalLap {
    type Output = Option<RobotLap>;

    fn step(&mut self) -> Option<Self::Output> {
        match self {
            Self::Preparing(preparation) => {
                let Ok(prepared) = preparation.advance().transpose()? else { return Some(None) };
                *self = Self::Driving(Box::new(Race::new(prepared)), LapTracer::for_cars(0..1));
                None
            }
            Self::Driving(race, tracer) => {
                let mut events = Vec::new();
                let mut ghost = None;
                for _ in 0..TICKS_PER_STEP {
                    events.clear();
                    race.step(&mut events);
                    ghost = ghost
                        .or(tracer.note_step(race.situation(), &events, race.prepared()).pop().map(|(_, ghost)| ghost));
                }
                let progress = &race.situation().cars[0].progress;
                let has_ended = progress.status != CarStatus::Running;
                let has_given_up = has_ended || progress.laps >= MAX_LAPS || race.situation().race_s() > MAX_RACE_S;
                let lap = progress.best_lap.or(progress.last_lap.filter(|_| has_given_up));
                let lap = lap.map(|lap| RobotLap { times: MedalTimes::from_robot_lap(lap.time_s), ghost });
                (lap.is_some() || has_given_up).then_some(lap)
            }
        }
    }
}

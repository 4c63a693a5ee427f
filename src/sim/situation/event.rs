//! Things that happen in a race. Each is delivered once, and in order.

use glam::DVec2;
use serde::{Deserialize, Serialize};

use super::{CarId, LapTime, Part};
use crate::base::time::Tick;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Event {
    pub tick: Tick,
    pub kind: EventKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum EventKind {
    /// This many red lights are now on.
    Light(u8),
    Green,
    /// `sector` counts from 0.
    Sector {
        car: CarId,
        sector: usize,
        time_s: f64,
    },
    /// `lap` counts from 1. `fastest` is over all cars.
    Lap {
        car: CarId,
        lap: u32,
        time: LapTime,
        position: usize,
        personal_best: bool,
        fastest: bool,
    },
    /// The leader has begun the last lap.
    FinalLap,
    Finished {
        car: CarId,
    },
    Retired {
        car: CarId,
        cause: Retirement,
    },
    Disqualified {
        car: CarId,
    },
    /// Every car is classified.
    Over,
    /// Against another car, or a barrier where `other` is absent.
    Hit {
        car: CarId,
        other: Option<CarId>,
        position: DVec2,
        height_m: f64,
        closing_mps: f64,
    },
    /// Sent every few ticks while a car slides along a barrier.
    Scrape {
        car: CarId,
        position: DVec2,
        height_m: f64,
    },
    Shift {
        car: CarId,
        gear: i8,
    },
    Reset {
        car: CarId,
    },
    WrongWay {
        car: CarId,
    },
    /// The car gained by leaving the road, so its lap is void.
    Cut {
        car: CarId,
    },
    BlueFlag {
        car: CarId,
    },
    Penalty {
        car: CarId,
        offence: Offence,
        penalty: Penalty,
    },
    PenaltyServed {
        car: CarId,
    },
    PitEntered {
        car: CarId,
    },
    PitServiceBegan {
        car: CarId,
        duration_s: f64,
    },
    PitServiceEnded {
        car: CarId,
    },
    PitLeft {
        car: CarId,
    },
    /// Under two laps' worth is left, and that won't reach the flag.
    LowFuel {
        car: CarId,
    },
    RainBegan,
    RainEnded,
    /// A flight has ended, or the car has fallen on its roof.
    Landed {
        car: CarId,
        position: DVec2,
        height_m: f64,
        /// Into the ground.
        closing_mps: f64,
        /// From 0 when flat on its wheels to 1 on its side or roof.
        askew: f64,
        flight_s: f64,
    },
    /// The car has come under a yellow flag.
    YellowFlag {
        car: CarId,
    },
    /// The car took a place from `other` on the road, and has held it for a moment.
    Passed {
        car: CarId,
        other: CarId,
    },
    Spun {
        car: CarId,
    },
    /// The stewards find the car at fault for a hit. A racing incident has no such event.
    Blamed {
        car: CarId,
        victim: CarId,
    },
    PartLost {
        car: CarId,
        part: Part,
    },
    /// The car starts a stage in this many seconds, from 3 down to 0. The first car goes by the lights instead.
    Countdown {
        car: CarId,
        left_s: u8,
    },
}

impl EventKind {
    /// The cars that it is about.
    pub fn cars(self) -> impl Iterator<Item = CarId> {
        let cars = match self {
            Self::Light(_) | Self::Green | Self::FinalLap | Self::Over | Self::RainBegan | Self::RainEnded => {
                [None, None]
            }
            Self::Hit { car, other, .. } => [Some(car), other],
            Self::Passed { car, other } | Self::Blamed { car, victim: other } => [Some(car), Some(other)],
            Self::Sector { car, .. }
            | Self::Lap { car, .. }
            | Self::Finished { car }
            | Self::Retired { car, .. }
            | Self::Disqualified { car }
            | Self::Scrape { car, .. }
            | Self::Landed { car, .. }
            | Self::Shift { car, .. }
            | Self::Reset { car }
            | Self::WrongWay { car }
            | Self::Cut { car }
            | Self::BlueFlag { car }
            | Self::YellowFlag { car }
            | Self::Spun { car }
            | Self::PartLost { car, .. }
            | Self::Countdown { car, .. }
            | Self::Penalty { car, .. }
            | Self::PenaltyServed { car }
            | Self::PitEntered { car }
            | Self::PitServiceBegan { car, .. }
            | Self::PitServiceEnded { car }
            | Self::PitLeft { car }
            | Self::LowFuel { car } => [Some(car), None],
        };
        cars.into_iter().flatten()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Offence {
    JumpStart,
    PitSpeeding,
    TrackLimits,
    IgnoredBlueFlags,
    /// The race ended with a drive-through still owed.
    UnservedDriveThrough,
    Collision,
    PassedUnderYellow,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Penalty {
    Warning,
    Seconds(f64),
    DriveThrough,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Retirement {
    Damage,
    OutOfFuel,
    /// It had not reached the flag long after the winner, or could not move.
    Stranded,
    Withdrew,
    /// It was last when an elimination's time ran out.
    Eliminated,
}

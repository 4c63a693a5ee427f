//! Everything that decides a race, apart from the players' commands.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::contest::Contest;
use crate::base::{Fault, require_within};
use crate::language::text;
use crate::sim::car::{Assists, CarSpec, Livery, Setup};
use crate::sim::physics::PhysicsLevel;
use crate::sim::robot::Character;
use crate::sim::situation::Damage;
use crate::sim::track::{MAX_CARS, TrackSpec};

pub const MAX_LAPS: u32 = 1_000;
pub(super) const DAY_S: f64 = 86_400.0;
const USUAL_INTERVAL_S: f64 = 10.0;

/// It holds the track and cars themselves, so a recording of it needs no other file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RaceSetup {
    pub track: TrackSpec,
    pub reverse: bool,
    /// Each kind of car in the race, once.
    pub cars: Vec<CarSpec>,
    /// Indexed by `CarId`.
    pub entrants: Vec<Entrant>,
    pub session: Session,
    pub rules: Rules,
    pub seed: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entrant {
    pub name: String,
    pub number: u16,
    pub livery: Livery,
    /// An index into [`RaceSetup::cars`].
    pub car: usize,
    /// 0 is pole position.
    pub grid_slot: usize,
    /// A player's assists, or `None` for a robot.
    pub player: Option<Assists>,
    /// The robot that drives, which for a player's car is the autopilot.
    pub character: Character,
    /// From the garage.
    #[serde(default)]
    pub setup: Setup,
    /// What the car brings from an earlier stage.
    #[serde(default)]
    pub damage: Damage,
}

/// On a stage, each of these is a single run from a standing start.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Session {
    /// From the lights to the flag.
    Race { laps: u32 },
    /// Ranked by best lap, with the cars spread round the track. Each has this many flying laps.
    Qualifying { laps: u32 },
    /// As qualifying, without an end. A time trial is a practice alone.
    Practice,
}

impl Session {
    pub fn laps(self) -> Option<u32> {
        match self {
            Self::Race { laps } | Self::Qualifying { laps } => Some(laps),
            Self::Practice => None,
        }
    }

    pub fn is_race(self) -> bool {
        matches!(self, Self::Race { .. })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Rules {
    pub physics: PhysicsLevel,
    pub weather: Forecast,
    /// At the start, since midnight.
    pub time_of_day_s: f64,
    /// How many times faster than the race the day passes.
    pub day_rate: f64,
    /// Multiplies tyre wear. 0 turns it off, and at 5 a 10-lap race needs a stop.
    pub wear_rate: f64,
    /// Multiplies fuel use. 0 turns off both its use and its weight.
    pub fuel_rate: f64,
    pub damage: bool,
    pub slipstream: bool,
    /// Without penalties a cut still voids the lap, and a car can't jump the start.
    pub penalties: bool,
    /// Without it, cars pass through each other and give no slipstream.
    pub contact: bool,
    /// On a stage, the cars start one by one, this far apart, and pass through each other. Without it they start together.
    pub start_interval_s: Option<f64>,
    pub contest: Contest,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            physics: PhysicsLevel::Standard,
            weather: Forecast::Dry,
            time_of_day_s: 16.0 * 3600.0,
            day_rate: 1.0,
            wear_rate: 1.0,
            fuel_rate: 1.0,
            damage: true,
            slipstream: true,
            penalties: true,
            contact: true,
            start_interval_s: None,
            contest: Contest::Race,
        }
    }
}

impl Rules {
    pub const MAX_RATE: f64 = 20.0;
    pub const START_INTERVAL_S: RangeInclusive<f64> = 5.0..=120.0;

    pub fn validate(&self) -> Result<(), Fault> {
        require_within("time_of_day_s", self.time_of_day_s, 0.0..=DAY_S)?;
        require_within("day_rate", self.day_rate, 0.0..=1000.0)?;
        if let Some(interval_s) = self.start_interval_s {
            require_within("start_interval_s", interval_s, Self::START_INTERVAL_S)?;
        }
        if let Contest::Passing { for_s } = self.contest {
            require_within("contest", for_s, 1.0..=DAY_S)?;
        }
        require_within("wear_rate", self.wear_rate, 0.0..=Self::MAX_RATE)?;
        require_within("fuel_rate", self.fuel_rate, 0.0..=Self::MAX_RATE)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Forecast {
    #[default]
    Dry,
    Rain,
    /// Showers come and go, at times drawn from the seed.
    Changing,
}

impl RaceSetup {
    /// Absent where the cars start together. A timed session on a stage always has one.
    pub fn start_interval_s(&self) -> Option<f64> {
        let usual_s = (!self.session.is_race()).then_some(USUAL_INTERVAL_S);
        self.rules.start_interval_s.or(usual_s).filter(|_| self.track.open)
    }

    /// Whether the cars wait for the lights, and are timed from rest.
    pub fn has_standing_start(&self) -> bool {
        self.session.is_race() || self.track.open
    }

    /// Whether the cars start together, and race each other on the road.
    pub fn is_mass_start(&self) -> bool {
        self.session.is_race() && self.start_interval_s().is_none()
    }

    /// A stage is driven once, whatever laps were asked for.
    pub(super) fn fit_laps_to_track(&mut self) {
        if let (Session::Race { laps } | Session::Qualifying { laps }, true) = (&mut self.session, self.track.open) {
            *laps = 1;
        }
    }

    /// Checks all but the track, which is checked as it is built.
    pub(super) fn validate(&self) -> Result<(), Fault> {
        let count = self.entrants.len();
        if !(1..=MAX_CARS).contains(&count) {
            return Err(Fault::new("cars", text!("entry-car-count", most = MAX_CARS, count = count)));
        }
        if let Some(laps) = self.session.laps().filter(|laps| !(1..=MAX_LAPS).contains(laps)) {
            return Err(Fault::new("laps", text!("entry-lap-count", most = MAX_LAPS, laps = laps)));
        }
        let mut taken = vec![false; count];
        for (index, entrant) in self.entrants.iter().enumerate() {
            if entrant.car >= self.cars.len() || entrant.grid_slot >= count {
                return Err(Fault::new(format!("entrants[{index}]"), text!("entry-not-in-race")));
            }
            if std::mem::replace(&mut taken[entrant.grid_slot], true) {
                return Err(Fault::new(format!("entrants[{index}]"), text!("entry-slot-taken")));
            }
            if entrant.setup != entrant.setup.limited() {
                return Err(Fault::new(format!("entrants[{index}].setup"), text!("entry-setup-out-of-range")));
            }
            entrant.character.validate()?;
            entrant.damage.validate()?;
        }
        self.cars.iter().try_for_each(CarSpec::validate)?;
        self.rules.validate()
    }
}

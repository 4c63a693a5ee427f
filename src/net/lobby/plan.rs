//! The next race, what it can be chosen from, and a player's vote on it.

use serde::{Deserialize, Serialize};

use super::text::{MAX_TITLE_CHARS, require_at_most, require_plain};
use crate::base::{Fault, require_within};
use crate::language::text;
use crate::sim::race::{Forecast, MAX_LAPS, Rules};
use crate::sim::robot::Character;

/// Players and robots together.
pub const MAX_FIELD: usize = 64;
pub const MAX_TRACK_OFFERS: usize = 1024;
pub const MAX_CAR_OFFERS: usize = 256;
/// The longest name that a file can have.
const MAX_ID_BYTES: usize = 255;

/// The server's tracks and cars.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Offers {
    pub tracks: Vec<Offer>,
    pub cars: Vec<Offer>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Offer {
    /// As in the server's catalogue. It is for comparing, and is never shown or used as a path.
    pub id: String,
    pub name: String,
}

impl Offers {
    pub fn track_name(&self, id: &str) -> Option<&str> {
        name_of(&self.tracks, id)
    }

    pub fn car_name(&self, id: &str) -> Option<&str> {
        name_of(&self.cars, id)
    }

    pub fn validate(&self) -> Result<(), Fault> {
        require_at_most("tracks", self.tracks.len(), MAX_TRACK_OFFERS)?;
        require_at_most("cars", self.cars.len(), MAX_CAR_OFFERS)?;
        self.tracks.iter().chain(&self.cars).try_for_each(|offer| {
            require_id("id", &offer.id)?;
            require_plain("name", &offer.name, MAX_TITLE_CHARS)
        })
    }
}

fn name_of<'a>(offers: &'a [Offer], id: &str) -> Option<&'a str> {
    offers.iter().find(|offer| offer.id == id).map(|offer| offer.name.as_str())
}

pub(super) fn require_id(field: &str, id: &str) -> Result<(), Fault> {
    if id.len() <= MAX_ID_BYTES { Ok(()) } else { Err(Fault::new(field, text!("peer-id-too-long"))) }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    /// The id of a track on offer.
    pub track: String,
    pub reverse: bool,
    pub laps: u32,
    /// With these, a qualifying session sets the grid.
    pub qualifying_laps: Option<u32>,
    /// The ids of the cars that are allowed, which robots take in turn. With none, any on offer is.
    pub cars: Vec<String>,
    pub robots: Robots,
    /// The fastest robot's, as in [`Character`].
    pub skill: f64,
    pub rules: Rules,
    /// Whether the players' ballots count.
    pub voting: bool,
}

/// There are fewer where the track's grid is too short.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Robots {
    /// As many as make this many cars.
    FillTo(u16),
    Exactly(u16),
}

impl Robots {
    pub fn beside(self, players: usize) -> usize {
        match self {
            Self::FillTo(field) => usize::from(field).saturating_sub(players),
            Self::Exactly(robots) => usize::from(robots).min(MAX_FIELD.saturating_sub(players)),
        }
    }
}

impl Plan {
    /// Each costs every player some time to load.
    pub const MAX_CARS: usize = 16;

    pub fn new(track: impl Into<String>) -> Self {
        Self {
            track: track.into(),
            reverse: false,
            laps: 3,
            qualifying_laps: None,
            cars: Vec::new(),
            robots: Robots::FillTo(8),
            skill: 50.0,
            rules: Rules::default(),
            voting: false,
        }
    }

    pub fn validate(&self) -> Result<(), Fault> {
        let (Robots::FillTo(robots) | Robots::Exactly(robots)) = self.robots;
        require_id("track", &self.track)?;
        require_laps("laps", Some(self.laps))?;
        require_laps("qualifying_laps", self.qualifying_laps)?;
        require_at_most("cars", self.cars.len(), Self::MAX_CARS)?;
        self.cars.iter().try_for_each(|car| require_id("cars", car))?;
        require_at_most("robots", robots.into(), MAX_FIELD)?;
        require_within("skill", self.skill, Character::LEAST_SKILL..=Character::MOST_SKILL)?;
        self.rules.validate()
    }
}

fn require_laps(field: &str, laps: Option<u32>) -> Result<(), Fault> {
    laps.map_or(Ok(()), |laps| require_within(field, laps.into(), 1.0..=MAX_LAPS.into()))
}

/// Each part is counted by itself, and one that is absent is no vote.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Ballot {
    pub track: Option<String>,
    pub laps: Option<u32>,
    pub weather: Option<Forecast>,
    pub contact: Option<bool>,
    pub qualifying: Option<bool>,
}

impl Ballot {
    pub(super) fn validate(&self) -> Result<(), Fault> {
        self.track.iter().try_for_each(|track| require_id("track", track))?;
        require_laps("laps", self.laps)
    }
}

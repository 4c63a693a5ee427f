//! The ways to play. Each comes down to an [`RaceRequest`]: a race's set-up, and what it is for.

use std::hash::{BuildHasher, RandomState};

use serde::{Deserialize, Serialize};

use crate::content::Racing;
use crate::sim::car::CarSpec;
use crate::sim::physics::PhysicsLevel;
use crate::sim::race::{RaceSetup, Session, Versions};
use crate::sim::situation::CarId;
use crate::sim::track::TrackSpec;
use crate::store::RecordKey;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Mode {
    QuickRace,
    Practice,
    Weekend,
    TimeTrial,
    Endurance,
    SplitScreen,
    /// `round` counts from 0.
    Championship {
        id: String,
        round: usize,
    },
    /// A practice alone on a draft, which keeps nothing. The pause key goes straight back to the screen below.
    TestDrive,
    /// `twincam race`.
    CommandLine,
}

impl Mode {
    pub fn title(&self) -> &'static str {
        match self {
            Self::QuickRace | Self::CommandLine => "Quick race",
            Self::Practice => "Practice",
            Self::TestDrive => "Test drive",
            Self::Weekend => "Race weekend",
            Self::TimeTrial => "Time trial",
            Self::Endurance => "Endurance",
            Self::SplitScreen => "Split screen",
            Self::Championship { .. } => "Championship",
        }
    }
}

/// What a set-up doesn't say about why it is being raced. It is kept in a saved race.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Purpose {
    pub mode: Mode,
    /// While qualifying, the length of the race that follows.
    pub race_laps: Option<u32>,
    /// The catalogue's ids of the track and the player's car, by which a practice reloads them.
    pub track_id: Option<String>,
    pub car_id: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct RaceRequest {
    pub purpose: Purpose,
    pub setup: RaceSetup,
}

impl RaceRequest {
    pub fn new(mode: Mode, setup: RaceSetup) -> Self {
        Self { purpose: Purpose { mode, race_laps: None, track_id: None, car_id: None }, setup }
    }

    /// Puts so many flying laps before the race.
    pub(super) fn with_qualifying(mut self, laps: u32) -> Self {
        if laps > 0 {
            self.purpose.race_laps = self.setup.session.laps();
            self.setup.session = Session::Qualifying { laps };
        }
        self
    }

    /// The race that a qualifying session led to, gridded in the order of `standings`.
    pub fn race_after_qualifying(mut self, standings: &[CarId]) -> Option<Self> {
        self.setup.session = Session::Race { laps: self.purpose.race_laps.take()? };
        put_on_grid(&mut self.setup, standings);
        Some(self)
    }
}

/// `order` lists every car once, from pole position back.
pub(super) fn put_on_grid(setup: &mut RaceSetup, order: &[CarId]) {
    order.iter().enumerate().for_each(|(slot, car)| setup.entrants[*car].grid_slot = slot);
}

pub fn players(setup: &RaceSetup) -> Vec<CarId> {
    (0..setup.entrants.len()).filter(|car| setup.entrants[*car].player.is_some()).collect()
}

/// What a lap is compared under.
pub fn record_key(track: &TrackSpec, reverse: bool, car: &CarSpec, physics: PhysicsLevel) -> RecordKey {
    RecordKey {
        track: track.name.clone(),
        track_hash: track.content_hash(),
        reverse,
        car: car.name.clone(),
        car_hash: car.content_hash(),
        physics: format!("{physics:?}"),
        physics_version: Versions::CURRENT.handling,
    }
}

/// Different on every call. The race that it seeds is then as repeatable as any other.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(0)
}

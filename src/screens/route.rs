//! Where a screen can send the player.

use std::path::PathBuf;
use std::sync::Arc;

use super::scene::RaceScene;
use crate::base::Failure;
use crate::game::{ImportPreview, JoinRequest, Mode, RaceRequest, RecordKey, Series};
use crate::net::RaceTicket;
use crate::platform::devices::DeviceInfo;
use crate::replay::{Replay, SavedRace};
use crate::sim::car::CarSpec;
use crate::sim::physics::PhysicsLevel;
use crate::sim::track::TrackSpec;

pub enum Go {
    Stay,
    /// To the screen below. Below the first, the game ends.
    Back,
    /// Back, with a file that is then treated as if it had been dropped on the window.
    BackWith(PathBuf),
    /// Back, with why this screen can't go on.
    GiveUp(Failure),
    Push(Route),
    /// The first is what the second goes back to.
    PushBoth(Box<[Route; 2]>),
    Replace(Route),
}

/// A screen, and what it opens on.
pub enum Route {
    Title,
    RaceSetup(Mode),
    Tracks,
    Cars,
    Garage(Box<GarageVisit>),
    Championships,
    Rallies,
    Season(Series),
    Modes,
    /// By its id, or else the one that was raced last.
    Career(Option<String>),
    School,
    Daily,
    Ghosts(Box<Trial>),
    Profile,
    Trophies,
    Online,
    Host,
    /// The lobby of a server that is yet to be joined.
    Join(Box<JoinRequest>),
    /// The lobby of the game that has just been hosted.
    Lobby,
    Replays,
    Records,
    Workshop,
    Pack,
    CarEditor,
    Files(FilePurpose),
    Import(Box<ImportPreview>),
    /// On the latest draft.
    Editor,
    Settings,
    /// The first (0) or the second (1) player's.
    Keys(usize),
    Controller(Arc<DeviceInfo>),
    Loading(Box<ToLoad>),
    /// The race or the replay itself.
    Loaded(Box<ToLoad>, Box<RaceScene>),
}

pub enum ToLoad {
    Race(RaceRequest),
    Online(RaceTicket),
    SavedRace(SavedRace),
    Replay(Replay),
}

/// The car that is to be set up, and what for.
pub struct GarageVisit {
    pub track_name: String,
    pub car: CarSpec,
    pub level: PhysicsLevel,
}

/// One track in one car.
pub struct Trial {
    pub key: RecordKey,
    pub track: TrackSpec,
    pub car: CarSpec,
}

#[derive(Clone, Copy)]
pub enum FilePurpose {
    Import,
    Lap,
    /// A picture for the editor, with one of these extensions.
    Trace(&'static [&'static str]),
}

impl Go {
    /// What a page with a footer answers.
    pub fn or_back(self, is_left: bool) -> Self {
        if is_left { Self::Back } else { self }
    }
}

impl ToLoad {
    pub fn route(self) -> Route {
        Route::Loading(Box::new(self))
    }
}

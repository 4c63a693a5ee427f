//! What the command line asks of one run of the window.

use std::path::PathBuf;

use crate::agents::ScrServer;
use crate::base::Failure;
use crate::content::Item;
use crate::editor::OpenRequest;
use crate::game::JoinRequest;
use crate::platform::user_folder;
use crate::replay::{Replay, SavedRace};
use crate::sim::car::CarSpec;
use crate::sim::race::RaceSetup;
use crate::store::{Languages, SettingsFile};

/// What the window opens on. Leaving that closes it.
pub enum Opening {
    Menus,
    Race(Box<RaceSetup>),
    SavedRace(Box<SavedRace>),
    Replay(Box<Replay>),
    Join(Box<JoinRequest>),
    Editor(Box<OpenRequest>),
    CarEditor(Box<Item<CarSpec>>),
}

/// What goes beyond the settings.
#[derive(Clone, Debug, Default)]
pub struct Launch {
    pub speed: Option<f64>,
    pub autopilot: bool,
    pub scr: Option<ScrServer>,
    /// Whether a flag chose the quality, which the game then leaves alone.
    pub is_quality_given: bool,
    /// Whether a flag chose the size, which is then not fitted to the desktop.
    pub is_size_given: bool,
    /// Whether a flag chose the assists, over the profile's own.
    pub are_assists_given: bool,
    /// Wall seconds from the green light.
    pub quit_after_s: Option<f64>,
    /// Where the last frame goes, as a PNG.
    pub screenshot: Option<PathBuf>,
}

/// The user's folder with its settings, which flags may override before the window opens.
pub struct Home {
    pub folder: PathBuf,
    pub settings: SettingsFile,
    pub languages: Languages,
}

impl Home {
    pub fn open() -> Result<Self, Failure> {
        let folder = user_folder()?;
        Ok(Self { settings: SettingsFile::read(&folder), languages: Languages::find(&folder), folder })
    }
}

//! The game in its window: the frame loop, the screens, and the modes that they start.
//!
//! `shell` runs the loop over a stack of `Screen`s, which share one `App`. `menus` choose what to race, `modes`
//! turns that into an request, `session` runs it, and `results` shows how it went.

mod backdrop;
mod context;
mod editor;
mod journal;
mod medal_card;
mod menus;
mod overlay;
mod results;
mod screen;
mod session;
mod settings;
mod shell;
mod sound;
mod stage;
mod stopwatch;
mod viewer;

pub use crate::base::Failure;
pub use stopwatch::Report;

use std::path::PathBuf;

use crate::editor::OpenRequest;
use crate::replay::Replay;
use crate::sim::race::RaceSetup;
use crate::store::SettingsFile;
use crate::ui::window;
use context::App;
use screen::{Go, Screen};

/// What the window opens on. Leaving that closes it.
pub enum Opening {
    Menus,
    Race(Box<RaceSetup>),
    Replay(Box<Replay>),
    Editor(Box<OpenRequest>),
}

/// What the command line asks of one run, beyond the settings.
#[derive(Clone, Debug, Default)]
pub struct Launch {
    pub speed: Option<f64>,
    pub autopilot: bool,
    /// Whether a flag chose the quality, which the game then leaves alone.
    pub is_quality_given: bool,
    /// Wall seconds from the green light.
    pub quit_after_s: Option<f64>,
    /// Where the last frame goes, as a PNG.
    pub screenshot: Option<PathBuf>,
}

/// The user's folder with its settings, which flags may override before the window opens.
pub struct Home {
    pub folder: PathBuf,
    pub settings: SettingsFile,
}

impl Home {
    pub fn open() -> Result<Self, Failure> {
        let folder = crate::platform::user_folder()?;
        Ok(Self { settings: SettingsFile::read(&folder), folder })
    }
}

/// Opens the window, and returns once it has closed, every thread has ended and every save is on disk.
pub fn run(home: Home, opening: Opening, launch: Launch) -> Result<Report, Failure> {
    let graphics = home.settings.settings().graphics;
    window::open(&graphics, shell::run(home, opening, launch))?
}

/// Opens the window on the menus.
pub fn play() -> Result<(), Failure> {
    run(Home::open()?, Opening::Menus, Launch::default()).map(drop)
}

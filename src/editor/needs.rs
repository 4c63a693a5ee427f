//! What the editor takes from the game around it, and what it asks of it.

use std::path::{Path, PathBuf};

use crate::game::{Choices, Identity, Library};
use crate::input::Gesture;
use crate::platform::{Disk, JobPool};
use crate::render::Gpu;
use crate::sim::car::CarSpec;
use crate::sim::track::TrackSpec;
use crate::store::Units;

pub struct Needs<'a> {
    /// The user's folder.
    pub home: &'a Path,
    pub disk: &'a Disk,
    pub jobs: &'a JobPool,
    pub library: &'a Library,
    pub gpu: &'a Gpu,
    pub driver: &'a Identity,
    pub choices: &'a Choices,
    pub units: Units,
    /// What the mouse and the keys did since the last frame.
    pub gestures: &'a [Gesture],
}

pub enum Request {
    Leave,
    /// Drive this track alone, in the player's chosen car.
    TestDrive(Box<TrackSpec>),
    /// Drive this car alone, on the player's chosen track.
    TestCar(Box<CarSpec>),
    /// Start a quick race on this track.
    Race(Box<TrackSpec>),
    /// Let the player pick a picture, and hand it to `Editor::take_dropped`.
    ChoosePicture,
    /// This track file has just been written. Reload it, and make it the chosen track.
    Saved(PathBuf),
}

//! The kinds of content, and what it takes to load one from its text.

use include_dir::{Dir, include_dir};
use serde::de::DeserializeOwned;

use super::{hash, write};
use crate::base::{Fault, FileError, Files, Source};
use crate::sim::car::{CAR_FORMAT_VERSION, CarSpec};
use crate::sim::track::{TRACK_FORMAT_VERSION, Track, TrackSpec};

/// Something that ships as RON files, and that players can add more of.
pub trait Content: DeserializeOwned + 'static {
    /// What messages call one.
    const KIND: &str;
    /// Its folder, in the project and in the user's folder.
    const FOLDER: &str;
    const FORMAT_VERSION: u32;

    fn shipped() -> &'static Dir<'static>;

    /// Whether a file is meant as one, though it may be broken.
    fn is_in(source: &Source) -> bool;

    /// Lets it reach the models, pictures and sounds that it names. `files` is given those names.
    fn attach(&mut self, _files: impl FnOnce(&[&str]) -> Files) {}

    /// The ids of the tracks, and of the cars, that it names.
    fn ids_mut(&mut self) -> [Vec<&mut String>; 2] {
        [Vec::new(), Vec::new()]
    }

    /// For the cache, where it is slow to read or to check.
    fn to_bytes(&self) -> Option<Vec<u8>> {
        None
    }

    /// The name that players see.
    fn name_mut(&mut self) -> &mut String;

    /// Finds what parses but can't be used.
    fn check(&self) -> Result<(), Fault>;

    /// All that [`Self::check`] would find, one after another.
    fn faults(&self) -> Vec<Fault> {
        self.check().err().into_iter().collect()
    }

    /// Parses and checks a file. A kind that no longer reads its old versions as they stand converts them here.
    fn from_source(source: &Source) -> Result<Self, FileError> {
        source.require_version(Self::FORMAT_VERSION)?;
        let spec: Self = source.parse_ron()?;
        spec.check().map_err(|fault| source.blame(&fault))?;
        Ok(spec)
    }
}

/// A track or a car.
pub trait Racing: Content {
    /// Changes with anything that can change a lap time, and not with the file's layout, its words or mere looks.
    fn content_hash(&self) -> u64;

    /// The text of a file that reads back as the same value.
    fn to_ron(&self) -> String;
}

impl Content for TrackSpec {
    const KIND: &str = "track";
    const FOLDER: &str = "tracks";
    const FORMAT_VERSION: u32 = TRACK_FORMAT_VERSION;

    fn shipped() -> &'static Dir<'static> {
        static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/tracks");
        &FILES
    }

    fn name_mut(&mut self) -> &mut String {
        &mut self.name
    }

    fn is_in(source: &Source) -> bool {
        let (name, fields) = source.ron_outline();
        name.eq_ignore_ascii_case(Self::KIND) || name.is_empty() && fields.contains(&"points")
    }

    fn attach(&mut self, files: impl FnOnce(&[&str]) -> Files) {
        self.files = files(&self.file_names());
    }

    fn to_bytes(&self) -> Option<Vec<u8>> {
        postcard::to_stdvec(self).ok()
    }

    fn check(&self) -> Result<(), Fault> {
        Track::build(self, false).map(drop)
    }

    fn faults(&self) -> Vec<Fault> {
        Track::build_or_faults(self).err().unwrap_or_default()
    }
}

impl Racing for TrackSpec {
    fn content_hash(&self) -> u64 {
        hash::track(self)
    }

    fn to_ron(&self) -> String {
        write::track(self)
    }
}

impl Content for CarSpec {
    const KIND: &str = "car";
    const FOLDER: &str = "cars";
    const FORMAT_VERSION: u32 = CAR_FORMAT_VERSION;

    fn shipped() -> &'static Dir<'static> {
        static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/cars");
        &FILES
    }

    fn name_mut(&mut self) -> &mut String {
        &mut self.name
    }

    fn is_in(source: &Source) -> bool {
        Spec::is_car(source)
    }

    fn attach(&mut self, files: impl FnOnce(&[&str]) -> Files) {
        self.files = files(&self.file_names());
    }

    fn to_bytes(&self) -> Option<Vec<u8>> {
        postcard::to_stdvec(self).ok()
    }

    fn check(&self) -> Result<(), Fault> {
        self.validate()
    }

    fn faults(&self) -> Vec<Fault> {
        CarSpec::faults(self)
    }
}

impl Racing for CarSpec {
    fn content_hash(&self) -> u64 {
        hash::car(self)
    }

    fn to_ron(&self) -> String {
        write::car(self)
    }
}

/// What a file held, where it could have been either.
#[derive(Clone, Debug, PartialEq)]
#[expect(clippy::large_enum_variant, reason = "there is only ever one, of the file that is being read")]
pub enum Spec {
    Track(TrackSpec),
    Car(CarSpec),
}

impl Spec {
    /// Parses and checks a file.
    pub fn from_source(source: &Source) -> Result<Self, FileError> {
        if Self::is_car(source) {
            CarSpec::from_source(source).map(Self::Car)
        } else {
            TrackSpec::from_source(source).map(Self::Track)
        }
    }

    /// Whether a file opens with `Car`, or has a field that only cars have.
    pub fn is_car(source: &Source) -> bool {
        let car_fields = ["mass_kg", "engine", "gearbox", "tyres", "body", "drive"];
        let (name, fields) = source.ron_outline();
        name.eq_ignore_ascii_case("Car") || name.is_empty() && fields.iter().any(|field| car_fields.contains(field))
    }

    pub fn names_files(&self) -> bool {
        match self {
            Self::Track(track) => !track.file_names().is_empty(),
            Self::Car(car) => !car.file_names().is_empty(),
        }
    }

    pub fn to_ron(&self) -> String {
        match self {
            Self::Track(track) => track.to_ron(),
            Self::Car(car) => car.to_ron(),
        }
    }

    pub fn name_mut(&mut self) -> &mut String {
        match self {
            Self::Track(track) => track.name_mut(),
            Self::Car(car) => car.name_mut(),
        }
    }
}

//! The tracks, cars, championships and careers on offer, kept up to date, and the figures that jobs work out about them.

mod dropped;
mod facts;
mod lookup;
mod preview;
mod reloader;
#[cfg(test)]
mod tests;

pub use facts::TrackFacts;
pub use lookup::{find, find_or_stand_in, kind_name};
pub use preview::{ImportPreview, MadeTrack};

use std::cell::RefCell;
use std::io;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::Duration;

use super::career::Career;
use super::championship::Championship;
use super::choices::TrackChoice;
use super::leaderboard::ProvenLap;
use super::memo::Memo;
use super::packs::{Manifest, Pack};
use super::records::{MedalLap, MedalTimes, RecordKey, RobotLap};
use crate::base::{FileError, describe};
use crate::content::{Catalogue, Imported, Listing, Racing, Watcher, random_stage, random_track};
use crate::language::{Text, text};
use crate::platform::{JobPool, Jobs, Priority, one_step};
use crate::sim::car::{CarSpec, Setup};
use crate::sim::physics::{CarModel, Envelope, PhysicsLevel};
use crate::sim::race::RaceSetup;
use crate::sim::track::{Track, TrackSpec};
use dropped::{Dropped, Inspect};
use lookup::best_files;
use reloader::Reloader;

/// What the player should be told.
pub enum LibraryNews {
    Imported {
        kind: Text,
        name: String,
        /// What the import left out, guessed or changed.
        notes: Vec<Text>,
    },
    /// A track has been read from another format, and is not kept yet.
    Opened(Box<ImportPreview>),
    /// A friend's lap has been checked.
    Lap(Box<ProvenLap>),
    /// A pack has been made, in this file.
    Packed(PathBuf),
    /// A file has just been broken, or an import has failed.
    Problem(Text),
    /// This problem no longer holds.
    Mended(Text),
}

pub struct Library {
    pub catalogue: Catalogue,
    pub tracks: Listing<TrackSpec>,
    pub cars: Listing<CarSpec>,
    /// Easiest first.
    pub championships: Listing<Championship>,
    pub careers: Listing<Career>,
    pub packs: Vec<Pack>,
    revision: u64,
    /// The broken files that the player has been told of.
    reported: Vec<FileError>,
    reported_revision: u64,
    packs_changed: bool,
    watcher: io::Result<Watcher>,
    track_reloader: Reloader<TrackSpec>,
    car_reloader: Reloader<CarSpec>,
    championship_reloader: Reloader<Championship>,
    career_reloader: Reloader<Career>,
    imports: Jobs<PathBuf, Result<Dropped, FileError>>,
    random_track: LastMade,
    random_stage: LastMade,
    facts: Memo<(u64, bool), TrackFacts>,
    envelopes: Memo<(u64, PhysicsLevel), Envelope>,
    medals: Memo<RecordKey, RobotLap>,
}

/// A random track and its seed. Menus ask for the same one on every frame.
#[derive(Default)]
struct LastMade(RefCell<Option<(u64, Rc<TrackSpec>)>>);

impl LastMade {
    fn get(&self, seed: u64, make: fn(u64) -> TrackSpec) -> Rc<TrackSpec> {
        let mut last = self.0.borrow_mut();
        last.take_if(|(made_from, _)| *made_from != seed);
        Rc::clone(&last.get_or_insert_with(|| (seed, Rc::new(make(seed)))).1)
    }
}

impl Library {
    pub fn new(catalogue: Catalogue, pool: &JobPool) -> Self {
        let folders = [
            catalogue.folder::<TrackSpec>(),
            catalogue.folder::<CarSpec>(),
            catalogue.folder::<Championship>(),
            catalogue.folder::<Career>(),
            catalogue.packs_folder(),
        ];
        // Started first, so that no save is lost while the files are read.
        let watcher = Watcher::new(folders.into_iter().flatten());
        let mut library = Self {
            tracks: catalogue.list(),
            cars: catalogue.list(),
            championships: Championship::list(&catalogue),
            careers: catalogue.list(),
            packs: catalogue.home().map(Pack::all).unwrap_or_default(),
            packs_changed: false,
            revision: 0,
            random_track: LastMade::default(),
            random_stage: LastMade::default(),
            imports: pool.jobs(),
            reported: Vec::new(),
            reported_revision: 0,
            watcher,
            track_reloader: Reloader::new(&catalogue, pool),
            car_reloader: Reloader::new(&catalogue, pool),
            championship_reloader: Reloader::new(&catalogue, pool),
            career_reloader: Reloader::new(&catalogue, pool),
            facts: Memo::new(pool),
            envelopes: Memo::new(pool),
            medals: Memo::new(pool),
            catalogue,
        };
        library.reported = library.broken().cloned().collect();
        library
    }

    /// Why saved files won't be noticed until the next launch, if they won't.
    pub fn watch_problem(&self) -> Option<&io::Error> {
        self.watcher.as_ref().err()
    }

    /// Call it once a frame.
    pub fn update(&mut self) -> Vec<LibraryNews> {
        self.facts.cancel_unwanted();
        self.envelopes.cancel_unwanted();
        self.medals.cancel_unwanted();
        let mut changed = self.watcher.as_mut().map(Watcher::changed).unwrap_or_default();
        let mut news = Vec::new();
        self.imports.collect(Duration::ZERO, |_, outcome| match outcome {
            Ok(Ok(Dropped::Lap(lap))) => news.push(LibraryNews::Lap(lap)),
            Ok(Ok(Dropped::Packed { zip, warnings })) => {
                news.push(LibraryNews::Packed(zip));
                news.extend(warnings.into_iter().map(LibraryNews::Problem));
            }
            Ok(Ok(Dropped::Opened(preview))) => news.push(LibraryNews::Opened(preview)),
            Ok(Ok(Dropped::Installed { kind, name, path, notes })) => {
                news.push(LibraryNews::Imported { kind: kind_name(kind), name, notes });
                changed.extend(path);
            }
            Ok(Err(problem)) => news.push(LibraryNews::Problem(problem.into())),
            Err(panic) => news.push(LibraryNews::Problem(describe(&panic))),
        });
        if let Some((home, packs)) = self.catalogue.home().zip(self.catalogue.packs_folder()) {
            changed.extend(std::mem::take(&mut self.packs_changed).then(|| packs.clone()));
            if changed.iter().any(|path| path.starts_with(&packs)) {
                self.packs = Pack::all(home);
            }
        }
        let differences = [
            self.track_reloader.update(&changed, &mut self.tracks),
            self.car_reloader.update(&changed, &mut self.cars),
            self.championship_reloader.update(&changed, &mut self.championships),
            self.career_reloader.update(&changed, &mut self.careers),
        ];
        self.revise(differences);
        if self.reported_revision != self.revision {
            self.report_broken_and_mended(&mut news);
        }
        news
    }

    /// Takes in a file that was dropped on the window.
    pub fn import(&mut self, path: PathBuf) {
        let catalogue = self.catalogue.clone();
        let dropped = path.clone();
        self.imports.submit(path, Priority::LOADING, one_step(move || Dropped::take_in(&catalogue, &dropped)));
    }

    /// Starts to pack these mods into `zip`.
    pub fn make_pack(&mut self, manifest: Manifest, mods: Vec<PathBuf>, zip: PathBuf, inspect: Inspect) {
        self.imports.submit(
            zip.clone(),
            Priority::LOADING,
            one_step(move || Dropped::pack(manifest, &mods, zip, inspect)),
        );
    }

    /// Turns a pack on or off, or removes it, with `change`.
    pub fn change_pack(&mut self, pack: &Pack, change: impl FnOnce(&Pack) -> io::Result<()>) -> Result<(), FileError> {
        self.packs_changed = true;
        change(pack).map_err(|error| {
            FileError::new(pack.folder.display(), text!("content-unwritable", cause = error.to_string()))
        })
    }

    /// A recorded race names its models and sounds, but doesn't hold them. This finds those that are installed.
    pub fn find_files(&self, setup: &mut RaceSetup) {
        let track = &setup.track;
        let tracks = self.tracks.items.iter().map(|item| (&item.spec.name, item.spec.file_names(), &item.spec.files));
        setup.track.files = best_files(&track.name, &track.file_names(), tracks);
        for car in &mut setup.cars {
            let cars = self.cars.items.iter().map(|item| (&item.spec.name, item.spec.file_names(), &item.spec.files));
            car.files = best_files(&car.name, &car.file_names(), cars);
        }
    }

    /// Saves a track that was made from `file`, lists it at once, and returns its id.
    pub fn keep_import(&mut self, file: &Path, imported: Imported) -> Result<String, FileError> {
        let item = self.catalogue.keep(file, imported)?.item;
        item.path.iter().for_each(|path| self.reload_file(path));
        Ok(item.id)
    }

    /// Rises whenever a listing has changed.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Reads a file at once, for when the game has just saved it.
    pub fn reload_file(&mut self, file: &Path) {
        let differences = [
            self.track_reloader.read_now(file, &mut self.tracks),
            self.car_reloader.read_now(file, &mut self.cars),
            self.championship_reloader.read_now(file, &mut self.championships),
            self.career_reloader.read_now(file, &mut self.careers),
        ];
        self.revise(differences);
    }

    fn revise(&mut self, differences: [bool; 4]) {
        self.revision += u64::from(differences.contains(&true));
        Championship::put_easiest_first(&mut self.championships);
    }

    fn report_broken_and_mended(&mut self, news: &mut Vec<LibraryNews>) {
        let broken: Vec<FileError> = self.broken().cloned().collect();
        let mended = self.reported.iter().filter(|error| !broken.contains(error));
        news.extend(mended.map(|error| LibraryNews::Mended(error.clone().into())));
        let newly_broken = broken.iter().filter(|error| !self.reported.contains(error));
        news.extend(newly_broken.map(|error| LibraryNews::Problem(error.clone().into())));
        self.reported = broken;
        self.reported_revision = self.revision;
    }

    pub fn broken(&self) -> impl Iterator<Item = &FileError> {
        self.tracks.broken.iter().chain(&self.cars.broken).chain(&self.championships.broken).chain(&self.careers.broken)
    }

    /// The cars of a mixed field.
    pub fn cars_led_by(&self, first: &CarSpec) -> Vec<CarSpec> {
        let others = self.cars.items.iter().map(|item| &item.spec).filter(|other| *other != first);
        [first].into_iter().chain(others).cloned().collect()
    }

    pub fn random_track(&self, seed: u64) -> Rc<TrackSpec> {
        self.random_track.get(seed, random_track)
    }

    pub fn random_stage(&self, seed: u64) -> Rc<TrackSpec> {
        self.random_stage.get(seed, random_stage)
    }

    /// Where a named track has gone, the choice that comes back is its stand-in's, with a warning to show.
    pub fn chosen_track(&self, choice: &TrackChoice) -> (TrackChoice, TrackSpec, Option<Text>) {
        let made = match choice {
            TrackChoice::Random(seed) => self.random_track(*seed),
            TrackChoice::RandomStage(seed) => self.random_stage(*seed),
            TrackChoice::Named(id) => {
                let (item, warning) = find_or_stand_in(&self.tracks, id);
                return (TrackChoice::Named(item.id), item.spec, warning);
            }
        };
        (choice.clone(), TrackSpec::clone(&made), None)
    }

    /// Like the two below, this starts a job when first asked, and has an answer some frames later.
    pub fn facts(&self, spec: &TrackSpec, reverse: bool) -> Option<Rc<TrackFacts>> {
        self.facts.get((spec.content_hash(), reverse), || {
            let spec = spec.clone();
            one_step(move || Track::build(&spec, reverse).ok().as_ref().map(TrackFacts::of))
        })
    }

    pub fn envelope(&self, spec: &CarSpec, level: PhysicsLevel) -> Option<Rc<Envelope>> {
        self.envelopes.get((spec.content_hash(), level), || {
            let spec = spec.clone();
            one_step(move || Some(Envelope::measure(&CarModel::new(&spec, &Setup::default(), level))))
        })
    }

    /// `key` is of `track` and `car`.
    pub fn robot_lap(&self, key: &RecordKey, track: &TrackSpec, car: &CarSpec) -> Option<Rc<RobotLap>> {
        self.medals.get(key.clone(), || MedalLap::new(key, track, car))
    }

    pub fn medal_times(&self, key: &RecordKey, track: &TrackSpec, car: &CarSpec) -> Option<MedalTimes> {
        self.robot_lap(key, track, car).map(|lap| lap.times)
    }
}

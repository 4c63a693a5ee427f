//! The tracks, cars and championships on offer, kept up to date, and the figures that jobs work out about them.

use std::cell::RefCell;
use std::io;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::Duration;

use super::memo::Memo;
use super::{Championship, MedalLap, Medals};
use crate::base::{FileError, Source};
use crate::content::{Adopted, Catalogue, Content, Item, Listing, Racing, Spec, Watcher, random_track};
use crate::language::{Text, text};
use crate::platform::{JobPool, Jobs, Priority, one_step};
use crate::sim::car::CarSpec;
use crate::sim::physics::{CarModel, Envelope, PhysicsLevel};
use crate::sim::race::RaceSetup;
use crate::sim::track::{Outline, Track, TrackSpec};
use crate::store::RecordKey;

pub struct TrackFacts {
    pub outline: Outline,
    pub length_m: f64,
    pub corners: usize,
    pub climb_m: f64,
    pub grid_capacity: usize,
    pub has_pit_lane: bool,
}

/// What the player should be told.
pub enum LibraryNews {
    Imported {
        kind: Text,
        name: String,
        /// What the import left out, guessed or changed.
        notes: Vec<String>,
    },
    /// A file has just been broken, or an import has failed.
    Problem(String),
    /// This problem no longer holds.
    Mended(String),
}

pub struct Library {
    pub catalogue: Catalogue,
    pub tracks: Listing<TrackSpec>,
    pub cars: Listing<CarSpec>,
    /// Easiest first.
    pub championships: Listing<Championship>,
    revision: u64,
    watcher: io::Result<Watcher>,
    imports: Jobs<PathBuf, Result<Arrival, FileError>>,
    random_track: RefCell<Option<(u64, Rc<TrackSpec>)>>,
    facts: Memo<(u64, bool), TrackFacts>,
    envelopes: Memo<(u64, PhysicsLevel), Envelope>,
    medals: Memo<RecordKey, Medals>,
}

impl Library {
    pub fn new(catalogue: Catalogue, pool: &JobPool) -> Self {
        let watcher = Watcher::new(&catalogue)
            .and_then(|mut watcher| watcher.watch_kind::<Championship>(&catalogue).map(|()| watcher));
        Self {
            tracks: catalogue.list(),
            cars: catalogue.list(),
            championships: Championship::list(&catalogue),
            revision: 0,
            random_track: RefCell::default(),
            imports: pool.jobs(),
            watcher,
            facts: Memo::new(pool),
            envelopes: Memo::new(pool),
            medals: Memo::new(pool),
            catalogue,
        }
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
        let mut changed = self.watcher.as_mut().is_ok_and(|watcher| !watcher.changed().is_empty());
        let mut news = Vec::new();
        self.imports.collect(Duration::ZERO, |_, outcome| match outcome {
            Ok(Ok(Arrival { kind, name, notes })) => {
                news.push(LibraryNews::Imported { kind: kind_name(kind), name, notes });
                changed = true;
            }
            Ok(Err(problem)) => news.push(LibraryNews::Problem(problem.to_string())),
            Err(panic) => news.push(LibraryNews::Problem(panic.to_string())),
        });
        if changed {
            let known: Vec<FileError> = self.broken().cloned().collect();
            self.reload();
            let mended = known.iter().filter(|error| !self.broken().any(|still| still == *error));
            news.extend(mended.map(|error| LibraryNews::Mended(error.to_string())));
            let broken = self.broken().filter(|error| !known.contains(error));
            news.extend(broken.map(|error| LibraryNews::Problem(error.to_string())));
        }
        news
    }

    /// Takes in a file that was dropped on the window.
    pub fn import(&mut self, path: PathBuf) {
        let (catalogue, dropped) = (self.catalogue.clone(), path.clone());
        self.imports.submit(path, Priority::LOADING, one_step(move || take_in(&catalogue, &dropped)));
    }

    /// Rises whenever a listing has changed.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Reads a file at once, for when the game has just saved it.
    pub fn reload_file(&mut self, _file: &Path) {
        self.reload();
    }

    fn reload(&mut self) {
        self.revision += 1;
        (self.tracks, self.cars) = (self.catalogue.list(), self.catalogue.list());
        self.championships = Championship::list(&self.catalogue);
    }

    pub fn broken(&self) -> impl Iterator<Item = &FileError> {
        self.tracks.broken.iter().chain(&self.cars.broken).chain(&self.championships.broken)
    }

    /// The cars of a mixed field.
    pub fn cars_led_by(&self, first: &CarSpec) -> Vec<CarSpec> {
        let others = self.cars.items.iter().map(|item| &item.spec).filter(|other| *other != first);
        [first].into_iter().chain(others).cloned().collect()
    }

    pub fn random_track(&self, seed: u64) -> Rc<TrackSpec> {
        let mut last = self.random_track.borrow_mut();
        last.take_if(|(made_from, _)| *made_from != seed);
        Rc::clone(&last.get_or_insert_with(|| (seed, Rc::new(random_track(seed)))).1)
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
            one_step(move || Some(Envelope::measure(&CarModel::new(&spec), level)))
        })
    }

    /// `setup` gives a time trial.
    pub fn medals(&self, key: RecordKey, setup: impl FnOnce() -> RaceSetup) -> Option<Medals> {
        self.medals.get(key, || MedalLap::new(setup())).as_deref().copied()
    }
}

/// What a dropped file turned out to be.
struct Arrival {
    kind: &'static str,
    name: String,
    notes: Vec<String>,
}

fn take_in(catalogue: &Catalogue, dropped: &Path) -> Result<Arrival, FileError> {
    let source = Source::read(dropped)?;
    let (kind, name, id, notes) = if Championship::is_in(&source) {
        let item = catalogue.install::<Championship>(dropped, &source)?;
        (Championship::KIND, item.spec.name, item.id, Vec::new())
    } else {
        let Adopted { item, notes } = catalogue.adopt(dropped)?;
        match item.spec {
            Spec::Track(track) => (TrackSpec::KIND, track.name, item.id, notes),
            Spec::Car(car) => (CarSpec::KIND, car.name, item.id, notes),
        }
    };
    Ok(Arrival { kind, name: if name.is_empty() { id } else { name }, notes })
}

impl TrackFacts {
    fn of(track: &Track) -> Self {
        let heights_m = || track.sections.iter().map(|section| section.height_m);
        Self {
            outline: Outline::new(track),
            length_m: track.length_m,
            corners: track.corners.len(),
            climb_m: heights_m().fold(f64::MIN, f64::max) - heights_m().fold(f64::MAX, f64::min),
            grid_capacity: track.grid_capacity(),
            has_pit_lane: track.pit_lane.is_some(),
        }
    }
}

pub fn find<'a, T>(listing: &'a Listing<T>, id: &str) -> Option<&'a Item<T>> {
    listing.items.iter().find(|item| item.id.to_lowercase() == id.to_lowercase())
}

/// For what a save or a championship names. If that is gone or broken another stands in, with a warning to show.
pub fn find_or_stand_in<T: Content + Clone>(listing: &Listing<T>, id: &str) -> (Item<T>, Option<Text>) {
    if let Some(item) = find(listing, id) {
        return (item.clone(), None);
    }
    let other = listing.items.first().cloned().unwrap_or_else(|| Catalogue::shipped().list().items.swap_remove(0));
    let warning = text!("stand-in", kind = kind_name(T::KIND), wanted = id, other = &other.id);
    (other, Some(warning))
}

/// What the window calls a [`Content::KIND`].
pub fn kind_name(kind: &str) -> Text {
    match kind {
        TrackSpec::KIND => text!("kind-track"),
        CarSpec::KIND => text!("kind-car"),
        _ => text!("kind-championship"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_dropped_championship_is_installed_unless_it_is_broken() {
        let home = tempfile::tempdir().unwrap();
        let (catalogue, dropped) = (Catalogue::new(home.path()), home.path().join("my cup.ron"));
        std::fs::write(&dropped, r#"Championship(rivals: [], rounds: [(track: "thimble")])"#).unwrap();
        assert!(take_in(&catalogue, &dropped).is_err_and(|error| error.to_string().contains("rivals")));
        assert!(find(&Championship::list(&catalogue), "my cup").is_none());

        std::fs::write(&dropped, r#"(rivals: [(name: "Bo")], rounds: [(track: "thimble")])"#).unwrap();
        let arrival = take_in(&catalogue, &dropped).unwrap();
        assert_eq!((arrival.kind, arrival.name.as_str()), ("championship", "my cup"));
        assert!(find(&Championship::list(&catalogue), "my cup").is_some());
    }
}

//! The tracks, cars and championships on offer, kept up to date, and the figures that jobs work out about them.

use std::cell::RefCell;
use std::io;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::Duration;

use super::context::complain;
use super::memo::Memo;
use super::modes::{Championship, MedalLap, Medals};
use crate::base::{FileError, Source};
use crate::car::CarSpec;
use crate::content::{Adopted, Catalogue, Content, Item, Listing, Racing, Spec, Watcher, random_track};
use crate::physics::{CarModel, Envelope, PhysicsLevel};
use crate::platform::{JobPool, Jobs, Priority, one_step};
use crate::race::RaceSetup;
use crate::store::RecordKey;
use crate::track::{Track, TrackSpec};
use crate::view::ui::{Tone, TrackMap, Ui};

pub(super) struct TrackFacts {
    pub map: TrackMap,
    pub length_m: f64,
    pub corners: usize,
    pub climb_m: f64,
    pub grid_capacity: usize,
    pub has_pit_lane: bool,
}

pub(super) struct Library {
    pub catalogue: Catalogue,
    pub tracks: Listing<TrackSpec>,
    pub cars: Listing<CarSpec>,
    /// Easiest first.
    pub championships: Listing<Championship>,
    /// Whether a file changed just before this frame.
    pub changed: bool,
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
            changed: false,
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
    pub fn watch_problem(&self) -> Option<String> {
        self.watcher
            .as_ref()
            .err()
            .map(|cause| format!("Changes to mods won't be noticed while the game runs: {cause}"))
    }

    /// Call it once a frame. A file that has just been broken is reported, and so is an import that has ended.
    pub fn update(&mut self, ui: &mut Ui) {
        self.facts.cancel_unwanted();
        self.envelopes.cancel_unwanted();
        self.medals.cancel_unwanted();
        self.changed = self.watcher.as_mut().is_ok_and(|watcher| !watcher.changed().is_empty());
        self.imports.collect(Duration::ZERO, |_, outcome| match outcome {
            Ok(Ok(Arrival { kind, name, notes })) => {
                ui.toast(Tone::Good, format!("The {kind} \"{name}\" is ready to race."));
                notes.into_iter().for_each(|note| ui.toast(Tone::Warning, note));
                self.changed = true;
            }
            Ok(Err(problem)) => complain(ui, problem),
            Err(panic) => complain(ui, panic),
        });
        if self.changed {
            let known: Vec<FileError> = self.broken().cloned().collect();
            self.reload();
            let mended = known.iter().filter(|error| !self.broken().any(|still| still == *error));
            mended.for_each(|error| ui.withdraw_toast(&error.to_string()));
            self.broken().filter(|error| !known.contains(error)).for_each(|error| complain(ui, error));
        }
    }

    /// Takes in a file that was dropped on the window.
    pub fn import(&mut self, path: PathBuf) {
        let (catalogue, dropped) = (self.catalogue.clone(), path.clone());
        self.imports.submit(path, Priority::LOADING, one_step(move || take_in(&catalogue, &dropped)));
    }

    pub fn reload(&mut self) {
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
            map: TrackMap::new(track),
            length_m: track.length_m,
            corners: track.corners.len(),
            climb_m: heights_m().fold(f64::MIN, f64::max) - heights_m().fold(f64::MAX, f64::min),
            grid_capacity: track.grid_capacity(),
            has_pit_lane: track.pit_lane.is_some(),
        }
    }
}

pub(super) fn find<'a, T>(listing: &'a Listing<T>, id: &str) -> Option<&'a Item<T>> {
    listing.items.iter().find(|item| item.id.to_lowercase() == id.to_lowercase())
}

/// For what a save or a championship names: if it is gone or broken, the player is told and another stands in.
pub(super) fn find_or_stand_in<T: Content + Clone>(listing: &Listing<T>, id: &str, ui: &mut Ui) -> Item<T> {
    find(listing, id).cloned().unwrap_or_else(|| {
        let other = listing.items.first().cloned().unwrap_or_else(|| Catalogue::shipped().list().items.swap_remove(0));
        complain(ui, format!("The {} \"{id}\" is missing or broken, so \"{}\" stands in for it.", T::KIND, other.id));
        other
    })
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

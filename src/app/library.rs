//! The tracks, cars and championships on offer, kept up to date, and the figures that jobs work out about them.

use std::time::Duration;

use super::context::complain;
use super::modes::{Championship, MedalLap, Medals};
use crate::base::FileError;
use crate::car::CarSpec;
use crate::content::{Catalogue, Content, Item, Listing, Racing};
use crate::physics::{CarModel, Envelope, PhysicsLevel};
use crate::platform::{Job, JobPool, Jobs, Priority, one_step};
use crate::race::RaceSetup;
use crate::store::RecordKey;
use crate::track::{Track, TrackSpec};
use crate::view::ui::{TrackMap, Ui};

/// The most answers of one kind that are remembered.
const MEMO_SIZE: usize = 256;
const COLLECT_BUDGET: Duration = Duration::from_millis(1);

pub(super) struct TrackFacts {
    pub map: TrackMap,
    pub length_m: f64,
    pub corners: usize,
    pub climb_m: f64,
    pub grid_capacity: usize,
}

pub(super) struct Library {
    pub catalogue: Catalogue,
    pub tracks: Listing<TrackSpec>,
    pub cars: Listing<CarSpec>,
    /// Easiest first.
    pub championships: Listing<Championship>,
    /// Whether a file changed just before this frame.
    pub changed: bool,
    watcher: Watcher,
    random_track: Option<(u64, TrackSpec)>,
    facts: Memo<(u64, bool), Option<TrackFacts>>,
    envelopes: Memo<(u64, PhysicsLevel), Envelope>,
    medals: Memo<RecordKey, Option<Medals>>,
}

impl Library {
    pub fn new(catalogue: Catalogue, pool: &JobPool) -> Self {
        Self {
            tracks: catalogue.list(),
            cars: catalogue.list(),
            championships: Championship::list(&catalogue),
            changed: false,
            random_track: None,
            watcher: Watcher::new(&catalogue, &[]),
            facts: Memo::new(pool),
            envelopes: Memo::new(pool),
            medals: Memo::new(pool),
            catalogue,
        }
    }

    /// Call it once a frame. A file that has just been broken is reported.
    pub fn update(&mut self, ui: &mut Ui) {
        self.changed = !self.watcher.changed().is_empty();
        if self.changed {
            let known: Vec<String> = self.broken().map(FileError::to_string).collect();
            self.reload();
            self.broken()
                .map(FileError::to_string)
                .filter(|error| !known.contains(error))
                .for_each(|error| complain(ui, error));
        }
    }

    pub fn import(&mut self, _path: std::path::PathBuf) {} // TEMP

    pub fn reload(&mut self) {
        (self.tracks, self.cars) = (self.catalogue.list(), self.catalogue.list());
        self.championships = Championship::list(&self.catalogue);
    }

    pub fn broken(&self) -> impl Iterator<Item = &FileError> {
        self.tracks.broken.iter().chain(&self.cars.broken).chain(&self.championships.broken)
    }

    pub fn random_track(&mut self, seed: u64) -> &TrackSpec {
        self.random_track.take_if(|(made, _)| *made != seed);
        &self.random_track.get_or_insert_with(|| (seed, random_track(seed))).1
    }

    /// Like the two below, this starts a job when first asked, and has an answer some frames later.
    pub fn facts(&mut self, spec: &TrackSpec, reverse: bool) -> Option<&TrackFacts> {
        let job = || {
            let spec = spec.clone();
            one_step(move || Track::build(&spec, reverse).ok().as_ref().map(TrackFacts::of))
        };
        self.facts.get((spec.content_hash(), reverse), job)?.as_ref()
    }

    pub fn envelope(&mut self, spec: &CarSpec, level: PhysicsLevel) -> Option<&Envelope> {
        let job = || {
            let spec = spec.clone();
            one_step(move || Envelope::measure(&CarModel::new(&spec), level))
        };
        self.envelopes.get((spec.content_hash(), level), job)
    }

    /// `setup` gives a time trial.
    pub fn medals(&mut self, key: RecordKey, setup: impl FnOnce() -> RaceSetup) -> Option<Medals> {
        *self.medals.get(key, || MedalLap::new(setup()))?
    }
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

/// Remembers what jobs have answered. A job that panics has no answer, and isn't tried again.
struct Memo<K, T> {
    jobs: Jobs<K, T>,
    known: Vec<(K, Option<T>)>,
}

impl<K: PartialEq, T> Memo<K, T> {
    fn new(pool: &JobPool) -> Self {
        Self { jobs: pool.jobs(), known: Vec::new() }
    }

    fn get<J: Job<Output = T>>(&mut self, key: K, job: impl FnOnce() -> J) -> Option<&T> {
        self.jobs.collect(COLLECT_BUDGET, |key, answer| self.known.push((key, answer.ok())));
        self.known.drain(..self.known.len().saturating_sub(MEMO_SIZE));
        let known = self.known.iter().find(|(known, _)| *known == key);
        if known.is_none() && !self.jobs.is_waiting(&key) {
            self.jobs.submit(key, Priority::NORMAL, job());
        }
        known?.1.as_ref()
    }
}
struct Watcher;
impl Watcher {
    fn new(_: &Catalogue, _: &[std::path::PathBuf]) -> Self {
        Self
    }
    fn changed(&mut self) -> Vec<std::path::PathBuf> {
        vec![]
    }
} // TEMP
fn random_track(_: u64) -> crate::track::TrackSpec {
    Catalogue::shipped().find("thimble").unwrap().spec
} // TEMP

//! Reads changed files of one kind again, each in a job of its own, and puts them in their listing.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::base::{FileError, describe};
use crate::content::{Catalogue, Content, Item, Listing, id_of};
use crate::platform::{JobPool, Jobs, Priority, one_step};

/// What taking in finished jobs may cost of each frame.
const COLLECT_BUDGET: Duration = Duration::from_micros(500);
/// Up to this many files at once were saved by hand, and someone is waiting to see them.
const FEW_FILES: usize = 8;
/// More than that wait behind the scenery, the menus' figures and the next file saved by hand.
const BULK: Priority = Priority(Priority::NORMAL.0 - 1);

/// Nothing, where no file has the id any more.
type Loaded<T> = Option<Result<Item<T>, FileError>>;

pub(super) struct Reloader<T> {
    catalogue: Catalogue,
    folder: Option<PathBuf>,
    /// Lists the ids in the folder.
    scan: Jobs<(), Vec<String>>,
    /// By lower-case id.
    reads: Jobs<String, Loaded<T>>,
}

impl<T: Content + PartialEq + Send + 'static> Reloader<T> {
    pub fn new(catalogue: &Catalogue, pool: &JobPool) -> Self {
        Self { catalogue: catalogue.clone(), folder: catalogue.folder::<T>(), scan: pool.jobs(), reads: pool.jobs() }
    }

    /// Starts on those of the `changed` files and folders that are of its kind, and takes in what has been read.
    /// Says whether the listing now differs.
    pub fn update(&mut self, changed: &[PathBuf], listing: &mut Listing<T>) -> bool {
        let packs = self.catalogue.packs_folder();
        let is_in_packs = |path: &PathBuf| packs.as_ref().is_some_and(|packs| path.starts_with(packs));
        if self.folder.as_ref().is_some_and(|folder| changed.contains(folder)) || changed.iter().any(is_in_packs) {
            let catalogue = self.catalogue.clone();
            self.scan.retain(|()| false);
            self.scan.submit((), Priority::LOADING, one_step(move || catalogue.ids::<T>()));
        }
        let mut ids: Vec<String> = changed.iter().filter_map(|path| self.catalogue.loose_id::<T>(path)).collect();
        // The listed ids include those whose files have gone.
        self.scan.collect(Duration::ZERO, |(), found| ids.extend(found.into_iter().flatten().chain(listing.ids())));
        if !ids.is_empty() {
            self.start_reading(ids.iter().map(|id| id.to_lowercase()).collect());
        }
        self.collect(listing)
    }

    /// Does nothing for a file outside its folder. Says whether the listing now differs.
    pub fn read_now(&mut self, file: &Path, listing: &mut Listing<T>) -> bool {
        let real = |path: &Path| path.canonicalize().ok();
        let is_this = |other: &Path| other.file_name() == file.file_name() && real(other) == real(file);
        let listed =
            listing.items.iter().find(|item| item.path.as_deref().is_some_and(is_this)).map(|item| item.id.clone());
        let parent = std::path::absolute(file).ok().and_then(|file| real(file.parent()?));
        let is_in_folder = parent.is_some() && parent == self.folder.as_deref().and_then(real);
        let Some(id) = listed.or(is_in_folder.then(|| id_of(file))).map(|id| id.to_lowercase()) else { return false };
        self.reads.retain(|waiting| *waiting != id);
        let differs = listing.replace(&id, self.catalogue.load(&id));
        listing.sort();
        differs
    }

    fn start_reading(&mut self, ids: BTreeSet<String>) {
        // A job that began before this change may have read the old text.
        self.reads.retain(|id| !ids.contains(id));
        let priority = if ids.len() <= FEW_FILES { Priority::LOADING } else { BULK };
        for id in ids {
            let catalogue = self.catalogue.clone();
            self.reads.submit(id.clone(), priority, one_step(move || catalogue.load(&id)));
        }
    }

    fn collect(&mut self, listing: &mut Listing<T>) -> bool {
        let waiting = self.reads.waiting();
        let mut differs = false;
        self.reads.collect(COLLECT_BUDGET, |id, outcome| {
            let loaded =
                outcome.unwrap_or_else(|panic| Some(Err(FileError::new(format!("{id}.ron"), describe(&panic)))));
            differs |= listing.replace(&id, loaded);
        });
        if self.reads.waiting() < waiting {
            listing.sort();
        }
        differs
    }
}

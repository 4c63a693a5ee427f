//! A value that is saved whenever it changes, in a file that other copies of the game may be changing too.
//!
//! What goes to the disk is the change, not the value: it is made again on whatever the file then holds.

use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use super::files::{begun_again, keep_aside, kept, load, rewrite};
use super::format::Format;
use crate::base::{FileError, lock};
use crate::platform::Disk;

type Change<T> = Box<dyn Fn(&mut T) + Send>;

pub struct Stored<T> {
    path: PathBuf,
    value: T,
    problem: Option<FileError>,
    changes_made: u64,
    shared: Arc<Mutex<OnDisk<T>>>,
}

/// What the `io` thread knows.
struct OnDisk<T> {
    /// As the file last stood. It stands in for a file that has since been deleted or damaged.
    value: T,
    /// Those that failed to save are tried again with the next.
    unsaved: Vec<Change<T>>,
    changes_saved: u64,
    /// Whether `value` has been read or written since [`Stored::update`] took it.
    is_fresh: bool,
}

impl<T: Format + Clone + Default + Send + 'static> Stored<T> {
    /// Starts from the default where there is no file, or none that can be used.
    pub fn open(path: PathBuf) -> Self {
        let (value, problem) = match if path.is_file() { load(&path) } else { Ok(T::default()) } {
            Ok(value) => (value, None),
            // If it can't be moved now, a save tries again before it writes.
            Err(problem) => {
                (T::default(), Some(keep_aside(&path).map_or(problem.clone(), |aside| kept(problem, &aside))))
            }
        };
        let on_disk = OnDisk { value: value.clone(), unsaved: Vec::new(), changes_saved: 0, is_fresh: false };
        Self { path, value, problem, changes_made: 0, shared: Arc::new(Mutex::new(on_disk)) }
    }

    pub fn get(&self) -> &T {
        &self.value
    }

    /// What was wrong with the file when it was opened, to tell the player.
    pub fn problem(&self) -> Option<&FileError> {
        self.problem.as_ref()
    }

    /// `change` is called now, and again on the `io` thread.
    pub fn change(&mut self, disk: &Disk, change: impl Fn(&mut T) + Send + 'static) {
        change(&mut self.value);
        self.changes_made += 1;
        let shared = Arc::clone(&self.shared);
        disk.run(self.path.clone(), move |path| {
            let mut on_disk = lock(&shared);
            on_disk.unsaved.push(Box::new(change));
            let mut merged = T::default();
            let problem = rewrite(path, |found| {
                merged = found.unwrap_or_else(|| on_disk.value.clone());
                on_disk.unsaved.iter().for_each(|change| change(&mut merged));
                Some(&merged)
            })?;
            on_disk.changes_saved += std::mem::take(&mut on_disk.unsaved).len() as u64;
            on_disk.value = merged;
            on_disk.is_fresh = true;
            problem.map_or(Ok(()), |problem| Err(begun_again(&problem)))
        });
    }

    /// Saves the whole value, over any other copy's changes, if `change` makes a difference to it.
    pub fn replace(&mut self, disk: &Disk, change: impl FnOnce(&mut T))
    where
        T: PartialEq,
    {
        let mut changed = self.value.clone();
        change(&mut changed);
        if changed != self.value {
            self.change(disk, move |value| value.clone_from(&changed));
        }
    }

    /// Saves again whatever has failed to save so far.
    pub fn retry(&mut self, disk: &Disk) {
        let has_unsaved = !lock(&self.shared).unsaved.is_empty();
        if has_unsaved {
            self.change(disk, |_| {});
        }
    }

    /// Has the `io` thread read the file again.
    pub fn reread(&self, disk: &Disk) {
        let shared = Arc::clone(&self.shared);
        disk.run(self.path.clone(), move |path| {
            if let Ok(value) = load(path) {
                let mut on_disk = lock(&shared);
                on_disk.value = value;
                on_disk.is_fresh = true;
            }
            Ok(())
        });
    }

    /// Takes in what the `io` thread has found in the file, once that holds every change made here. It never waits.
    pub fn update(&mut self) {
        if let Ok(mut on_disk) = self.shared.try_lock()
            && on_disk.is_fresh
            && on_disk.changes_saved == self.changes_made
        {
            on_disk.is_fresh = false;
            self.value.clone_from(&on_disk.value);
        }
    }
}

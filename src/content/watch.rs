//! Tells when a track or car file has been saved, added or removed.

use std::collections::BTreeSet;
use std::io;
use std::path::PathBuf;
use std::sync::mpsc;
use std::time::{Duration, Instant};

use notify::{RecursiveMode, Watcher as _};

use super::catalogue::is_content_file;
use super::{Catalogue, Content};
use crate::sim::car::CarSpec;
use crate::sim::track::TrackSpec;

/// An editor saves in several steps, so a file is reported once it has been quiet for this long.
const SETTLE: Duration = Duration::from_millis(150);

pub struct Watcher {
    system: notify::RecommendedWatcher,
    events: mpsc::Receiver<notify::Result<notify::Event>>,
    pending: BTreeSet<PathBuf>,
    last_event: Instant,
}

impl Watcher {
    /// Watches the user's `tracks` and `cars`, making them if need be.
    pub fn new(catalogue: &Catalogue) -> io::Result<Self> {
        let (sender, events) = mpsc::channel();
        let system = notify::recommended_watcher(sender).map_err(io::Error::other)?;
        let mut watcher = Self { system, events, pending: BTreeSet::new(), last_event: Instant::now() };
        watcher.watch_kind::<TrackSpec>(catalogue)?;
        watcher.watch_kind::<CarSpec>(catalogue)?;
        Ok(watcher)
    }

    /// Also watches the user's folder for another kind of content.
    pub fn watch_kind<T: Content>(&mut self, catalogue: &Catalogue) -> io::Result<()> {
        let Some(folder) = catalogue.folder::<T>() else { return Ok(()) };
        std::fs::create_dir_all(&folder)?;
        self.system.watch(&folder, RecursiveMode::NonRecursive).map_err(io::Error::other)
    }

    /// The RON files that have changed since the last call. It never waits.
    pub fn changed(&mut self) -> Vec<PathBuf> {
        for event in self.events.try_iter().flatten().filter(|event| !event.kind.is_access()) {
            for path in event.paths.into_iter().filter(|path| is_content_file(path)) {
                self.pending.insert(path);
                self.last_event = Instant::now();
            }
        }
        if self.last_event.elapsed() < SETTLE { Vec::new() } else { Vec::from_iter(std::mem::take(&mut self.pending)) }
    }
}

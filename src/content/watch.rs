//! Tells which content files have been saved, added or removed.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::time::{Duration, Instant};

use notify::event::{EventKind, ModifyKind};
use notify::{RecursiveMode, Watcher as _};

use super::mod_files::{NAMED_EXTENSIONS, is_clutter, is_content_file, is_stray};
use crate::base::has_extension;

/// An editor saves in several steps, so a path is reported once it has been quiet for this long.
const SETTLE: Duration = Duration::from_millis(150);

pub struct Watcher {
    system: notify::RecommendedWatcher,
    events: mpsc::Receiver<notify::Result<notify::Event>>,
    folders: Vec<Folder>,
    watched: BTreeSet<PathBuf>,
    /// With the time of each one's last event.
    unsettled: BTreeMap<PathBuf, Instant>,
}

struct Folder {
    path: PathBuf,
    /// Where it leads, if it is a link.
    target: Option<PathBuf>,
}

impl Folder {
    fn names(&self) -> impl Iterator<Item = &PathBuf> {
        [&self.path].into_iter().chain(&self.target)
    }

    /// What to report of a change inside it: a mod's own file, or else the whole folder, or nothing.
    fn news_of(&self, path: &Path) -> Option<PathBuf> {
        let is_hidden = path.strip_prefix(&self.path).ok()?.iter().any(|step| is_clutter(&step.to_string_lossy()));
        let may_matter = has_extension(path, NAMED_EXTENSIONS) || path.extension().is_none() || path.is_dir();
        match path {
            _ if is_hidden => None,
            _ if is_content_file(path) || is_stray(path) => Some(path.into()),
            _ => may_matter.then(|| self.path.clone()),
        }
    }

    /// Whether this event may have put another folder, or none, in its place.
    fn is_replaced_by(&self, event: &notify::Event) -> bool {
        let moves =
            matches!(event.kind, EventKind::Create(_) | EventKind::Remove(_) | EventKind::Modify(ModifyKind::Name(_)));
        moves && event.paths.iter().any(|moved| self.names().any(|name| name.starts_with(moved)))
    }
}

impl Watcher {
    /// Makes the folders if need be.
    pub fn new(folders: impl IntoIterator<Item = PathBuf>) -> io::Result<Self> {
        let (sender, events) = mpsc::channel();
        let system = notify::recommended_watcher(sender).map_err(io::Error::other)?;
        let folders: Vec<Folder> = folders.into_iter().map(|path| Folder { path, target: None }).collect();
        for folder in folders.iter().filter(|folder| !folder.path.is_symlink()) {
            std::fs::create_dir_all(&folder.path)?;
        }
        let mut watcher = Self { system, events, folders, watched: BTreeSet::new(), unsettled: BTreeMap::new() };
        watcher.watch_afresh().map_err(io::Error::other)?;
        Ok(watcher)
    }

    /// The RON files that have changed since the last call. It never waits.
    ///
    /// A folder stands for all its files, when it has been replaced, when a subfolder, model or picture in it has
    /// changed, or when the system has lost count.
    pub fn changed(&mut self) -> Vec<PathBuf> {
        while let Ok(event) = self.events.try_recv() {
            event.into_iter().for_each(|event| self.note(event));
        }
        let settled = self.unsettled.extract_if(.., |_, last_event| last_event.elapsed() >= SETTLE);
        let changed: Vec<PathBuf> = settled.map(|(path, _)| path).collect();
        if self.folders.iter().any(|folder| changed.contains(&folder.path)) {
            // This fails for a folder that has gone again, and its parent's watch reports that.
            self.watch_afresh().ok();
        }
        changed
    }

    fn note(&mut self, event: notify::Event) {
        for folder in &self.folders {
            if event.need_rescan() || folder.is_replaced_by(&event) {
                self.unsettled.insert(folder.path.clone(), Instant::now());
            } else if !event.kind.is_access() {
                let inside = event.paths.iter().filter(|path| path.starts_with(&folder.path) && **path != folder.path);
                self.unsettled
                    .extend(inside.filter_map(|path| folder.news_of(path)).map(|path| (path, Instant::now())));
            }
        }
    }

    /// A watch follows a folder and not its name, so the folder above is watched too, for a new one of that name.
    fn watch_afresh(&mut self) -> notify::Result<()> {
        for path in std::mem::take(&mut self.watched) {
            // The watch on a deleted folder has ended by itself.
            self.system.unwatch(&path).ok();
        }
        for folder in &mut self.folders {
            folder.target = folder.path.read_link().ok().map(|target| folder.path.with_file_name("").join(target));
            let parents = folder.names().filter_map(|name| name.ancestors().skip(1).find(|above| above.is_dir()));
            self.watched.extend(parents.map(Path::to_owned));
            self.watched.extend(folder.path.is_dir().then(|| folder.path.clone()));
        }
        let depth = |path: &PathBuf| match self.folders.iter().any(|folder| folder.path == *path) {
            true => RecursiveMode::Recursive,
            false => RecursiveMode::NonRecursive,
        };
        let results = self.watched.iter().map(|path| self.system.watch(path, depth(path)));
        results.collect::<Vec<_>>().into_iter().collect()
    }
}

#[cfg(test)]
mod tests {
    use notify::event::Flag;

    use super::*;

    #[test]
    fn lost_events_stand_for_every_folder() {
        let home = tempfile::tempdir().unwrap();
        let folders = ["cars", "tracks"].map(|name| home.path().join(name));
        let mut watcher = Watcher::new(folders.clone()).unwrap();
        watcher.note(notify::Event::new(EventKind::Other).set_flag(Flag::Rescan));
        watcher.unsettled.values_mut().for_each(|last_event| *last_event -= SETTLE);
        assert_eq!(watcher.changed(), folders);
    }
}

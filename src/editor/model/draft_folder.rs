//! The user's `drafts` folder, which several copies of the game may be using at once.
//!
//! Each opening of a track writes to a file of its own, so none overwrites another's work. The file that it was opened
//! from goes once its own is written, unless that file has changed since.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use super::Draft;
use crate::base::{FileError, write_atomically};
use crate::game::fresh_seed;
use crate::store;

const FOLDER: &str = "drafts";
/// Inside [`FOLDER`], for the set-aside files of a draft that has been carried on.
const EARLIER_FOLDER: &str = "earlier";

#[derive(Clone)]
pub struct FoundDraft {
    pub file: PathBuf,
    pub draft: Draft,
}

/// The folder as it was when it was read.
pub struct DraftFolder {
    /// The latest first.
    pub found: Vec<FoundDraft>,
    /// These are left as they are.
    pub unreadable: Vec<FileError>,
}

impl DraftFolder {
    pub fn read(home: &Path) -> Self {
        let mut folder = Self { found: Vec::new(), unreadable: Vec::new() };
        for (name, set_aside) in files_by_draft(&home.join(FOLDER)) {
            match name.exists().then(|| FoundDraft::read(name)) {
                Some(Ok(found)) => folder.found.push(found),
                unusable => {
                    folder.unreadable.extend(unusable.and_then(Result::err));
                    folder.found.extend(set_aside.into_values().rev().find_map(|file| FoundDraft::read(file).ok()));
                }
            }
        }
        folder.found.sort_by_cached_key(|found| Reverse(found.file.metadata().and_then(|about| about.modified()).ok()));
        folder
    }
}

impl FoundDraft {
    fn read(file: PathBuf) -> Result<Self, FileError> {
        Ok(Self { draft: store::load(&file)?, file })
    }

    /// Release 0.1.0 set a large draft aside at every edit. The work may have been saved or discarded afterwards.
    pub fn is_set_aside(&self) -> bool {
        set_aside_from(&self.file).is_some()
    }

    /// Its earlier states move out of sight, or the next of them would be offered in its place.
    fn remove_if_unchanged(&self) -> io::Result<()> {
        if !store::load::<Draft>(&self.file).is_ok_and(|there| there == self.draft) {
            return Ok(());
        }
        let folder = self.file.parent().ok_or(io::ErrorKind::NotFound)?;
        let name = set_aside_from(&self.file).map_or_else(|| self.file.clone(), |(name, _)| name);
        remove_if_there(&self.file)?;
        let earlier = folder.join(EARLIER_FOLDER);
        for file in files_by_draft(folder).remove(&name).unwrap_or_default().into_values() {
            fs::create_dir_all(&earlier)?;
            fs::rename(&file, earlier.join(file.file_name().unwrap_or_default()))?;
        }
        Ok(())
    }
}

/// Where one opening of a track keeps its draft. Its methods wait for the disk.
pub struct DraftFile {
    path: PathBuf,
    /// Until it is replaced.
    opened_from: Option<FoundDraft>,
    has_last_write_failed: bool,
}

impl DraftFile {
    pub fn new(home: &Path, opened_from: Option<FoundDraft>) -> Self {
        Self {
            path: home.join(FOLDER).join(format!("{:016x}.ron", fresh_seed())),
            opened_from,
            has_last_write_failed: false,
        }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// `None` says that there is nothing to keep.
    pub fn write(&mut self, draft: Option<&Draft>) -> io::Result<()> {
        self.has_last_write_failed = true;
        match draft {
            Some(draft) => write_atomically(&self.path, &store::encode(draft)?)?,
            None => remove_if_there(&self.path)?,
        }
        self.has_last_write_failed = false;
        self.opened_from.take().map_or(Ok(()), |found| found.remove_if_unchanged())
    }

    /// Whether the latest draft is on the disk. Another copy of the game may have taken it over.
    pub fn is_on_disk(&self) -> bool {
        match &self.opened_from {
            _ if self.has_last_write_failed => false,
            Some(found) => store::load::<Draft>(&found.file).is_ok_and(|there| there == found.draft),
            None => self.path.exists(),
        }
    }
}

/// Each draft's name, which need not exist any more, with the files that were set aside from it, by their numbers.
fn files_by_draft(folder: &Path) -> BTreeMap<PathBuf, BTreeMap<u32, PathBuf>> {
    let mut drafts = BTreeMap::<_, BTreeMap<_, _>>::new();
    for file in folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path()) {
        if let Some((name, number)) = set_aside_from(&file) {
            drafts.entry(name).or_default().insert(number, file);
        } else if file.extension().is_some_and(|extension| extension == "ron") {
            drafts.entry(file).or_default();
        }
    }
    drafts
}

/// For `a.ron.3.bad`, this is `a.ron` and 3.
fn set_aside_from(file: &Path) -> Option<(PathBuf, u32)> {
    let (name, number) = file.file_name()?.to_str()?.strip_suffix(".bad")?.rsplit_once('.')?;
    Some((file.with_file_name(name), number.parse().ok()?))
}

fn remove_if_there(file: &Path) -> io::Result<()> {
    fs::remove_file(file).or_else(|error| if error.kind() == io::ErrorKind::NotFound { Ok(()) } else { Err(error) })
}

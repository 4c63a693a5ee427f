//! The ghosts of the player's records. One that can't be written stays in memory, and is tried again.

use std::path::{Path, PathBuf};

use super::records::{RecordKey, Records};
use crate::base::FileError;
use crate::platform::{Disk, Receipt};
use crate::replay::Ghost;
use crate::store;

pub(super) struct Ghosts {
    /// The profile's own.
    folder: PathBuf,
    unsaved: Vec<Unsaved>,
}

struct Unsaved {
    key: RecordKey,
    lap: Ghost,
    /// Absent once the write has failed.
    writing: Option<Receipt>,
}

impl Ghosts {
    pub fn new(folder: &Path) -> Self {
        Self { folder: folder.into(), unsaved: Vec::new() }
    }

    pub fn load(&self, key: &RecordKey) -> Result<Option<Ghost>, FileError> {
        if let Some(unsaved) = self.unsaved.iter().find(|unsaved| unsaved.key == *key) {
            return Ok(Some(unsaved.lap.clone()));
        }
        let path = path(&self.folder, key);
        path.exists().then(|| store::load(&path)).transpose()
    }

    /// Also tries again those that have failed.
    pub fn save(&mut self, disk: &Disk, key: &RecordKey, lap: Ghost) {
        self.unsaved.retain(|unsaved| unsaved.key != *key);
        self.unsaved.push(Unsaved { key: key.clone(), lap, writing: None });
        self.retry(disk);
    }

    /// Lets go of those that have reached the disk.
    pub fn update(&mut self) {
        self.unsaved.retain_mut(|unsaved| {
            let has_succeeded = unsaved.writing.as_ref().and_then(Receipt::take);
            unsaved.writing.take_if(|_| has_succeeded.is_some());
            has_succeeded != Some(true)
        });
    }

    pub fn retry(&mut self, disk: &Disk) {
        self.update();
        for unsaved in &mut self.unsaved {
            unsaved.writing.get_or_insert_with(|| write(disk, &self.folder, &unsaved.key, unsaved.lap.clone()));
        }
    }
}

/// A quicker ghost on the disk stays while it is a record's, which it isn't if the records have been deleted.
fn write(disk: &Disk, folder: &Path, key: &RecordKey, lap: Ghost) -> Receipt {
    let file = folder.join(Records::FILE);
    let contested = key.clone();
    let is_a_record = move |lap_s| store::load::<Records>(&file).is_ok_and(|records| !records.beats(&contested, lap_s));
    store::save_if(disk, path(folder, key), lap, move |new, old| new.lap_s < old.lap_s || !is_a_record(old.lap_s))
}

fn path(folder: &Path, key: &RecordKey) -> PathBuf {
    folder.join("ghosts").join(format!("{}.ghost", key.file_stem()))
}

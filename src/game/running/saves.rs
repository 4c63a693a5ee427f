//! Races saved in mid-course: what the game adds to the engine's state, and where the files go.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use crate::base::{Failure, file_safe};
use crate::game::profile::Profile;
use crate::game::race_log::RaceLog;
use crate::game::request::Purpose;
use crate::language::text;
use crate::platform::Receipt;
use crate::replay::SavedRace;
use crate::store;

const FOLDER: &str = "saves";
const EXTENSION: &str = "save";
const MAX_NAME_CHARS: usize = 40;

/// What the game adds to a [`SavedRace`]. It is kept as RON, so a later version can add a field that has a default.
#[derive(Serialize, Deserialize)]
pub struct SavedProgress {
    #[serde(rename = "occasion")]
    pub purpose: Purpose,
    pub log: RaceLog,
    /// For each car, the last lap that may set no record.
    #[serde(default)]
    pub aided_laps: Vec<u32>,
}

impl SavedProgress {
    pub fn new(purpose: Purpose) -> Self {
        Self { purpose, log: RaceLog::default(), aided_laps: Vec::new() }
    }

    pub fn read(ron: &str) -> Result<Self, Failure> {
        ron::from_str(ron).map_err(|cause| text!("save-no-purpose", cause = cause.to_string()).into())
    }
}

#[derive(Clone)]
pub struct SaveFile {
    pub path: PathBuf,
    pub title: String,
    pub saved_at: SystemTime,
}

/// Of the profile with this folder, newest first.
pub fn list_saves(folder: &Path) -> Vec<SaveFile> {
    let paths = folder.join(FOLDER).read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
    let describe = |path: PathBuf| {
        let saved_at = path.metadata().and_then(|file| file.modified()).ok()?;
        Some(SaveFile { title: path.file_stem()?.to_string_lossy().into_owned(), path, saved_at })
    };
    let mut saves: Vec<_> =
        paths.filter(|path| path.extension().is_some_and(|it| it == EXTENSION)).filter_map(describe).collect();
    saves.sort_by_key(|save| std::cmp::Reverse(save.saved_at));
    saves
}

/// Under a name of its own, so that no other save is lost.
pub(super) fn save(
    profile: &Profile,
    mut saved: SavedRace,
    note: &SavedProgress,
    lap: u32,
) -> Result<Receipt, Failure> {
    saved.note = ron::to_string(note)?;
    let track = file_safe(&saved.setup().track.name, MAX_NAME_CHARS);
    let title = text!("save-title", mode = note.purpose.mode.title(), track = track, lap = lap);
    let path = profile.own_folder().join(FOLDER).join(format!("{}.{EXTENSION}", file_safe(&title, usize::MAX)));
    Ok(store::save_new(profile.disk(), path, saved))
}

//! Races saved in mid-course: what the game adds to the engine's state, and where the files go.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use super::RaceLog;
use crate::app::{App, Failure};
use crate::engine::Engine;
use crate::game::Purpose;
use crate::store;

const FOLDER: &str = "saves";
const EXTENSION: &str = "save";
const MAX_NAME_CHARS: usize = 40;

/// It is kept as RON, so a later version can add a field that has a default.
#[derive(Serialize, Deserialize)]
pub(super) struct Note {
    #[serde(rename = "occasion")]
    pub purpose: Purpose,
    pub log: RaceLog,
    /// For each car, the last lap that may set no record.
    #[serde(default)]
    pub aided_laps: Vec<u32>,
}

impl Note {
    pub fn new(purpose: Purpose) -> Self {
        Self { purpose, log: RaceLog::default(), aided_laps: Vec::new() }
    }

    pub fn read(text: &str) -> Result<Self, Failure> {
        ron::from_str(text).map_err(|cause| format!("the saved race doesn't say what it was for ({cause})").into())
    }
}

pub(in crate::app) struct SaveFile {
    pub path: PathBuf,
    pub title: String,
    pub saved_at: SystemTime,
}

/// Newest first.
pub(in crate::app) fn list_saves(home: &Path) -> Vec<SaveFile> {
    let paths = home.join(FOLDER).read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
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
pub(super) fn save(app: &App, engine: &mut Engine, note: &Note) -> Result<(), Failure> {
    let mut saved = engine.save()?;
    saved.note = ron::to_string(note)?;
    let letters = engine.prepared().track.name.chars().take(MAX_NAME_CHARS);
    let track: String = letters.map(|letter| if letter.is_alphanumeric() { letter } else { ' ' }).collect();
    let title = format!(
        "{} at {}, lap {}",
        note.purpose.mode.title(),
        track.trim(),
        engine.situation().cars[0].progress.laps + 1
    );
    let names = (1..u32::MAX).map(|copy| if copy == 1 { title.clone() } else { format!("{title} ({copy})") });
    let mut paths = names.map(|name| app.home.join(FOLDER).join(format!("{name}.{EXTENSION}")));
    store::save(&app.disk, paths.find(|path| !path.exists()).ok_or("there are too many saved races")?, saved);
    Ok(())
}

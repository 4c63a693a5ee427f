//! The replays in the user's folder. The oldest make way for new ones, except those that the player keeps.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{fs, io};

use super::replay_file::Replay;
use crate::base::file_safe;
use crate::language::text;
use crate::platform::{Disk, Receipt};
use crate::store;

const EXTENSION: &str = "replay";
const MAX_RECENT_BYTES: u64 = 200 << 20;
/// Two names of four-byte letters still fit in a file name.
const MAX_NAME_CHARS: usize = 24;

#[derive(Clone, Debug, PartialEq)]
pub struct ShelvedReplay {
    pub path: PathBuf,
    /// The start of the file's name, such as "Larkfield, Quick race, Corvane GT, 2nd of 20".
    pub title: String,
    pub kept: bool,
    pub bytes: u64,
    pub saved_at: SystemTime,
}

/// `replays/recent` is capped, and `replays/kept` is never touched.
#[derive(Clone, Debug)]
pub struct ReplayShelf {
    recent: PathBuf,
    kept: PathBuf,
    max_recent_bytes: u64,
}

impl ReplayShelf {
    pub fn new(home: &Path) -> Self {
        let replays = home.join("replays");
        Self { recent: replays.join("recent"), kept: replays.join("kept"), max_recent_bytes: MAX_RECENT_BYTES }
    }

    #[cfg(feature = "internals")]
    pub fn capped_at(self, max_recent_bytes: u64) -> Self {
        Self { max_recent_bytes, ..self }
    }

    /// Saves a replay among the recent ones, and returns where it will be.
    pub fn add(&self, disk: &Disk, replay: Replay, mode: &str, result: &str) -> PathBuf {
        let when_ms = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis();
        let path = self.recent.join(format!("{}.{when_ms}.{EXTENSION}", title(&replay, mode, result)));
        store::save(disk, path.clone(), replay);
        let max_bytes = self.max_recent_bytes;
        disk.run(self.recent.clone(), move |recent| prune(recent, max_bytes));
        path
    }

    /// Moves a replay out of the cap's reach.
    pub fn keep(&self, disk: &Disk, path: &Path) -> Receipt {
        let from = path.to_owned();
        let kept = self.kept.clone();
        let to = kept.join(path.file_name().unwrap_or_default());
        disk.run_with_receipt(to, move |to| fs::create_dir_all(kept).and_then(|()| fs::rename(from, to)))
    }

    /// Newest first.
    pub fn list(&self) -> Vec<ShelvedReplay> {
        let mut replays = [replays_in(&self.kept, true), replays_in(&self.recent, false)].concat();
        replays.sort_by_key(|replay| Reverse(replay.saved_at));
        replays
    }
}

/// Safe as a file name, whatever the track and car are called.
fn title(replay: &Replay, mode: &str, result: &str) -> String {
    let setup = replay.setup();
    let entrant = setup.entrants.iter().find(|entrant| entrant.player.is_some()).or(setup.entrants.first());
    let car = entrant.and_then(|entrant| setup.cars.get(entrant.car)).map_or("", |car| &car.name);
    let [track, car] = [&setup.track.name, car].map(|name| file_safe(name, MAX_NAME_CHARS));
    file_safe(&text!("replay-title", track = track, mode = mode, car = car, result = result), usize::MAX)
        .trim_end_matches(',')
        .into()
}

fn replays_in(folder: &Path, kept: bool) -> Vec<ShelvedReplay> {
    let describe = |path: PathBuf| {
        path.extension().filter(|extension| extension.eq_ignore_ascii_case(EXTENSION))?;
        let metadata = path.metadata().ok().filter(fs::Metadata::is_file)?;
        let stem = path.file_stem()?.to_string_lossy();
        let dated = stem.rsplit_once('.').filter(|(_, when_ms)| when_ms.parse::<u128>().is_ok());
        let title = dated.map_or(&*stem, |(title, _)| title).to_owned();
        Some(ShelvedReplay { title, kept, bytes: metadata.len(), saved_at: metadata.modified().ok()?, path })
    };
    fs::read_dir(folder).into_iter().flatten().flatten().filter_map(|entry| describe(entry.path())).collect()
}

/// Removes the oldest until the rest fit. The newest always stays.
fn prune(recent: &Path, max_bytes: u64) -> io::Result<()> {
    let mut replays = replays_in(recent, false);
    replays.sort_by_key(|replay| Reverse(replay.saved_at));
    let mut total_bytes = 0;
    for (index, replay) in replays.iter().enumerate() {
        total_bytes += replay.bytes;
        if index > 0 && total_bytes > max_bytes {
            fs::remove_file(&replay.path)?;
        }
    }
    Ok(())
}

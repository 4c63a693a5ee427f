//! `leaderboard.ron`: the best time-trial lap of each profile and each friend, with its ghost and its file in `laps`.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use super::choices::equal_conditions;
use super::identity::ProfileId;
use super::records::RecordKey;
use crate::base::{FileError, file_safe, one_line};
use crate::language::text;
use crate::replay::{Ghost, SharedLap};
use crate::sim::race::{Forecast, RaceSetup, Rules, Session, Versions};
use crate::store::{self, Encoding, Format};

pub const LAP_EXTENSION: &str = "lap";
const MAX_NAME_LETTERS: usize = 24;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Leaderboard {
    pub laps: Vec<PostedLap>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PostedLap {
    pub key: RecordKey,
    pub driver: String,
    /// Absent for a friend's.
    pub profile: Option<ProfileId>,
    pub time_s: f64,
}

/// A lap that was driven here, or has been driven again from its file.
#[derive(Clone, Debug)]
pub struct ProvenLap {
    pub key: RecordKey,
    pub file: SharedLap,
    pub ghost: Ghost,
}

impl ProvenLap {
    /// Refuses a file whose lap doesn't come out as it says, or wasn't a time trial's.
    pub fn read(path: &Path) -> Result<Self, FileError> {
        let mut file: SharedLap = store::load(path)?;
        let refuse = |cause| FileError::new(path.display(), cause);
        let handling = Versions::CURRENT.handling;
        if file.handling_version != handling {
            return Err(refuse(text!("lap-other-handling")));
        }
        if !is_time_trial(&file.setup) {
            return Err(refuse(text!("lap-no-time-trial")));
        }
        let ghost = file.drive().map_err(refuse)?;
        file.driver = one_line(&file.driver).chars().take(MAX_NAME_LETTERS).collect();
        Ok(Self { key: RecordKey::of(&file.setup, 0, handling), file, ghost })
    }
}

/// By its extension or by how it begins, since a mail program may change the one.
pub fn is_lap_file(path: &Path) -> bool {
    let mut opening = Vec::new();
    let is_read = path.is_file() && File::open(path).and_then(|file| file.take(64).read_to_end(&mut opening)).is_ok();
    is_read && store::packed_format(&opening) == Some(SharedLap::NAME)
        || path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(LAP_EXTENSION))
}

fn is_time_trial(setup: &RaceSetup) -> bool {
    let [driver] = &setup.entrants[..] else { return false };
    let weather = if setup.rules.weather == Forecast::Rain { Forecast::Rain } else { Forecast::Dry };
    setup.session == Session::Practice
        && setup.rules == Rules { weather, ..equal_conditions(setup.rules) }
        && driver.player.is_some()
        && driver.damage == Default::default()
}

impl PostedLap {
    /// A profile keeps its place when it is renamed.
    fn is_by_same_driver(&self, other: &Self) -> bool {
        self.profile == other.profile && (self.profile.is_some() || self.driver == other.driver)
    }

    /// Its lap file, or with another extension its ghost.
    pub fn path(&self, home: &Path, extension: &str) -> PathBuf {
        let whose = self.profile.map_or(format!("friend-{}", self.driver), |id| format!("{id:?}"));
        home.join("laps").join(format!("{}-{:016x}.{extension}", self.key.file_stem(), xxh3_64(whose.as_bytes())))
    }

    /// What a copy for a friend is called.
    pub fn file_name(&self) -> String {
        let [driver, track, car] =
            [&self.driver, &self.key.track, &self.key.car].map(|it| file_safe(it, MAX_NAME_LETTERS));
        format!("{track}, {car}, {driver}, {:.3}.{LAP_EXTENSION}", self.time_s)
    }
}

impl Leaderboard {
    /// Quickest first. Tracks and cars count by what they are, whatever they are called.
    pub fn of(&self, key: &RecordKey) -> Vec<&PostedLap> {
        let mut laps: Vec<_> = self.laps.iter().filter(|lap| lap.key.is_comparable(key)).collect();
        laps.sort_by(|a, b| a.time_s.total_cmp(&b.time_s));
        laps
    }

    pub fn improves(&self, lap: &PostedLap) -> bool {
        self.of(&lap.key).iter().all(|old| !old.is_by_same_driver(lap) || lap.time_s < old.time_s)
    }

    pub fn offer(&mut self, lap: &PostedLap) {
        if self.improves(lap) {
            self.laps.retain(|old| !(old.key.is_comparable(&lap.key) && old.is_by_same_driver(lap)));
            self.laps.push(lap.clone());
        }
    }
}

impl Format for Leaderboard {
    const NAME: &str = "leaderboard";
    const VERSION: u32 = 1;
    const ENCODING: Encoding = Encoding::Text;
}

//! Tells what a file is from how it begins, even if the rest of it is broken.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::serve::{Bans, Config};
use crate::base::{PACK_FILE, Source, has_extension};
use crate::content::{Content, Spec};
use crate::editor::Draft;
use crate::game::{
    Achievements, Career, Championship, Choices, Identities, Leaderboard, OnlineChoices, Records, Seasons, Setups,
    Statistics,
};
use crate::net::{KeyFile, KnownServers};
use crate::replay::{Ghost, Replay, SavedRace, SharedLap};
use crate::store::{self, Format, Settings, SettingsFile};

/// Enough for the first fields of any file, behind pages of comments.
const OPENING_BYTES: u64 = 1 << 20;

/// Each kind that the game stores needs a sample: see `tests/twincam/samples`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum FileKind {
    Settings,
    Track,
    Car,
    Championship,
    Career,
    Profiles,
    Achievements,
    Statistics,
    Leaderboard,
    Lap,
    Seasons,
    Choices,
    OnlineChoices,
    Records,
    Setups,
    Draft,
    Ghost,
    Replay,
    SavedRace,
    Server,
    Bans,
    OnlineKey,
    KnownServers,
    /// It says that it is Twincam's, but of a kind that only a later release knows.
    Unknown,
    Telemetry,
    Picture,
    Model,
    Pack,
    /// A pack's `pack.ron`.
    Manifest,
    Xml,
    Language,
}

impl FileKind {
    /// `None` for anything else, for an empty file, and for a pipe or device, which looking at would use up.
    pub fn of(path: &Path) -> Option<Self> {
        let mut opening = Vec::new();
        let file = path.is_file().then(|| File::open(path))?.ok()?;
        file.take(OPENING_BYTES).read_to_end(&mut opening).ok().filter(|bytes| *bytes > 0)?;
        let source = Source::decode(path.display(), &opening);
        Self::by_first_bytes(&opening, &source)
            .or_else(|| Self::by_fields(&source, path))
            .or_else(|| Self::by_name(path, &source))
    }

    /// What `check --json` and messages call it. Released names must stay.
    pub fn name(self) -> &'static str {
        match self {
            Self::Settings => "settings",
            Self::Track => "track",
            Self::Car => "car",
            Self::Championship => "championship",
            Self::Career => "career",
            Self::Profiles => "profiles",
            Self::Achievements => "achievements",
            Self::Statistics => "statistics",
            Self::Leaderboard => "leaderboard",
            Self::Lap => "lap",
            Self::Seasons => "seasons",
            Self::Choices => "choices",
            Self::OnlineChoices => "online choices",
            Self::Records => "records",
            Self::Setups => "set-ups",
            Self::Draft => "draft",
            Self::Ghost => "ghost",
            Self::Replay => "replay",
            Self::SavedRace => "saved race",
            Self::Server => "server",
            Self::Bans => "bans",
            Self::OnlineKey => "online key",
            Self::KnownServers => "known servers",
            Self::Unknown => "Twincam",
            Self::Telemetry => "telemetry",
            Self::Picture => "PNG",
            Self::Model => "glTF",
            Self::Pack => "pack",
            Self::Manifest => "pack manifest",
            Self::Language => "language",
            Self::Xml => "TORCS or other XML",
        }
    }

    fn by_first_bytes(bytes: &[u8], source: &Source) -> Option<Self> {
        if let Some(format) = store::packed_format(bytes) {
            Some(Self::of_format(format))
        } else if bytes.starts_with(b"\x89PNG") {
            Some(Self::Picture)
        } else if bytes.starts_with(b"glTF") {
            Some(Self::Model)
        } else if bytes.starts_with(b"PK") && bytes.get(2) == Some(&3) && !has_extension(&source.name, &["kmz"]) {
            Some(Self::Pack)
        } else if source.text.starts_with("time_s,car,") {
            Some(Self::Telemetry)
        } else {
            source.text.trim_start().starts_with('<').then_some(Self::Xml)
        }
    }

    fn by_fields(source: &Source, path: &Path) -> Option<Self> {
        if !source.opens_with_ron_field() {
            return None;
        }
        if let Some(format) = source.ron_string("format") {
            return Some(Self::of_format(format));
        }
        let (name, fields) = source.ron_outline();
        let is_track = name.eq_ignore_ascii_case("Track") || fields.contains(&"points");
        Some(if path.ends_with(PACK_FILE) {
            Self::Manifest
        } else if Career::is_in(source) {
            Self::Career
        } else if Championship::is_in(source) {
            Self::Championship
        } else if Spec::is_car(source) {
            Self::Car
        } else if !is_track && fields.iter().any(|field| Config::OWN_FIELDS.contains(field)) {
            Self::Server
        } else if !is_track && (has_a_setting(&fields) || SettingsFile::home_of(path).is_some()) {
            Self::Settings
        } else {
            Self::Track
        })
    }

    /// For a file that is too bare or too damaged to say.
    fn by_name(path: &Path, source: &Source) -> Option<Self> {
        Some(match path.extension()?.to_ascii_lowercase().to_str()? {
            "ron" if SettingsFile::home_of(path).is_some() => Self::Settings,
            "ron" if Career::is_in(source) => Self::Career,
            "ron" if Championship::is_in(source) => Self::Championship,
            "ron" if Spec::is_car(source) => Self::Car,
            "ron" => Self::Track,
            "ftl" => Self::Language,
            "ghost" => Self::Ghost,
            "gltf" => Self::Model,
            "lap" => Self::Lap,
            "replay" => Self::Replay,
            "save" => Self::SavedRace,
            _ => return None,
        })
    }

    fn of_format(name: &str) -> Self {
        match name {
            Seasons::NAME => Self::Seasons,
            Identities::NAME => Self::Profiles,
            Achievements::NAME => Self::Achievements,
            Statistics::NAME => Self::Statistics,
            Leaderboard::NAME => Self::Leaderboard,
            SharedLap::NAME => Self::Lap,
            Choices::NAME => Self::Choices,
            OnlineChoices::NAME => Self::OnlineChoices,
            Records::NAME => Self::Records,
            Setups::NAME => Self::Setups,
            Draft::NAME => Self::Draft,
            Ghost::NAME => Self::Ghost,
            Replay::NAME => Self::Replay,
            SavedRace::NAME => Self::SavedRace,
            Bans::NAME => Self::Bans,
            KeyFile::NAME => Self::OnlineKey,
            KnownServers::NAME => Self::KnownServers,
            _ => Self::Unknown,
        }
    }
}

fn has_a_setting(fields: &[&str]) -> bool {
    let defaults = Source::new("", ron::to_string(&Settings::default()).expect("plain data always serialises"));
    let (_, settings) = defaults.ron_outline();
    fields.iter().any(|field| *field != "version" && settings.contains(field))
}

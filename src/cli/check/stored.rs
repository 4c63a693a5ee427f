//! Reads the whole of a file that the game has written, as the game would, and says what it holds.

use std::path::Path;

use serde_json::{Value, json};

use super::Report;
use crate::base::math::rounded;
use crate::base::{FileError, describe, one_line};
use crate::cli::file_kind::FileKind;
use crate::cli::serve::{Bans, Config};
use crate::content::Catalogue;
use crate::editor::Draft;
use crate::game::{
    Achievements, Choices, Identities, Leaderboard, OnlineChoices, ProvenLap, Records, SavedProgress, Seasons, Setups,
    Statistics,
};
use crate::language::Text;
use crate::net::{KeyFile, KnownServers};
use crate::replay::{Ghost, Replay, SavedRace};
use crate::sim::race::{PreparedRace, Versions};
use crate::store::{self, Languages, SettingsFile};

type Checked = Result<Report, FileError>;

fn report(kind: FileKind, text: impl Into<String>, mut json: Value) -> Report {
    json["kind"] = json!(kind.name());
    Report { text: text.into(), json, warnings: Vec::new() }
}

/// For a file that holds so many of one thing. `things` is both its word in the text and its key in the JSON.
fn counted(kind: FileKind, what: &str, things: &str, count: impl Into<Value>) -> Report {
    let count: Value = count.into();
    report(kind, format!("{what}\n  {things} {count}"), json!({things: count}))
}

pub(super) fn settings(path: &Path) -> Checked {
    SettingsFile::check(path).map(|()| report(FileKind::Settings, "no errors", json!({})))
}

pub(super) fn language(path: &Path) -> Checked {
    Languages::check(path).map(|()| report(FileKind::Language, "a language, with no errors", json!({})))
}

pub(super) fn choices(path: &Path) -> Checked {
    store::load::<Choices>(path).map(|_| report(FileKind::Choices, "the choices for the next race", json!({})))
}

pub(super) fn online_choices(path: &Path) -> Checked {
    store::load::<OnlineChoices>(path)?;
    Ok(report(FileKind::OnlineChoices, "the names, cars and paints for online play", json!({})))
}

pub(super) fn seasons(path: &Path) -> Checked {
    let count = store::load::<Seasons>(path)?.seasons.len();
    Ok(counted(FileKind::Seasons, "championship standings", "seasons", count))
}

pub(super) fn records(path: &Path) -> Checked {
    let count = store::load::<Records>(path)?.all().count();
    Ok(counted(FileKind::Records, "lap records", "records", count))
}

pub(super) fn profiles(path: &Path) -> Checked {
    let count = store::load::<Identities>(path)?.all.len();
    Ok(counted(FileKind::Profiles, "the players", "profiles", count))
}

pub(super) fn achievements(path: &Path) -> Checked {
    let all = store::load::<Achievements>(path)?;
    let count = all.careers.values().flat_map(|career| &career.results).filter(|(_, it)| it.trophy.is_some()).count();
    Ok(counted(FileKind::Achievements, "what a player has won", "trophies", count))
}

pub(super) fn statistics(path: &Path) -> Checked {
    let count = store::load::<Statistics>(path)?.races;
    Ok(counted(FileKind::Statistics, "a player's statistics", "races", count))
}

pub(super) fn leaderboard(path: &Path) -> Checked {
    let count = store::load::<Leaderboard>(path)?.laps.len();
    Ok(counted(FileKind::Leaderboard, "the leaderboard", "laps", count))
}

/// It is driven again.
pub(super) fn lap(path: &Path) -> Checked {
    let ProvenLap { key, file, .. } = ProvenLap::read(path)?;
    let text = format!("a true lap of {:.3} s at {}, by {}", file.lap_s, one_line(&key.track), file.driver);
    let json = json!({"lap_s": rounded(file.lap_s, 3), "track": key.track, "car": key.car, "driver": file.driver});
    Ok(report(FileKind::Lap, text, json))
}

pub(super) fn setups(path: &Path) -> Checked {
    let count = store::load::<Setups>(path)?.count();
    Ok(report(FileKind::Setups, format!("car set-ups\n  set-ups {count}"), json!({"setups": count})))
}

pub(super) fn server(path: &Path, catalogue: &Catalogue) -> Checked {
    let config = Config::read(path)?;
    config.check(catalogue)?;
    let count = config.rotation.len();
    Ok(counted(FileKind::Server, "a server's settings", "races", count))
}

pub(super) fn bans(path: &Path) -> Checked {
    let count = store::load::<Bans>(path)?.0.len();
    Ok(counted(FileKind::Bans, "a server's bans", "players", count))
}

pub(super) fn online_key(path: &Path) -> Checked {
    let key = store::load::<KeyFile>(path)?.fingerprint();
    let key = key.map_err(|fault| FileError::new(path.display(), fault.into()))?.to_string();
    Ok(report(FileKind::OnlineKey, format!("an online key\n  fingerprint {key}"), json!({"fingerprint": key})))
}

pub(super) fn known_servers(path: &Path) -> Checked {
    let count = store::load::<KnownServers>(path)?.count();
    Ok(counted(FileKind::KnownServers, "known servers", "servers", count))
}

/// A draft's track need not be fit to race yet.
pub(super) fn draft(path: &Path) -> Checked {
    let track = store::load::<Draft>(path)?.sheet.track;
    let points = track.points.len();
    let text = format!("a draft of {}\n  points {points}", one_line(&track.name));
    Ok(report(FileKind::Draft, text, json!({"title": track.name, "points": points})))
}

pub(super) fn ghost(path: &Path) -> Checked {
    let lap_s = store::load::<Ghost>(path)?.lap_s;
    Ok(report(FileKind::Ghost, format!("a ghost of a {lap_s:.3} s lap"), json!({"lap_s": rounded(lap_s, 3)})))
}

pub(super) fn replay(path: &Path) -> Checked {
    let replay = store::load::<Replay>(path)?;
    let refuse = |fault| FileError::new(path.display(), Text::from(fault));
    replay.check_chunks(Versions::CURRENT).map_err(refuse)?;
    PreparedRace::prepare(replay.setup().clone()).map_err(refuse)?;
    let track = &replay.setup().track.name;
    let cars = replay.setup().entrants.len();
    let duration_s = rounded(replay.duration_s(), 3);
    let caveat = replay.caveat(Versions::CURRENT);
    let text = format!("a replay of {duration_s:.1} s at {}\n  cars {cars}", one_line(track));
    let json = json!({"track": track, "duration_s": duration_s, "cars": cars, "verifiable": caveat.is_none()});
    Ok(Report { warnings: caveat.into_iter().map(String::from).collect(), ..report(FileKind::Replay, text, json) })
}

pub(super) fn saved_race(path: &Path) -> Checked {
    let saved = store::load::<SavedRace>(path)?;
    let refuse = |fault| FileError::new(path.display(), Text::from(fault));
    SavedProgress::read(&saved.note).map_err(|cause| FileError::new(path.display(), describe(cause.as_ref())))?;
    saved.replay().map_or(Ok(()), |replay| replay.check_chunks(Versions::CURRENT)).map_err(refuse)?;
    let prepared = PreparedRace::prepare(saved.setup().clone()).map_err(refuse)?;
    let (race, _) = saved.resume(prepared, Versions::CURRENT).map_err(refuse)?;
    let track = &race.prepared().setup.track.name;
    let cars = race.situation().cars.len();
    let race_s = rounded(race.situation().race_s(), 3);
    let text = format!("a race at {}, saved after {race_s:.1} s\n  cars {cars}", one_line(track));
    Ok(report(FileKind::SavedRace, text, json!({"track": track, "race_s": race_s, "cars": cars})))
}

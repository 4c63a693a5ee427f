//! The newest release has a sample of every kind of file that the game stores.

use std::collections::BTreeSet;

use twincam::internals::replay::SharedLap;
use twincam::internals::sim::race::Versions;
use walkdir::WalkDir;

use super::releases::{checked, oldest_first, stored};

/// As `twincam check --json` names them. They are all of `FileKind` but what is only imported or exported.
const STORED_KINDS: [&str; 26] = [
    "achievements",
    "bans",
    "car",
    "career",
    "championship",
    "choices",
    "draft",
    "ghost",
    "known servers",
    "language",
    "lap",
    "leaderboard",
    "online choices",
    "online key",
    "pack",
    "pack manifest",
    "profiles",
    "records",
    "replay",
    "saved race",
    "seasons",
    "server",
    "set-ups",
    "settings",
    "statistics",
    "track",
];

#[test]
fn the_newest_release_s_files_pass_the_check_and_are_of_every_stored_kind() {
    let folder = oldest_first().pop().unwrap();
    // Once the handling has changed, a lap can't be driven again, and the check refuses it.
    let is_lap_outdated = stored::<SharedLap>(&folder, "friend.lap").handling_version != Versions::CURRENT.handling;
    let kinds: BTreeSet<String> = WalkDir::new(&folder)
        .into_iter()
        .map(|entry| entry.unwrap().into_path())
        .filter(|path| path.is_file())
        .map(|file| match is_lap_outdated && file.ends_with("friend.lap") {
            true => "lap".to_owned(),
            false => checked(&file)["kind"].as_str().unwrap().to_owned(),
        })
        .collect();
    assert_eq!(kinds, BTreeSet::from(STORED_KINDS.map(String::from)));
}

//! Replays that any build of the game, on any system, must verify. They need no compiler there, so they are what
//! `scripts/cross` and the release workflow give to the games that players will get.

use std::path::PathBuf;
use std::process::Command;

use super::rig::tests_folder;

/// Each with the flags that `twincam simulate` records it from.
const RACES: [(&str, &str); 3] = [
    ("scrum", "--track thimble --car hatch --robots 10 --laps 1 --grid slowest-first --spread 20"),
    ("rain", "--track thimble --car formula --robots 3 --laps 2 --physics detailed --weather rain --fuel-rate 20"),
    ("jumps", "--track dust-devil --car rally --robots 3 --laps 1"),
];

fn file_of(name: &str) -> PathBuf {
    tests_folder().join(format!("golden/{name}.replay"))
}

fn run(name: &str, arguments: &[&str]) {
    let home = tempfile::tempdir().unwrap();
    let mut game = Command::new(env!("CARGO_BIN_EXE_twincam"));
    let output = game.args(arguments).arg(file_of(name)).env("TWINCAM_HOME", home.path()).output().unwrap();
    assert!(output.status.success(), "{name}: {}", String::from_utf8_lossy(&output.stderr));
}

#[test]
fn the_golden_replays_verify() {
    RACES.iter().for_each(|(name, _)| run(name, &["replay", "--verify"]));
}

#[test]
#[ignore = "writes tests/golden"]
fn record() {
    for (name, flags) in RACES {
        run(name, &[&["simulate"], &flags.split(' ').collect::<Vec<_>>()[..], &["--record"]].concat());
    }
}

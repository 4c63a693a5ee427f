//! A command's output replaces an earlier output and nothing else, and only when the command succeeds.

#![cfg(target_os = "linux")]

use std::collections::BTreeMap;
use std::fs;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use rustix::process::{Pid, Signal, kill_process};
use twincam::internals::replay::Replay;
use twincam::internals::store;

use super::process::{SHORT_RACE, outcome, simulate, twincam};
use super::rig::wait_until;
use crate::saving::with_a_full_disk;

const BOTH_OUTPUTS: [&str; 4] = ["--record", "out", "--telemetry", "laps.csv"];

fn files_in(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    paths.filter(|path| path.is_file()).map(|path| (path.clone(), fs::read(path).unwrap())).collect()
}

#[test]
fn no_output_replaces_an_input_another_output_or_a_file_of_another_kind() {
    let folder = tempfile::tempdir().unwrap();
    let home = folder.path();
    for (path, bytes) in files_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/0.1.0")) {
        fs::write(home.join(path.file_name().unwrap()), bytes).unwrap();
    }
    fs::create_dir(home.join("tracks")).unwrap();
    fs::hard_link(home.join("track.ron"), home.join("tracks/mine.ron")).unwrap();
    fs::hard_link(home.join("track.ron"), home.join("hard")).unwrap();
    symlink("track.ron", home.join("soft")).unwrap();
    symlink("new", home.join("dangling")).unwrap();
    fs::write(home.join("broken.ron"), "Track(points: [").unwrap();
    fs::write(home.join("ring.csv"), "x,y\n0,0\n300,0\n300,200\n0,200\n").unwrap();
    fs::write(home.join("surfaces.xml"), "<section/>").unwrap();
    let before = files_in(home);
    let refuses = |line: &str, cause: &str| {
        let (code, text) = outcome(&mut twincam(home, &line.split(' ').collect::<Vec<_>>()));
        assert!(code == Some(1) && text.contains(cause), "{line}: {text}");
        assert!(files_in(home) == before, "{line}");
    };
    for flag in ["--record", "--telemetry"] {
        for path in ["track.ron", "./track.ron", "soft", "hard", "absent/../track.ron", "tracks/mine.ron"] {
            refuses(&format!("simulate --track track.ron {flag} {path}"), "which the command reads");
        }
        refuses(&format!("simulate --track MINE {flag} tracks/mine.ron"), "which the command reads");
        refuses(&format!("simulate --car gt --car car.ron {flag} car.ron"), "which the command reads");
        for path in ["hard", "broken.ron", "car.ron", "settings.ron", "records.ron", "lap.ghost", "race.save"] {
            refuses(&format!("simulate {flag} {path}"), "would replace");
        }
    }
    for path in ["new", "./new", "dangling", "absent/../new"] {
        refuses(&format!("simulate --telemetry new --record {path}"), "--telemetry writes this too");
    }
    refuses("simulate --telemetry race.replay", "this is a replay file");
    refuses("import ring.csv --force -o ./ring.csv", "which the command reads");
    refuses("import track.ron --force -o soft", "which the command reads");
    refuses("import ring.csv --force -o car.ron", "this is a car file");
    refuses("import ring.csv --force -o surfaces.xml", "XML file");
    refuses("import ring.csv -o absent/../track.ron", "add --force");
    refuses("icon track.ron", "this is a track file");
}

#[test]
fn an_earlier_output_is_replaced_by_a_whole_run_and_by_no_other() {
    let folder = tempfile::tempdir().unwrap();
    let home = folder.path();
    assert_eq!(simulate(home, &BOTH_OUTPUTS)["replay"]["cut_off"], false);
    let first = files_in(home);
    simulate(home, &[&BOTH_OUTPUTS[..], &["--seed", "2"]].concat());
    let second = files_in(home);
    assert!(second.len() == 2 && second.iter().all(|(path, bytes)| first[path] != *bytes));
    simulate(home, &["--record", "/dev/null", "--telemetry", "/dev/null"]);

    let unwritable_replay = ["--record", "out/below a file", "--telemetry", "laps.csv"];
    assert_eq!(outcome(twincam(home, &SHORT_RACE).args(unwritable_replay)).0, Some(1));
    assert_eq!(outcome(&mut with_a_full_disk(twincam(home, &SHORT_RACE).args(BOTH_OUTPUTS))).0, Some(1));
    assert!(files_in(home) == second);
    for signal in [Signal::INT, Signal::TERM, Signal::HUP] {
        let mut child = start_long_race(Command::new("env"), home);
        kill_process(Pid::from_child(&child), signal).unwrap();
        assert_eq!(child.wait().unwrap().code(), Some(1));
        assert!(files_in(home) == second, "{signal:?}");
    }
}

/// Returns once it is writing telemetry. Nobody reads what it prints, as when its terminal has gone.
fn start_long_race(mut launcher: Command, home: &Path) -> Child {
    let before = files_in(home);
    launcher.args([env!("CARGO_BIN_EXE_twincam"), "simulate", "--robots", "2", "--laps", "1000"]).args(BOTH_OUTPUTS);
    launcher.current_dir(home).env("TWINCAM_HOME", home).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = launcher.spawn().unwrap();
    drop(child.stdout.take());
    drop(child.stderr.take());
    wait_until(|| bytes_in(home) > before.values().map(|bytes| bytes.len() as u64).sum());
    child
}

fn bytes_in(folder: &Path) -> u64 {
    folder.read_dir().unwrap().map(|entry| entry.unwrap().metadata().unwrap().len()).sum()
}

#[test]
fn a_hang_up_keeps_the_replay_so_far_unless_nohup_asks_to_race_on() {
    let home = tempfile::tempdir().unwrap();
    let mut child = start_long_race(Command::new("env"), home.path());
    // A terminal and its shell each send one.
    (0..2).for_each(|_| kill_process(Pid::from_child(&child), Signal::HUP).unwrap());
    assert_eq!(child.wait().unwrap().code(), Some(1));
    assert!(store::load::<Replay>(&home.path().join("out")).unwrap().duration_s() > 3.0);

    let home = tempfile::tempdir().unwrap();
    let mut child = start_long_race(Command::new("nohup"), home.path());
    kill_process(Pid::from_child(&child), Signal::HUP).unwrap();
    let bytes = bytes_in(home.path());
    wait_until(|| child.try_wait().unwrap().is_some() || bytes_in(home.path()) > bytes + 500_000);
    assert_eq!(child.try_wait().unwrap(), None);
    child.kill().unwrap();
    child.wait().unwrap();
}

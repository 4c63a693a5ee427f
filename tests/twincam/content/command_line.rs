//! `list`, `check` and `import`, through the real binary.

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::Value;
use twincam::internals::base::{MAX_TEXT_BYTES, Source};
use twincam::internals::content::{Catalogue, Racing};
use twincam::internals::sim::track::TrackSpec;

use super::rig::{assert_mentions, shipped};
use super::{csv_import, mods};

struct Run {
    code: i32,
    out: String,
    messages: String,
}

fn twincam(home: &Path, arguments: &str) -> Run {
    let mut command = Command::new(env!("CARGO_BIN_EXE_twincam"));
    let output = command.args(arguments.split(' ')).env("TWINCAM_HOME", home).current_dir(home).output().unwrap();
    let [out, messages] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Run { code: output.status.code().unwrap(), out, messages }
}

fn json(home: &Path, arguments: &str) -> Value {
    let run = twincam(home, arguments);
    assert_eq!(run.code, 0, "{}", run.messages);
    serde_json::from_str(&run.out).unwrap()
}

#[test]
fn an_import_is_listed_and_checked_and_replaced_only_when_forced() {
    let home = tempfile::tempdir().unwrap();
    let home = home.path();
    let import = "import oval.csv -o tracks/oval.ron";
    fs::write(home.join("oval.csv"), csv_import::plain()).unwrap();
    assert_eq!(twincam(home, import).code, 0);
    assert!(json(home, "list --json")["tracks"].as_array().unwrap().iter().any(|track| track["name"] == "oval"));
    let report = json(home, "check oval --json");
    assert!((report["length_m"].as_f64().unwrap() - 1453.3).abs() < 1.0, "{report}");
    assert!((15.0..60.0).contains(&report["lap_s"].as_f64().unwrap()), "{report}");

    fs::write(home.join("tracks/oval.ron"), "mine").unwrap();
    assert_mentions(twincam(home, import).messages, &["already exists", "--force"]);
    assert_eq!(fs::read(home.join("tracks/oval.ron")).unwrap(), b"mine");
    assert_eq!(twincam(home, &format!("{import} --force")).code, 0);
}

#[test]
fn an_import_that_would_be_too_large_to_load_is_not_written() {
    let home = tempfile::tempdir().unwrap();
    let home = home.path();
    // Each of these letters takes two bytes in UTF-16, and three in UTF-8.
    let description = "道".repeat(MAX_TEXT_BYTES / 3);
    let text = format!("\u{feff}{}", TrackSpec { description, ..shipped("thimble") }.to_ron());
    fs::write(home.join("long.ron"), Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes))).unwrap();
    fs::write(home.join("old.ron"), "mine").unwrap();
    let run = twincam(home, "import long.ron -o old.ron --force");
    assert_eq!(run.code, 1);
    assert_mentions(run.messages, &["old.ron", "no more than 8 MiB"]);
    assert_eq!(fs::read(home.join("old.ron")).unwrap(), b"mine");

    let dropped = home.join("long.ron");
    let adopted = Catalogue::new(home).adopt(&dropped, &Source::read(&dropped).unwrap());
    assert_mentions(adopted.unwrap_err(), &["no more than 8 MiB"]);
    assert!(!home.join("tracks/long.ron").exists());
}

#[test]
fn checking_a_car_gives_its_envelope_up_to_its_top_speed() {
    let report = json(tempfile::tempdir().unwrap().path(), "check gt --json --physics detailed");
    let rows = report["envelope"].as_array().unwrap();
    assert!(rows[rows.len() - 1]["speed_mps"].as_f64() >= report["top_speed_mps"].as_f64());
    assert!(["lateral_mps2", "accel_mps2", "brake_mps2"].iter().all(|key| rows[1][key].as_f64() > Some(3.0)));
    assert_eq!((&report["name"], &report["warnings"]), (&"gt".into(), &Value::Array(Vec::new())));
}

#[test]
fn bad_input_exits_1_and_wrong_usage_2() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("typo.ron"), mods::TRIANGLE.replace("width", "widht")).unwrap();
    fs::write(home.path().join("settings.ron"), "(threading: mono)").unwrap();
    fs::write(home.path().join("oval.csv"), csv_import::plain()).unwrap();
    for (arguments, code, words) in [
        ("check typo.ron thimble", 1, "typo.ron:2:5: unknown field `widht_m`; did you mean `width_m`?"),
        ("simulate --track larkfeild", 1, "did you mean `larkfield`?"),
        ("simulate --track oval.csv", 1, "twincam import"),
        ("check settings.ron", 1, "settings.ron:1:13: unknown value `mono`; did you mean `Mono`?"),
        ("simulate --car absent.ron", 1, "absent.ron: can't be read"),
        ("simulate --robots 1001", 1, "limit is 1000"),
        ("simulate --laps 99999999999", 1, "limit is 1000"),
        ("simulate --track thimble --robots 500", 1, "limit on this track"),
        ("simulate --skill NaN", 2, "0 to 100"),
        ("simulate --time-of-day 25:00", 2, "23:59"),
        ("import", 2, "Usage"),
    ] {
        let run = twincam(home.path(), arguments);
        assert_eq!(run.code, code, "{arguments}");
        assert_mentions(run.messages, &[words]);
    }
}

#[test]
fn a_championship_is_checked_for_what_it_names() {
    let home = tempfile::tempdir().unwrap();
    let home = home.path();
    let cup = "Championship(rivals: [(name: \"A\")],\n  rounds: [(track: \"Thimble\")])";
    fs::write(home.join("cup.ron"), cup).unwrap();
    assert_eq!(json(home, "check cup.ron --json")["cars"], 2);
    for listed in json(home, "list --json")["championships"].as_array().unwrap() {
        assert_eq!(json(home, &format!("check {} --json", listed["name"].as_str().unwrap()))["title"], listed["title"]);
    }
    fs::write(home.join("cup.ron"), cup.replace("Thimble", "thimbel")).unwrap();
    assert_mentions(twincam(home, "check cup.ron").messages, &["cup.ron:2:20", "did you mean `thimble`?"]);
}

#[test]
fn closed_output_changes_no_exit_code() {
    let home = tempfile::tempdir().unwrap();
    for (arguments, code) in [("list", 0), ("--help", 0), ("completions bash", 0), ("check absent", 1), ("nonsense", 2)]
    {
        let closed = || std::io::pipe().unwrap().1;
        let mut command = Command::new(env!("CARGO_BIN_EXE_twincam"));
        command.args(arguments.split(' ')).env("TWINCAM_HOME", home.path()).stdout(closed()).stderr(closed());
        assert_eq!(command.status().unwrap().code(), Some(code), "{arguments}");
    }
}

#[cfg(unix)]
#[test]
fn an_output_that_is_a_link_stays_one() {
    let home = tempfile::tempdir().unwrap();
    let home = home.path();
    fs::write(home.join("oval.csv"), csv_import::plain()).unwrap();
    fs::write(home.join("real.ron"), "old").unwrap();
    std::os::unix::fs::symlink("real.ron", home.join("link.ron")).unwrap();
    assert_eq!(twincam(home, "import oval.csv -o link.ron --force").code, 0);
    assert!(home.join("link.ron").is_symlink());
    assert!(fs::read_to_string(home.join("real.ron")).unwrap().starts_with("Track("));
}

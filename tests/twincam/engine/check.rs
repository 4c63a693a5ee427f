//! `twincam check` on every kind of file that the game stores.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use super::process::{outcome, twincam};

const SAMPLES: [(&str, &str); 11] = [
    ("settings.ron", "settings"),
    ("track.ron", "track"),
    ("car.ron", "car"),
    ("championship.ron", "championship"),
    ("seasons.ron", "seasons"),
    ("choices.ron", "choices"),
    ("records.ron", "records"),
    ("draft.ron", "draft"),
    ("lap.ghost", "ghost"),
    ("race.replay", "replay"),
    ("race.save", "saved race"),
];

fn sample(name: &str) -> Vec<u8> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/0.1.0").join(name)).unwrap()
}

fn check(home: &Path, bytes: &[u8]) -> (Option<i32>, Value) {
    fs::write(home.join("unnamed.bak"), bytes).unwrap();
    let output = twincam(home, &["check", "unnamed.bak", "--json"]).output().unwrap();
    assert_eq!(fs::read(home.join("unnamed.bak")).unwrap(), bytes);
    (output.status.code(), serde_json::from_slice(&output.stdout).unwrap())
}

#[test]
fn every_released_file_is_known_by_its_content_and_refused_when_cut_off() {
    let home = tempfile::tempdir().unwrap();
    for (name, kind) in SAMPLES {
        let bytes = sample(name);
        let (code, report) = check(home.path(), &bytes);
        assert_eq!((code, &report["kind"]), (Some(0), &json!(kind)), "{report}");
        match kind {
            "records" => assert_eq!(report["records"], 1),
            "replay" => assert!(report["cars"] == 3 && report["duration_s"].as_f64().unwrap() > 30.0, "{report}"),
            _ => {}
        }
        let (code, report) = check(home.path(), &bytes[..bytes.len() - 9]);
        assert!(code == Some(1) && report["file"] == "unnamed.bak", "{name}: {report}");
        assert!(report["error"].as_str().unwrap().contains("cut off") || report["line"].is_u64(), "{name}: {report}");
    }
}

#[test]
fn a_later_game_s_file_asks_for_an_update() {
    let home = tempfile::tempdir().unwrap();
    for bytes in ["twincam replay 99\n", "twincam career 1\n", "(format: \"garage\", version: 1, data: ())"] {
        let (code, report) = check(home.path(), bytes.as_bytes());
        assert!(code == Some(1) && report["error"].as_str().unwrap().contains("update Twincam"), "{report}");
    }
}

#[test]
fn a_championship_may_use_the_files_that_are_checked_with_it() {
    let home = tempfile::tempdir().unwrap();
    let cup = String::from_utf8(sample("championship.ron")).unwrap();
    let (before, after) = cup.split_once("car: ").unwrap();
    let cup = format!("{before}car: \"mine\",{}", after.split_once(',').unwrap().1).replace("\"thimble\"", "\"Ring\"");
    fs::write(home.path().join("cup.ron"), cup).unwrap();
    fs::write(home.path().join("mine.ron"), sample("car.ron")).unwrap();
    fs::write(home.path().join("ring.ron"), sample("track.ron")).unwrap();
    let (code, text) = outcome(&mut twincam(home.path(), &["check", "cup.ron", "mine.ron"]));
    assert!(code == Some(1) && text.contains("there is no track named \"Ring\""), "{text}");
    let (code, text) = outcome(&mut twincam(home.path(), &["check", "cup.ron", "mine.ron", "ring.ron"]));
    assert_eq!(code, Some(0), "{text}");
}

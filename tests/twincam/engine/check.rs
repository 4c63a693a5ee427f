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
fn a_championship_may_use_the_files_that_are_checked_with_it_or_lie_beside_it() {
    let home = tempfile::tempdir().unwrap();
    let cup = String::from_utf8(sample("championship.ron")).unwrap();
    let (before, after) = cup.split_once("car: ").unwrap();
    let cup = format!("{before}car: \"mine\",{}", after.split_once(',').unwrap().1).replace("\"thimble\"", "\"Ring\"");
    fs::write(home.path().join("cup.ron"), cup).unwrap();
    fs::write(home.path().join("mine.ron"), sample("car.ron")).unwrap();
    fs::create_dir(home.path().join("away")).unwrap();
    fs::write(home.path().join("away/ring.ron"), sample("track.ron")).unwrap();
    let (code, text) = outcome(&mut twincam(home.path(), &["check", "cup.ron"]));
    assert!(code == Some(1) && text.contains("there is no track named \"Ring\""), "{text}");
    let (code, text) = outcome(&mut twincam(home.path(), &["check", "cup.ron", "away/ring.ron"]));
    assert_eq!(code, Some(0), "{text}");
}

#[test]
fn all_of_a_file_s_errors_are_listed_in_its_order_and_none_twice() {
    let home = tempfile::tempdir().unwrap();
    let car = "Car(\n gearbox: (ratios: [3, 40, 2, 2]),\n mass_kg: 1,\n engine: (torque_rpm_nm: [(9, -1), (5, 9)]),\n)";
    let track = "Track(width_m: 2,\n jumps: [(at_m: 9, height_m: 1, ramp_m: 1)],\n points: [
(x_m: 0, y_m: 0, bank_deg: 90, radius_m: 1),\n(x_m: 90, y_m: 0),\n(x_m: 90, y_m: 0)])";
    let broken = "Car(mass_kg: 1,\n tank_l: x)";
    let cases: [(&str, &[(u64, u64)]); 3] = [
        (car, &[(2, 24), (2, 31), (3, 11), (4, 27), (4, 36)]),
        (track, &[(1, 16), (2, 41), (4, 28), (4, 42), (6, 1)]),
        (broken, &[(2, 10)]),
    ];
    for (file, places) in cases {
        let (code, report) = check(home.path(), file.as_bytes());
        let place = |error: &Value| (error["line"].as_u64().unwrap(), error["column"].as_u64().unwrap());
        assert_eq!(report["errors"].as_array().unwrap().iter().map(place).collect::<Vec<_>>(), places, "{report}");
        assert_eq!((code, place(&report)), (Some(1), places[0]));
        let (_, text) = outcome(&mut twincam(home.path(), &["check", "unnamed.bak"]));
        assert!(places.iter().all(|(line, column)| text.contains(&format!("unnamed.bak:{line}:{column}: "))), "{text}");
    }
}

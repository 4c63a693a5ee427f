//! `twincam simulate --inputs`.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use twincam::internals::base::Source;
use twincam::internals::content::InputScript;

use super::process::{outcome, twincam};

const HEADER: &str = "time_s,steer,throttle,brake,handbrake\n";
const SCRIPTED: [&str; 5] = ["simulate", "--track", "thimble", "--inputs", "in.csv"];

type Row = BTreeMap<String, f64>;

/// What it printed, and its telemetry.
fn drive(home: &Path, rows: &str, flags: &[&str]) -> (serde_json::Value, Vec<Row>) {
    fs::write(home.join("in.csv"), format!("{HEADER}{rows}")).unwrap();
    let (code, text) = outcome(twincam(home, &SCRIPTED).args(["--json", "--telemetry", "out.csv"]).args(flags));
    assert_eq!(code, Some(0), "{text}");
    let telemetry = csv::Reader::from_path(home.join("out.csv")).unwrap().into_deserialize();
    (serde_json::from_str(&text).unwrap(), telemetry.map(Result::unwrap).collect())
}

#[test]
fn rows_hold_until_the_next_and_the_brake_never_reverses() {
    let home = tempfile::tempdir().unwrap();
    let (_, rows) = drive(
        home.path(),
        "0,0,0.5,0,0\n2,0.1,0,0,0\n2.6,0,0,1,0\n7,0,0,1,0\n",
        &["--robots", "0", "--assists", "none"],
    );
    let at = |time_s: f64| rows.iter().find(|row| (row["time_s"] - time_s).abs() < 1e-6).unwrap();
    assert_eq!(rows.last(), Some(at(7.0)));
    assert_eq!([at(2.0)["throttle"], at(2.02)["throttle"], at(2.02)["steer"]], [0.5, 0.0, 0.1]);
    let turning = at(2.6);
    assert!(turning["roll_rad"] > at(2.0)["roll_rad"] && turning["yaw_rate_rps"] > 0.0, "{turning:?}");
    assert!(turning["load_fr_n"] > turning["load_fl_n"] && turning["travel_fr_m"] > turning["travel_fl_m"]);
    assert_eq!(["speed_mps", "gear", "wheels_down", "slip_rad"].map(|column| at(7.0)[column]), [0.0, 1.0, 4.0, 0.0]);
}

#[test]
fn the_scripted_car_starts_first_and_its_replay_verifies() {
    let home = tempfile::tempdir().unwrap();
    let script = "0,0,1,0,0\n1.001,0.05,1,0,1\n1.3,0,0.5,0,0\n4,0,0,0,0\n";
    let (results, _) = drive(home.path(), script, &["--robots", "2", "--record", "run.replay"]);
    let cars = results["cars"].as_array().unwrap();
    assert!(cars.iter().all(|car| car["grid"] == car["car"].as_u64().unwrap() + 1), "{results}");
    let (code, text) = outcome(&mut twincam(home.path(), &["replay", "run.replay", "--verify"]));
    assert!(code == Some(0) && text.contains(results["state_hash"].as_str().unwrap()), "{text}");
}

#[test]
fn each_preset_lets_the_car_slide_further_than_the_last() {
    let home = tempfile::tempdir().unwrap();
    let [full, drift, none] = ["full", "drift", "none"].map(|assists| {
        let script = "0,0,0.5,0,0\n1.5,0.8,1,0,0\n3,0,0,0,0\n";
        let (_, rows) = drive(home.path(), script, &["--robots", "0", "--car", "stock", "--assists", assists]);
        rows.iter().map(|row| row["slip_rad"]).fold(0.0, f64::max)
    });
    assert!(full < drift && drift < none, "{full}, {drift}, {none}");
}

#[test]
fn no_output_replaces_the_script() {
    let home = tempfile::tempdir().unwrap();
    let script = format!("{HEADER}1,0,0,0,0\n");
    fs::write(home.path().join("in.csv"), &script).unwrap();
    for flag in ["--telemetry", "--record"] {
        let (code, text) = outcome(twincam(home.path(), &SCRIPTED).args([flag, "./in.csv"]));
        assert!(code == Some(1) && text.contains("which the command reads"), "{text}");
    }
    assert_eq!(fs::read_to_string(home.path().join("in.csv")).unwrap(), script);
}

#[test]
fn a_spreadsheet_s_script_reads_like_a_clean_one() {
    let parse = |text: &str| InputScript::parse(&Source::new("in.csv", text)).unwrap();
    let saved =
        "Slalom\r\n\r\nSteer;Time (s);Throttle;Brake;Handbrake;Note\r\n-0,5;0;1;0;0;go\r\n# end\r\n0;2,5;0;1;1;\r\n";
    assert_eq!(parse(saved), parse(&format!("{HEADER}0,-0.5,1,0,0\n2.5,0,0,1,1")));
}

#[test]
fn a_bad_script_is_refused_with_its_place_and_cause() {
    let refusal = |text: &str| InputScript::parse(&Source::new("in.csv", text)).unwrap_err().to_string();
    for (rows, expected) in [
        ("", "in.csv: there is no row"),
        ("0,1.5,0,0,0", "in.csv:2:3: steer: 1.5 is out of range"),
        ("0,0,NaN,0,0", "in.csv:2:5: throttle is `NaN`"),
        ("0,0,0,0", "in.csv:2:8: handbrake is missing"),
        ("0,0,5,1,0,0", "in.csv:2:11: this number has no column"),
        ("2,0,0,0,0\n1,0,0,0,0", "in.csv:3:1: time_s: 1 is not after"),
        ("1e9,0,0,0,0", "to 86400"),
    ] {
        let error = refusal(&format!("{HEADER}{rows}"));
        assert!(error.contains(expected), "{error}");
    }
    assert!(refusal("0,0,1,0,0").contains("in.csv:1:1: there is no header"));
    assert!(refusal("time_s,steer,throtle,brake,handbrake").contains("has no `throttle`"));
}

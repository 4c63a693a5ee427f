//! Other people's circuits and cars, which are read where they lie.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;
use twincam::internals::content::{Spec, import};
use twincam::internals::sim::track::TrackSpec;

use super::rig::{assert_sound, built, race_to_finish, setup, shipped, track_of};

const TORCS: &str = "/usr/share/games/torcs";

pub fn shared(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared").join(path)
}

fn entries(folder: &Path, at_least: usize) -> Vec<PathBuf> {
    let mut paths: Vec<PathBuf> = folder.read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    assert!(paths.len() >= at_least);
    paths
}

pub fn assert_length(spec: &TrackSpec, length_m: f64, tolerance: f64) {
    let error = built(spec).length_m / length_m - 1.0;
    println!("{}: length off by {:.3}%", spec.name, error * 100.0);
    assert!(error.abs() < tolerance, "{} is off by {error}", spec.name);
}

pub fn assert_raceable(spec: TrackSpec, robots: usize, laps: u32) {
    assert_sound(&spec);
    race_to_finish(setup(spec, shipped("gt"), robots, laps));
}

#[test]
#[ignore = "needs ../shared"]
fn twenty_robots_finish_two_laps_of_every_csv_circuit() {
    for path in entries(&shared("circuits/tracks"), 15) {
        let spec = track_of(import(&path));
        assert_eq!(built(&spec).bridges.len(), usize::from(spec.name == "Suzuka"));
        assert_raceable(spec, 20, 2);
    }
}

#[test]
#[ignore = "needs ../shared"]
fn geojson_circuits_have_their_stated_length_and_ten_robots_finish() {
    for path in entries(&shared("circuits/geojson"), 5) {
        let file: Value = serde_json::from_slice(&fs::read(&path).unwrap()).unwrap();
        let spec = track_of(import(&path));
        assert_length(&spec, file["features"][0]["properties"]["length"].as_f64().unwrap(), 0.02);
        assert_raceable(spec, 10, 1);
    }
}

#[test]
#[ignore = "needs ../shared"]
fn torcs_tracks_have_their_true_length_and_ten_robots_finish() {
    let rows = csv::Reader::from_path(shared("formats/torcs-tracks.csv")).unwrap().into_records();
    let rows: Vec<_> = rows.map(Result::unwrap).collect();
    assert_eq!(rows.len(), 38);
    for row in rows {
        let spec = track_of(import(Path::new(&format!("{TORCS}/tracks/{}/{1}/{1}.xml", &row[0], &row[1]))));
        assert_length(&spec, row[3].parse().unwrap(), 0.002);
        assert_eq!(built(&spec).bridges.len(), usize::from(&row[6] == "yes"));
        assert_raceable(spec, 10, 1);
    }
}

#[test]
#[ignore = "needs ../shared"]
fn a_robot_laps_in_every_torcs_car() {
    for folder in entries(&Path::new(TORCS).join("cars"), 17) {
        let path = folder.join(folder.file_name().unwrap()).with_extension("xml");
        let Spec::Car(car) = import(&path).unwrap().spec else { panic!("{path:?} is not a car") };
        race_to_finish(setup(shipped("larkfield"), car, 1, 1));
    }
}

//! Tables and recordings with one fault each. Most are of the same loop.

use std::path::{Path, PathBuf};

use twincam::internals::base::FileError;
use twincam::internals::content::{ImportOptions, Imported, Importer, import};
use twincam::internals::sim::track::{Track, TrackSpec};

use super::rig::{assert_mentions, assert_sound, built, climb_m, notes_of, race_to_finish, setup, shipped, track_of};

const LOOP_M: f64 = 1_584.0;

fn sample(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/twincam/content/samples").join(name)
}

fn spec_of(name: &str) -> TrackSpec {
    track_of(import(&sample(name)))
}

pub fn import_scaled(path: &Path, scale: f64) -> Result<Imported, FileError> {
    let options = ImportOptions { scale: Some(scale), ..ImportOptions::default() };
    Importer::read(path, &options)?.make(&options)
}

fn width_m(track: &Track, section: usize) -> f64 {
    track.sections[section].edges.both().iter().map(|edge| edge.road_m).sum()
}

#[track_caller]
fn assert_is_the_loop(spec: TrackSpec) {
    let length_m = built(&spec).length_m;
    assert!(!spec.open && (length_m / LOOP_M - 1.0).abs() < 0.02, "{}: {length_m} m", spec.name);
    assert_sound(&spec);
    race_to_finish(setup(spec, shipped("gt"), 10, 1));
}

#[test]
fn each_table_gives_the_loop_and_ten_robots_finish() {
    for name in ["y-up", "edges", "centre-and-edges", "negative-right-width", "one-narrow-side", "banking"] {
        assert_is_the_loop(spec_of(&format!("csv-{name}.csv")));
    }
}

#[test]
fn each_recording_gives_the_loop_and_ten_robots_finish() {
    for name in ["there-and-back-3-laps", "spike", "zero-fix-start", "ele-zero-at-start", "leading-space", "latin1"] {
        assert_is_the_loop(spec_of(&format!("gpx-{name}.gpx")));
    }
}

#[test]
fn edges_and_signed_widths_give_the_road_between_them() {
    for (name, expected_m) in
        [("csv-edges.csv", 10.0), ("csv-centre-and-edges.csv", 10.0), ("csv-negative-right-width.csv", 11.0)]
    {
        let track = built(&spec_of(name));
        assert!((0..track.sections.len()).all(|at| (width_m(&track, at) - expected_m).abs() < 0.2), "{name}");
    }
}

#[test]
fn banking_in_radians_is_kept() {
    let track = built(&spec_of("csv-banking.csv"));
    let steepest = track.sections.iter().map(|section| section.cross_slope.abs()).fold(0.0, f64::max);
    assert!((steepest - 0.2_f64.tan()).abs() < 0.01, "{steepest}");
}

#[test]
fn a_scale_model_is_refused_with_the_flag_that_makes_it_a_track() {
    assert_mentions(import(&sample("csv-tenth-scale.csv")).unwrap_err(), &["--scale"]);
    race_to_finish(setup(track_of(import_scaled(&sample("csv-tenth-scale.csv"), 10.0)), shipped("gt"), 10, 1));
}

#[test]
fn cones_give_the_line_between_them_or_a_refusal_that_names_them() {
    for name in ["csv-cones.csv", "csv-cones-unordered.csv"] {
        assert_mentions(import(&sample(name)).unwrap_err(), &["cones", "--scale"]);
    }
    let [ordered, unordered] =
        ["csv-cones.csv", "csv-cones-unordered.csv"].map(|name| built(&track_of(import_scaled(&sample(name), 4.0))));
    assert!((ordered.length_m / unordered.length_m - 1.0).abs() < 0.001);
}

#[test]
fn bad_fixes_are_dropped_with_a_note() {
    for name in ["gpx-spike.gpx", "gpx-zero-fix-start.gpx"] {
        assert_mentions(notes_of(&import(&sample(name)).unwrap()), &["fix"]);
    }
}

#[test]
fn a_few_bad_heights_leave_the_others() {
    let [clean_m, mended_m] = ["base.gpx", "gpx-ele-zero-at-start.gpx"].map(|name| climb_m(&built(&spec_of(name))));
    assert!(clean_m > 5.0 && (mended_m - clean_m).abs() < 1.0, "{mended_m} m for {clean_m} m");
}

#[test]
fn a_name_in_latin_1_is_intact() {
    let name = spec_of("gpx-latin1.gpx").name;
    assert_eq!(name, "Côte Ünd");
}

#[test]
fn a_hill_climb_is_a_stage_that_ten_robots_finish() {
    let spec = spec_of("gpx-hill-climb.gpx");
    assert!(spec.open && climb_m(&built(&spec)) > 20.0);
    race_to_finish(setup(spec, shipped("rally"), 10, 1));
}

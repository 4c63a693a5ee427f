//! Damaged and oversized files get an error, never a panic.

use std::fs;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use twincam::internals::base::Source;
use twincam::internals::content::{Racing, Spec, import};
use twincam::internals::sim::car::CarSpec;

use super::map_import::{drive, geojson, gpx};
use super::rig::{assert_mentions, built, import_text, shipped};
use super::valid_content::seeds;
use super::{csv_import, map_formats, mods, torcs_import};

const SPLINTERS: [&str; 14] = ["", "0", "-", "9999999", "e308", "e-320", "NaN", "\"", "\n", ",", "(", "&", "é", "/*"];

#[test]
fn damaged_files_are_refused_or_import_whole() {
    let lap = drive(&built(&shipped("thimble")), 1.0, 60.0, 0.0);
    let samples = [
        ("a.csv", csv_import::plain()),
        ("a.gpx", gpx(&lap)),
        ("a.geojson", geojson(&[&lap])),
        ("a.osm", map_formats::osm()),
        ("a.json", map_formats::overpass()),
        ("a.kml", map_formats::kml()),
        ("a.xml", torcs_import::OVAL.into()),
        ("a.xml", torcs_import::CAR.into()),
        ("a.ron", mods::TRIANGLE.into()),
        ("a.ron", CarSpec::default().to_ron()),
    ];
    for seed in seeds(700) {
        let mut random = Pcg64Mcg::seed_from_u64(seed);
        let (name, text) = samples.choose(&mut random).unwrap();
        let mut bytes = text.clone().into_bytes();
        for _ in 0..random.random_range(1..4) {
            let from = random.random_range(0..bytes.len());
            let to = bytes.len().min(from + random.random_range(0..4));
            bytes.splice(from..to, SPLINTERS.choose(&mut random).unwrap().bytes());
        }
        match import_text(name, &bytes) {
            Ok(imported) => {
                assert!(Spec::from_source(&Source::new(name, imported.spec.to_ron())).is_ok(), "seed {seed}")
            }
            Err(error) => assert_eq!(error.file, *name),
        }
    }
}

#[test]
fn input_past_a_limit_is_refused_by_name() {
    let folder = tempfile::tempdir().unwrap();
    let huge = folder.path().join("huge.ron");
    fs::File::create(&huge).unwrap().set_len((8 << 20) + 1).unwrap();
    assert_mentions(import(&huge).unwrap_err(), &["huge.ron", "8 MiB"]);

    let far = csv_import::table(|[x, y, ..]| format!("{},{}", x * 100.0, y * 100.0));
    assert_mentions(import_text("far.csv", far).unwrap_err(), &["50 km"]);
    let equator = r#"{"type": "LineString", "coordinates": [[0, 0], [120, 0], [-120, 1], [0, 0]]}"#;
    assert_mentions(import_text("far.geojson", equator).unwrap_err(), &["50 km"]);
}

#[test]
fn deep_nesting_is_refused() {
    for (name, opener) in [("a.ron", "Track(name: ["), ("a.geojson", "["), ("a.xml", "<section>")] {
        assert!(import_text(name, opener.repeat(50_000)).is_err());
    }
}

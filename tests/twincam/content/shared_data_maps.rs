//! Maps that release 0.1.0 got wrong, which are read where they lie.

use twincam::internals::content::{CandidateKind, ImportOptions, Importer, import};
use twincam::internals::sim::track::PitLaneSpec;

use super::messy_files::import_scaled;
use super::rig::{built, race_to_finish, setup, shipped, track_of};
use super::shared_data::{assert_length, assert_raceable, shared};

#[test]
#[ignore = "needs ../shared"]
fn mapped_circuits_have_their_length_name_and_pits_and_ten_robots_finish() {
    for (file, length_m, name, has_pits) in [
        ("made-up/osm-kart-track-wins.geojson", 1_584.0, "osm-kart-track-wins", false),
        ("made-up/osm-pit-e.geojson", 1_584.0, "osm-pit-e", true),
        ("made-up/osm-pit-lane-refused.geojson", 1_584.0, "osm-pit-lane-refused", true),
        ("made-up/osm-small-gap.geojson", 1_584.0, "osm-small-gap", false),
        ("made-up/osm-name.geojson", 1_584.0, "Test Ring", false),
        ("made-up/overpass.json", 1_584.0, "Loop", false),
        ("made-up/loop.kml", 1_584.0, "Test loop", false),
        ("real/brands-hatch.geojson", 3_910.0, "brands-hatch", true),
        ("real/monaco.geojson", 3_320.0, "monaco", true),
        ("real/adelaide.geojson", 3_250.0, "adelaide", true),
        ("real/suzuka.geojson", 5_810.0, "suzuka", true),
        ("real/spa.osm", 7_000.0, "Ciruit de Spa Francorchamps", true),
        ("real/imola-edge.kml", 4_870.0, "imola_left", false),
        ("real/imola-edge.kmz", 4_870.0, "imola_left", false),
    ] {
        let spec = track_of(import(&shared("imports").join(file)));
        assert_length(&spec, length_m, 0.02);
        assert_eq!((spec.name.as_str(), spec.open), (name, false));
        assert_eq!(matches!(spec.pit_lane, PitLaneSpec::At { .. }), has_pits, "{file}");
        assert_raceable(spec, 10, 1);
    }
}

#[test]
#[ignore = "needs ../shared"]
fn a_rally_gives_its_nine_stages_and_ten_robots_finish_each() {
    let file = shared("imports/real/monte-carlo-stages.geojson");
    let importer = Importer::read(&file, &ImportOptions::default()).unwrap();
    assert_eq!(importer.candidates().len(), 9);
    for (pick, candidate) in importer.candidates().iter().enumerate() {
        assert_eq!(candidate.kind(), CandidateKind::Stage);
        let spec = track_of(importer.make(&ImportOptions { pick: Some(pick), ..ImportOptions::default() }));
        assert_length(&spec, candidate.length_m().unwrap(), 0.02);
        assert!((12_900.0..23_000.0).contains(&built(&spec).length_m));
        let mut race = setup(spec, shipped("rally"), 10, 1);
        race.rules.start_interval_s = Some(10.0);
        race_to_finish(race);
    }
}

#[test]
#[ignore = "needs ../shared"]
fn a_model_of_a_real_circuit_races_at_ten_times_its_size() {
    assert_raceable(track_of(import_scaled(&shared("imports/real/monza-tenth-scale.csv"), 10.0)), 10, 1);
}

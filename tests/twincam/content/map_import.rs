//! GeoJSON and GPX, made from shipped tracks so that the right answer is known.

use glam::DVec3;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use serde_json::json;
use twincam::internals::sim::track::Track;

use super::rig::{
    DEGREE_M, assert_mentions, assert_sound, built, climb_m, import_text, notes_of, race_to_finish, setup, shipped,
    track_of,
};

/// Longitude, latitude and height. The place straddles the 180th meridian.
fn on_globe(at: DVec3) -> [f64; 3] {
    [(at.x / DEGREE_M.x).rem_euclid(360.0) - 180.0, 60.0 + at.y / DEGREE_M.y, 400.0 + at.z]
}

/// Points `step_m` apart, each moved by up to `scatter_m` along each axis.
pub fn drive(track: &Track, laps: f64, step_m: f64, scatter_m: f64) -> Vec<DVec3> {
    let mut random = Pcg64Mcg::seed_from_u64(1);
    let places = (0..(laps * track.length_m / step_m) as usize).map(|step| track.place_at(step as f64 * step_m, 0.0));
    let exact = places.map(|place| track.position_at(place.distance_m, 0.0).extend(track.height_at(&place)));
    exact.map(|at| at + DVec3::from([(); 3].map(|()| random.random_range(-scatter_m..=scatter_m)))).collect()
}

pub fn gpx(points: &[DVec3]) -> String {
    let point =
        |[lon, lat, ele]: [f64; 3]| format!("<trkpt lat=\"{lat:.7}\" lon=\"{lon:.7}\"><ele>{ele:.1}</ele></trkpt>\n");
    let points: String = points.iter().map(|at| point(on_globe(*at))).collect();
    format!(
        "<gpx xmlns=\"http://www.topografix.com/GPX/1/1\"><trk><name>A &amp; B</name><trkseg>\n{points}</trkseg></trk></gpx>"
    )
}

pub fn geojson(lines: &[&[DVec3]]) -> String {
    let feature = |line: &&[DVec3]| {
        let coordinates: Vec<_> = line.iter().map(|at| on_globe(*at)[..2].to_vec()).collect();
        json!({"type": "Feature", "properties": null, "geometry": {"type": "LineString", "coordinates": coordinates}})
    };
    json!({"type": "FeatureCollection", "features": lines.iter().map(feature).collect::<Vec<_>>()}).to_string()
}

#[track_caller]
fn assert_length(track: &Track, length_m: f64) {
    assert!((track.length_m / length_m - 1.0).abs() < 0.02, "{} m, not {length_m} m", track.length_m);
}

#[test]
fn a_noisy_recording_of_several_laps_gives_one_smooth_lap_with_its_hills() {
    let real = built(&shipped("marmot-pass"));
    for (step_m, scatter_m) in [(1.0, 0.5), (3.0, 3.0), (10.0, 4.0), (25.0, 4.0)] {
        let paddock = (0..40).map(|step| DVec3::new(-20.0, f64::from(step - 40) * 5.0, 0.0));
        let recording: Vec<DVec3> = paddock.chain(drive(&real, 2.4, step_m, scatter_m)).collect();
        let spec = track_of(import_text("lap.gpx", gpx(&recording)));
        let track = built(&spec);
        assert_length(&track, real.length_m);
        assert!(track.corners.len() < 2 * real.corners.len(), "{} corners at {step_m} m", track.corners.len());
        assert!((climb_m(&track) - 86.0).abs() < 6.0);
        assert_eq!(spec.name, "A & B");
        race_to_finish(setup(spec, shipped("gt"), 1, 1));
    }
}

#[test]
fn a_name_becomes_one_clean_line_and_lost_letters_are_told() {
    let file = gpx(&drive(&built(&shipped("thimble")), 1.0, 20.0, 0.0));
    let (before, after) = file.split_once("A &amp; B").unwrap();
    let named = |name: &[u8]| import_text("a.gpx", [before.as_bytes(), name, after.as_bytes()].concat());
    assert_eq!(track_of(named(b"\n  Hill\n\tclimb ")).name, "Hill climb");
    assert_mentions(notes_of(&named(b"C\xf4te").unwrap()), &["not UTF-8"]);
}

#[test]
fn sparse_points_keep_the_length_and_the_bridge() {
    let real = built(&shipped("lovers-knot"));
    let track = built(&track_of(import_text("map.geojson", geojson(&[&drive(&real, 1.0, 45.0, 0.0)]))));
    assert_length(&track, real.length_m);
    assert_eq!(track.bridges.len(), 1);
}

#[test]
fn heights_that_leave_no_clearance_are_dropped() {
    let tilted = drive(&built(&shipped("lovers-knot")), 1.0, 10.0, 0.0).into_iter().map(|at| at.with_z(at.x / 100.0));
    let imported = import_text("lap.gpx", gpx(&tilted.collect::<Vec<_>>())).unwrap();
    assert_mentions(notes_of(&imported), &["heights are left out"]);
}

#[test]
fn the_pieces_of_a_map_are_joined_and_a_side_road_is_left_out() {
    let real = built(&shipped("larkfield"));
    let mut lap = drive(&real, 1.0, 10.0, 0.0);
    lap.push(lap[0]);
    let backwards: Vec<DVec3> = lap[120..=180].iter().rev().copied().collect();
    let side_road = [lap[120], lap[120] + DVec3::new(60.0, 60.0, 0.0)];
    let imported = import_text("map.json", geojson(&[&lap[180..], &side_road, &lap[..=120], &backwards]));
    assert_length(&built(&track_of(imported)), real.length_m);
}

#[test]
fn a_street_driven_both_ways_becomes_two_roads() {
    for gap_m in [0.0, 4.0] {
        let corners = [
            (0.0, 0.0),
            (500.0, 0.0),
            (600.0, -90.0),
            (600.0, 90.0),
            (500.0, gap_m),
            (0.0, gap_m),
            (-200.0, 150.0),
            (-200.0, -150.0),
        ];
        let spec = track_of(import_text("map.geojson", geojson(&[&corners.map(|(x, y)| DVec3::new(x, y, 0.0))])));
        assert_sound(&spec);
        race_to_finish(setup(spec, shipped("gt"), 2, 1));
    }
}

#[test]
fn half_a_lap_is_a_stage_and_a_broken_file_is_refused_with_its_cause() {
    let half_lap = drive(&built(&shipped("larkfield")), 0.5, 10.0, 0.0);
    assert!(track_of(import_text("a.gpx", gpx(&half_lap))).open);
    let cases: [(&str, String, &[&str]); 4] = [
        ("a.gpx", gpx(&half_lap).replace("lat=\"", "lat=\"x"), &["a.gpx:2:1", "`lat`"]),
        ("a.gpx", gpx(&half_lap)[..500].into(), &["cut off"]),
        ("a.geojson", "{\n\"type\": }".into(), &["a.geojson:2:9", "not valid JSON"]),
        ("a.geojson", r#"{"type": "LineString", "coordinates": [[500000, 6e6], [500100, 6e6]]}"#.into(), &["WGS 84"]),
    ];
    for (name, text, words) in cases {
        assert_mentions(import_text(name, text).unwrap_err(), words);
    }
}

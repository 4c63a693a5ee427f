//! Maps as graphs: which course is made of their ways, and with what name, pits and start.

use std::f64::consts::TAU;
use std::path::Path;

use glam::{DVec2, dvec2};
use serde_json::{Map, Value, json};
use twincam::internals::base::Source;
use twincam::internals::content::{CandidateKind, ImportOptions, Importer};
use twincam::internals::sim::track::{PitLaneSpec, Side, Surface, Track, TrackSpec};

use super::rig::{DEGREE_M, assert_mentions, built, import_text, race_to_finish, setup, shipped, track_of};

const RACEWAY: &str = "highway=raceway,oneway=yes";
/// Of [`oval`].
pub const LAP_M: f64 = 1_000.0 + TAU * 80.0;

/// Its tags, as `key=value` with commas between, and its line in metres.
pub type Way = (String, Vec<DVec2>);

pub fn way(tags: &str, line: &[DVec2]) -> Way {
    (tags.to_owned(), line.to_vec())
}

fn line<const N: usize>(points: [(i32, i32); N]) -> [DVec2; N] {
    points.map(|(x, y)| dvec2(x.into(), y.into()))
}

pub fn degrees(at: &DVec2) -> [f64; 2] {
    (dvec2(10.0, 60.0) + *at / DEGREE_M).to_array()
}

pub fn tags(way: &Way) -> impl Iterator<Item = (&str, &str)> {
    way.0.split(',').filter_map(|pair| pair.split_once('='))
}

fn arc(centre: DVec2, radius_m: f64, from_turns: f64, turns: f64) -> impl Iterator<Item = DVec2> {
    (0..24).map(move |step| centre + DVec2::from_angle(TAU * (from_turns + turns * f64::from(step) / 24.0)) * radius_m)
}

fn ring(centre: DVec2, radius_m: f64) -> Vec<DVec2> {
    arc(centre, radius_m, 0.0, 1.0).chain([centre + DVec2::X * radius_m]).collect()
}

/// Anticlockwise from the origin, which ends it too. Points 0 to 10 go east along y = 0, and 34 to 44 west along y = 160.
pub fn oval() -> Vec<DVec2> {
    let south = (0..10).map(|step| dvec2(50.0 * f64::from(step), 0.0));
    let north = (0..10).map(|step| dvec2(500.0 - 50.0 * f64::from(step), 160.0));
    let [east, west] = [(500.0, -0.25), (0.0, 0.25)].map(|(x, from)| arc(dvec2(x, 80.0), 80.0, from, 0.5));
    south.chain(east).chain(north).chain(west).chain([DVec2::ZERO]).collect()
}

/// The oval in four named ways, which meet at none of the places where the pit road does.
pub fn circuit(tags: &str) -> Vec<Way> {
    let oval = oval();
    let parts = [("Main Straight", 0..=12), ("East Bend", 12..=30), ("Back Straight", 30..=50), ("West Bend", 50..=68)];
    parts.map(|(name, part)| way(&format!("{tags},name={name}"), &oval[part])).into()
}

/// Outside the northern straight, and so longer than that.
fn pit_road(tags: &str) -> Way {
    way(tags, &line([(450, 160), (400, 182), (100, 182), (50, 160)]))
}

fn geojson(ways: &[Way]) -> Value {
    let feature = |way: &Way| {
        let properties: Map<String, Value> = tags(way).map(|(key, value)| (key.to_owned(), value.into())).collect();
        let coordinates: Vec<_> = way.1.iter().map(degrees).collect();
        json!({"type": "Feature", "properties": properties, "geometry": {"type": "LineString", "coordinates": coordinates}})
    };
    json!({"type": "FeatureCollection", "features": ways.iter().map(feature).collect::<Vec<_>>()})
}

fn read(map: &Value, options: &ImportOptions) -> Importer {
    Importer::of(&Source::new("my map.geojson", map.to_string()), Path::new("my map.geojson"), options).unwrap()
}

struct Made {
    spec: TrackSpec,
    track: Track,
    notes: Vec<String>,
    importer: Importer,
}

impl Made {
    fn of(ways: &[Way]) -> Self {
        Self::with(&geojson(ways), &ImportOptions::default())
    }

    fn with(map: &Value, options: &ImportOptions) -> Self {
        let importer = read(map, options);
        let imported = importer.make(options).unwrap();
        let notes = imported.notes.iter().map(|note| note.id().to_owned()).collect();
        let spec = track_of(Ok(imported));
        Self { track: built(&spec), spec, notes, importer }
    }

    #[track_caller]
    fn assert_is(&self, kind: CandidateKind, length_m: f64) {
        assert_eq!(self.spec.open, kind == CandidateKind::Stage);
        assert!((self.track.length_m / length_m - 1.0).abs() < 0.02, "{} m, not {length_m} m", self.track.length_m);
    }

    fn has_note(&self, id: &str) -> bool {
        self.notes.iter().any(|note| note == id)
    }

    fn names(&self) -> Vec<&str> {
        self.importer.candidates().iter().map(|candidate| candidate.name.as_str()).collect()
    }

    /// In the map's own metres, which the track counts from the first point of the file.
    fn start(&self, ways: &[Way]) -> DVec2 {
        self.track.position_at(0.0, 0.0) + ways[0].1[0]
    }

    fn is_anticlockwise(&self) -> bool {
        self.track.sections.iter().map(|section| section.curvature_per_m).sum::<f64>() > 0.0
    }
}

#[test]
fn the_pit_road_becomes_the_pit_lane_and_the_start_is_beside_it() {
    for pit_tags in ["highway=raceway,name=Pit Lane", "highway=service,name=Boxengasse", "role=pit_lane"] {
        let ways = [circuit(RACEWAY), vec![pit_road(pit_tags)]].concat();
        let made = Made::of(&ways);
        made.assert_is(CandidateKind::Circuit, LAP_M);
        assert!(matches!(made.spec.pit_lane, PitLaneSpec::At { side: Side::Right, .. }), "{:?}", made.spec.pit_lane);
        assert!(made.start(&ways).distance(dvec2(250.0, 160.0)) < 60.0, "{}", made.start(&ways));
        assert_eq!((made.names(), made.notes.len()), (vec!["my map"], 1), "{:?}", made.notes);
    }
}

#[test]
fn ten_robots_finish_on_a_mapped_circuit_with_its_pits() {
    let made = Made::of(&[circuit(RACEWAY), vec![pit_road("role=pit_lane")]].concat());
    race_to_finish(setup(made.spec, shipped("gt"), 10, 1));
}

#[test]
fn kart_tracks_fences_and_streets_give_way_to_the_raceway() {
    let others = vec![
        way("highway=raceway,sport=karting,name=Kart", &ring(dvec2(250.0, -600.0), 300.0)),
        way("barrier=fence", &ring(dvec2(250.0, 80.0), 400.0)),
        way("leisure=sports_centre,sport=motor,name=Heron Park", &ring(dvec2(250.0, 80.0), 450.0)),
        way("highway=primary,name=High Road", &line([(-3000, 700), (3000, 700)])),
    ];
    let made = Made::of(&[others, circuit(RACEWAY)].concat());
    made.assert_is(CandidateKind::Circuit, LAP_M);
    assert_eq!(made.names(), ["Heron Park", "Kart", "High Road"]);
}

#[test]
fn a_shorter_layout_is_listed_and_can_be_picked() {
    let link = way(RACEWAY, &line([(200, 0), (260, 20), (290, 80), (260, 140), (200, 160)]));
    let map = geojson(&[circuit(RACEWAY), vec![link]].concat());
    Made::with(&map, &ImportOptions::default()).assert_is(CandidateKind::Circuit, LAP_M);
    Made::with(&map, &ImportOptions { pick: Some(1), ..ImportOptions::default() })
        .assert_is(CandidateKind::Circuit, 920.0);
}

#[test]
fn gaps_are_joined_with_a_note() {
    for missing in [2, 6] {
        let mut ways = circuit(RACEWAY);
        ways[1].1.drain(..missing);
        let made = Made::of(&ways);
        made.assert_is(CandidateKind::Circuit, LAP_M);
        assert!(made.has_note("map-gaps-joined"), "{:?}", made.notes);
    }
}

#[test]
fn one_way_tags_set_the_direction_or_else_the_pit_road_does() {
    assert!(Made::of(&circuit(RACEWAY)).is_anticlockwise());
    assert!(!Made::of(&circuit("highway=raceway,oneway=-1")).is_anticlockwise());
    let mut ways = [circuit("role="), vec![pit_road("role=pit_lane")]].concat();
    ways[..3].iter_mut().for_each(|way| way.1.reverse());
    assert!(Made::of(&ways).is_anticlockwise());
}

#[test]
fn a_circuit_s_relation_names_it_and_takes_in_public_roads() {
    let mut ways = circuit(RACEWAY);
    ways[2].0 = "highway=primary,oneway=-1,name=High Road".into();
    let mut map = geojson(&ways);
    for feature in map["features"].as_array_mut().unwrap() {
        feature["properties"]["@relations"] = json!([{"reltags": {"type": "circuit", "name": "Heron Ring"}}]);
    }
    let start = json!({"type": "Point", "coordinates": degrees(&dvec2(100.0, 3.0))});
    let start = json!({"type": "Feature", "properties": {"raceway": "start-finish"}, "geometry": start});
    map["features"].as_array_mut().unwrap().push(start);
    let made = Made::with(&map, &ImportOptions::default());
    made.assert_is(CandidateKind::Circuit, LAP_M);
    assert_eq!(made.spec.name, "Heron Ring");
    assert!(made.start(&ways).distance(dvec2(100.0, 0.0)) < 3.0 && made.is_anticlockwise());
}

#[test]
fn a_raceway_with_pits_borrows_a_street_to_get_round() {
    let mut ways = [circuit(RACEWAY), vec![pit_road("role=pit_lane")]].concat();
    ways[0].0 = "highway=primary,name=High Road".into();
    Made::of(&ways).assert_is(CandidateKind::Circuit, LAP_M);
}

#[test]
fn a_road_is_a_stage_with_its_name_width_and_surfaces() {
    let ways = [
        way("highway=tertiary,name=Col Road,width=6", &line([(0, 0), (300, 40), (600, 0)])),
        way("highway=tertiary,name=Col Road,surface=gravel", &line([(600, 0), (800, -60), (1000, 0)])),
        way("highway=residential,name=Mill Lane", &line([(600, 0), (600, 250)])),
    ];
    let made = Made::of(&ways);
    made.assert_is(CandidateKind::Stage, 1_023.0);
    assert_eq!(made.names(), ["Col Road", "Mill Lane"]);
    let surfaces = [100.0, 900.0].map(|at_m| made.track.section_at(at_m).surface);
    assert_eq!(surfaces, [Surface::Asphalt, Surface::Dirt]);
    assert_eq!(made.track.section_at(100.0).edge(Side::Left).road_m, 3.0);
}

#[test]
fn stages_keep_the_file_s_order_though_they_share_a_road() {
    let ways = [
        way("name=SS 1", &line([(0, 0), (1000, 0), (2000, 0), (2500, 1500), (3500, 1500), (4000, 2000)])),
        way("name=SS 2", &line([(0, 900), (1000, 0), (2000, 0), (3500, 0), (3500, 1500), (5000, 1500)])),
        way("name=SS 3", &line([(0, 5000), (2000, 5500), (4000, 5000)])),
    ];
    assert_eq!(Made::of(&ways).names(), ["SS 1", "SS 2", "SS 3"]);
}

#[test]
fn a_town_offers_its_streets_and_a_way_round_them() {
    let street = |number: i32, is_east: bool| {
        let crossings = (0..=40).map(|step| dvec2(f64::from(step), f64::from(number)) * 100.0);
        let line: Vec<DVec2> = crossings.map(|at| if is_east { at } else { dvec2(at.y, at.x) }).collect();
        way(&format!("highway=residential,name=Street {number} {is_east}"), &line)
    };
    let ways: Vec<Way> = (0..=40).flat_map(|number| [street(number, true), street(number, false)]).collect();
    let made = Made::of(&ways);
    made.assert_is(CandidateKind::Stage, 4_000.0);
    assert_mentions(&made.spec.name, &["Street 20"]);

    let closed = Made::with(&geojson(&ways), &ImportOptions { open: Some(false), ..ImportOptions::default() });
    assert!(!closed.spec.open && !closed.has_note("import-ends-joined"), "{:?}", closed.notes);
    assert_eq!(closed.names(), made.names());
}

#[test]
fn a_circuit_can_be_made_a_stage() {
    let options = ImportOptions { open: Some(true), ..ImportOptions::default() };
    Made::with(&geojson(&circuit(RACEWAY)), &options).assert_is(CandidateKind::Stage, LAP_M);
}

#[test]
fn a_stage_can_be_turned_round_and_started_later() {
    let ways = [
        way("highway=tertiary,name=Col Road", &line([(0, 0), (600, 0)])),
        way("highway=tertiary,name=Col Road,surface=gravel", &line([(600, 0), (1000, 0)])),
    ];
    let options = ImportOptions { reverse: true, start_m: Some(300.0), ..ImportOptions::default() };
    let made = Made::with(&geojson(&ways), &options);
    made.assert_is(CandidateKind::Stage, 700.0);
    assert!(made.start(&ways).distance(dvec2(700.0, 0.0)) < 3.0);
    assert_eq!([70.0, 130.0].map(|at_m| made.track.section_at(at_m).surface), [Surface::Dirt, Surface::Asphalt]);
}

#[test]
fn a_line_that_is_no_road_is_used_only_with_a_note() {
    let made = Made::of(&[way("barrier=fence", &oval())]);
    assert!(made.has_note("map-no-road-tags"));
    let short = geojson(&[way(RACEWAY, &line([(0, 0), (90, 0)]))]).to_string();
    assert_eq!(import_text("a.geojson", short).unwrap_err().cause.id(), "map-too-small");
}

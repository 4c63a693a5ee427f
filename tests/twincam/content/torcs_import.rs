//! TORCS tracks and cars, on small files of our own.

use std::f64::consts::TAU;
use std::fs;

use twincam::internals::base::FileError;
use twincam::internals::content::{Imported, Spec, import};
use twincam::internals::sim::car::{AxleSpec, Drive};
use twincam::internals::sim::track::{PitLaneSpec, Side, Surface};

use super::rig::{assert_mentions, built, import_text, notes_of, track_of};

pub const OVAL: &str = include_str!("samples/oval.xml");
pub const CAR: &str = include_str!("samples/car.xml");

/// Writes the files into a new folder, and imports the first.
fn import_among(files: &[(&str, &str)]) -> Result<Imported, FileError> {
    let root = tempfile::tempdir().unwrap();
    for (path, text) in files {
        fs::create_dir_all(root.path().join(path).parent().unwrap()).unwrap();
        fs::write(root.path().join(path), text).unwrap();
    }
    import(&root.path().join(files[0].0))
}

const SLIPPERY: &str = r#"<?xml version="1.0"?><section name="mystery"><attnum name="friction" val="0.85"/></section>"#;

#[test]
fn a_track_keeps_its_plan_heights_banking_surfaces_sides_and_pits() {
    let spec = track_of(import_among(&[("tracks/oval/a/a.xml", OVAL), ("data/tracks/surfaces.xml", SLIPPERY)]));
    assert_eq!((spec.name.as_str(), spec.width_m), ("Test Oval", 14.0));
    assert_eq!(spec.pit_lane, PitLaneSpec::At { side: Side::Left, entry_m: 0.0, exit_m: 300.0 });
    let track = built(&spec);
    assert!((track.length_m - 600.0 - TAU * 80.0).abs() < 0.2);
    let turn_exit = track.section_at(550.0);
    let back_straight = track.section_at(700.0);
    assert!((turn_exit.height_m - 6.0).abs() < 0.05);
    assert!((turn_exit.cross_slope.atan().to_degrees() + 10.0).abs() < 0.3, "the outer edge is the higher");
    assert_eq!((turn_exit.surface, back_straight.surface), (Surface::Asphalt, Surface::Dirt));
    assert_eq!(back_straight.edges.both().map(|edge| edge.barrier_m.round()), [14.0, 10.0]);
}

#[test]
fn an_entity_opens_no_file_of_its_choosing() {
    let redirected = OVAL.replace("../../../data/tracks/surfaces.xml", "other.xml");
    let spec = track_of(import_among(&[("tracks/oval/a/a.xml", &redirected), ("tracks/oval/a/other.xml", SLIPPERY)]));
    assert_eq!(built(&spec).section_at(700.0).surface, Surface::Asphalt);
}

#[test]
fn an_undeclared_entity_is_skipped() {
    assert!(import_text("a.xml", OVAL.replace("&default-surfaces;", "&default-objects;")).is_ok());
}

#[test]
fn bad_segments_are_named() {
    let cases: [(&str, &str, &[&str]); 4] = [
        ("val=\"lft\"", "val=\"left\"", &["a.xml:18:7", "segment `2`", "`lft`"]),
        ("val=\"80\"", "val=\"0\"", &["segment `2`", "radius"]),
        ("val=\"300\"", "val=\"500\"", &["closed lap"]),
        ("val=\"300\"", "val=\"1e12\"", &["limit is 50 km"]),
    ];
    for (from, to, words) in cases {
        assert_mentions(import_text("a.xml", OVAL.replacen(from, to, 1)).unwrap_err(), words);
    }
}

#[test]
fn a_car_is_laid_over_its_category() {
    let category = r#"<params><section name="Drivetrain"><attstr name="type" val="FWD"/></section>
        <section name="Car"><attnum name="mass" val="1"/></section></params>"#;
    let imported = import_among(&[("cars/a/a.xml", CAR), ("categories/club.xml", category)]).unwrap();
    let Spec::Car(car) = &imported.spec else { panic!("not a car") };
    assert_eq!((car.drive, car.gearbox.final_drive, car.mass_kg, car.wheelbase_m), (Drive::Front, 4.1, 907.185, 2.5));
    assert_eq!(car.engine.torque_rpm_nm, [(1000.0, 120.0), (6000.0, 210.0)]);
    assert_mentions(notes_of(&imported), &["tank_l would be 600"]);
}

#[test]
fn a_car_s_suspension_is_measured_at_the_wheel() {
    let category = r#"<params>
        <section name="Car"><attnum name="mass repartition coefficient" val="0.5"/></section>
        <section name="Front Left Suspension">
            <attnum name="spring" val="20000"/><attnum name="bellcrank" val="2"/><attnum name="packers" val="0.04"/>
            <attnum name="slow bump" val="500"/><attnum name="slow rebound" val="800"/>
        </section>
        <section name="Front Right Suspension"><attnum name="bellcrank" val="2"/></section>
        <section name="Front Anti-Roll Bar"><attnum name="spring" val="3000"/></section>
        <section name="Front Left Wheel">
            <attnum name="ride height" unit="mm" val="100"/><attnum name="camber" unit="deg" val="-12"/>
        </section></params>"#;
    let imported = import_among(&[("cars/a/a.xml", CAR), ("categories/club.xml", category)]).unwrap();
    let Spec::Car(car) = &imported.spec else { panic!("not a car") };
    let front = AxleSpec {
        spring_n_per_m: Some(80_000.0),
        bump_ns_per_m: Some(2000.0),
        rebound_ns_per_m: Some(3200.0),
        bar_n_per_m: Some(6000.0),
        travel_m: Some(0.08),
        ride_height_m: Some(0.1),
        camber_deg: Some(-8.0),
        ..AxleSpec::default()
    };
    assert_eq!((car.suspension.front, car.suspension.rear), (front, AxleSpec::default()));
    assert_eq!((car.inertia.roll_kg_m2, car.inertia.yaw_kg_m2), (Some(382.0), Some(690.0)));
    assert_mentions(notes_of(&imported), &["suspension.front.camber_deg would be -12"]);
}

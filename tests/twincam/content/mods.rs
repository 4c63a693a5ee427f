//! Files in the user's folder, and the errors that they get.

use std::fs;
use std::time::{Duration, Instant};

use twincam::internals::base::Source;
use twincam::internals::content::{Catalogue, Content, Racing, Spec, Watcher};
use twincam::internals::sim::car::CarSpec;
use twincam::internals::sim::track::TrackSpec;

use super::rig::{assert_mentions, race_to_finish, setup, shipped};

pub const TRIANGLE: &str = "Track(
    width_m: 12,
    points: [
        (x_m: 0, y_m: 0),
        (x_m: 200, y_m: 0),
        (x_m: 100, y_m: 150),
    ],
)";

fn home_with(tracks: &[(&str, &[u8])]) -> (tempfile::TempDir, Catalogue) {
    let home = tempfile::Builder::new().prefix("my mods ").tempdir().unwrap();
    fs::create_dir(home.path().join("tracks")).unwrap();
    tracks.iter().for_each(|(name, bytes)| fs::write(home.path().join("tracks").join(name), bytes).unwrap());
    let catalogue = Catalogue::new(home.path());
    (home, catalogue)
}

#[test]
fn broken_mods_are_listed_with_their_place_and_others_still_play() {
    let (_home, catalogue) = home_with(&[
        ("a-nan.ron", TRIANGLE.replace("200", "NaN").as_bytes()),
        ("b-narrow.ron", TRIANGLE.replace("12", "0").as_bytes()),
        ("c-short.ron", TRIANGLE.replace("(x_m: 0, y_m: 0),", "").as_bytes()),
        ("d-cut.ron", &TRIANGLE.as_bytes()[..80]),
        ("good.ron", TRIANGLE.as_bytes()),
    ]);
    let listing = catalogue.list::<TrackSpec>();
    let expected = [
        ["a-nan.ron:5:15", "finite"],
        ["b-narrow.ron:2:14", "5 to 60"],
        ["c-short.ron:3:13", "3 points"],
        ["d-cut.ron:5:", "cut off"],
    ];
    assert_eq!(listing.broken.len(), expected.len());
    listing.broken.iter().zip(expected).for_each(|(error, words)| assert_mentions(error, &words));
    assert_eq!(listing.items.len(), Catalogue::shipped().ids::<TrackSpec>().len() + 1);
    race_to_finish(setup(catalogue.find("good").unwrap().spec, shipped("gt"), 2, 1));
}

#[test]
fn errors_give_the_place_the_cause_and_the_likely_fix() {
    let cases: [(String, &[&str]); 16] = [
        (TRIANGLE.replace("12", "12m"), &["f:2:16", "without a unit"]),
        (format!("# Mine\n{TRIANGLE}"), &["f:1:", "`//`"]),
        ("Car(name: \"C:\\cars\")".into(), &["backslash"]),
        ("Car(engine: (cylinders: 8.0))".into(), &["f:1:26", "whole number"]),
        ("car()".into(), &["expected `Car(`"]),
        (TRIANGLE.replace(": 12", ":\u{a0}12"), &["f:2:13", "invisible character", "U+00A0"]),
        (TRIANGLE.replace("width_m", "widht"), &["f:2:5", "unknown field `widht`; did you mean `width_m`?"]),
        (TRIANGLE.replace("width_m: 12", "theme: desert"), &["f:2:12", "did you mean `Desert`?"]),
        (TRIANGLE.replace("12,", "12"), &["f:3:5", "expected `,`"]),
        (TRIANGLE.replace("12,", "12,5,"), &["f:2:17", "`1.5`"]),
        (TRIANGLE.replace(", y_m: 150", ""), &["f:6:", "`y_m` is missing"]),
        (TRIANGLE.replace("200, y_m: 0)", "198, y_m: 0), (x_m: 200, y_m: 0), (x_m: 199, y_m: 2)"), &["too tight"]),
        (TRIANGLE.replace("200", "90000"), &["f:3:13", "limit is 50 km"]),
        (TRIANGLE.replace("width_m: 12", "lanes: 3, version: 3"), &["f:2:24", "version 3"]),
        ("Car(gearbox: (ratios: [3, 2, 2.5]))".into(), &["f:1:30", "out of order"]),
        ("(mass_kg: 1e999)".into(), &["f:1:11", "not a finite number"]),
    ];
    for (text, words) in cases {
        assert_mentions(Spec::from_source(&Source::new("f", text)).unwrap_err(), words);
    }
}

#[test]
fn files_load_as_editors_save_them() {
    let text =
        TRIANGLE.replace("Track(", "// Mine\nTrack(name: \"Ölberg 峠\", /* wide */").replace('\n', "\r\n") + "// end";
    let utf16: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let (_home, catalogue) = home_with(&[
        ("Öl berg.RON", format!("\u{feff}{text}").as_bytes()),
        ("wide.ron", &utf16),
        ("._wide.ron", b"\0\x05"),
        ("latin.ron", b"Track(\n name: \"\xd6lberg\")"),
    ]);
    for id in ["öl berg", "wide"] {
        assert_eq!(catalogue.find::<TrackSpec>(id).unwrap().spec.name, "Ölberg 峠");
    }
    let [error] = &catalogue.list::<TrackSpec>().broken[..] else { panic!() };
    assert_mentions(error, &["latin.ron:2:9", "UTF-8"]);
}

#[test]
fn written_files_read_back_the_same_whatever_their_names() {
    let name = "\"), width_m: 5, \\ // é\n".to_owned();
    let tracks = Catalogue::shipped().list().items.into_iter().map(|item| Spec::Track(item.spec));
    let cars = Catalogue::shipped().list().items.into_iter().map(|item| Spec::Car(item.spec));
    for mut spec in tracks.chain(cars) {
        spec.name_mut().clone_from(&name);
        assert_eq!(Spec::from_source(&Source::new("f", spec.to_ron())).unwrap(), spec);
    }
}

#[test]
fn hashes_follow_what_changes_a_lap_and_not_the_words() {
    let (track, car): (TrackSpec, CarSpec) = (shipped("thimble"), shipped("gt"));
    assert_eq!(TrackSpec { name: "Other".into(), scenery: 0.0, ..track.clone() }.content_hash(), track.content_hash());
    assert_ne!(TrackSpec { width_m: 14.9, ..track.clone() }.content_hash(), track.content_hash());
    assert_eq!(CarSpec { name: "Other".into(), ..car.clone() }.content_hash(), car.content_hash());
    assert_ne!(CarSpec { mass_kg: 999.0, ..car.clone() }.content_hash(), car.content_hash());
    let mut repainted = car.clone();
    repainted.body.rim_rgb = Some([1, 2, 3]);
    repainted.engine.cylinders = 16;
    assert_eq!(repainted.content_hash(), car.content_hash());
}

/// Players' records and ghosts are filed under these, so they must never change.
#[test]
fn a_file_has_the_same_hash_in_every_release() {
    let track = TRIANGLE
        .replace("12,", "12, pit_lane: Off, runoff_surface: Snow,")
        .replace("y_m: 150", "y_m: 150, radius_m: 20, bank_deg: 3, surface: Cobbles");
    let car = "Car(mass_kg: 850, drive: Front, gearbox: (ratios: [3, 2, 1.5]))";
    let track = TrackSpec::from_source(&Source::new("track", track)).unwrap();
    let car = CarSpec::from_source(&Source::new("car", car)).unwrap();
    assert_eq!([track.content_hash(), car.content_hash()], [5_334_148_841_488_343_193, 10_816_540_693_166_209_744]);
}

#[test]
fn a_dropped_file_never_replaces_another() {
    let (home, catalogue) = home_with(&[]);
    let drop = |text: &str| {
        let path = home.path().join("Thimble.ron");
        fs::write(&path, text).unwrap();
        catalogue.adopt(&path, &Source::read(&path).unwrap()).unwrap().item.id
    };
    assert_eq!(
        [drop(TRIANGLE), drop(&TRIANGLE.replace("12", "9")), drop(TRIANGLE)],
        ["Thimble-2", "Thimble-3", "Thimble-2"]
    );
    assert_eq!(catalogue.find::<TrackSpec>("thimble-3").unwrap().spec.width_m, 9.0);
}

#[test]
fn the_watcher_reports_a_saved_file() {
    let (home, catalogue) = home_with(&[]);
    let mut watcher = Watcher::new(catalogue.folder::<CarSpec>()).unwrap();
    fs::write(home.path().join("cars/notes.txt"), "").unwrap();
    fs::write(home.path().join("cars/mine.ron"), "Car()").unwrap();
    let started = Instant::now();
    let mut changed = Vec::new();
    while changed.is_empty() && started.elapsed() < Duration::from_secs(300) {
        std::thread::sleep(Duration::from_millis(20));
        changed = watcher.changed();
    }
    assert!(matches!(&changed[..], [path] if path.ends_with("cars/mine.ron")), "{changed:?}");
}

//! Tracks at and past the limit on a file's size. They are compared with `assert!`, as they are too long to print.

use std::f64::consts::TAU;
use std::fs;

use ron::ser::PrettyConfig;
use serde::Serialize;

use super::fixtures::{Home, at, document_of, oblong};
use crate::base::MAX_TEXT_BYTES;
use crate::content::{Catalogue, Racing};
use crate::editor::model::{DraftFolder, Project, SaveState, Subject, edits};
use crate::sim::track::{PointSpec, Surface, TrackSpec};

/// A circle whose points give every value, to full precision.
fn ring(count: usize) -> TrackSpec {
    let point = |index: usize| {
        let (sine, cosine) = libm::sincos(TAU * index as f64 / count as f64);
        PointSpec {
            width_m: Some(12.0 + sine),
            left_m: Some(6.0 + sine),
            right_m: Some(6.0 - sine),
            height_m: Some(cosine),
            bank_deg: Some(cosine),
            surface: Some(Surface::Concrete),
            runoff_left_m: Some(9.0 + sine),
            runoff_right_m: Some(9.0 - sine),
            runoff_surface: Some(Surface::Gravel),
            ..PointSpec::at(1_000.0 * cosine, 1_000.0 * sine)
        }
    };
    TrackSpec { name: "Ring".into(), points: (0..count).map(point).collect(), ..TrackSpec::default() }
}

/// Its description fills the file to the last byte.
fn largest_ring() -> TrackSpec {
    let mut track = ring(28_000);
    assert!(!track.to_ron().contains("x_m: "), "it fits only when squeezed");
    track.description = "a".repeat(MAX_TEXT_BYTES - track.to_ron().len());
    track
}

/// As release 0.1.0 wrote it, with a line for every field of every point.
fn old_draft(track: &TrackSpec) -> String {
    let track = pretty(track).replace('\n', "\n            ");
    let data = format!("(origin: New, has_changes: true, sheet: (track: {track}, tracing: None))");
    format!("(format: \"track draft\", version: 1, data: {data})")
}

fn pretty(value: &impl Serialize) -> String {
    ron::ser::to_string_pretty(value, PrettyConfig::new().new_line("\n")).unwrap()
}

fn names_in(home: &Home, folder: &str) -> Vec<String> {
    let entries = fs::read_dir(home.path(folder)).unwrap();
    let mut names: Vec<_> = entries.map(|entry| entry.unwrap().file_name().display().to_string()).collect();
    names.sort();
    names
}

#[test]
fn the_largest_track_comes_back_as_a_draft_and_as_a_track_and_can_not_grow() {
    let home = Home::new();
    let track = largest_ring();
    let mut project = home.latest();
    project.document.change(|sheet| sheet.track = track.clone());
    project.document.change(|sheet| sheet.track.name += "s");
    assert_eq!(project.document.take_refusal().unwrap().id(), "editor-refused-large");
    project.close(&home.disk);

    let mut reopened = home.latest();
    assert!(*reopened.document.track() == track);
    home.save(&mut reopened);
    assert!(Catalogue::new(home.folder.path()).find::<TrackSpec>("ring").unwrap().spec == track);
    assert_eq!(home.read("tracks/ring.ron").len(), MAX_TEXT_BYTES);
    assert_eq!(names_in(&home, "drafts"), [""; 0]);
    assert!(home.disk.failures().is_empty());
}

#[test]
fn a_track_past_the_limit_opens_to_be_cut_down_and_is_not_saved_until_then() {
    let home = Home::new();
    let text = TrackSpec { description: "a".repeat(MAX_TEXT_BYTES), ..oblong() }.to_ron();
    home.write("tracks/oblong.ron", &text);
    let mut project = home.open("oblong");
    project.document.change(|sheet| edits::remove(&mut sheet.track, &[0]));
    home.save(&mut project);
    assert!(home.disk.failures()[0].to_string().contains("reads no more than 8 MiB"));
    assert!(home.read("tracks/oblong.ron") == text);
    assert_eq!(names_in(&home, "tracks"), ["oblong.ron"]);

    let mut reopened = home.open("oblong");
    assert_eq!(reopened.document.track().points.len(), oblong().points.len() - 1);
    reopened.document.change(|sheet| sheet.track.description.clear());
    home.save(&mut reopened);
    assert_eq!(reopened.save_state(), SaveState::Saved);
    Catalogue::new(home.folder.path()).find::<TrackSpec>("oblong").unwrap();
}

#[test]
fn an_edit_that_no_draft_could_hold_is_taken_back() {
    let mut document = document_of(oblong());
    document.change(|sheet| edits::shift(&mut sheet.track, &[0, 1, 2, 3, 4], at(1e9, 0.0)));
    assert_eq!(document.take_refusal().unwrap().id(), "editor-refused-far");
    assert_eq!((document.track(), document.can_undo()), (&oblong(), false));
}

#[test]
fn an_oversized_old_draft_opens_and_its_earlier_states_are_put_away() {
    let home = Home::new();
    let track = ring(20_000);
    assert!(old_draft(&track).len() > MAX_TEXT_BYTES);
    home.write("drafts/a.ron", &old_draft(&track));
    home.write("drafts/a.ron.1.bad", &old_draft(&oblong()));
    let mut project = home.latest();
    assert!(*project.document.track() == track);
    project.document.change(|sheet| sheet.track.width_m = 9.0);
    project.close(&home.disk);
    assert_eq!(home.drafts(), 1);
    assert_eq!(names_in(&home, "drafts/earlier"), ["a.ron.1.bad"]);
    assert!(home.disk.failures().is_empty());
}

#[test]
fn the_last_whole_state_of_a_draft_that_was_set_aside_is_offered_but_not_forced() {
    let home = Home::new();
    let track = ring(20_000);
    home.write("drafts/a.ron.9.bad", &old_draft(&oblong()));
    home.write("drafts/a.ron.10.bad", &old_draft(&track));
    home.write("drafts/a.ron.11.bad", "(format: ");
    assert_eq!(home.latest().save_state(), SaveState::Untouched);

    let offered = DraftFolder::read(home.folder.path()).found.remove(0).file;
    let mut project = Project::open(home.folder.path(), &Subject::Draft(offered)).unwrap();
    assert!(*project.document.track() == track);
    home.save(&mut project);
    assert_eq!(home.drafts(), 0);
    assert_eq!(names_in(&home, "drafts/earlier"), ["a.ron.11.bad", "a.ron.9.bad"]);
}

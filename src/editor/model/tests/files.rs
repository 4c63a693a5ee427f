//! Drafts and saves: no crash, broken track or failed write loses work.

use super::fixtures::{Home, at, oblong};
use crate::content::{Catalogue, Racing};
use crate::editor::model::{Project, Road, SaveState, Sheet, Subject, Tracing, edits};
use crate::language::text;
use crate::sim::track::TrackSpec;

#[test]
fn a_broken_draft_leaves_the_good_file_and_reopens_with_its_errors() {
    let home = Home::new();
    home.write("tracks/oblong.ron", &oblong().to_ron());
    let mut project = home.open("oblong");
    project
        .document
        .change(|sheet| (sheet.track.points[1].width_m, sheet.track.points[3].bank_deg) = (Some(0.0), Some(80.0)));
    assert_eq!(project.save(&home.disk).unwrap_err().field, "points[1].width_m");
    project.close(&home.disk);
    assert_eq!(home.read("tracks/oblong.ron"), oblong().to_ron());

    let mut reopened = home.open(home.path("tracks/../tracks/oblong.ron").to_str().unwrap());
    assert_eq!((reopened.document.sheet(), reopened.save_state()), (project.document.sheet(), SaveState::Changed));
    let points: Vec<_> = Road::of(reopened.document.track()).problems.iter().map(|problem| problem.point).collect();
    assert_eq!(points, [Some(1), Some(3)]);
    reopened.document.undo();
    reopened.close(&home.disk);
    assert_eq!((reopened.document.track(), reopened.save_state(), home.drafts()), (&oblong(), SaveState::Saved, 0));
}

#[test]
fn every_edit_is_on_disk_without_closing() {
    let home = Home::new();
    let mut project = home.latest();
    project.document.change(|sheet| edits::insert(&mut sheet.track, 0, at(1.0, 2.0)));
    project.autosave(&home.disk);
    home.disk.flush();
    assert_eq!(home.latest().document.sheet(), project.document.sheet());
}

#[test]
fn a_failed_save_keeps_the_draft() {
    let home = Home::new();
    home.write("tracks", "a file where the folder should be");
    let mut project = home.latest();
    project.document.change(|sheet| sheet.track = oblong());
    home.save(&mut project);
    assert_eq!((home.disk.failures().len(), project.save_state()), (1, SaveState::Changed));
    assert_eq!(home.latest().document.track(), &oblong());
}

#[test]
fn a_draft_that_could_not_be_written_is_tried_again_on_closing() {
    let home = Home::new();
    home.write("drafts", "a file where the folder should be");
    let mut project = home.latest();
    project.document.change(|sheet| sheet.track = oblong());
    project.autosave(&home.disk);
    home.disk.flush();
    assert_eq!(home.disk.failures().len(), 1);
    std::fs::remove_file(home.path("drafts")).unwrap();
    project.close(&home.disk);
    assert_eq!(home.latest().document.track(), &oblong());
}

#[test]
fn any_name_saves_inside_the_folder_and_over_no_other_track() {
    let home = Home::new();
    let long = "ö".repeat(200);
    let names = [
        ("Thimble", "thimble-2"),
        ("thimble", "thimble-3"),
        ("../Å \"ring\"", "å-ring"),
        ("?", "track"),
        (&long, &long[..96]),
    ];
    for (name, id) in names {
        let mut project = home.latest();
        let track = TrackSpec { name: name.into(), ..oblong() };
        project.document.change(|sheet| sheet.track = track.clone());
        home.save(&mut project);
        assert_eq!(Catalogue::new(home.folder.path()).find::<TrackSpec>(id).unwrap().spec, track);
        assert_eq!((project.save_state(), home.drafts()), (SaveState::Saved, 0));
    }
    home.save(&mut home.open("thimble"));
    assert!(home.read("tracks/thimble-bay-copy.ron").contains(&*text!("editor-copy", name = "Thimble Bay")));
    assert!(!home.path("tracks/thimble.ron").exists());
}

#[test]
fn comments_and_changes_made_elsewhere_are_backed_up_before_a_save() {
    let home = Home::new();
    let commented = format!("// Mind the kerbs.\n{}", oblong().to_ron());
    home.write("tracks/oblong.ron", &commented);
    let mut project = home.open("oblong");
    for width_m in [9.0, 10.0] {
        project.document.change(|sheet| sheet.track.width_m = width_m);
        home.save(&mut project);
    }
    home.write("tracks/oblong.ron", "changed elsewhere");
    home.save(&mut project);
    assert_eq!(
        [1, 2].map(|number| home.read(&format!("tracks/oblong.ron.{number}.bak"))),
        [&commented, "changed elsewhere"]
    );
    assert_eq!(home.open("oblong").document.track().width_m, 10.0);
}

#[test]
fn the_picture_comes_back_with_a_saved_track() {
    let home = Home::new();
    let mut project = home.open(home.path("new.ron").to_str().unwrap());
    let tracing =
        Tracing { file: "map.png".into(), centre: at(1.0, 2.0), width_m: 900.0, height_per_width: 0.5, opacity: 0.7 };
    project.document.change(|sheet| *sheet = Sheet { track: oblong(), tracing: Some(tracing) });
    home.save(&mut project);
    let reopened = home.open(home.path("new.ron").to_str().unwrap());
    assert_eq!((reopened.document.sheet(), reopened.save_state()), (project.document.sheet(), SaveState::Saved));
}

#[cfg(unix)]
#[test]
fn a_new_file_that_was_named_through_a_link_finds_its_draft_again() {
    let home = Home::new();
    std::fs::create_dir(home.path("real")).unwrap();
    std::os::unix::fs::symlink("real", home.path("link")).unwrap();
    let file = home.path("link/new.ron");
    let mut project = home.open(file.to_str().unwrap());
    project.document.change(|sheet| sheet.track = oblong());
    home.save(&mut project);
    project.document.change(|sheet| sheet.track.width_m = 9.0);
    project.close(&home.disk);
    assert_eq!(home.open(file.to_str().unwrap()).document.track().width_m, 9.0);
}

#[test]
fn what_can_not_be_edited_is_refused_by_place_and_a_damaged_draft_is_left_alone() {
    let home = Home::new();
    let jump = "(jumps: [(at_m: NaN, height_m: 1, ramp_m: 20)], points: [])";
    for text in ["(points: [(x_m: NaN, y_m: 0)])", jump, "(points: [(x_m: 0, y_"] {
        home.write("tracks/bad.ron", text);
        let error = Project::open(home.folder.path(), &Subject::Named("bad".into())).err().unwrap();
        assert!(error.file.ends_with("bad.ron") && error.place.is_some(), "{error}");
    }
    home.write("drafts/cut.ron", "(format: ");
    let mut project = home.latest();
    project.close(&home.disk);
    assert!(project.notes[0].contains("cut.ron:1:"));
    assert_eq!(home.read("drafts/cut.ron"), "(format: ");
}

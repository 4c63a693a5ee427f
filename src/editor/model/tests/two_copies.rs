//! Two copies of the game with the same draft open.

use super::fixtures::{Home, oblong};
use crate::editor::model::{DraftFolder, Project, Subject};

fn home_with_a_draft() -> Home {
    let home = Home::new();
    let mut project = home.latest();
    project.document.change(|sheet| sheet.track = oblong());
    project.close(&home.disk);
    home
}

fn set_width(home: &Home, project: &mut Project, width_m: f64) {
    project.document.change(|sheet| sheet.track.width_m = width_m);
    project.autosave(&home.disk);
    home.disk.flush();
}

fn drafted_widths_m(home: &Home) -> Vec<f64> {
    let drafts = DraftFolder::read(home.folder.path()).found;
    let mut widths_m: Vec<_> = drafts.iter().map(|found| found.draft.sheet.track.width_m).collect();
    widths_m.sort_by(f64::total_cmp);
    widths_m
}

#[test]
fn each_keeps_its_own_work() {
    let home = home_with_a_draft();
    let [mut first, mut second] = [home.latest(), home.latest()];
    set_width(&home, &mut first, 8.0);
    assert_eq!(drafted_widths_m(&home), [8.0]);
    set_width(&home, &mut second, 9.0);
    set_width(&home, &mut first, 7.0);
    assert_eq!(drafted_widths_m(&home), [7.0, 9.0]);
    assert!(home.disk.failures().is_empty());
}

#[test]
fn a_save_in_one_leaves_what_the_other_has_done_since() {
    let home = home_with_a_draft();
    let mut first = home.latest();
    set_width(&home, &mut first, 8.0);
    let mut second = home.latest();
    set_width(&home, &mut first, 7.0);
    home.save(&mut second);
    assert_eq!(drafted_widths_m(&home), [7.0]);
}

#[test]
fn a_draft_that_one_discards_is_kept_when_the_other_closes() {
    let home = home_with_a_draft();
    let file = DraftFolder::read(home.folder.path()).found.remove(0).file;
    let [mut first, mut second] = [home.latest(), home.latest()];
    second.discard_changes();
    second.close(&home.disk);
    assert_eq!(home.drafts(), 0);
    assert!(Project::open(home.folder.path(), &Subject::Draft(file)).is_err());
    first.close(&home.disk);
    assert_eq!(home.latest().document.track(), &oblong());
}

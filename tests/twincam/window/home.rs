//! A user's folder that is new, broken, unwritable or full. The game says so, and goes on.

use std::process::Command;

use super::harness::Desk;
use super::words::says;

const SHORT_RACE: [&str; 11] =
    ["race", "--robots", "0", "--speed", "16", "--quit-after", "0", "--size", "320x240", "--track", "tracks/ring.ron"];

/// Returns what the game said.
fn race(command: &mut Command) -> String {
    let output = command.output().unwrap();
    let stderr = String::from_utf8_lossy(&output.stderr).into_owned();
    assert!(output.status.success(), "{stderr}");
    stderr
}

/// Xvfb has no graphics card.
#[test]
fn the_first_run_writes_a_commented_settings_file_on_low_quality_which_a_flag_overrides_for_one_run() {
    let desk = Desk::new();
    for (home, flags) in [("plain", &[][..]), ("flagged", &["--quality", "high"])] {
        let said = race(desk.command(&SHORT_RACE).args(flags).env("TWINCAM_HOME", desk.path(home)));
        assert_eq!(says(&said, "launch-lowered-quality", &[]), flags.is_empty(), "{said}");
        let settings = desk.read(&format!("{home}/settings.ron"));
        assert!(settings.starts_with("//") && settings.contains("quality: Low, // Low or High"), "{settings}");
    }
    desk.write("settings.ron", "()");
    assert!(!says(&race(&mut desk.command(&SHORT_RACE)), "launch-lowered-quality", &[]));
    assert_eq!(desk.read("settings.ron"), "()");
}

#[test]
fn broken_settings_are_reported_and_left_and_damaged_records_are_kept_aside() {
    let desk = Desk::new();
    let (settings, records) = ("(\n    afinity: true,\n)", "(format: \"records\", version: 1, data: (la");
    desk.write("settings.ron", settings);
    desk.write("records.ron", records);
    let said = race(&mut desk.command(&SHORT_RACE));
    assert!(said.contains("settings.ron:2:5: ") && says(&said, "ron-unknown-field", &[("found", "afinity")]), "{said}");
    assert!(says(&said, "suggest-likeliest", &[("word", "affinity")]), "{said}");
    assert!(says(&said, "file-kept-aside", &[("name", "records.ron.1.bad")]), "{said}");
    assert_eq!([desk.read("settings.ron"), desk.read("records.ron.1.bad")], [settings, records]);
}

/// Permissions don't stop root, but nobody can make a folder inside a file.
#[test]
fn a_home_that_cannot_be_written_is_reported() {
    let desk = Desk::new();
    let said = race(desk.command(&SHORT_RACE).env("TWINCAM_HOME", desk.path("settings.ron/home")));
    assert!(says(&said, "cannot-save", &[]) && said.contains("home/settings.ron"), "{said}");
}

#[test]
fn a_full_disk_is_reported_and_leaves_no_part_of_a_file() {
    let desk = Desk::new();
    std::fs::remove_file(desk.path("settings.ron")).unwrap();
    let said = race(&mut crate::saving::with_a_full_disk(&desk.command(&SHORT_RACE)));
    assert!(says(&said, "cannot-save", &[]) && said.contains("settings.ron"), "{said}");
    assert!(!desk.path("settings.ron").exists());
}

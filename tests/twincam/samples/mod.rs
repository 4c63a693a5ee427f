//! Files that a released game wrote must open in every later one.
//!
//! `tests/samples` has a folder for each release, with one file of every format that it stored. A released folder is
//! never changed. A new format needs its lines in `writing` and `reading`, and its place in `kinds`. This writes the
//! folder of the version in `Cargo.toml`:
//!
//! ```text
//! cargo test --test twincam samples::write -- --ignored
//! ```

mod kinds;
mod reading;
mod releases;
mod writing;

#[test]
#[ignore = "writes tests/samples"]
fn write() {
    let folder = releases::project().join("tests/samples").join(env!("CARGO_PKG_VERSION"));
    std::fs::remove_dir_all(&folder).ok();
    writing::write_all(&folder);
}

#[test]
fn every_release_s_files_open_and_agree_with_each_other() {
    releases::oldest_first().iter().for_each(|folder| reading::read_all(folder));
}

#[test]
fn the_next_release_s_files_will_too() {
    let folder = tempfile::tempdir().unwrap();
    writing::write_all(folder.path());
    reading::read_all(folder.path());
}

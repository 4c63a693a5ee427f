//! The releases' folders, and the ways in which a file in one is opened.

use std::path::{Path, PathBuf};

use serde_json::Value;
use twincam::internals::base::Source;
use twincam::internals::base::time::{Tick, ticks};
use twincam::internals::content::Content;
use twincam::internals::engine::{Engine, Extras};
use twincam::internals::store::{self, Format};

use crate::engine::process::twincam;
use crate::engine::rig::wait_until;

/// When `race.save` was saved.
pub const SAVED_AT: Tick = ticks(12.0);
pub const RECORDED: Extras = Extras { record: true, spool: None, rewind: false };

pub fn project() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

pub fn oldest_first() -> Vec<PathBuf> {
    let paths = project().join("tests/samples").read_dir().unwrap().map(|entry| entry.unwrap().path());
    let mut folders: Vec<PathBuf> = paths.filter(|path| path.is_dir()).collect();
    folders.sort_by_key(|folder| version_of(folder));
    assert!(!folders.is_empty());
    folders
}

fn version_of(folder: &Path) -> Vec<u32> {
    folder.file_name().unwrap().to_str().unwrap().split('.').map(|number| number.parse().unwrap()).collect()
}

pub fn content<T: Content>(folder: &Path, file: &str) -> T {
    T::from_source(&Source::read(&folder.join(file)).unwrap()).unwrap()
}

pub fn stored<T: Format>(folder: &Path, file: &str) -> T {
    store::load(&folder.join(file)).unwrap()
}

/// The report of `twincam check --json`, which must pass the file.
pub fn checked(file: &Path) -> Value {
    let home = tempfile::tempdir().unwrap();
    let output = twincam(home.path(), &["check", "--json"]).arg(file).output().unwrap();
    assert!(output.status.success(), "{}: {}", file.display(), String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).unwrap()
}

pub fn run_until(engine: &mut Engine, is_done: fn(&Engine) -> bool) {
    wait_until(|| {
        engine.update().unwrap();
        is_done(engine)
    });
}

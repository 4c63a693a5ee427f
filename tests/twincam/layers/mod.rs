//! The architecture, held against the parsed sources: imports run one way, and the simulation stands alone.

mod circles;
mod examples;
mod parse;
mod resolve;

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use parse::Crate;

/// The folders of `src`, from the top down. Each imports only from the rows below its own.
const ROWS: &[&[&str]] = &[
    &["internals"],
    &["cli"],
    &["app"],
    &["screens", "editor", "bench"],
    &["hud", "render", "audio"],
    &["ui", "input"],
    &["game"],
    &["net", "agents"],
    &["engine"],
    &["replay"],
    &["store"],
    &["platform"],
    &["content"],
    &["sim"],
    &["base"],
    &["language"],
];
/// The folders of `src/sim`, likewise.
const SIM_ROWS: &[&[&str]] = &[&["race"], &["robot"], &["physics"], &["situation"], &["track", "car"]];

/// The folders that build without the `desktop` feature.
const CORE: [&str; 4] = ["language", "base", "sim", "content"];
const DESKTOP_NAMES: [&str; 5] = ["macroquad", "miniquad", "sdl2", "clap", "std::thread"];
const CLOCK_NAMES: [&str; 2] = ["Instant", "SystemTime"];
/// The watcher needs a clock to tell when a file has stopped changing.
const MAY_NAME_A_CLOCK: &str = "content/watch";

fn game() -> Crate {
    let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    Crate::parse(&|file| fs::read_to_string(src.join(file)).ok())
}

/// Each import from the same row or a higher one, among the folders of the module `parent`. Tests count too.
fn upward_imports(sources: &Crate, parent: &[&str], rows: &[&[&str]]) -> BTreeSet<String> {
    let folder_of = |path: &[String]| path.get(parent.len()).filter(|_| path[..parent.len()] == *parent).cloned();
    let row_of = |folder: &str| rows.iter().position(|row| row.contains(&folder));
    let mut faults = BTreeSet::new();
    for (path, module) in &sources.modules {
        let Some(own) = folder_of(path) else { continue };
        let Some(own_row) = row_of(&own) else {
            faults.insert(format!("`{own}` is in no row"));
            continue;
        };
        for mention in &module.mentions {
            let written = resolve::from_root(path, &mention.path);
            let defined = sources.resolve(path, &mention.path).map(|target| target.module);
            for folder in [written, defined].iter().flatten().filter_map(|path| folder_of(path)) {
                if folder != own && row_of(&folder).is_none_or(|row| row <= own_row) {
                    faults.insert(format!("{} imports from {folder}", module.file));
                }
            }
        }
    }
    faults
}

/// Each place where a core folder names a window, a clock, a thread, SDL or clap.
fn desktop_names_in_the_core(sources: &Crate) -> BTreeSet<String> {
    let mut faults = BTreeSet::new();
    for (path, module) in &sources.modules {
        if !path.first().is_some_and(|folder| CORE.contains(&folder.as_str())) {
            continue;
        }
        let clocks = CLOCK_NAMES.iter().filter(|_| !module.file.starts_with(MAY_NAME_A_CLOCK));
        for name in DESKTOP_NAMES.iter().chain(clocks) {
            let is_in = |path: &[String]| format!("::{}::", path.join("::")).contains(&format!("::{name}::"));
            if module.mentions.iter().any(|mention| is_in(&mention.path)) {
                faults.insert(format!("{} names {name}", module.file));
            }
        }
    }
    faults
}

#[track_caller]
fn assert_none(faults: BTreeSet<String>) {
    assert!(faults.is_empty(), "{} found:\n{}\n", faults.len(), Vec::from_iter(faults).join("\n"));
}

#[test]
fn each_folder_imports_only_from_rows_below_its_own() {
    assert_none(upward_imports(&game(), &[], ROWS));
}

#[test]
fn each_folder_of_the_simulation_imports_only_from_rows_below_its_own() {
    assert_none(upward_imports(&game(), &["sim"], SIM_ROWS));
}

#[test]
fn the_core_knows_no_window_clock_or_thread() {
    assert_none(desktop_names_in_the_core(&game()));
}

#[test]
fn no_files_import_each_other() {
    assert_none(circles::find(&game()));
}

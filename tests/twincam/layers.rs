//! The folders of `src` stand in rows, and each imports only from the rows below its own.

use std::fs;
use std::path::{Path, PathBuf};

/// From the top down.
const ROWS: [&[&str]; 14] = [
    &["cli"],
    &["app"],
    &["screens", "editor", "bench"],
    &["hud"],
    &["render", "audio"],
    &["ui", "input"],
    &["game"],
    &["engine"],
    &["replay"],
    &["store"],
    &["content"],
    &["platform"],
    &["sim", "language"],
    &["base"],
];

const SIMULATION: [&str; 2] = ["sim", "base"];
/// What would tie the simulation to a window, a clock or a thread.
const OUTSIDE_WORLD: [&str; 6] = ["macroquad", "sdl2", "crate::platform", "Instant", "SystemTime", "std::thread"];

struct SourceFile {
    /// From `src` down.
    path: PathBuf,
    /// Without its comments.
    code: String,
}

impl SourceFile {
    fn folder(&self) -> &str {
        self.path.iter().next().unwrap().to_str().unwrap()
    }

    /// The folder that each path from the crate's root goes into.
    fn imports(&self) -> Vec<&str> {
        let depth = self.path.iter().count() - usize::from(self.path.ends_with("mod.rs"));
        // In a file's own tests, the root is one step further up.
        let (code, tests) = self.code.split_once("mod tests {").unwrap_or((&self.code, ""));
        let roots =
            [(&self.code[..], "crate::".into()), (code, "super::".repeat(depth)), (tests, "super::".repeat(depth + 1))];
        let paths = roots.iter().flat_map(|(code, root)| code.split(root.as_str()).skip(1));
        paths
            .map(|path| path.split(|letter: char| !letter.is_alphanumeric() && letter != '_').next().unwrap())
            .collect()
    }

    fn forbidden_imports(&self) -> Vec<&str> {
        let own_row = row_of(self.folder()).unwrap_or_else(|| panic!("add `{}` to a row", self.folder()));
        let is_allowed = |folder: &&str| *folder == self.folder() || row_of(folder).is_some_and(|row| row > own_row);
        self.imports().into_iter().filter(|folder| !is_allowed(folder)).collect()
    }
}

fn row_of(folder: &str) -> Option<usize> {
    ROWS.iter().position(|row| row.contains(&folder))
}

fn files_in_folders() -> Vec<SourceFile> {
    let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let (mut files, mut folders) = (Vec::new(), vec![src.clone()]);
    while let Some(folder) = folders.pop() {
        for path in fs::read_dir(&folder).unwrap().map(|entry| entry.unwrap().path()) {
            if path.is_dir() {
                folders.push(path);
            } else if folder != src && path.extension().is_some_and(|extension| extension == "rs") {
                let text = fs::read_to_string(&path).unwrap();
                let code =
                    text.lines().filter(|line| !line.trim_start().starts_with("//")).collect::<Vec<_>>().join("\n");
                files.push(SourceFile { path: path.strip_prefix(&src).unwrap().to_owned(), code });
            }
        }
    }
    assert!(!files.is_empty());
    files
}

#[test]
fn each_folder_imports_only_from_rows_below_its_own() {
    for file in files_in_folders() {
        assert_eq!(file.forbidden_imports(), [""; 0], "in {}", file.path.display());
    }
}

#[test]
fn the_rule_sees_every_way_of_writing_an_import() {
    let code =
        "use crate::sim::car::A; use crate::store::B; crate::game::c(); use super::super::app; use crate::{cli, base};";
    let file = SourceFile { path: "content/list.rs".into(), code: code.into() };
    assert_eq!(file.forbidden_imports(), ["store", "game", "", "app"]);
}

#[test]
fn the_simulation_knows_no_window_clock_or_thread() {
    for file in files_in_folders().iter().filter(|file| SIMULATION.contains(&file.folder())) {
        let found = OUTSIDE_WORLD.iter().find(|name| file.code.contains(**name));
        assert_eq!(found, None, "in {}", file.path.display());
    }
}

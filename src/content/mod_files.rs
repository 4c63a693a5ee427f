//! Which files in the user's folder are mods, and the id of each.
//!
//! A loose mod's id is its path in its kind's folder, such as `ring` or `rally/ring`. One in a pack is `pack/ring`.

use std::collections::BTreeSet;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::kinds::Content;
use super::listing::last_part;
use crate::base::{FileError, PACK_FILE, Source, has_extension};
use crate::language::text;

pub const PACKS_FOLDER: &str = "packs";
/// A pack with a file of this name is turned off.
pub const OFF_FILE: &str = "turned-off";
pub const KIND_FOLDERS: [&str; 4] = ["tracks", "cars", "championships", "careers"];
/// Of the files that a mod may name.
pub const NAMED_EXTENSIONS: &[&str] = &["glb", "gltf", "bin", "png", "jpg", "jpeg", "wav", "ogg", "oga", "flac", "mp3"];
const MAX_DEPTH: usize = 12;
/// Enough to tell a file's kind by.
const OPENING_BYTES: u64 = 16 * 1024;

/// Hidden files are what editors and file managers leave beside the real ones.
pub fn is_clutter(name: &str) -> bool {
    name.starts_with('.')
        || ["__MACOSX", "Thumbs.db", "desktop.ini"].iter().any(|known| name.eq_ignore_ascii_case(known))
}

pub(super) fn is_content_file(path: &Path) -> bool {
    has_extension(path, &["ron"]) && !id_of(path).starts_with('.')
}

/// A mod that a text editor has saved as `.ron.txt`.
pub(super) fn is_stray(path: &Path) -> bool {
    has_extension(path, &["txt"]) && is_content_file(&path.with_extension(""))
}

/// A file's name without its extension.
pub fn id_of(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

/// Every file under a folder, in order of name. A folder that isn't there has none.
pub fn files_under(folder: &Path, follows_links: bool) -> impl Iterator<Item = PathBuf> + use<> {
    let walk = WalkDir::new(folder).follow_links(follows_links).max_depth(MAX_DEPTH).sort_by_file_name().into_iter();
    let tidy = walk.filter_entry(|entry| entry.depth() == 0 || !is_clutter(&entry.file_name().to_string_lossy()));
    tidy.flatten().filter(|entry| entry.file_type().is_file()).map(walkdir::DirEntry::into_path)
}

/// The way from `folder` to a file in it, with `/`.
pub fn name_within(folder: &Path, file: &Path) -> Option<String> {
    let steps: Vec<_> = file.strip_prefix(folder).ok()?.iter().map(|step| step.to_string_lossy()).collect();
    Some(steps.join("/"))
}

pub(super) fn loose_id(folder: &Path, file: &Path) -> Option<String> {
    let meant = if is_stray(file) { file.with_extension("") } else { file.to_owned() };
    name_within(folder, &meant.with_extension("")).filter(|_| is_content_file(&meant))
}

/// The folders of the installed packs, on or off.
pub fn pack_folders(home: &Path) -> Vec<PathBuf> {
    let entries = home.join(PACKS_FOLDER).read_dir().into_iter().flatten().flatten();
    let tidy = entries.filter(|entry| !is_clutter(&entry.file_name().to_string_lossy()));
    let mut folders: Vec<PathBuf> = tidy.map(|entry| entry.path()).filter(|path| path.is_dir()).collect();
    folders.sort();
    folders
}

/// The mods of one kind in a pack, each with its name there: that of its file, or its path where two would clash.
pub fn mods_in<T: Content>(pack: &Path, is_wanted: impl Fn(&str) -> bool) -> Vec<(String, PathBuf)> {
    let mut taken = BTreeSet::new();
    let mut found = Vec::new();
    for file in files_under(pack, false).filter(|file| !file.ends_with(PACK_FILE)) {
        let Some(path) = loose_id(pack, &file) else { continue };
        let stem = last_part(&path).to_owned();
        if (is_wanted(&stem) || is_wanted(&path)) && is_of_kind::<T>(&path, &file) {
            let name = if taken.insert(stem.to_lowercase()) { stem } else { path };
            found.extend(is_wanted(&name).then_some((name, file)));
        }
    }
    found
}

/// By the folder that it is in, and otherwise by how it begins.
fn is_of_kind<T: Content>(path: &str, file: &Path) -> bool {
    let is_a_kind = |step: &&str| KIND_FOLDERS.iter().any(|folder| step.eq_ignore_ascii_case(folder));
    if let Some(folder) = path.rsplit('/').skip(1).find(is_a_kind) {
        return folder.eq_ignore_ascii_case(T::FOLDER);
    }
    let mut opening = Vec::new();
    let is_read = File::open(file).and_then(|file| file.take(OPENING_BYTES).read_to_end(&mut opening)).is_ok();
    is_read && T::is_in(&Source::decode("", &opening))
}

/// Refuses one that a text editor has given a second extension.
pub fn read_mod(file: &Path) -> Result<Source, FileError> {
    match is_stray(file) {
        true => Err(FileError::new(file.display(), text!("content-stray", name = id_of(file)))),
        false => Source::read(file),
    }
}

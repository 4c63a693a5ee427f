//! The models and pictures that lie beside a track's or a car's file.

use std::path::Path;

use crate::base::{FileError, Files, MAX_FILE_BYTES, file_safe, has_extension, numbered_names, write_atomically};
use crate::content::model::MODEL_EXTENSIONS;
use crate::content::{files_under, gather, id_of, name_within};
use crate::language::text;
use crate::sim::track::{PICTURE_EXTENSIONS, Thing};

/// The folder may be a large one that holds other things.
const MOST_FILES_SEEN: usize = 3_000;
const MAX_FOLDER_LETTERS: usize = 40;

pub(super) fn names_in(folder: &Path, extensions: &[&str]) -> Vec<String> {
    let files = files_under(folder, false).take(MOST_FILES_SEEN).filter(|file| has_extension(file, extensions));
    files.filter_map(|file| name_within(folder, &file)).collect()
}

pub(super) fn things_in(folder: &Path) -> Vec<Thing> {
    let models = names_in(folder, MODEL_EXTENSIONS).into_iter().map(Thing::Model);
    models.chain(names_in(folder, PICTURE_EXTENSIONS).into_iter().map(Thing::Poster)).collect()
}

/// Copies a dropped file, with any that it links to, into a subfolder of its own. Gives the name that it then has.
pub(super) fn bring_in(folder: &Path, file: &Path) -> Result<String, FileError> {
    let real = |path: &Path| path.canonicalize().ok();
    if let Some(name) = real(folder).zip(real(file)).and_then(|(folder, file)| name_within(&folder, &file)) {
        return Ok(name);
    }
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    let files = Files::within(file.parent().unwrap_or(file), file, &[&name]);
    let gathered = gather(&files, &[&name], 2 * MAX_FILE_BYTES)?;
    let stem = file_safe(&id_of(file), MAX_FOLDER_LETTERS);
    let is_free = |subfolder: &String| {
        let is_harmless = |(name, bytes): (&String, &Vec<u8>)| {
            std::fs::read(folder.join(subfolder).join(name)).ok().is_none_or(|there| there == *bytes)
        };
        gathered.iter().all(is_harmless)
    };
    let subfolder = numbered_names(&format!("media/{stem}")).find(is_free).unwrap_or_default();
    for (name, bytes) in &gathered {
        let path = folder.join(&subfolder).join(name);
        write_atomically(&path, bytes)
            .map_err(|error| FileError::new(path.display(), text!("content-unwritable", cause = error.to_string())))?;
    }
    Ok(format!("{subfolder}/{name}"))
}

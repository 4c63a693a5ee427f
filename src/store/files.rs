//! Loads and saves versioned files. One that is damaged or from a newer game is kept aside, never overwritten.

use std::fs::File;
use std::io::{self, BufReader};
use std::path::{Path, PathBuf};

use super::format::{Encoding, Format, decode_packed, decode_text, encode};
use crate::base::{FileError, Source, unreadable, write_atomically};
use crate::language::text;
use crate::platform::{Disk, Receipt};

const LOCK_FILE: &str = ".lock";

/// Never changes the file.
pub fn load<T: Format>(path: &Path) -> Result<T, FileError> {
    match T::ENCODING {
        Encoding::Text => decode_text(&Source::read_up_to(path, T::MAX_BYTES)?),
        Encoding::Packed | Encoding::Sealed => {
            let name = path.display().to_string();
            let file = File::open(path).map_err(|error| FileError::new(&name, unreadable(error)))?;
            decode_packed(&name, BufReader::new(file))
        }
    }
}

/// Encodes and writes on the `io` thread. [`Disk::failures`] tells of a failure, and of a file kept aside.
pub fn save<T: Format + Send + 'static>(disk: &Disk, path: PathBuf, value: T) {
    save_if(disk, path, value, |_, _| true);
}

/// As [`save`], but what the file holds stays unless the new value `is_better` than it.
pub fn save_if<T: Format + Send + 'static>(
    disk: &Disk,
    path: PathBuf,
    value: T,
    is_better: impl FnOnce(&T, &T) -> bool + Send + 'static,
) -> Receipt {
    disk.run_with_receipt(path, move |path| {
        let replaced = rewrite(path, |old| old.is_none_or(|old| is_better(&value, &old)).then_some(&value))?;
        replaced.map_or(Ok(()), |problem| Err(begun_again(&problem)))
    })
}

/// Replaces nothing: where `path` is taken, it saves as `name (2)` and so on.
pub fn save_new<T: Format + Send + 'static>(disk: &Disk, path: PathBuf, value: T) -> Receipt {
    disk.run_with_receipt(path, move |path| {
        let _lock = lock_folder_of(path)?;
        let stem = path.file_stem().unwrap_or_default().display();
        let extension = path.extension().unwrap_or_default().display();
        let copies = (2..u32::MAX).map(|copy| path.with_file_name(format!("{stem} ({copy}).{extension}")));
        write_atomically(&first_free([path.to_owned()].into_iter().chain(copies))?, &encode(&value)?)
    })
}

/// Changes what a file holds, or else the default, and waits for the disk. A damaged file is kept aside.
pub fn revise<T: Format + Default>(path: &Path, change: impl FnOnce(&mut T)) -> io::Result<()> {
    let mut value = None;
    let problem = rewrite(path, |found| {
        let value = value.insert(found.unwrap_or_default());
        change(value);
        Some(&*value)
    })?;
    problem.map_or(Ok(()), |problem| Err(begun_again(&problem)))
}

/// Shows `revise` what the file holds and writes what it gives, with no other copy of the game in between.
/// Returns what was wrong with the old file, if that had to be kept aside.
pub(super) fn rewrite<'a, T: Format + 'a>(
    path: &Path,
    revise: impl FnOnce(Option<T>) -> Option<&'a T>,
) -> io::Result<Option<FileError>> {
    let _lock = lock_folder_of(path)?;
    let (old, problem) = match path.is_file().then(|| load(path)).transpose() {
        Ok(old) => (old, None),
        Err(problem) => (None, Some(problem)),
    };
    let Some(new) = revise(old) else { return Ok(None) };
    let bytes = encode(new)?;
    let problem = problem.map(|problem| keep_aside(path).map(|aside| kept(problem, &aside))).transpose()?;
    write_atomically(path, &bytes)?;
    Ok(problem)
}

pub(super) fn begun_again(problem: &FileError) -> io::Error {
    io::Error::other(text!("file-begun-again", problem = problem.to_string()))
}

/// Waits for any other copy of the game that is writing there. The lock lasts until the file is dropped.
pub(super) fn lock_folder_of(path: &Path) -> io::Result<File> {
    path.parent().map_or(Ok(()), std::fs::create_dir_all)?;
    let lock = File::options().append(true).read(true).create(true).open(path.with_file_name(LOCK_FILE))?;
    // A network drive may have no locks, and saving without one is better than not saving.
    lock.lock().ok();
    Ok(lock)
}

fn first_free(mut paths: impl Iterator<Item = PathBuf>) -> io::Result<PathBuf> {
    Ok(paths.find(|path| path.symlink_metadata().is_err()).ok_or(io::ErrorKind::AlreadyExists)?)
}

/// Renames a file to the first free name such as `records.ron.1.bad`.
pub(super) fn keep_aside(path: &Path) -> io::Result<PathBuf> {
    let aside = first_free((1..u32::MAX).map(|number| path.with_added_extension(format!("{number}.bad"))))?;
    std::fs::rename(path, &aside)?;
    Ok(aside)
}

pub(super) fn kept(problem: FileError, aside: &Path) -> FileError {
    let name = aside.file_name().unwrap_or_default().display();
    FileError { cause: text!("file-kept-aside", cause = &problem.cause, name = name.to_string()), ..problem }
}

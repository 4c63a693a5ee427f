//! Where a new track or car is saved, and the copy that keeps what saving would lose.

use std::io;
use std::path::{Path, PathBuf};

use crate::base::{numbered_names, slug, write_atomically};
use crate::content::{Catalogue, Content};

/// Leaves a file name well inside every system's limit, even at four bytes a letter.
const MAX_ID_LETTERS: usize = 48;

/// In the user's folder, after the name, and with an id that no other of its kind has.
pub fn free_file<T: Content>(catalogue: &Catalogue, name: &str) -> PathBuf {
    let stem = Some(slug(name, MAX_ID_LETTERS)).filter(|stem| !stem.is_empty()).unwrap_or_else(|| T::KIND.into());
    let taken: Vec<_> = catalogue.ids::<T>().iter().map(|id| id.to_lowercase()).collect();
    let id = numbered_names(&stem).find(|id| !taken.contains(id)).unwrap_or_default();
    absolute(&catalogue.folder::<T>().unwrap_or_default().join(format!("{id}.ron")))
}

/// Where models and pictures are looked for: beside the file, or where a new one would be saved.
pub fn media_folder<T: Content>(catalogue: &Catalogue, file: Option<&Path>) -> PathBuf {
    file.and_then(Path::parent).map_or_else(|| catalogue.folder::<T>().unwrap_or_default(), Path::to_owned)
}

/// One spelling for a file, so that its draft is found from any folder. Links are followed only once it exists.
pub fn absolute(file: &Path) -> PathBuf {
    file.canonicalize().or_else(|_| std::path::absolute(file)).unwrap_or_else(|_| file.to_owned())
}

/// A file with comments, or with changes made elsewhere, is copied to a name such as `ring.ron.1.bak`.
pub fn back_up_unless(file: &Path, harmless: [&String; 2]) -> io::Result<()> {
    if !file.exists() {
        return Ok(());
    }
    let there = std::fs::read(file)?;
    if harmless.iter().any(|text| text.as_bytes() == there) {
        return Ok(());
    }
    let mut names = (1..u32::MAX).map(|number| file.with_added_extension(format!("{number}.bak")));
    write_atomically(&names.find(|name| !name.exists()).ok_or(io::ErrorKind::AlreadyExists)?, &there)
}

//! Takes a file that was dropped on the window into the user's folder.

use std::path::{Path, PathBuf};

use super::mod_files::{id_of, is_content_file};
use super::{Catalogue, Content, Imported, Item, Spec, import_source, is_same_id};
use crate::base::{FileError, Source, numbered_names, readable_text, write_atomically};
use crate::language::{Text, text};
use crate::sim::car::CarSpec;
use crate::sim::track::TrackSpec;

#[derive(Clone, Debug)]
pub struct Adopted {
    pub item: Item<Spec>,
    /// What the import left out, guessed or changed.
    pub notes: Vec<Text>,
}

impl Catalogue {
    /// Imports a file and saves it under a name that nothing else has. It waits for the disk, so run it as a job.
    pub fn adopt(&self, dropped: &Path, source: &Source) -> Result<Adopted, FileError> {
        let imported = import_source(source, dropped)?;
        // A file of our own keeps its comments and layout.
        let text = if is_content_file(dropped) { source.text.clone() } else { imported.spec.to_ron() };
        self.keep_as(dropped, imported, &text)
    }

    /// Saves what has been made of a file.
    pub fn keep(&self, dropped: &Path, imported: Imported) -> Result<Adopted, FileError> {
        let text = imported.spec.to_ron();
        self.keep_as(dropped, imported, &text)
    }

    fn keep_as(&self, dropped: &Path, Imported { spec, notes }: Imported, text: &str) -> Result<Adopted, FileError> {
        let path = match spec {
            Spec::Track(_) => self.put::<TrackSpec>(dropped, text),
            Spec::Car(_) => self.put::<CarSpec>(dropped, text),
        }?;
        Ok(Adopted { item: Item { id: id_of(&path), path: Some(path), spec }, notes })
    }

    /// As [`Self::adopt`], for a file of a known kind that needs no importing.
    pub fn install<T: Content>(&self, dropped: &Path, source: &Source) -> Result<Item<T>, FileError> {
        let spec = T::from_source(source)?;
        let path = self.put::<T>(dropped, &source.text)?;
        Ok(Item { id: id_of(&path), path: Some(path), spec })
    }

    fn put<T: Content>(&self, dropped: &Path, text: &str) -> Result<PathBuf, FileError> {
        let path = self.path_for::<T>(&id_of(dropped), text);
        let path = path.ok_or_else(|| FileError::new(dropped.display(), text!("content-no-user-folder")))?;
        readable_text(text)
            .and_then(|bytes| write_atomically(&path, bytes))
            .map_err(|error| FileError::new(path.display(), text!("content-unwritable", cause = error.to_string())))?;
        Ok(path)
    }

    /// The first of `name`, `name-2` and so on that is free, or that already holds this very text.
    fn path_for<T: Content>(&self, name: &str, text: &str) -> Option<PathBuf> {
        let folder = self.folder::<T>()?;
        let taken = self.ids::<T>();
        let name = Some(name.trim_start_matches('.')).filter(|name| !name.is_empty()).unwrap_or(T::KIND);
        numbered_names(name).map(|id| folder.join(format!("{id}.ron"))).find(|path| {
            let is_free = !taken.iter().any(|id| is_same_id(id, &id_of(path)));
            is_free || Source::read(path).is_ok_and(|there| there.text == text)
        })
    }
}

//! All the content of one kind, as it was last read.

use std::path::PathBuf;

use crate::base::FileError;

#[derive(Clone, Debug, PartialEq)]
pub struct Item<T> {
    /// As `--track` and `--car` take it: the file's name without `.ron`, after that of its subfolder or pack.
    pub id: String,
    /// Absent for what is built in.
    pub path: Option<PathBuf>,
    pub spec: T,
}

#[derive(Clone, Debug)]
pub struct Listing<T> {
    /// In order of id.
    pub items: Vec<Item<T>>,
    pub broken: Vec<FileError>,
    /// One for each of `broken`.
    broken_ids: Vec<String>,
}

impl<T> Default for Listing<T> {
    fn default() -> Self {
        Self { items: Vec::new(), broken: Vec::new(), broken_ids: Vec::new() }
    }
}

impl<T> Listing<T> {
    pub(super) fn add(&mut self, id: &str, loaded: Result<Item<T>, FileError>) {
        match loaded {
            Ok(item) => self.items.push(item),
            Err(error) => {
                let at = self.broken_ids.partition_point(|other| other.to_lowercase() < id.to_lowercase());
                self.broken.insert(at, error);
                self.broken_ids.insert(at, id.into());
            }
        }
    }

    /// Puts what has been read for `id` in place of what was listed, and says whether that differs.
    pub fn replace(&mut self, id: &str, loaded: Option<Result<Item<T>, FileError>>) -> bool
    where
        T: PartialEq,
    {
        let old_item = self.items.iter().position(|item| is_same_id(&item.id, id)).map(|at| self.items.remove(at));
        let old_error = self.broken_ids.iter().position(|other| is_same_id(other, id)).map(|at| {
            self.broken_ids.remove(at);
            self.broken.remove(at)
        });
        let differs = old_item.map(Ok).or(old_error.map(Err)) != loaded;
        loaded.into_iter().for_each(|loaded| self.add(id, loaded));
        differs
    }

    /// Restores the order of id, after [`Self::replace`].
    pub fn sort(&mut self) {
        self.items.sort_by_cached_key(|item| item.id.to_lowercase());
    }

    /// Of broken files too.
    pub fn ids(&self) -> impl Iterator<Item = String> {
        self.items.iter().map(|item| &item.id).chain(&self.broken_ids).cloned()
    }
}

/// Case doesn't count. Screens search long listings on every frame, so plain ids are compared where they lie.
pub fn is_same_id(one: &str, other: &str) -> bool {
    if one.is_ascii() && other.is_ascii() {
        one.eq_ignore_ascii_case(other)
    } else {
        one.to_lowercase() == other.to_lowercase()
    }
}

/// Whether `name` is an id without its subfolder or pack.
pub fn is_short_for(name: &str, id: &str) -> bool {
    id.rsplit_once('/').is_some_and(|(_, last)| is_same_id(last, name))
}

/// An id without its subfolder or pack.
pub fn last_part(id: &str) -> &str {
    id.rsplit('/').next().unwrap_or(id)
}

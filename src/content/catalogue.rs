//! Finds content by name: what is built into the game, and what is in the user's folder.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::Content;
use super::import::is_foreign;
use crate::base::{FileError, Source, suggest};
use crate::language::text;

/// Reads the folders on every call, so it is never out of date.
#[derive(Clone, Debug)]
pub struct Catalogue {
    home: Option<PathBuf>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Item<T> {
    /// The file's name without `.ron`, as `--track` and `--car` take it.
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
}

impl<T: PartialEq> Listing<T> {
    /// Puts what [`Catalogue::load`] gave for `id` in place of what was listed, and says whether that differs.
    pub fn replace(&mut self, id: &str, loaded: Option<Result<Item<T>, FileError>>) -> bool {
        let old_item = self.items.iter().position(|item| is_same_id(&item.id, id)).map(|at| self.items.remove(at));
        let old_error = self.broken.extract_if(.., |error| is_same_id(&id_of(error.file.as_ref()), id)).next();
        let differs = old_item.map(Ok).or(old_error.map(Err)) != loaded;
        match loaded {
            Some(Ok(item)) => self.items.push(item),
            Some(Err(error)) => self.broken.push(error),
            None => {}
        }
        differs
    }

    /// Restores the order of id, after [`Self::replace`].
    pub fn sort(&mut self) {
        self.items.sort_by_cached_key(|item| item.id.to_lowercase());
        self.broken.sort_by_cached_key(|error| id_of(error.file.as_ref()).to_lowercase());
    }

    /// Of broken files too.
    pub fn ids(&self) -> impl Iterator<Item = String> {
        let broken = self.broken.iter().map(|error| id_of(error.file.as_ref()));
        self.items.iter().map(|item| item.id.clone()).chain(broken)
    }
}

#[derive(Clone)]
enum Location {
    Shipped(&'static include_dir::File<'static>),
    File(PathBuf),
}

impl Catalogue {
    /// `home` is the user's folder. A file there replaces a shipped one of the same name.
    pub fn new(home: impl Into<PathBuf>) -> Self {
        Self { home: Some(home.into()) }
    }

    /// Only what is built in, and files named by their paths.
    pub fn shipped() -> Self {
        Self { home: None }
    }

    /// Where the user's own files of this kind go.
    pub fn folder<T: Content>(&self) -> Option<PathBuf> {
        self.home.as_ref().map(|home| home.join(T::FOLDER))
    }

    pub fn list<T: Content>(&self) -> Listing<T> {
        let mut listing = Listing { items: Vec::new(), broken: Vec::new() };
        for location in self.locations::<T>(|_| true).into_values() {
            match location.load() {
                Ok(item) => listing.items.push(item),
                Err(error) => listing.broken.push(error),
            }
        }
        listing
    }

    /// The ids of every file of this kind, broken ones too.
    pub fn ids<T: Content>(&self) -> Vec<String> {
        self.locations::<T>(|_| true).values().map(Location::id).collect()
    }

    /// Reads the one file that has this id, in any case, if there is one.
    pub fn load<T: Content>(&self, id: &str) -> Option<Result<Item<T>, FileError>> {
        self.location_of::<T>(id).map(Location::load)
    }

    /// Loads by id, in any case, or else by path.
    pub fn find<T: Content>(&self, name_or_file: impl AsRef<Path>) -> Result<Item<T>, FileError> {
        self.locate::<T>(name_or_file.as_ref())?.load()
    }

    /// The text that [`find`](Self::find) would load.
    pub fn source<T: Content>(&self, name_or_file: impl AsRef<Path>) -> Result<Source, FileError> {
        self.locate::<T>(name_or_file.as_ref())?.source::<T>()
    }

    /// The file that [`find`](Self::find) would read, or `None` for what is built in.
    pub(crate) fn file<T: Content>(&self, name_or_file: &Path) -> Result<Option<PathBuf>, FileError> {
        Ok(if let Location::File(path) = self.locate::<T>(name_or_file)? { Some(path) } else { None })
    }

    fn locate<T: Content>(&self, wanted: &Path) -> Result<Location, FileError> {
        let name = wanted.to_string_lossy();
        if let Some(location) = self.location_of::<T>(&name) {
            return Ok(location);
        }
        if wanted.is_file() && is_foreign(wanted) {
            return Err(FileError::new(&name, text!("content-needs-import")));
        }
        if wanted.exists() || wanted.extension().is_some() || wanted.components().count() > 1 {
            return Ok(Location::File(wanted.to_owned()));
        }
        let hint = suggest(&name, &self.ids::<T>());
        Err(FileError::new(&name, text!("content-unknown", kind = T::KIND, suggestion = hint)))
    }

    fn location_of<T: Content>(&self, id: &str) -> Option<Location> {
        self.locations::<T>(|other| is_same_id(other, id)).into_values().next()
    }

    /// Of the files whose ids are `wanted`, by lower-case id.
    fn locations<T: Content>(&self, wanted: impl Fn(&str) -> bool) -> BTreeMap<String, Location> {
        let is_wanted = |path: &Path| wanted(&id_of(path)) && is_content_file(path);
        // A folder that isn't there simply has no mods.
        let entries = self.folder::<T>().and_then(|folder| folder.read_dir().ok()).into_iter().flatten().flatten();
        let mut paths: Vec<PathBuf> =
            entries.map(|entry| entry.path()).filter(|path| is_wanted(path) && path.is_file()).collect();
        paths.sort();
        let shipped = T::shipped().files().filter(|file| is_wanted(file.path())).map(Location::Shipped);
        let all = shipped.chain(paths.into_iter().map(Location::File));
        all.map(|location| (location.id().to_lowercase(), location)).collect()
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

/// Hidden files are what editors and file managers leave beside the real ones.
pub(super) fn is_content_file(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("ron")) && !id_of(path).starts_with('.')
}

/// The [`Item::id`] of the file at this path.
pub fn id_of(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

impl Location {
    fn path(&self) -> &Path {
        match self {
            Self::Shipped(file) => file.path(),
            Self::File(path) => path,
        }
    }

    fn id(&self) -> String {
        id_of(self.path())
    }

    fn source<T: Content>(&self) -> Result<Source, FileError> {
        match self {
            Self::Shipped(file) => {
                Ok(Source::decode(Path::new(T::FOLDER).join(file.path()).display(), file.contents()))
            }
            Self::File(path) => Source::read(path),
        }
    }

    fn load<T: Content>(self) -> Result<Item<T>, FileError> {
        let id = self.id();
        let source = self.source::<T>()?;
        let (mut spec, path): (T, _) = match self {
            // Tests check what is shipped, which spares every launch from building every track.
            Self::Shipped(_) => (source.parse_ron()?, None),
            Self::File(path) => (T::from_source(&source)?, Some(path)),
        };
        if spec.name_mut().trim().is_empty() {
            spec.name_mut().clone_from(&id);
        }
        Ok(Item { id, path, spec })
    }
}

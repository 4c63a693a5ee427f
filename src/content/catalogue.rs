//! Finds content by name: what is built into the game, what is in the user's folder, and what is in their packs.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::cache::Cache;
use super::import::is_foreign;
use super::kinds::Content;
use super::listing::{Item, Listing, is_same_id, is_short_for, last_part};
use super::mod_files::{
    OFF_FILE, PACKS_FOLDER, files_under, id_of, is_stray, loose_id, mods_in, pack_folders, read_mod,
};
use crate::base::{FileError, Files, Source, suggest};
use crate::language::text;
use crate::sim::car::CarSpec;
use crate::sim::track::TrackSpec;

/// Reads the folders on every call, so it is never out of date.
#[derive(Clone, Debug)]
pub struct Catalogue {
    home: Option<PathBuf>,
    cache: Option<Cache>,
}

struct Found {
    id: String,
    location: Location,
}

enum Location {
    Shipped(&'static include_dir::File<'static>),
    File(PathBuf),
    InPack { pack: PathBuf, file: PathBuf },
}

impl Catalogue {
    /// `home` is the user's folder. A file there replaces a shipped one of the same name.
    pub fn new(home: impl Into<PathBuf>) -> Self {
        Self { home: Some(home.into()), cache: None }
    }

    /// Only what is built in, and files named by their paths.
    pub fn shipped() -> Self {
        Self { home: None, cache: None }
    }

    /// Keeps what it has checked in the user's folder.
    pub fn with_cache(self) -> Self {
        Self { cache: self.home.as_ref().map(|home| Cache(home.join("cache"))), ..self }
    }

    pub fn home(&self) -> Option<&Path> {
        self.home.as_deref()
    }

    /// Where the user's own files of this kind go.
    pub fn folder<T: Content>(&self) -> Option<PathBuf> {
        self.home.as_ref().map(|home| home.join(T::FOLDER))
    }

    pub fn packs_folder(&self) -> Option<PathBuf> {
        self.home.as_ref().map(|home| home.join(PACKS_FOLDER))
    }

    pub fn list<T: Content>(&self) -> Listing<T> {
        let mut listing = Listing::default();
        for found in self.all::<T>(None).into_values() {
            listing.add(&found.id, self.read(&found));
        }
        listing
    }

    /// The ids of every file of this kind, broken ones too.
    pub fn ids<T: Content>(&self) -> Vec<String> {
        self.all::<T>(None).into_values().map(|found| found.id).collect()
    }

    /// The id of a file in this kind's own folder, whether or not it still exists.
    pub fn loose_id<T: Content>(&self, file: &Path) -> Option<String> {
        loose_id(&self.folder::<T>()?, file)
    }

    /// Reads the one file that has this id, in any case, if there is one.
    pub fn load<T: Content>(&self, id: &str) -> Option<Result<Item<T>, FileError>> {
        self.with_id::<T>(id).map(|found| self.read(&found))
    }

    /// Loads by id, in any case, or else by path, or else by the last part of an id.
    pub fn find<T: Content>(&self, name_or_file: impl AsRef<Path>) -> Result<Item<T>, FileError> {
        self.read(&self.locate::<T>(name_or_file.as_ref())?)
    }

    /// The text that [`find`](Self::find) would load.
    pub fn source<T: Content>(&self, name_or_file: impl AsRef<Path>) -> Result<Source, FileError> {
        self.locate::<T>(name_or_file.as_ref())?.location.source::<T>()
    }

    /// The file that [`find`](Self::find) would read, or `None` for what is built in.
    pub(crate) fn file<T: Content>(&self, name_or_file: &Path) -> Result<Option<PathBuf>, FileError> {
        Ok(self.locate::<T>(name_or_file)?.location.file().map(Path::to_owned))
    }

    fn locate<T: Content>(&self, wanted: &Path) -> Result<Found, FileError> {
        let name = wanted.to_string_lossy();
        if let Some(found) = self.with_id::<T>(&name) {
            return Ok(found);
        }
        if wanted.is_file() && is_foreign(wanted) {
            return Err(FileError::new(&name, text!("content-needs-import")));
        }
        let ids = self.ids::<T>();
        let meant: Vec<&str> = ids.iter().map(String::as_str).filter(|id| is_short_for(&name, id)).collect();
        match meant[..] {
            _ if wanted.is_file() => {}
            [] => {}
            [id] => return self.locate::<T>(Path::new(id)),
            _ => return Err(FileError::new(&name, text!("content-ambiguous", ids = meant.join("`, `")))),
        }
        if wanted.exists() || wanted.extension().is_some() || wanted.components().count() > 1 {
            return Ok(Found { id: id_of(wanted), location: Location::File(wanted.to_owned()) });
        }
        Err(FileError::new(&name, text!("content-unknown", kind = T::KIND, suggestion = suggest(&name, &ids))))
    }

    fn with_id<T: Content>(&self, id: &str) -> Option<Found> {
        self.all::<T>(Some(id)).into_values().next()
    }

    /// By lower-case id. Of those with the same, the last of a stray, a shipped, a packed and a loose file counts.
    fn all<T: Content>(&self, only: Option<&str>) -> BTreeMap<String, Found> {
        let is_wanted = |id: &str| only.is_none_or(|only| is_same_id(id, only));
        let shipped =
            T::shipped().files().map(|file| Found { id: id_of(file.path()), location: Location::Shipped(file) });
        let loose = self.folder::<T>().into_iter().flat_map(|folder| {
            let files = files_under(&folder, true);
            files.filter_map(move |file| Some(Found { id: loose_id(&folder, &file)?, location: Location::File(file) }))
        });
        let mut all: Vec<Found> =
            shipped.chain(self.packed::<T>(only)).chain(loose).filter(|it| is_wanted(&it.id)).collect();
        all.sort_by_key(|found| !found.location.file().is_some_and(is_stray));
        all.into_iter().map(|found| (found.id.to_lowercase(), found)).collect()
    }

    fn packed<T: Content>(&self, only: Option<&str>) -> Vec<Found> {
        let only = only.map(|id| id.split_once('/').unwrap_or_default());
        let mut found = Vec::new();
        for pack in self.home.iter().flat_map(|home| pack_folders(home)) {
            let pack_id = pack.file_name().unwrap_or_default().to_string_lossy().into_owned();
            if only.is_some_and(|(wanted, _)| !is_same_id(wanted, &pack_id)) || pack.join(OFF_FILE).exists() {
                continue;
            }
            for (name, file) in mods_in::<T>(&pack, |name| only.is_none_or(|(_, wanted)| is_same_id(name, wanted))) {
                let location = Location::InPack { pack: pack.clone(), file };
                found.push(Found { id: format!("{pack_id}/{name}"), location });
            }
        }
        found
    }

    fn read<T: Content>(&self, Found { id, location }: &Found) -> Result<Item<T>, FileError> {
        let source = location.source::<T>()?;
        let mut spec: T = match (location.file(), &self.cache) {
            // Tests check what is shipped, which spares every launch from building every track.
            (None, _) => source.parse_ron()?,
            (Some(file), Some(cache)) => cache.parse(file, &source)?,
            (Some(_), None) => T::from_source(&source)?,
        };
        match location {
            Location::Shipped(_) => {}
            Location::File(file) => spec.attach(|names| Files::beside(file, names)),
            Location::InPack { pack, file } => spec.attach(|names| Files::within(pack, file, names)),
        }
        let (group, name) = id.rsplit_once('/').unwrap_or(("", id));
        if !group.is_empty() {
            let [tracks, cars] = spec.ids_mut();
            self.prefer_neighbours::<TrackSpec>(group, tracks);
            self.prefer_neighbours::<CarSpec>(group, cars);
        }
        if spec.name_mut().trim().is_empty() {
            *spec.name_mut() = name.into();
        }
        Ok(Item { id: id.clone(), path: location.file().map(Path::to_owned), spec })
    }

    /// A championship in a pack or a subfolder means the tracks and cars that came with it.
    fn prefer_neighbours<T: Content>(&self, group: &str, names: Vec<&mut String>) {
        let ids = if names.is_empty() { Vec::new() } else { self.ids::<T>() };
        for name in names {
            // Packing takes a mod out of its subfolder.
            let meanings = [format!("{group}/{name}"), name.clone(), format!("{group}/{}", last_part(name))];
            if let Some(id) = meanings.iter().find_map(|meaning| ids.iter().find(|id| is_same_id(id, meaning))) {
                name.clone_from(id);
            }
        }
    }
}

impl Location {
    fn file(&self) -> Option<&Path> {
        match self {
            Self::Shipped(_) => None,
            Self::File(file) | Self::InPack { file, .. } => Some(file),
        }
    }

    fn source<T: Content>(&self) -> Result<Source, FileError> {
        match self {
            Self::Shipped(file) => {
                Ok(Source::decode(Path::new(T::FOLDER).join(file.path()).display(), file.contents()))
            }
            Self::File(file) | Self::InPack { file, .. } => read_mod(file),
        }
    }
}

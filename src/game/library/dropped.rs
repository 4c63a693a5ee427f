//! Takes in a file that was dropped on the window, whatever it holds.

use std::io;
use std::path::{Path, PathBuf};

use super::lookup::{PACK_KIND, kind_name};
use super::preview::ImportPreview;
use crate::base::{FileError, Source, write_atomically};
use crate::content::{Adopted, CandidateKind, Catalogue, Content, ImportOptions, Importer, Item, Spec, is_foreign};
use crate::game::career::Career;
use crate::game::championship::Championship;
use crate::game::leaderboard::{ProvenLap, is_lap_file};
use crate::game::packs::{Bundle, Manifest, PACK_EXTENSION, install, is_pack};
use crate::language::{Text, text};
use crate::sim::car::CarSpec;
use crate::sim::track::TrackSpec;

/// Looks at what this layer can't read: models, pictures and sounds.
pub(super) type Inspect = fn(&Bundle) -> Result<(), FileError>;

/// What a dropped file turned out to be.
pub(super) enum Dropped {
    Installed {
        kind: &'static str,
        name: String,
        /// Of its copy in the user's folder.
        path: Option<PathBuf>,
        notes: Vec<Text>,
    },
    /// A track in another format, which the player sees before it is kept.
    Opened(Box<ImportPreview>),
    Lap(Box<ProvenLap>),
    /// A pack has been made, in this file.
    Packed {
        zip: PathBuf,
        warnings: Vec<Text>,
    },
}

impl Dropped {
    pub fn take_in(catalogue: &Catalogue, file: &Path) -> Result<Self, FileError> {
        if is_lap_file(file) {
            return ProvenLap::read(file).map(|lap| Self::Lap(Box::new(lap)));
        }
        if let Some(home) = catalogue.home().filter(|_| is_pack(file)) {
            let (pack, _) = install(home, file)?;
            return Ok(Self::Installed {
                kind: PACK_KIND,
                name: pack.title(),
                path: catalogue.packs_folder(),
                notes: Vec::new(),
            });
        }
        if is_foreign(file) {
            let options = ImportOptions::default();
            let importer = Importer::read(file, &options)?;
            return Ok(match importer.candidates()[0].kind() {
                CandidateKind::Car => catalogue.keep(file, importer.make(&options)?)?.into(),
                CandidateKind::Circuit | CandidateKind::Stage => Self::Opened(Box::new(ImportPreview::new(importer))),
            });
        }
        let source = Source::read(file)?;
        if Career::is_in(&source) {
            return Self::install::<Career>(catalogue, file, &source);
        }
        if Championship::is_in(&source) {
            return Self::install::<Championship>(catalogue, file, &source);
        }
        // A mod with files of its own is kept together with them.
        if let Some(home) = catalogue.home().filter(|_| Spec::from_source(&source).is_ok_and(|spec| spec.names_files()))
        {
            return Self::take_in_with_files(catalogue, home, file);
        }
        Ok(catalogue.adopt(file, &source)?.into())
    }

    fn take_in_with_files(catalogue: &Catalogue, home: &Path, file: &Path) -> Result<Self, FileError> {
        let mut bundle = Bundle::default();
        bundle.add_file(file)?;
        let unwritable =
            |error: io::Error| FileError::new(home.display(), text!("content-unwritable", cause = error.to_string()));
        let scratch = tempfile::tempdir().map_err(unwritable)?;
        let zip = scratch.path().join(file.with_extension(PACK_EXTENSION).file_name().unwrap_or_default());
        std::fs::write(&zip, bundle.to_zip()).map_err(unwritable)?;
        Self::take_in(catalogue, &zip)
    }

    /// Packs these mods into `zip`, if `inspect` passes them.
    pub fn pack(manifest: Manifest, mods: &[PathBuf], zip: PathBuf, inspect: Inspect) -> Result<Self, FileError> {
        let mut bundle = Bundle::default();
        mods.iter().try_for_each(|file| bundle.add_file(file))?;
        bundle.manifest = manifest;
        inspect(&bundle)?;
        write_atomically(&zip, &bundle.to_zip())
            .map_err(|error| FileError::new(zip.display(), text!("content-unwritable", cause = error.to_string())))?;
        let warning = |(kind, name)| text!("pack-lacks", kind = kind_name(kind), name = name);
        Ok(Self::Packed { zip, warnings: bundle.lacks().into_iter().map(warning).collect() })
    }

    fn install<T: Content + PartialEq>(catalogue: &Catalogue, file: &Path, source: &Source) -> Result<Self, FileError> {
        let Item { id, path, mut spec } = catalogue.install::<T>(file, source)?;
        let name = name_or_id(spec.name_mut().clone(), id);
        Ok(Self::Installed { kind: T::KIND, name, path, notes: Vec::new() })
    }
}

impl From<Adopted> for Dropped {
    fn from(Adopted { item, notes }: Adopted) -> Self {
        let (kind, name) = match item.spec {
            Spec::Track(track) => (TrackSpec::KIND, track.name),
            Spec::Car(car) => (CarSpec::KIND, car.name),
        };
        Self::Installed { kind, name: name_or_id(name, item.id), path: item.path, notes }
    }
}

fn name_or_id(name: String, id: String) -> String {
    if name.is_empty() { id } else { name }
}

//! Takes in a file that was dropped on the window, whatever it holds.

use std::path::{Path, PathBuf};

use super::preview::ImportPreview;
use crate::base::{FileError, Source};
use crate::content::{Adopted, CandidateKind, Catalogue, Content, ImportOptions, Importer, Item, Spec, is_foreign};
use crate::game::career::Career;
use crate::game::championship::Championship;
use crate::game::leaderboard::{ProvenLap, is_lap_file};
use crate::language::Text;
use crate::sim::car::CarSpec;
use crate::sim::track::TrackSpec;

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
}

impl Dropped {
    pub fn take_in(catalogue: &Catalogue, file: &Path) -> Result<Self, FileError> {
        if is_lap_file(file) {
            return ProvenLap::read(file).map(|lap| Self::Lap(Box::new(lap)));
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
        Ok(catalogue.adopt(file, &source)?.into())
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

//! Takes in a file that was dropped on the window, whatever it holds.

use std::path::{Path, PathBuf};

use crate::base::{FileError, Source};
use crate::content::{Adopted, Catalogue, Content, Spec};
use crate::game::championship::Championship;
use crate::language::Text;
use crate::sim::car::CarSpec;
use crate::sim::track::TrackSpec;

/// What a dropped file turned out to be.
pub(super) struct Installed {
    pub kind: &'static str,
    pub name: String,
    /// Of its copy in the user's folder.
    pub path: Option<PathBuf>,
    pub notes: Vec<Text>,
}

pub(super) fn install(catalogue: &Catalogue, dropped: &Path) -> Result<Installed, FileError> {
    let source = Source::read(dropped)?;
    let name_or = |name: String, id: String| if name.is_empty() { id } else { name };
    if Championship::is_in(&source) {
        let item = catalogue.install::<Championship>(dropped, &source)?;
        let name = name_or(item.spec.name, item.id);
        return Ok(Installed { kind: Championship::KIND, name, path: item.path, notes: Vec::new() });
    }
    let Adopted { item, notes } = catalogue.adopt(dropped, &source)?;
    let (kind, name) = match item.spec {
        Spec::Track(track) => (TrackSpec::KIND, track.name),
        Spec::Car(car) => (CarSpec::KIND, car.name),
    };
    Ok(Installed { kind, name: name_or(name, item.id), path: item.path, notes })
}

//! `pack.ron`: what a pack says of itself.

use std::path::Path;

use ron::ser::PrettyConfig;
use serde::{Deserialize, Serialize};

use crate::base::{Fault, FileError, PACK_FILE, Source, require_few, require_within};

const FORMAT_VERSION: u32 = 1;
const MAX_DESCRIPTION_LETTERS: usize = 600;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename = "Pack")]
pub struct Manifest {
    /// Of this file. `version` is the author's own.
    pub format_version: u32,
    pub name: String,
    pub author: String,
    pub version: String,
    #[serde(alias = "license")]
    pub licence: String,
    pub description: String,
    /// A PNG or JPEG in the pack.
    pub picture: Option<String>,
}

impl Default for Manifest {
    fn default() -> Self {
        let none = String::new;
        Self {
            format_version: FORMAT_VERSION,
            name: none(),
            author: none(),
            version: none(),
            licence: none(),
            description: none(),
            picture: None,
        }
    }
}

impl Manifest {
    pub const MAX_LETTERS: usize = 80;

    /// A folder without one has one that says nothing.
    pub fn of_folder(folder: &Path) -> Result<Self, FileError> {
        let file = folder.join(PACK_FILE);
        if file.is_file() { Self::parse(&Source::read(&file)?) } else { Ok(Self::default()) }
    }

    pub fn parse(source: &Source) -> Result<Self, FileError> {
        let manifest: Self = source.parse_ron()?;
        manifest.check().map_err(|fault| source.blame(&fault))?;
        Ok(manifest)
    }

    pub fn check(&self) -> Result<(), Fault> {
        require_within("format_version", self.format_version.into(), 1.0..=FORMAT_VERSION.into())?;
        require_few("description", self.description.chars().count(), MAX_DESCRIPTION_LETTERS)?;
        let lines =
            [("name", &self.name), ("author", &self.author), ("version", &self.version), ("licence", &self.licence)];
        lines.into_iter().try_for_each(|(field, text)| require_few(field, text.chars().count(), Self::MAX_LETTERS))
    }

    pub fn to_ron(&self) -> String {
        let style = PrettyConfig::new().struct_names(true).new_line("\n");
        ron::ser::to_string_pretty(self, style).expect("plain data serialises") + "\n"
    }
}

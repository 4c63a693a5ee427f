//! What a check that fails has found.

use std::path::Path;

use serde_json::{Value, json};

use crate::base::{FileError, Source, tell};
use crate::cli::output::error_json;
use crate::content::Content;

/// Finding each one's line takes a pass over the file.
const MOST_LISTED: usize = 200;

pub(super) struct Errors {
    /// In the file's order. There is at least one.
    listed: Vec<FileError>,
    unlisted: usize,
}

impl From<FileError> for Errors {
    fn from(error: FileError) -> Self {
        Self { listed: vec![error], unlisted: 0 }
    }
}

impl Errors {
    /// Refuses a file with all that is wrong in it. A syntax error ends the reading, and so comes alone.
    pub fn require_none<T: Content>(source: &Source) -> Result<(), Self> {
        source.require_version(T::FORMAT_VERSION)?;
        let faults = source.parse_ron::<T>()?.faults();
        let mut listed: Vec<FileError> = faults.iter().take(MOST_LISTED).map(|fault| source.blame(fault)).collect();
        listed.sort_by_key(|error| error.place);
        if listed.is_empty() { Ok(()) } else { Err(Self { unlisted: faults.len() - listed.len(), listed }) }
    }

    pub fn require_empty(listed: Vec<FileError>) -> Result<(), Self> {
        if listed.is_empty() { Ok(()) } else { Err(Self { listed, unlisted: 0 }) }
    }

    /// Names each file as if its `folder` were `other`.
    pub fn moved(mut self, folder: &Path, other: &Path) -> Self {
        for error in &mut self.listed {
            if let Ok(inside) = Path::new(&error.file).strip_prefix(folder) {
                error.file = other.join(inside).display().to_string();
            }
        }
        self
    }

    pub fn tell(&self) {
        self.listed.iter().for_each(tell);
        if self.unlisted > 0 {
            tell(format_args!("{}: and {} more", self.listed[0].file, self.unlisted));
        }
    }

    /// The first error's fields stand at the top too.
    pub fn json(&self) -> Value {
        let mut json = error_json(&self.listed[0]);
        json["errors"] = self.listed.iter().map(error_json).collect();
        json["error_count"] = json!(self.listed.len() + self.unlisted);
        json
    }
}

//! Tells a file's format from its name, and reads its text.

use std::path::Path;

use super::kmz;
use crate::base::{FileError, MAX_TEXT_BYTES, MIB, Source};

/// A town's map, or a day's logging, is far larger than a track file.
const MAX_SURVEY_BYTES: usize = 64 * MIB;

const EXTENSIONS: [(&str, Format); 11] = [
    ("csv", Format::Csv),
    ("tsv", Format::Csv),
    ("txt", Format::Csv),
    ("geojson", Format::Json),
    ("json", Format::Json),
    ("osm", Format::Osm),
    ("kml", Format::Kml),
    ("kmz", Format::Kmz),
    ("gpx", Format::Gpx),
    ("xml", Format::Torcs),
    ("ron", Format::Own),
];

/// Of all the files that can be imported.
pub fn imported_extensions() -> Vec<&'static str> {
    EXTENSIONS.iter().map(|(extension, _)| *extension).collect()
}

/// Whether a file's name says that it needs importing.
pub fn is_foreign(path: &Path) -> bool {
    Format::of(path).is_some_and(|format| format != Format::Own)
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Format {
    Csv,
    Json,
    Osm,
    Kml,
    Kmz,
    Gpx,
    Torcs,
    Own,
}

impl Format {
    pub fn of(path: &Path) -> Option<Self> {
        let extension = path.extension()?;
        EXTENSIONS.iter().find(|(known, _)| extension.eq_ignore_ascii_case(known)).map(|(_, format)| *format)
    }

    /// The text of a file, up to the limit of its format.
    pub fn read(path: &Path) -> Result<Source, FileError> {
        match Self::of(path) {
            Some(Self::Csv | Self::Json | Self::Osm | Self::Kml | Self::Gpx) => {
                Source::read_up_to(path, MAX_SURVEY_BYTES)
            }
            Some(Self::Kmz) => kmz::read(path, MAX_SURVEY_BYTES),
            Some(Self::Torcs | Self::Own) | None => Source::read_up_to(path, MAX_TEXT_BYTES),
        }
    }
}

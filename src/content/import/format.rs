//! Tells a file's format from its name.

use std::path::Path;

/// Whether a file's name says that it needs importing.
pub fn is_foreign(path: &Path) -> bool {
    Format::of(path).is_some_and(|format| format != Format::Own)
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Format {
    Csv,
    GeoJson,
    Gpx,
    Torcs,
    Own,
}

impl Format {
    pub fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_ascii_lowercase().to_str()? {
            "csv" | "tsv" | "txt" => Some(Self::Csv),
            "geojson" | "json" => Some(Self::GeoJson),
            "gpx" => Some(Self::Gpx),
            "xml" => Some(Self::Torcs),
            "ron" => Some(Self::Own),
            _ => None,
        }
    }
}

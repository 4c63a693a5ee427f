//! Turns other formats into tracks and cars, and reads scripts of inputs.
//!
//! Each reader gives a spec and notes. Lines from maps and recordings go through `trace`, which finds
//! one lap in them, and `tidy`, which makes that lap drivable.

mod csv_circuit;
mod csv_columns;
mod csv_table;
mod format;
mod geojson;
mod globe;
mod gpx;
mod imported;
mod input_script;
mod polyline;
mod thin;
mod tidy;
mod torcs;
mod trace;
mod xml;

pub(super) use format::is_foreign;
pub use imported::Imported;
pub use input_script::InputScript;

use std::path::Path;

use self::format::Format;
use super::Spec;
use super::catalogue::id_of;
use crate::base::{FileError, Source, one_line};
use crate::language::text;

/// Reads a CSV, GeoJSON, GPX, TORCS, Speed Dreams or Twincam file.
pub fn import(path: &Path) -> Result<Imported, FileError> {
    import_source(&Source::read(path)?, path)
}

/// As [`import`], for text that is already read. `path` gives the format, and where companion files lie.
pub fn import_source(source: &Source, path: &Path) -> Result<Imported, FileError> {
    let mut imported = match Format::of(path) {
        _ if source.text.trim().is_empty() => Err(source.error(text!("file-empty"))),
        Some(Format::Csv) => csv_circuit::import(source),
        Some(Format::GeoJson) => geojson::import(source),
        Some(Format::Gpx) => gpx::import(source),
        Some(Format::Torcs) => torcs::import(source, path),
        Some(Format::Own) => Spec::from_source(source).map(|spec| Imported { spec, notes: Vec::new() }),
        None => Err(source.error(text!("import-unknown-format"))),
    }?;
    let name = imported.spec.name_mut();
    *name = Some(one_line(name)).filter(|name| !name.is_empty()).unwrap_or_else(|| id_of(path));
    if source.garbled && name.contains(char::REPLACEMENT_CHARACTER) {
        imported.notes.push(text!("import-name-garbled"));
    }
    Ok(imported)
}

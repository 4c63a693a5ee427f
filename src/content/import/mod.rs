//! Turns other formats into tracks and cars.
//!
//! Each reader gives a spec and notes. Lines from maps and recordings go through `trace`, which finds
//! one lap in them, and `tidy`, which makes that lap drivable.

mod csv_circuit;
mod csv_columns;
mod csv_table;
mod geojson;
mod globe;
mod gpx;
mod thin;
mod tidy;
mod torcs;
mod trace;
mod xml;

use std::path::Path;

use super::Spec;
use super::catalogue::id_of;
use crate::base::{Fault, FileError, Source, one_line};
use crate::sim::track::{Track, TrackSpec};

/// A track or car that has passed its checks.
#[derive(Clone, Debug)]
pub struct Imported {
    pub spec: Spec,
    /// What was left out, guessed or changed.
    pub notes: Vec<String>,
}

/// Reads a CSV, GeoJSON, GPX, TORCS, Speed Dreams or Twincam file.
pub fn import(path: &Path) -> Result<Imported, FileError> {
    import_source(&Source::read(path)?, path)
}

/// As [`import`], for text that is already read. `path` gives the format, and where companion files lie.
pub fn import_source(source: &Source, path: &Path) -> Result<Imported, FileError> {
    let mut imported = match Kind::of(path) {
        _ if source.text.trim().is_empty() => Err(source.error("the file is empty")),
        Some(Kind::Csv) => csv_circuit::import(source),
        Some(Kind::GeoJson) => geojson::import(source),
        Some(Kind::Gpx) => gpx::import(source),
        Some(Kind::Torcs) => torcs::import(source, path),
        Some(Kind::Own) => Spec::from_source(source).map(|spec| Imported { spec, notes: Vec::new() }),
        None => Err(source.error("the name must end in .csv, .geojson, .gpx, .xml or .ron, which tells the format")),
    }?;
    let name = imported.spec.name_mut();
    *name = Some(one_line(name)).filter(|name| !name.is_empty()).unwrap_or_else(|| id_of(path));
    if source.garbled && name.contains(char::REPLACEMENT_CHARACTER) {
        imported.notes.push("the file is not UTF-8 text, so some letters of the name are lost".into());
    }
    Ok(imported)
}

/// Whether a file's name says that it needs importing.
pub(super) fn is_foreign(path: &Path) -> bool {
    Kind::of(path).is_some_and(|kind| kind != Kind::Own)
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Csv,
    GeoJson,
    Gpx,
    Torcs,
    Own,
}

impl Kind {
    fn of(path: &Path) -> Option<Self> {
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

impl Imported {
    /// Builds the track, and adds its warnings to the notes. A fault is told by its place on the lap,
    /// as the points that it counts are not those of the user's file.
    fn track(spec: TrackSpec, mut notes: Vec<String>) -> Result<Self, String> {
        let track = Track::build(&spec, false).map_err(|fault| place_on_lap(&spec, &fault))?;
        notes.extend(track.warnings);
        Ok(Self { spec: Spec::Track(spec), notes })
    }
}

fn place_on_lap(spec: &TrackSpec, fault: &Fault) -> String {
    let Some(index) = fault.index() else { return fault.cause.clone() };
    let legs = spec.points.windows(2).take(index);
    let distance_m = legs.fold(0.0, |sum_m, leg| sum_m + leg[0].position().distance(leg[1].position()));
    format!("{distance_m:.0} m into the lap: {}", fault.cause)
}

//! Turns other formats into tracks and cars.

mod csv_circuit;
mod csv_table;

use std::path::Path;

use super::Spec;
use super::catalogue::id_of;
use crate::base::{FileError, Source};

/// A track or car that has passed its checks.
#[derive(Clone, Debug)]
pub struct Imported {
    pub spec: Spec,
    /// What was left out, guessed or changed.
    pub notes: Vec<String>,
}

/// Reads a file of any format that Twincam knows.
pub fn import(path: &Path) -> Result<Imported, FileError> {
    let source = Source::read(path)?;
    let mut imported = csv_circuit::import(&source)?;
    *imported.spec.name_mut() = id_of(path);
    Ok(imported)
}

fn rounded(value: f64, decimals: i32) -> f64 {
    let scale = 10_f64.powi(decimals);
    // Adding zero turns -0 into 0.
    (value * scale).round() / scale + 0.0
}

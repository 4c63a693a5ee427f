//! TORCS and Speed Dreams tracks, and TORCS cars.

mod car;
mod car_params;
mod chassis;
mod params;
mod segment;
mod surfaces;
mod track;

use std::path::Path;

use super::Imported;
use crate::base::{FileError, Source};
use crate::language::text;
use params::Params;

pub(super) fn import(source: &Source, path: &Path) -> Result<Imported, FileError> {
    let params = Params::parse(source)?;
    let folder = path.parent().unwrap_or(Path::new(""));
    if params.section("Main Track").is_some() {
        track::import(source, &params, folder)
    } else if params.section("Car").is_some() {
        car::import(source, &params, folder)
    } else {
        Err(source.error(text!("torcs-unknown-kind")))
    }
}

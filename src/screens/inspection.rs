//! What is wrong with the models, pictures and sounds of a mod.

use crate::audio::read_loops;
use crate::base::FileError;
use crate::game::Bundle;
pub use crate::render::inspect_track as of_track;
use crate::render::{Findings, inspect_car};
use crate::sim::car::CarSpec;

pub fn of_car(car: &CarSpec) -> Findings {
    let mut findings = inspect_car(car);
    findings.errors.extend(read_loops(car).err());
    findings
}

/// Gives the first error in any of its mods.
pub fn require_sound(bundle: &Bundle) -> Result<(), FileError> {
    let findings = bundle.tracks.iter().map(of_track).chain(bundle.cars.iter().map(of_car));
    findings.flat_map(|found| found.errors).next().map_or(Ok(()), Err)
}

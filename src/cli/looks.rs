//! What is wrong with the models, pictures and sounds of a mod.

use crate::audio::read_loops;
pub(super) use crate::render::inspect_track as of_track;
use crate::render::{Findings, inspect_car};
use crate::sim::car::CarSpec;

pub(super) fn of_car(car: &CarSpec) -> Findings {
    let mut findings = inspect_car(car);
    findings.errors.extend(read_loops(car).err());
    findings
}

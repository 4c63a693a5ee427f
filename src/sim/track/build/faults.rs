//! Finds all that is wrong with a track, where building it stops at the first.

use crate::base::Fault;
use crate::sim::track::{Track, TrackSpec, validate};

/// A fault of the shape shows in many sections, so only one is listed among points that are this close.
const SAME_FAULT_M: f64 = 20.0;
const MAX_SHAPE_FAULTS: usize = 50;

impl Track {
    /// The track, or else every value that is wrong, or else each place where its shape is at fault.
    pub(crate) fn build_or_faults(spec: &TrackSpec) -> Result<Self, Vec<Fault>> {
        let mut faults = validate::faults(spec);
        if !faults.is_empty() {
            return Err(faults);
        }
        let place = |fault: &Fault| {
            let index = fault.index().filter(|_| fault.field.starts_with("points"))?;
            Some(spec.points.get(index)?.position())
        };
        let mut note = |fault: Fault| {
            let is_near =
                |known: &Fault| place(known).zip(place(&fault)).is_some_and(|(a, b)| a.distance(b) < SAME_FAULT_M);
            if faults.len() < MAX_SHAPE_FAULTS && !faults.iter().any(is_near) && !faults.contains(&fault) {
                faults.push(fault);
            }
        };
        let built = Self::build_reporting(spec, false, &mut |fault| {
            note(fault);
            Ok(())
        });
        built.map_err(note).ok().filter(|_| faults.is_empty()).ok_or(faults)
    }
}

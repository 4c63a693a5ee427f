//! Brings a stage's road to one level where it crosses or touches itself too low for a bridge.

use super::bridge::{MIN_CLEARANCE_M, half_width_m};
use crate::sim::track::Track;

/// Sections nearer than this along the road are one stretch, however they overlap.
const SAME_STRETCH_M: f64 = 50.0;
/// The slope that is added on the way to a junction.
const RAMP_SLOPE: f64 = 0.04;
const SMOOTHING_SECTIONS: usize = 8;

pub(super) fn level(track: &mut Track) {
    let topology = track.topology();
    let widest_m = track.sections.iter().map(half_width_m).fold(0.0, f64::max);
    let lifts_m: Vec<f64> = (0..topology.count).map(|index| step_to_other_m(track, index, widest_m) / 2.0).collect();
    for sign in [1.0, -1.0] {
        // Each direction is spread as a dip, which holds its depth for as far as the smoothing reaches.
        let reach = SMOOTHING_SECTIONS as isize;
        let deepest_m =
            |index| (-reach..=reach).map(|steps| sign * lifts_m[topology.step(index, steps)]).fold(0.0, f64::min);
        let mut dips_m: Vec<f64> = (0..topology.count).map(deepest_m).collect();
        topology.limit_slope(&mut dips_m, RAMP_SLOPE * track.spacing_m);
        topology.smooth(&mut dips_m, SMOOTHING_SECTIONS);
        track.sections.iter_mut().zip(dips_m).for_each(|(section, dip_m)| section.height_m += sign * dip_m);
    }
}

/// How much higher the nearest stretch that shares a section's road is, or zero where there is none.
fn step_to_other_m(track: &Track, index: usize, widest_m: f64) -> f64 {
    let here = &track.sections[index];
    let near = track.sections_near(here.centre, half_width_m(here) + widest_m);
    near.filter(|other| track.sections_apart(index, *other) as f64 * track.spacing_m > SAME_STRETCH_M)
        .map(|other| &track.sections[other])
        .map(|there| (there.centre.distance(here.centre) - half_width_m(there), there.height_m - here.height_m))
        .filter(|(to_edge_m, step_m)| *to_edge_m < half_width_m(here) && step_m.abs() < MIN_CLEARANCE_M)
        .min_by(|a, b| a.0.total_cmp(&b.0))
        .map_or(0.0, |(_, step_m)| step_m)
}

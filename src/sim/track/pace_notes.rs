//! What a co-driver would call, worked out from the road alone.

use std::f64::consts::PI;
use std::ops::Range;

use super::{Corner, Side, Track};
use crate::base::math::GRAVITY_MPS2;

/// A corner has the first grade whose radius it is tighter than, and otherwise the sixth.
const GRADE_RADII_M: [f64; 5] = [20.0, 33.0, 52.0, 82.0, 140.0];
/// A driver straightens a corner by this much of the road's width, which makes a kink far quicker than its radius.
const LINE_ROOM_M: f64 = 1.0;
const HAIRPIN_RAD: f64 = 0.72 * PI;
const HAIRPIN_RADIUS_M: f64 = 24.0;
const SQUARE_RAD: Range<f64> = 0.42 * PI..0.58 * PI;
const SQUARE_RADIUS_M: f64 = 17.0;
/// A corner is long once it goes on for this far and turns this much.
const LONG_M: f64 = 80.0;
const LONG_RAD: f64 = 0.5 * PI;
/// It tightens or opens if its two ends, each this share of it, differ in radius by this factor.
const END_SHARE: f64 = 0.4;
const CHANGE_FACTOR: f64 = 1.6;
/// A shorter corner is over before a driver could act on that.
const CHANGING_M: f64 = 45.0;
/// Curvature, across the road or along it, is measured over this many sections on either side.
const REACH: isize = 2;
/// A car leaves the ground below these speeds over a jump, and over a crest.
const JUMP_MPS: f64 = 33.0;
const CREST_MPS: f64 = 60.0;
/// The slope falls by at least this over either, which sets them apart from a bump.
const LEAST_SLOPE_FALL: f64 = 0.07;
/// Within this distance of a bend this tight, a car is too slow to notice a crest.
const SLOW_BEND_WITHIN_M: f64 = 16.0;
const SLOW_BEND_RADIUS_M: f64 = 25.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PaceNote {
    /// Where it begins, past the start line.
    pub at_m: f64,
    pub length_m: f64,
    pub call: Call,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Call {
    Corner(CornerCall),
    /// The road goes out of sight, and the car goes light.
    Crest,
    Jump,
    Finish,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CornerCall {
    pub side: Side,
    /// Of the way in, where it changes.
    pub grade: Grade,
    pub change: Option<Change>,
    pub is_long: bool,
}

/// From slowest to fastest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Hairpin,
    Square,
    /// From 1 to 6.
    Numbered(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Tightens,
    Opens,
}

/// In driving order.
pub fn pace_notes(track: &Track) -> Vec<PaceNote> {
    let corners = track.corners.iter().map(|corner| PaceNote {
        at_m: corner.entry_m,
        length_m: corner.length_m,
        call: Call::Corner(call_corner(track, corner)),
    });
    let finish = track.is_open.then_some(PaceNote { at_m: track.length_m, length_m: 0.0, call: Call::Finish });
    let mut notes: Vec<PaceNote> = corners.chain(crests(track)).chain(finish).collect();
    notes.sort_by(|a, b| a.at_m.total_cmp(&b.at_m));
    notes
}

fn call_corner(track: &Track, corner: &Corner) -> CornerCall {
    let Corner { entry_m, length_m, inside: side, radius_m, turn_rad } = *corner;
    if turn_rad > HAIRPIN_RAD && radius_m < HAIRPIN_RADIUS_M {
        return CornerCall { side, grade: Grade::Hairpin, change: None, is_long: false };
    }
    let end_m = END_SHARE * length_m;
    let [in_m, out_m] = [entry_m, entry_m + length_m - end_m].map(|from_m| tightest_radius_m(track, from_m, end_m));
    let change = match length_m > CHANGING_M {
        true if in_m > CHANGE_FACTOR * out_m => Some(Change::Tightens),
        true if out_m > CHANGE_FACTOR * in_m => Some(Change::Opens),
        _ => None,
    };
    let grade = match change {
        Some(Change::Tightens) => numbered(in_m, turn_rad),
        _ if SQUARE_RAD.contains(&turn_rad) && radius_m < SQUARE_RADIUS_M => Grade::Square,
        _ => numbered(radius_m, turn_rad),
    };
    CornerCall { side, grade, change, is_long: length_m > LONG_M && turn_rad > LONG_RAD }
}

fn numbered(radius_m: f64, turn_rad: f64) -> Grade {
    let line_radius_m = radius_m + LINE_ROOM_M / (1.0 - libm::cos(turn_rad.min(PI) / 2.0));
    Grade::Numbered(1 + GRADE_RADII_M.partition_point(|most_m| *most_m <= line_radius_m) as u8)
}

fn tightest_radius_m(track: &Track, from_m: f64, length_m: f64) -> f64 {
    let mean_per_m = |index: usize| {
        let around = (-REACH..=REACH).map(|steps| track.sections[track.topology().step(index, steps)].curvature_per_m);
        (around.sum::<f64>() / (2 * REACH + 1) as f64).abs()
    };
    1.0 / track.sections_along(from_m, length_m).map(mean_per_m).fold(0.0, f64::max)
}

fn crests(track: &Track) -> Vec<PaceNote> {
    let slope = |index: usize, steps: isize| track.sections[track.topology().step(index, steps)].slope;
    let hump_per_m =
        |index: usize| (slope(index, -REACH) - slope(index, REACH)) / (2.0 * REACH as f64 * track.spacing_m);
    let lifts_at = |index: &usize, speed_mps: f64| hump_per_m(*index) * speed_mps * speed_mps > GRAVITY_MPS2;
    let sections: Vec<usize> = track.timed_sections().collect();
    let humps = sections.split(|index| !lifts_at(index, CREST_MPS));
    let note = |hump: &[usize]| {
        let at_m = track.distance_of(*hump.first()?);
        let length_m = hump.len() as f64 * track.spacing_m;
        let slope_fall = hump.iter().map(|index| hump_per_m(*index)).sum::<f64>() * track.spacing_m;
        let bend_m = tightest_radius_m(track, at_m - SLOW_BEND_WITHIN_M, length_m + 2.0 * SLOW_BEND_WITHIN_M);
        let call = if hump.iter().any(|index| lifts_at(index, JUMP_MPS)) { Call::Jump } else { Call::Crest };
        (slope_fall > LEAST_SLOPE_FALL && bend_m > SLOW_BEND_RADIUS_M).then_some(PaceNote { at_m, length_m, call })
    };
    humps.filter_map(note).collect()
}

//! Checks a track's values one by one, before any geometry is built from them.

use std::ops::RangeInclusive;

use super::{PitLaneSpec, PointSpec, TrackSpec, dressing_faults};
use crate::base::{Fault, require_within};
use crate::language::text;

pub const MAX_LENGTH_M: f64 = 50_000.0;
/// A road of 50 km, measured another way, still fits.
pub const MAX_STAGE_M: f64 = 55_000.0;
pub const MIN_LENGTH_M: f64 = 200.0;
pub const MIN_POINTS: usize = 3;
pub const MIN_STAGE_POINTS: usize = 2;
pub const MIN_POINT_GAP_M: f64 = 0.05;
pub const MIN_RADIUS_M: f64 = 4.0;
pub const WIDTH_M: RangeInclusive<f64> = 5.0..=60.0;
/// A stage may be a single lane.
pub const STAGE_WIDTH_M: RangeInclusive<f64> = 3.5..=60.0;
/// A verge that suits a stage.
pub const STAGE_RUNOFF_M: f64 = 4.0;
pub const HALF_WIDTH_M: RangeInclusive<f64> = 1.0..=40.0;
pub const RUNOFF_M: RangeInclusive<f64> = 0.0..=40.0;
pub const HEIGHT_M: RangeInclusive<f64> = -1_000.0..=9_000.0;
pub const BANK_DEG: RangeInclusive<f64> = -45.0..=45.0;
const MAX_JUMPS: usize = 500;
/// Wide enough for map-grid coordinates.
const COORDINATE_M: RangeInclusive<f64> = -2e7..=2e7;

pub(super) fn validate(spec: &TrackSpec) -> Result<(), Fault> {
    Fault::first_of(faults(spec))
}

/// Every value that is wrong.
pub(super) fn faults(spec: &TrackSpec) -> Vec<Fault> {
    let mut faults = Vec::new();
    let widths_m = if spec.open { STAGE_WIDTH_M } else { WIDTH_M };
    faults.extend(require_within("scenery", spec.scenery, 0.0..=3.0).err());
    faults.extend(require_within("width_m", spec.width_m, widths_m.clone()).err());
    faults.extend(require_within("runoff_m", spec.runoff_m, RUNOFF_M).err());
    faults.extend(require_within("start_m", spec.start_m, distances_m(spec)).err());
    if let PitLaneSpec::At { entry_m, exit_m, .. } = spec.pit_lane {
        faults.extend(require_within("pit_lane.entry_m", entry_m, -MAX_LENGTH_M..=MAX_LENGTH_M).err());
        faults.extend(require_within("pit_lane.exit_m", exit_m, -MAX_LENGTH_M..=MAX_LENGTH_M).err());
    }
    faults.extend(jump_faults(spec));
    faults.extend(dressing_faults::faults(spec, distances_m(spec), COORDINATE_M));
    let count = spec.points.len();
    let least = if spec.open { MIN_STAGE_POINTS } else { MIN_POINTS };
    if count < least {
        faults.push(Fault::new("points", text!("track-too-few-points", least = least, count = count)));
    }
    for (index, point) in spec.points.iter().enumerate() {
        faults.extend(point_faults(index, point, spec.width_m, &widths_m));
    }
    for (index, point) in spec.points.iter().enumerate() {
        let next = spec.topology().next(index);
        if next != index && point.position().distance(spec.points[next].position()) < MIN_POINT_GAP_M {
            let cause = match next {
                0 => text!("track-repeats-first-point"),
                _ => text!("track-repeats-point"),
            };
            faults.push(Fault::new(format!("points[{}]", index.max(next)), cause));
        }
    }
    faults
}

/// On a circuit, a distance may count back from the line.
fn distances_m(spec: &TrackSpec) -> RangeInclusive<f64> {
    if spec.open { 0.0..=MAX_STAGE_M } else { -MAX_LENGTH_M..=MAX_LENGTH_M }
}

fn jump_faults(spec: &TrackSpec) -> Vec<Fault> {
    let mut faults = Vec::new();
    for (field, count) in [("jumps", spec.jumps.len()), ("bumps", spec.bumps.len())] {
        if count > MAX_JUMPS {
            faults.push(Fault::new(field, text!("track-too-many-jumps", most = MAX_JUMPS, count = count)));
        }
    }
    for (index, jump) in spec.jumps.iter().enumerate() {
        faults.extend(require_within(format_args!("jumps[{index}].at_m"), jump.at_m, distances_m(spec)).err());
        faults.extend(require_within(format_args!("jumps[{index}].height_m"), jump.height_m, 0.1..=10.0).err());
        faults.extend(require_within(format_args!("jumps[{index}].ramp_m"), jump.ramp_m, 6.0..=100.0).err());
        if let Some(landing_m) = jump.landing_m {
            faults.extend(require_within(format_args!("jumps[{index}].landing_m"), landing_m, 6.0..=100.0).err());
        }
    }
    for (index, bumps) in spec.bumps.iter().enumerate() {
        faults.extend(require_within(format_args!("bumps[{index}].at_m"), bumps.at_m, distances_m(spec)).err());
        faults.extend(require_within(format_args!("bumps[{index}].height_m"), bumps.height_m, -1.0..=1.0).err());
        faults.extend(require_within(format_args!("bumps[{index}].length_m"), bumps.length_m, 8.0..=50.0).err());
        faults.extend(require_within(format_args!("bumps[{index}].count"), f64::from(bumps.count), 1.0..=50.0).err());
    }
    faults
}

fn point_faults(index: usize, point: &PointSpec, track_width_m: f64, widths_m: &RangeInclusive<f64>) -> Vec<Fault> {
    let mut faults = Vec::new();
    let fields = [
        ("x_m", Some(point.x_m), COORDINATE_M),
        ("y_m", Some(point.y_m), COORDINATE_M),
        ("radius_m", point.radius_m, MIN_RADIUS_M..=10_000.0),
        ("width_m", point.width_m, widths_m.clone()),
        ("left_m", point.left_m, HALF_WIDTH_M),
        ("right_m", point.right_m, HALF_WIDTH_M),
        ("height_m", point.height_m, HEIGHT_M),
        ("bank_deg", point.bank_deg, BANK_DEG),
        ("runoff_left_m", point.runoff_left_m, RUNOFF_M),
        ("runoff_right_m", point.runoff_right_m, RUNOFF_M),
    ];
    for (name, value, range) in fields {
        if let Some(value) = value {
            faults.extend(require_within(format_args!("points[{index}].{name}"), value, range).err());
        }
    }
    let half_m = point.width_m.unwrap_or(track_width_m) / 2.0;
    let width_m = point.left_m.unwrap_or(half_m) + point.right_m.unwrap_or(half_m);
    // A width that is out of range has its own fault.
    let is_in_range =
        |side_m: Option<f64>| side_m.map_or(widths_m.contains(&(2.0 * half_m)), |it| HALF_WIDTH_M.contains(&it));
    if is_in_range(point.left_m) && is_in_range(point.right_m) && width_m < *widths_m.start() {
        let cause = text!("track-too-narrow", width_m = format!("{width_m:.1}"), least_m = widths_m.start());
        faults.push(Fault::new(format!("points[{index}]"), cause));
    }
    faults
}

pub(crate) fn validate_length(length_m: f64) -> Result<(), Fault> {
    require_length(length_m, MAX_LENGTH_M)
}

pub(crate) fn validate_stage_length(length_m: f64) -> Result<(), Fault> {
    require_length(length_m, MAX_STAGE_M)
}

fn require_length(length_m: f64, most_m: f64) -> Result<(), Fault> {
    let cause = if length_m > most_m {
        text!("track-too-long", length_km = format!("{:.1}", length_m / 1e3), most_km = most_m / 1e3)
    } else if length_m < MIN_LENGTH_M {
        text!("track-too-short", length_m = format!("{length_m:.0}"), least_m = MIN_LENGTH_M)
    } else {
        return Ok(());
    };
    Err(Fault::new("points", cause))
}

//! Checks the values of what a track puts beside its road.

use std::ops::RangeInclusive;

use super::{Span, TrackSpec};
use crate::base::{Fault, require_few, require_within};

pub const MAX_OBJECTS: usize = 5_000;
pub const SCALE: RangeInclusive<f64> = 0.01..=100.0;
pub const TURN_DEG: RangeInclusive<f64> = -360.0..=360.0;
pub const LIFT_M: RangeInclusive<f64> = -100.0..=500.0;
pub const EVERY_M: RangeInclusive<f64> = 1.0..=5_000.0;
pub const OUT_M: RangeInclusive<f64> = -60.0..=500.0;
pub const SPAN_M: RangeInclusive<f64> = 0.0..=55_000.0;
pub const LAKE_RADIUS_M: RangeInclusive<f64> = 15.0..=1_000.0;
pub const MAX_WORDS_LETTERS: usize = 40;
const MAX_SPANS: usize = 500;
const MAX_LAKES: usize = 32;
const MAX_ADVERTS: usize = 32;
const MAX_KINDS: usize = 200;

/// `at_m` and `coordinate_m` are the ranges of the track's other distances and positions.
pub(super) fn faults(spec: &TrackSpec, at_m: RangeInclusive<f64>, coordinate_m: RangeInclusive<f64>) -> Vec<Fault> {
    let counts = [
        ("objects", spec.objects.len(), MAX_OBJECTS),
        ("rows", spec.rows.len(), MAX_SPANS),
        ("kerbs", spec.kerbs.len(), MAX_SPANS),
        ("barrier_styles", spec.barrier_styles.len(), MAX_SPANS),
        ("lakes", spec.lakes.len(), MAX_LAKES),
        ("adverts", spec.adverts.len(), MAX_ADVERTS),
    ];
    let mut faults: Vec<Fault> =
        counts.into_iter().filter_map(|(field, count, most)| require_few(field, count, most).err()).collect();
    if !faults.is_empty() {
        return faults;
    }
    let things = spec.things();
    faults.extend(require_few("objects.what", things.len(), MAX_KINDS).err());
    let words = things.iter().filter_map(|thing| thing.words()).map(|words| words.chars().count());
    faults.extend(require_few("objects.what", words.max().unwrap_or(0), MAX_WORDS_LETTERS).err());

    let mut check = |list: &str, index: usize, values: &[(&str, f64, &RangeInclusive<f64>)]| {
        for &(name, value, range) in values {
            faults.extend(require_within(format_args!("{list}[{index}].{name}"), value, range.clone()).err());
        }
    };
    let of_span = |span: Span| [("at_m", span.at_m, &at_m), ("length_m", span.length_m.unwrap_or(0.0), &SPAN_M)];
    let place = |x_m, y_m| [("x_m", x_m, &coordinate_m), ("y_m", y_m, &coordinate_m)];
    let pose = |turn_deg, scale| [("turn_deg", turn_deg, &TURN_DEG), ("scale", scale, &SCALE)];
    for (index, object) in spec.objects.iter().enumerate() {
        check("objects", index, &place(object.x_m, object.y_m));
        check("objects", index, &pose(object.turn_deg, object.scale));
        check("objects", index, &[("height_m", object.height_m, &LIFT_M)]);
    }
    for (index, row) in spec.rows.iter().enumerate() {
        check("rows", index, &of_span(row.span()));
        check("rows", index, &pose(row.turn_deg, row.scale));
        check("rows", index, &[("every_m", row.every_m, &EVERY_M), ("out_m", row.out_m, &OUT_M)]);
    }
    for (index, lake) in spec.lakes.iter().enumerate() {
        check("lakes", index, &place(lake.x_m, lake.y_m));
        check("lakes", index, &[("radius_m", lake.radius_m, &LAKE_RADIUS_M)]);
    }
    spec.kerbs.iter().enumerate().for_each(|(index, span)| check("kerbs", index, &of_span(*span)));
    for (index, barrier) in spec.barrier_styles.iter().enumerate() {
        check("barrier_styles", index, &of_span(barrier.span()));
    }
    faults
}

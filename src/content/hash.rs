//! What tells one track or car from another in records, ghosts and replays.
//!
//! These hashes are stored, so a file must keep its hash in every release, whatever fields are added to the format.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::{Value, json};

use crate::sim::car::CarSpec;
use crate::sim::track::{PointSpec, TrackSpec};

/// A car's fields that can't change a lap time.
const COSMETIC: [&str; 11] = [
    ".engine.sounds",
    ".body.model",
    ".body.liveries",
    ".version",
    ".name",
    ".description",
    ".engine.cylinders",
    ".body.style",
    ".body.height_m",
    ".body.wing",
    ".body.rim_rgb",
];

/// The fields of format version 1, in a fixed order. One that is added later must count only where a file sets it.
pub(super) fn track(spec: &TrackSpec) -> u64 {
    let point = |point: &PointSpec| {
        let PointSpec {
            x_m,
            y_m,
            radius_m,
            width_m,
            left_m,
            right_m,
            height_m,
            bank_deg,
            surface,
            runoff_left_m,
            runoff_right_m,
            runoff_surface,
        } = *point;
        let sizes = [radius_m, width_m, left_m, right_m, height_m, bank_deg, runoff_left_m, runoff_right_m];
        (x_m, y_m, sizes, surface, runoff_surface)
    };
    let points: Vec<_> = spec.points.iter().map(point).collect();
    let runoff_surface = spec.runoff_surface.unwrap_or(spec.theme.runoff_surface());
    let first = hash(&(spec.width_m, spec.surface, spec.runoff_m, runoff_surface, spec.start_m, spec.pit_lane, points));
    let is_smooth = spec.jumps.is_empty() && spec.bumps.is_empty();
    let second = if is_smooth { first } else { hash(&(first, &spec.jumps, &spec.bumps)) };
    let third =
        if !spec.open && spec.has_barriers() { second } else { hash(&(second, spec.open, spec.has_barriers())) };
    if spec.corner_kerbs && spec.kerbs.is_empty() { third } else { hash(&(third, spec.corner_kerbs, &spec.kerbs)) }
}

/// By name, and only the values that differ from their defaults.
pub(super) fn car(spec: &CarSpec) -> u64 {
    let mut changes = BTreeMap::new();
    note_changes(String::new(), &json!(spec), &json!(CarSpec::default()), &mut changes);
    // The count of cylinders is only a sound, unless it is what makes the car electric.
    let is_cosmetic =
        |field: &str| COSMETIC.contains(&field) && !(field == ".engine.cylinders" && spec.engine.is_electric());
    changes.retain(|field, _| !is_cosmetic(field));
    hash(&changes)
}

fn note_changes(field: String, value: &Value, default: &Value, changes: &mut BTreeMap<String, Value>) {
    match value.as_object() {
        _ if value == default => {}
        Some(parts) => {
            parts.iter().for_each(|(key, part)| note_changes(format!("{field}.{key}"), part, &default[key], changes));
        }
        None => _ = changes.insert(field, value.clone()),
    }
}

fn hash(value: &impl Serialize) -> u64 {
    xxhash_rust::xxh3::xxh3_64(&postcard::to_stdvec(value).expect("plain data serialises"))
}

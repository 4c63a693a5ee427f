//! Writes tracks and cars as RON that a person would want to edit.

use ron::ser::PrettyConfig;
use serde::Serialize;

use crate::base::MAX_TEXT_BYTES;
use crate::sim::car::CarSpec;
use crate::sim::track::{PaletteSpec, PointSpec, TrackSpec};

/// One point a line, with only the values that it gives. A file that would be too large to read is squeezed.
pub(super) fn track(spec: &TrackSpec) -> String {
    let TrackSpec { version, name, description, theme, scenery, width_m, surface, runoff_m, .. } = spec;
    let fields = [
        field("version", Some(version)),
        field("name", Some(name)),
        field("description", Some(description)),
        field("open", spec.open.then_some(true)),
        field("barriers", spec.barriers),
        field("theme", Some(theme)),
        field("scenery", Some(scenery)),
        field("width_m", Some(width_m)),
        field("surface", Some(surface)),
        field("runoff_m", Some(runoff_m)),
        field("runoff_surface", spec.runoff_surface),
        field("start_m", Some(spec.start_m)),
        field("pit_lane", Some(spec.pit_lane)),
        field("corner_kerbs", (!spec.corner_kerbs).then_some(false)),
        field("sea", spec.sea),
        palette(spec.palette),
    ];
    let head: String = fields.into_iter().flatten().map(|field| format!("    {field},\n")).collect();
    let lists = [
        list("jumps", &spec.jumps),
        list("bumps", &spec.bumps),
        list("kerbs", &spec.kerbs),
        list("barrier_styles", &spec.barrier_styles),
        list("lakes", &spec.lakes),
        list("adverts", &spec.adverts),
        list("objects", &spec.objects),
        list("rows", &spec.rows),
    ]
    .concat();
    let file = |points: &str| format!("Track(\n{head}{lists}    points: [\n{points}    ],\n)\n");
    let points: String = spec.points.iter().map(|at| format!("        ({}),\n", point(at))).collect();
    let text = file(&points);
    if text.len() <= MAX_TEXT_BYTES { text } else { file(&squeezed(&points)) }
}

/// Without spaces, and with `12` for `12.0`. Points hold no text that this could harm.
fn squeezed(points: &str) -> String {
    points.replace(' ', "").replace(".0,", ",").replace(".0)", ")")
}

/// One item a line, or nothing if there are none.
fn list(name: &str, items: &[impl Serialize]) -> String {
    let lines: String = items.iter().map(|item| format!("        {},\n", nested(item, 0))).collect();
    if items.is_empty() { lines } else { format!("    {name}: [\n{lines}    ],\n") }
}

fn palette(mut palette: PaletteSpec) -> Option<String> {
    let given = palette.colours_mut().map(|(name, rgb)| field(name, *rgb));
    let given: Vec<String> = given.into_iter().flatten().collect();
    (!given.is_empty()).then(|| format!("palette: ({})", given.join(", ")))
}

fn point(point: &PointSpec) -> String {
    let fields = [
        field("x_m", Some(point.x_m)),
        field("y_m", Some(point.y_m)),
        field("radius_m", point.radius_m),
        field("width_m", point.width_m),
        field("left_m", point.left_m),
        field("right_m", point.right_m),
        field("height_m", point.height_m),
        field("bank_deg", point.bank_deg),
        field("surface", point.surface),
        field("runoff_left_m", point.runoff_left_m),
        field("runoff_right_m", point.runoff_right_m),
        field("runoff_surface", point.runoff_surface),
    ];
    fields.into_iter().flatten().collect::<Vec<_>>().join(", ")
}

pub(super) fn car(spec: &CarSpec) -> String {
    format!("Car{}\n", nested(spec, 2))
}

fn field(name: &str, value: Option<impl Serialize>) -> Option<String> {
    value.map(|value| format!("{name}: {}", nested(&value, 0)))
}

/// Values more than `depth` levels down stay on one line.
fn nested(value: &impl Serialize, depth: usize) -> String {
    let style = PrettyConfig::new().depth_limit(depth).new_line("\n");
    ron::ser::to_string_pretty(value, style).expect("plain data serialises")
}

//! The editor without its window: edits and their history, the mouse's tools, drafts and saves.

mod files;
mod history;
mod mouse;

use glam::DVec2;

use super::{Document, Sheet};
use crate::sim::track::{PointSpec, TrackSpec};

/// A rounded rectangle with its start line in the middle of the bottom straight.
fn oblong() -> TrackSpec {
    let corners = [(300.0, 0.0), (300.0, 200.0), (-300.0, 200.0), (-300.0, 0.0)];
    let points = [PointSpec::at(0.0, 0.0)].into_iter().chain(corners.map(|(x, y)| PointSpec::corner(x, y, 60.0)));
    TrackSpec { name: "Oblong".into(), points: points.collect(), ..TrackSpec::default() }
}

fn document_of(track: TrackSpec) -> Document {
    Document::new(Sheet { track, tracing: None })
}

fn at(x_m: f64, y_m: f64) -> DVec2 {
    DVec2::new(x_m, y_m)
}

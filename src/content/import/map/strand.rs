//! A way as one search for routes sees it.

use glam::DVec2;

use super::sheet::{Flow, Way};
use crate::content::import::polyline::Vertex;

#[derive(Clone)]
pub(super) struct Strand<'a> {
    pub way: &'a Way,
    /// The way's own, and those where other strands join it.
    pub vertices: Vec<Vertex>,
    pub flow: Flow,
    /// What each metre of it counts against a route. Above 1, a route is better without it, though shorter.
    pub doubt: f64,
    /// It only bridges a gap at the end of its way.
    pub is_gap: bool,
}

impl<'a> Strand<'a> {
    pub fn of(way: &'a Way) -> Self {
        const SIDE_ROAD_DOUBT: f64 = 3.0;
        const LOOSE_DOUBT: f64 = 1.2;
        let doubt = match way {
            _ if way.is_side_road => SIDE_ROAD_DOUBT,
            _ if way.surface.is_loose() => LOOSE_DOUBT,
            _ => 0.0,
        };
        Self { way, vertices: way.vertices.clone(), flow: way.flow, doubt, is_gap: false }
    }
}

/// Vertices in the same centimetre are one place.
pub(super) fn place_key(vertex: &Vertex) -> [i64; 2] {
    (vertex.flat() * 100.0).round().to_array().map(|centimetres| centimetres as i64)
}

/// The direction in which a line sets out, over enough of it that a short first leg doesn't mislead.
pub(super) fn setting_out<'a>(mut line: impl Iterator<Item = &'a Vertex>) -> DVec2 {
    const REACH_M: f64 = 12.0;
    let Some(first) = line.next() else { return DVec2::ZERO };
    let mut offset = DVec2::ZERO;
    for vertex in line {
        offset = vertex.flat() - first.flat();
        if offset.length() >= REACH_M {
            break;
        }
    }
    offset.normalize_or_zero()
}

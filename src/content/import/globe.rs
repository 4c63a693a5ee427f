//! Lines in degrees of longitude and latitude: joining their pieces, and laying them flat in metres.

use glam::{DVec2, DVec3};

use super::Imported;
use super::polyline::{Polyline, Vertex};
use super::trace::Trace;
use crate::language::{Text, text};
use crate::sim::track::validate::WIDTH_M;

const EQUATOR_RADIUS_M: f64 = 6_378_137.0;
const ECCENTRICITY_SQUARED: f64 = 6.694_379_990_14e-3;
/// Pieces whose ends are this close are one road.
const JOIN_M: f64 = 10.0;
const MAX_PIECES: usize = 2_000;

/// One line of a map or a recording.
#[derive(Default)]
pub(super) struct Piece {
    pub name: String,
    pub width_m: Option<f64>,
    /// Longitude and latitude, each with its height if that is known.
    pub places: Vec<(DVec2, Option<f64>)>,
}

/// Turns vertices in degrees into metres east, north and up from the first.
pub(super) fn project(trace: &mut Trace) -> Result<(), Text> {
    let Some(origin) = trace.vertices.first().map(|vertex| vertex.at) else { return Ok(()) };
    for vertex in &mut trace.vertices {
        vertex.at = flattened(vertex.flat(), origin.truncate())?.extend(vertex.at.z - origin.z);
    }
    Ok(())
}

/// The WGS 84 ellipsoid, seen from straight above `origin`.
fn flattened(degrees: DVec2, origin: DVec2) -> Result<DVec2, Text> {
    if !(degrees.x.abs() <= 360.0 && degrees.y.abs() <= 90.0) {
        let [x, y] = degrees.to_array();
        return Err(text!("import-not-degrees", x = format!("{x:?}"), y = format!("{y:?}")));
    }
    let in_space = |degrees: DVec2| {
        let around = DVec2::from_angle((degrees.x - origin.x).to_radians());
        let up = DVec2::from_angle(degrees.y.to_radians());
        let radius_m = EQUATOR_RADIUS_M / (1.0 - ECCENTRICITY_SQUARED * up.y * up.y).sqrt();
        (around * up.x).extend(up.y * (1.0 - ECCENTRICITY_SQUARED)) * radius_m
    };
    let offset = in_space(degrees) - in_space(origin);
    let up = DVec2::from_angle(origin.y.to_radians());
    // The true distance, so that the far side of the Earth doesn't fold back near the origin.
    Ok(DVec2::new(offset.y, offset.dot(DVec3::new(-up.y, 0.0, up.x))).normalize_or_zero() * offset.length())
}

/// Makes a track of the longest line, and of whichever others continue it.
pub(super) fn import(mut pieces: Vec<Piece>) -> Result<Imported, Text> {
    pieces.retain(|piece| piece.places.len() >= 2);
    if !(1..=MAX_PIECES).contains(&pieces.len()) {
        return Err(text!("import-line-count", count = pieces.len(), most = MAX_PIECES));
    }
    let origin = pieces[0].places[0].0;
    let flat = |piece: &Piece| {
        let vertices = piece
            .places
            .iter()
            .map(|&(degrees, up_m)| Ok(Vertex::new(flattened(degrees, origin)?.extend(up_m.unwrap_or(f64::NAN)))));
        vertices.collect::<Result<Vec<Vertex>, Text>>()
    };
    let mut lines = pieces.iter().map(flat).collect::<Result<Vec<_>, _>>()?;
    let lengths_m: Vec<f64> = lines.iter().map(|vertices| Polyline::new(vertices).length_m()).collect();
    let longest = (0..lines.len()).max_by(|a, b| lengths_m[*a].total_cmp(&lengths_m[*b])).unwrap_or(0);
    let mut trace = Trace::new(lines.remove(longest), Vec::new());
    join(&mut trace.vertices, &mut lines);
    if !lines.is_empty() {
        trace.notes.push(text!("import-lines-left-out", count = lines.len()));
    }

    let mut height_m =
        trace.vertices.iter().map(|vertex| vertex.at.z).find(|height_m| height_m.is_finite()).unwrap_or(0.0);
    let start = trace.vertices[0].flat().extend(height_m);
    let width_m = pieces[longest].width_m;
    trace.has_heights = true;
    trace.has_widths = width_m.is_some_and(|width_m| WIDTH_M.contains(&width_m));
    if let Some(width_m) = width_m.filter(|_| !trace.has_widths) {
        trace.notes.push(text!("import-width-left-out", width_m = format!("{width_m:?}")));
    }
    for vertex in &mut trace.vertices {
        // A point without a height keeps the last one.
        height_m = if vertex.at.z.is_finite() { vertex.at.z } else { height_m };
        *vertex =
            Vertex { at: vertex.flat().extend(height_m) - start, sides_m: DVec2::splat(width_m.unwrap_or(0.0) / 2.0) };
    }
    trace.into_track(std::mem::take(&mut pieces[longest].name))
}

/// Moves pieces onto the end of `vertices` until it closes. At a fork, it goes the straightest way.
fn join(vertices: &mut Vec<Vertex>, pieces: &mut Vec<Vec<Vertex>>) {
    loop {
        let end = vertices[vertices.len() - 1];
        let before_end = vertices[vertices.len() - 2];
        let heading = (end.flat() - before_end.flat()).normalize_or_zero();
        let ways = pieces.iter().enumerate().flat_map(|(index, piece)| {
            let last = piece.len() - 1;
            [(index, false, piece[0], piece[1]), (index, true, piece[last], piece[last - 1])]
        });
        let straightest = ways
            .filter(|(.., first, _)| first.distance_m(&end) < JOIN_M.min(end.distance_m(&vertices[0])))
            .map(|(index, backwards, first, second)| {
                (heading.dot((second.flat() - first.flat()).normalize_or_zero()), index, backwards)
            })
            .max_by(|a, b| a.0.total_cmp(&b.0));
        let Some((_, index, backwards)) = straightest else { return };
        let mut piece = pieces.remove(index);
        if backwards {
            piece.reverse();
        }
        vertices.extend(piece);
    }
}

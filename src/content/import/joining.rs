//! Joins the lines of a file that continue each other.

use glam::DVec2;

use super::polyline::{Polyline, Vertex};

/// Ends that are this close are one road. So are those that are no further apart than two legs, up to the most.
const JOIN_M: f64 = 10.0;
const MAX_JOIN_M: f64 = 100.0;
/// The cosine of the sharpest turn from one line onto the next.
const DOUBLES_BACK: f64 = -0.9;
/// A line that follows a whole lap is another lap, if its length is the same to this share.
const SAME_LAP_SHARE: f64 = 0.03;

/// Each result has the index of its longest part. Every line has two vertices or more.
pub(super) fn joined(lines: Vec<Vec<Vertex>>) -> Vec<(usize, Vec<Vertex>)> {
    let part = |(index, vertices): (usize, Vec<Vertex>)| Part {
        index,
        length_m: Polyline::new(&vertices).length_m(),
        vertices,
    };
    let mut parts: Vec<Part> = lines.into_iter().enumerate().map(part).collect();
    parts.sort_by(|a, b| a.length_m.total_cmp(&b.length_m).then(b.index.cmp(&a.index)));
    let mut roads = Vec::new();
    while let Some(mut road) = parts.pop() {
        for _ in 0..2 {
            extend(&mut road, &mut parts);
            road.vertices.reverse();
        }
        roads.push((road.index, road.vertices));
    }
    roads
}

struct Part {
    index: usize,
    /// Without what has been joined to it.
    length_m: f64,
    vertices: Vec<Vertex>,
}

/// Moves parts onto the end of the road. At a fork, it goes the straightest way.
fn extend(road: &mut Part, parts: &mut Vec<Part>) {
    let heading = |from: &Vertex, to: &Vertex| (to.flat() - from.flat()).normalize_or_zero();
    loop {
        let end = road.vertices[road.vertices.len() - 1];
        let before_end = road.vertices[road.vertices.len() - 2];
        let onwards: DVec2 = heading(&before_end, &end);
        let reach_m = (2.0 * end.distance_m(&before_end)).clamp(JOIN_M, MAX_JOIN_M);
        let home_m = end.distance_m(&road.vertices[0]);
        let ways = parts.iter().enumerate().flat_map(|(index, Part { vertices, length_m, .. })| {
            let last = vertices.len() - 1;
            let is_another_lap = (length_m / road.length_m - 1.0).abs() < SAME_LAP_SHARE;
            let within_m = if is_another_lap { reach_m } else { reach_m.min(home_m) };
            let ends = [(false, vertices[0], vertices[1]), (true, vertices[last], vertices[last - 1])];
            let near = ends.into_iter().filter(move |(_, first, _)| first.distance_m(&end) < within_m);
            near.map(move |(backwards, first, second)| {
                (first.distance_m(&end) < JOIN_M, onwards.dot(heading(&first, &second)), index, backwards)
            })
        });
        let best = ways.filter(|way| way.1 > DOUBLES_BACK).max_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
        let Some((.., index, backwards)) = best else { return };
        let mut vertices = parts.remove(index).vertices;
        if backwards {
            vertices.reverse();
        }
        road.vertices.extend(vertices);
    }
}

//! Works out a road's middle and its widths, from its edges or from distances to them.

use glam::{DVec2, DVec3};
use rstar::RTree;
use rstar::primitives::{GeomWithData, Line};

use crate::content::import::polyline::{Vertex, median, nearest_share};
use crate::language::{Text, text};
use crate::sim::track::validate::HALF_WIDTH_M;

/// Two points of a row face each other unless they are this many times the usual width apart.
const FACING_WIDTHS: f64 = 3.0;

/// The road along `centre`, or else midway between the edges. An edge may have fewer rows than the other.
pub(super) fn between(centre: Option<&[DVec3]>, edges: [&[DVec3]; 2]) -> Vec<Vertex> {
    let [first, second] = edges.map(Edge::new);
    let across = |row: usize| [edges[0][row], edges[1][row]];
    let are_paired = rows_face_each_other(edges);
    let rows = (0..edges[0].len()).filter(|row| centre.unwrap_or(edges[0])[*row].truncate().is_finite());
    let cuts: Vec<(DVec3, [DVec3; 2])> = rows
        .filter_map(|row| {
            let given = centre.map(|centre| centre[row]);
            let from = given.unwrap_or(edges[0][row]).truncate();
            let ends = if are_paired { across(row) } else { [first.nearest(from)?, second.nearest(from)?] };
            Some((given.unwrap_or(ends[0].midpoint(ends[1])), ends))
        })
        .collect();
    let middles: Vec<Vertex> = cuts.iter().map(|(middle, _)| Vertex::new(*middle)).collect();
    let left_of = |index: usize, at: DVec3| leftwards(&middles, index).dot((at - middles[index].at).truncate());
    let is_swapped = median(cuts.iter().enumerate().map(|(index, (_, ends))| left_of(index, ends[0]))) < 0.0;
    let vertex = |(index, &(at, [first, second])): (usize, &(DVec3, [DVec3; 2]))| {
        let [left, right] = if is_swapped { [second, first] } else { [first, second] };
        let sides_m = DVec2::new(left_of(index, left), -left_of(index, right));
        let bank_deg = libm::atan2(right.z - left.z, sides_m.element_sum().abs()).to_degrees();
        let height_m = if at.z.is_nan() { left.z.midpoint(right.z) } else { at.z };
        Vertex { at: at.with_z(height_m), sides_m, bank_deg: if bank_deg.is_nan() { 0.0 } else { bank_deg } }
    };
    cuts.iter().enumerate().map(vertex).collect()
}

fn rows_face_each_other([first, second]: [&[DVec3]; 2]) -> bool {
    let widths_m = || first.iter().zip(second).map(|(first, second)| first.truncate().distance(second.truncate()));
    let most_m = (FACING_WIDTHS * median(widths_m())).min(2.0 * HALF_WIDTH_M.end());
    first.len() == second.len() && widths_m().all(|width_m| width_m <= most_m)
}

struct Edge(RTree<GeomWithData<Line<[f64; 2]>, [DVec3; 2]>>);

impl Edge {
    fn new(places: &[DVec3]) -> Self {
        let known: Vec<DVec3> = places.iter().copied().filter(|place| place.truncate().is_finite()).collect();
        let legs = known.windows(2).filter(|leg| leg[0].truncate() != leg[1].truncate()).map(|leg| {
            let line = Line::new(leg[0].truncate().to_array(), leg[1].truncate().to_array());
            GeomWithData::new(line, [leg[0], leg[1]])
        });
        Self(RTree::bulk_load(legs.collect()))
    }

    fn nearest(&self, position: DVec2) -> Option<DVec3> {
        let [from, to] = self.0.nearest_neighbor(position.to_array())?.data;
        Some(from.lerp(to, nearest_share([from.truncate(), to.truncate()], position)))
    }
}

/// A unit vector across the line at one of its vertices.
pub(super) fn leftwards(line: &[Vertex], index: usize) -> DVec2 {
    let [before, after] = [index.saturating_sub(1), (index + 1).min(line.len() - 1)].map(|at| line[at].flat());
    (after - before).normalize_or_zero().perp()
}

/// Some files give offsets, which are all negative on one side. Some measure from a racing line, or from an edge.
pub(super) fn make_sense_of_sides(line: &mut [Vertex]) -> Vec<Text> {
    let mut notes = Vec::new();
    for side in 0..2 {
        if line.iter().all(|vertex| vertex.sides_m[side] <= 0.0) && line.iter().any(|it| it.sides_m[side] < 0.0) {
            line.iter_mut().for_each(|vertex| vertex.sides_m[side] *= -1.0);
            notes.push(text!("csv-widths-signed"));
        }
    }
    if line.iter().any(|vertex| vertex.sides_m.min_element() < *HALF_WIDTH_M.start()) {
        let across: Vec<DVec2> = (0..line.len()).map(|index| leftwards(line, index)).collect();
        for (vertex, leftwards) in line.iter_mut().zip(across) {
            vertex.at += (leftwards * (vertex.sides_m.x - vertex.sides_m.y) / 2.0).extend(0.0);
            vertex.sides_m = DVec2::splat(vertex.sides_m.element_sum().abs() / 2.0);
        }
        notes.push(text!("csv-recentred"));
    }
    notes
}

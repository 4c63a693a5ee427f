//! Joins a strand that stops just short of another, or on one between its vertices.

use std::collections::{BTreeMap, BTreeSet};

use glam::DVec2;
use rstar::RTree;
use rstar::primitives::{GeomWithData, Line};

use super::sheet::Flow;
use super::strand::{Strand, place_key, setting_out};
use crate::content::import::polyline::Vertex;

/// An end this near to a line meets it, whichever way it points.
const TOUCH_M: f64 = 10.0;
/// An end that points at a line reaches this far.
const REACH_M: f64 = 30.0;
/// Two ends that point at each other reach this far, as where a bridge is missing from an export.
const MAX_GAP_M: f64 = 80.0;
/// The cosine of the widest angle at which an end still points at something.
const POINTING: f64 = 0.5;
/// Ends may overlap by this much and still be joined tip to tip.
const OVERLAP_M: f64 = 2.0;
/// How many of an end's nearest neighbours are looked at.
const NEIGHBOURS: usize = 24;
const GAP_DOUBT: f64 = 2.0;

/// An end of a strand that no other shares.
struct LooseEnd {
    strand: usize,
    vertex: Vertex,
    outwards: DVec2,
}

/// A place on a strand: the leg, and the share of the way along it.
#[derive(Clone, Copy)]
struct Cut {
    strand: usize,
    leg: usize,
    share: f64,
}

/// Adds a strand across each gap.
pub(super) fn bridged(mut strands: Vec<Strand>) -> Vec<Strand> {
    let ends = loose_ends(&strands);
    let partners = partners(&ends);
    let legs = legs(&strands);
    let mut bridges = Vec::new();
    let mut cuts = Vec::new();
    for (index, end) in ends.iter().enumerate() {
        let mut bridge_to = |to: Vertex| {
            let (way, vertices) = (strands[end.strand].way, vec![end.vertex, to]);
            bridges.push(Strand { way, vertices, flow: Flow::Either, doubt: GAP_DOUBT, is_gap: true });
        };
        let partner = partners[index].map(|other| ends[other].vertex);
        partner.into_iter().for_each(&mut bridge_to);
        let partner_m = partner.map_or(f64::INFINITY, |partner| partner.distance_m(&end.vertex));
        let cut = nearest_cut(&strands, &legs, end).filter(|_| partner_m > TOUCH_M);
        // A line that is no nearer than the partner is the partner's own, or lies beyond it.
        if let Some(cut) = cut.filter(|cut| cut.vertex(&strands).distance_m(&end.vertex) < partner_m - OVERLAP_M) {
            bridge_to(cut.vertex(&strands));
            cuts.push((cut, cut.vertex(&strands)));
        }
    }
    // From the far end, so that each cut leaves the others' legs as they were numbered.
    cuts.sort_by(|(a, _), (b, _)| b.leg.cmp(&a.leg).then(b.share.total_cmp(&a.share)));
    cuts.into_iter().for_each(|(cut, vertex)| strands[cut.strand].vertices.insert(cut.leg + 1, vertex));
    strands.extend(bridges);
    strands
}

impl Cut {
    fn vertex(&self, strands: &[Strand]) -> Vertex {
        let vertices = &strands[self.strand].vertices;
        let [from, to] = [vertices[self.leg], vertices[self.leg + 1]];
        if self.share < 1.0 { Vertex { at: from.at + (to.at - from.at) * self.share, ..from } } else { to }
    }
}

fn loose_ends(strands: &[Strand]) -> Vec<LooseEnd> {
    // A way may be in the file twice, so it is the places next to an end that are counted.
    let tips = strands.iter().flat_map(|strand| [strand.vertices.first(), strand.vertices.last()]).flatten();
    let mut neighbours: BTreeMap<_, BTreeSet<_>> = tips.map(|tip| (place_key(tip), BTreeSet::new())).collect();
    for leg in strands.iter().flat_map(|strand| strand.vertices.windows(2)) {
        let [from, to] = [place_key(&leg[0]), place_key(&leg[1])];
        for (here, there) in [(from, to), (to, from)].into_iter().filter(|_| from != to) {
            neighbours.entry(here).and_modify(|places| places.extend([there]));
        }
    }
    let mut ends = Vec::new();
    for (strand, Strand { vertices, .. }) in strands.iter().enumerate() {
        let first = (vertices[0], setting_out(vertices.iter()));
        let last = (vertices[vertices.len() - 1], setting_out(vertices.iter().rev()));
        for (vertex, inwards) in [first, last] {
            if neighbours.remove(&place_key(&vertex)).is_some_and(|places| places.len() == 1) {
                ends.push(LooseEnd { strand, vertex, outwards: -inwards });
            }
        }
    }
    ends
}

/// For each end, the other that best continues it.
fn partners(ends: &[LooseEnd]) -> Vec<Option<usize>> {
    let tips = ends.iter().enumerate().map(|(index, end)| GeomWithData::new(end.vertex.flat().to_array(), index));
    let tips = RTree::bulk_load(tips.collect());
    let partner = |(index, end): (usize, &LooseEnd)| {
        let near = tips.nearest_neighbor_iter(end.vertex.flat().to_array()).take(NEIGHBOURS).map(|tip| tip.data);
        let costs = near.filter(|other| *other != index).filter_map(|other| Some((other, cost_m(end, &ends[other])?)));
        costs.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(other, _)| other)
    };
    ends.iter().enumerate().map(partner).collect()
}

/// The gap, and more for each bend in it. `None` if the ends don't belong together.
fn cost_m(end: &LooseEnd, other: &LooseEnd) -> Option<f64> {
    let across = other.vertex.flat() - end.vertex.flat();
    let gap_m = across.length();
    let pointing = end.outwards.dot(across).min(-other.outwards.dot(across)) / gap_m;
    let reach_m = match pointing {
        POINTING.. => MAX_GAP_M,
        -0.2.. => REACH_M,
        _ => OVERLAP_M,
    };
    let is_side_by_side = end.outwards.dot(other.outwards) > 0.9 && gap_m > OVERLAP_M;
    (gap_m <= reach_m && !is_side_by_side).then_some(gap_m * (2.0 - pointing))
}

/// Each with its strand, and its place in that.
type Legs = RTree<GeomWithData<Line<[f64; 2]>, (usize, usize)>>;

fn legs(strands: &[Strand]) -> Legs {
    let mut legs = Vec::new();
    for (strand, Strand { vertices, .. }) in strands.iter().enumerate() {
        for (leg, ends) in vertices.windows(2).enumerate().filter(|(_, ends)| ends[0].flat() != ends[1].flat()) {
            legs.push(GeomWithData::new(Line::new(ends[0].flat().into(), ends[1].flat().into()), (strand, leg)));
        }
    }
    RTree::bulk_load(legs)
}

/// Where an end meets a line: another's, or its own where that has come round again.
fn nearest_cut(strands: &[Strand], legs: &Legs, end: &LooseEnd) -> Option<Cut> {
    let tip = end.vertex.flat();
    legs.nearest_neighbor_iter(tip.to_array()).take(NEIGHBOURS).find_map(|found| {
        let (strand, leg) = found.data;
        let [from, to] = [found.geom().from, found.geom().to].map(DVec2::from);
        let share = ((tip - from).dot(to - from) / from.distance_squared(to)).clamp(0.0, 1.0);
        let across = from.lerp(to, share) - tip;
        let reach_m = if end.outwards.dot(across.normalize_or_zero()) > POINTING { REACH_M } else { TOUCH_M };
        let is_own_tail = || strand == end.strand && is_beside_tip(&strands[strand].vertices, leg, tip);
        (across.length() <= reach_m && !is_own_tail()).then_some(Cut { strand, leg, share })
    })
}

/// Whether a leg is joined to the tip of its line without the line going far from there.
fn is_beside_tip(vertices: &[Vertex], leg: usize, tip: DVec2) -> bool {
    let is_near = |vertex: &Vertex| vertex.flat().distance(tip) <= 2.0 * REACH_M;
    let (before, after) = vertices.split_at(leg + 1);
    before[0].flat() == tip && before.iter().all(is_near)
        || after[after.len() - 1].flat() == tip && after.iter().all(is_near)
}

//! Places the barriers. No two stretches of a circuit share ground, except at a bridge. Those of a stage may overlap,
//! and each then keeps its own road. Either way, a car's place along the track is never in doubt.

use glam::DVec2;

use super::report::ReportFault;
use crate::base::Fault;
use crate::base::math::crossing;
use crate::language::text;
use crate::sim::track::{BySide, Edge, Side, Track};

/// Each stretch leaves this much of the ground between it and the next for its barrier's body.
pub const BARRIER_THICKNESS_M: f64 = 0.4;
const MIN_RUNOFF_M: f64 = 0.4;
const ROUNDING_M: f64 = 1e-6;
const MIN_HALF_WIDTH_M: f64 = 2.5;
/// Sections nearer than this along the track belong to one corner, and may share its infield.
const SAME_CORNER_M: f64 = 50.0;
/// The barrier stays this far from an apex, even if it then crosses itself. Such loops are cut off later.
const APEX_RUNOFF_M: f64 = 4.0;
/// Elsewhere it stands no further out than this share of `Edge::unfolded_m`.
const UNFOLDED_SHARE: f64 = 0.8;
/// Barriers close in on the road no faster than this, so that a car glances off them.
const BARRIER_TAPER: f64 = 0.2;
const ROAD_TAPER: f64 = 0.1;
const SMOOTHING_SECTIONS: usize = 3;
/// At a bridge, the road that crosses is ignored within this many times the deck's reach.
const CROSSING_REACHES: usize = 3;
const SEARCH_MARGIN_M: f64 = 14.0;
/// A barrier this far along the track may be touched by a car's nose or tail.
const CAR_REACH_M: f64 = 8.0;
/// The pit wall is straight between its points, so in a bend it stands up to this much nearer.
const PIT_WALL_MARGIN_M: f64 = 0.5;

/// For each side and section, how far from the centre line a barrier may stand.
pub(super) type BarrierRoom = BySide<Vec<f64>>;

/// Measures the room beside each section, and narrows the road where it would meet another stretch.
pub(super) fn share_ground(track: &mut Track, report: ReportFault) -> Result<BarrierRoom, Fault> {
    let mut room = BarrierRoom::default();
    let mut narrowed_at = None;
    // Both sides are measured before either is narrowed, so that two neighbours agree on their boundary.
    let measured = Side::BOTH.map(|side| Vec::from_iter((0..track.sections.len()).map(|at| measure(track, at, side))));
    measured.iter().flatten().filter_map(|outcome| outcome.clone().err()).try_for_each(report)?;
    for (side, measured) in Side::BOTH.into_iter().zip(measured) {
        let mut road_limits_m = Vec::new();
        for (index, outcome) in measured.into_iter().enumerate() {
            let (unfolded_m, shared_m) = outcome?;
            let point = track.sections[index].point;
            let edge = track.sections[index].edge(side);
            let road_limit_m = shared_m - MIN_RUNOFF_M;
            if road_limit_m < edge.road_m {
                narrowed_at.get_or_insert(point);
            }
            room[side].push(shared_m.min((UNFOLDED_SHARE * unfolded_m).max(edge.road_m + APEX_RUNOFF_M)));
            road_limits_m.push(road_limit_m);
            track.sections[index].edge_mut(side).unfolded_m = unfolded_m;
        }
        track.topology().limit_slope(&mut road_limits_m, ROAD_TAPER * track.spacing_m);
        for (section, limit_m) in track.sections.iter_mut().zip(road_limits_m) {
            section.edge_mut(side).road_m = section.edge(side).road_m.min(limit_m);
        }
    }
    if let Some(point) = narrowed_at {
        track.warnings.push(Fault::new(format!("points[{point}]"), text!("track-narrowed")));
    }
    Ok(room)
}

/// Returns how far out this section crosses others of its own corner, and how far out the ground of
/// another stretch begins. It is a fault if that leaves no room for a road.
fn measure(track: &Track, index: usize, side: Side) -> Result<(f64, f64), Fault> {
    let here = &track.sections[index];
    let outward = here.forward.perp() * side.sign();
    let reach_m = here.edge(side).barrier_m + SEARCH_MARGIN_M;
    let mut unfolded_m = 2.0 * reach_m;
    let mut shared_m = reach_m;
    let mut neighbour = index;
    let passed_over: Vec<_> = track
        .bridges
        .iter()
        .flat_map(|bridge| [(bridge.over, bridge.under), (bridge.under, bridge.over)])
        .filter(|(own, _)| track.sections_apart(index, own.middle) <= own.reach)
        .map(|(_, other)| other)
        .collect();
    for other in track.nearby.around(here.centre, 2.0 * reach_m) {
        let there = &track.sections[other];
        let between = there.centre - here.centre;
        let sideways_m = between.dot(outward);
        let apart = track.sections_apart(index, other);
        if sideways_m <= 0.0 || apart < 2 {
            continue;
        }
        // The radius of the circle that touches this section and passes through the other.
        let midway_m = between.length_squared() / (2.0 * sideways_m);
        if (apart as f64) * track.spacing_m < SAME_CORNER_M {
            unfolded_m = unfolded_m.min(midway_m);
        } else if !passed_over
            .iter()
            .any(|pass| track.sections_apart(other, pass.middle) <= CROSSING_REACHES * pass.reach)
        {
            let facing = there.edge(Side::of(there.forward.perp_dot(outward * midway_m - between)));
            // Where the two roads' edges are equally far away.
            let wider_m = here.edge(side).road_m - facing.road_m;
            let even_m = (between.length_squared() - wider_m * wider_m) / (2.0 * (sideways_m - wider_m));
            let fair_m = even_m - BARRIER_THICKNESS_M;
            if sideways_m > wider_m && fair_m < shared_m {
                shared_m = fair_m;
                neighbour = other;
            }
        }
    }
    if track.is_open {
        shared_m = shared_m.max(here.edge(side).road_m + MIN_RUNOFF_M + ROUNDING_M);
    }
    if shared_m - MIN_RUNOFF_M < here.edge(side).road_m.min(MIN_HALF_WIDTH_M) {
        let other = track.sections[neighbour].point;
        let cause = text!("track-runs-into-itself", other = other);
        return Err(Fault::new(format!("points[{}]", here.point), cause));
    }
    Ok((unfolded_m, shared_m))
}

pub(super) fn place(track: &mut Track, room: &BarrierRoom) {
    for side in Side::BOTH {
        let wanted = track.sections.iter().enumerate().map(|(index, section)| {
            let edge = section.edge(side);
            edge.barrier_m.max(edge.road_m + MIN_RUNOFF_M).min(room[side][index])
        });
        let mut offsets_m: Vec<f64> = wanted.collect();
        track.topology().limit_slope(&mut offsets_m, BARRIER_TAPER * track.spacing_m);
        let mut smooth_m = offsets_m.clone();
        track.topology().smooth(&mut smooth_m, SMOOTHING_SECTIONS);
        for (index, section) in track.sections.iter_mut().enumerate() {
            let edge = section.edge(side);
            let least_m = (edge.road_m + MIN_RUNOFF_M).max(edge.apron_m);
            let barrier_m = smooth_m[index].min(offsets_m[index]).max(least_m);
            let barrier = section.position_at(barrier_m * side.sign());
            *section.edge_mut(side) = Edge { barrier_m, barrier, ..*section.edge(side) };
        }
        trim_folds(track, side);
        measure_clearance(track, side);
    }
}

/// Gathers each loop that the barrier makes inside a tight corner into the point where it crosses itself.
fn trim_folds(track: &mut Track, side: Side) {
    let topology = track.topology();
    let count = topology.count;
    let longest = ((2.0 * SAME_CORNER_M / track.spacing_m) as usize).min(count / 3);
    let barrier = |track: &Track, index: usize| track.sections[topology.step(index, 0)].edge(side).barrier;
    let segment = |track: &Track, index: usize| [barrier(track, index), barrier(track, index + 1)];
    for first in 0..count {
        let nearest_fold = (1..longest).find(|step| {
            let edge = track.sections[topology.step(first + step, 0)].edge(side);
            edge.unfolded_m < edge.barrier_m
        });
        let Some(nearest_fold) = nearest_fold else { continue };
        let fold = (first + nearest_fold.max(2)..first + longest)
            .rev()
            .find_map(|last| Some((last, crossing(segment(track, first), segment(track, last))?)));
        if let Some((last, tip)) = fold {
            (first + 1..=last).for_each(|index| track.sections[topology.step(index, 0)].edge_mut(side).barrier = tip);
        }
    }
}

fn measure_clearance(track: &mut Track, side: Side) {
    let count = track.sections.len();
    for index in 0..count {
        let here = &track.sections[index];
        let outward: DVec2 = here.forward.perp() * side.sign();
        let reach = (CAR_REACH_M / track.spacing_m) as isize;
        let clear_m = (-reach..=reach)
            .map(|step| track.sections[track.topology().step(index, step)].edge(side))
            .map(|edge| (edge.barrier - here.centre).dot(outward).min(edge.barrier_m))
            .fold(here.edge(side).unfolded_m, f64::min);
        let pit_wall_m = track.pit_lane.and_then(|pit| pit.wall_beside(track.distance_of(index), side, CAR_REACH_M));
        track.sections[index].edge_mut(side).clear_m =
            pit_wall_m.map_or(clear_m, |wall_m| clear_m.min(wall_m - PIT_WALL_MARGIN_M));
    }
}

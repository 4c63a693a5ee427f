//! Finds where the road crosses itself, and makes a bridge there.

use super::report::ReportFault;
use crate::base::Fault;
use crate::base::math::{crossing, smoothstep};
use crate::language::text;
use crate::sim::track::bridge::Stretch;
use crate::sim::track::{Bridge, Level, Section, Side, Track};

/// The least height between two roads that lets a car through.
pub const MIN_CLEARANCE_M: f64 = 4.0;
const DERIVED_CLEARANCE_M: f64 = 6.5;
/// Long ramps keep the gradient near 1%, so that a flat circuit still drives as flat.
const LONGEST_RAMP_M: f64 = 420.0;
const DECK_RUNOFF_M: f64 = 2.0;
const LONGEST_DECK_M: f64 = 200.0;
/// The deck goes on until the two passes' barriers are this far apart.
const DECK_OVERHANG_M: f64 = 6.0;
const MAX_CROSSINGS: usize = 32;
const MAX_STAGE_CROSSINGS: usize = 500;

/// Marks the decks and underpasses. Without `heights_given`, it also ramps the two passes of a circuit apart.
/// Where a stage has no room for a bridge, it has a junction.
pub(super) fn build(track: &mut Track, heights_given: bool, report: ReportFault) -> Result<Vec<Bridge>, Fault> {
    let mut bridges = find(track)?;
    for bridge in &mut bridges {
        let height_m = |stretch: Stretch| track.sections[stretch.middle].height_m;
        if height_m(bridge.over) < height_m(bridge.under) {
            std::mem::swap(&mut bridge.over, &mut bridge.under);
        }
    }
    if track.is_open {
        bridges.retain(|bridge| require_clearance(track, bridge, heights_given).is_ok());
    } else if !heights_given {
        derive_ramps(track, &mut bridges);
    }
    for bridge in &bridges {
        require_clearance(track, bridge, heights_given).or_else(&mut *report)?;
        for (stretch, level) in [(bridge.over, Level::Bridge), (bridge.under, Level::Underpass)] {
            for index in stretch.sections(track.topology()) {
                let section = &mut track.sections[index];
                section.level = level;
                for edge in section.edges.both_mut() {
                    edge.barrier_m = edge.barrier_m.min(edge.road_m + DECK_RUNOFF_M);
                }
            }
        }
    }
    Ok(bridges)
}

fn find(track: &Track) -> Result<Vec<Bridge>, Fault> {
    let count = track.sections.len();
    let segment = |index: usize| [track.sections[index].centre, track.sections[track.next(index)].centre];
    let most = if track.is_open { MAX_STAGE_CROSSINGS } else { MAX_CROSSINGS };
    let mut bridges: Vec<Bridge> = Vec::new();
    for first in 0..count {
        for second in track.nearby.around(segment(first)[0], 2.0 * track.spacing_m) {
            if second < first || track.sections_apart(first, second) < 2 {
                continue;
            }
            let Some(position) = crossing(segment(first), segment(second)) else { continue };
            let step_m = track.sections[first].height_m - track.sections[second].height_m;
            if track.is_open && step_m.abs() < MIN_CLEARANCE_M {
                continue;
            }
            if bridges.iter().any(|known| known.position.distance(position) < 1e-3) {
                continue;
            }
            if bridges.len() == most {
                return Err(Fault::new("points", text!("track-too-many-crossings", most = most)));
            }
            // The pass nearer the start line stays low, to keep the grid and the pits off the deck.
            let second_is_nearer = track.sections_apart(second, 0) < track.sections_apart(first, 0);
            let (over, under) = if second_is_nearer { (first, second) } else { (second, first) };
            bridges.push(Bridge { position, over: overlap(track, over, under), under: overlap(track, under, over) });
        }
    }
    Ok(bridges)
}

pub(super) fn half_width_m(section: &Section) -> f64 {
    section.edge(Side::Left).road_m.max(section.edge(Side::Right).road_m)
}

/// The stretch around `middle` whose corridor overlaps that of the pass through `other`.
fn overlap(track: &Track, middle: usize, other: usize) -> Stretch {
    let topology = track.topology();
    let most = ((LONGEST_DECK_M / 2.0 / track.spacing_m) as usize).min(track.sections_apart(middle, other) / 3);
    let overlaps = |step: isize| {
        let here = &track.sections[topology.step(middle, step)];
        Stretch { middle: other, reach: most }.sections(topology).map(|index| &track.sections[index]).any(|there| {
            let needed_m = half_width_m(here) + half_width_m(there) + 2.0 * DECK_RUNOFF_M + DECK_OVERHANG_M;
            here.centre.distance(there.centre) < needed_m
        })
    };
    let reach = (1..most).find(|&step| !overlaps(step as isize) && !overlaps(-(step as isize)));
    Stretch { middle, reach: reach.unwrap_or(most) }
}

/// Raises each deck and lowers each underpass, and eases the road between each one and the next.
fn derive_ramps(track: &mut Track, bridges: &mut [Bridge]) {
    let count = track.sections.len();
    // Crossings close together along one pass share a level, as there is no room for a ramp.
    for index in 1..bridges.len() {
        let (settled, rest) = bridges.split_at_mut(index);
        let nearest = |from: Stretch, to: fn(&Bridge) -> Stretch| {
            settled.iter().map(|bridge| track.sections_apart(from.middle, to(bridge).middle)).min()
        };
        let room = |over, under| nearest(over, |it| it.under).min(nearest(under, |it| it.over));
        let bridge = &mut rest[0];
        if room(bridge.under, bridge.over) > room(bridge.over, bridge.under) {
            std::mem::swap(&mut bridge.over, &mut bridge.under);
        }
    }
    let half_m = DERIVED_CLEARANCE_M / 2.0;
    let mut levels: Vec<_> = bridges.iter().flat_map(|it| [(it.over, half_m), (it.under, -half_m)]).collect();
    levels.sort_by_key(|(stretch, _)| stretch.middle);
    for (index, &(from, from_m)) in levels.iter().enumerate() {
        let (to, to_m) = levels[(index + 1) % levels.len()];
        let steps = (to.middle + count - from.middle) % count;
        let leaves = from.reach.min(steps / 3) as f64;
        let arrives = (steps - to.reach.min(steps / 3)) as f64;
        let ramp = (LONGEST_RAMP_M / track.spacing_m).min(arrives - leaves);
        for step in 0..steps {
            let at = step as f64;
            track.sections[(from.middle + step) % count].height_m =
                from_m * (1.0 - smoothstep(leaves, leaves + ramp, at)) + to_m * smoothstep(arrives - ramp, arrives, at);
        }
    }
}

fn require_clearance(track: &Track, bridge: &Bridge, heights_given: bool) -> Result<(), Fault> {
    let topology = track.topology();
    let mut least_m = f64::MAX;
    for over in bridge.over.sections(topology).map(|index| &track.sections[index]) {
        for under in bridge.under.sections(topology).map(|index| &track.sections[index]) {
            if over.centre.distance(under.centre) < half_width_m(over) + half_width_m(under) {
                least_m = least_m.min(over.height_m - under.height_m);
            }
        }
    }
    if least_m >= MIN_CLEARANCE_M {
        return Ok(());
    }
    let [over, under] = [bridge.over, bridge.under].map(|stretch| track.sections[stretch.middle].point);
    let fix = match heights_given {
        true => text!("track-low-bridge-change-heights"),
        false => text!("track-low-bridge-move-crossings"),
    };
    let cause = text!(
        "track-low-bridge",
        under = under,
        clearance_m = format!("{:.1}", least_m.max(0.0)),
        least_m = MIN_CLEARANCE_M,
        fix = fix
    );
    Err(Fault::new(format!("points[{over}]"), cause))
}

//! Splits a graph into roads, as a driver who keeps to the same road or goes straight on would find them.

use std::collections::BTreeSet;

use glam::DVec2;

use super::graph::{Graph, Step, reverse};
use super::sheet::Way;
use crate::base::math::turn_rad;

/// A road that keeps its name may turn this much at a junction. More is the way back, on a dual carriageway.
const SAME_NAME_TURN_RAD: f64 = 2.3;
/// Shorter than this, a stretch is part of a junction, and its own heading means nothing.
pub(super) const STUB_M: f64 = 6.0;

/// Longest first. Each stretch is in one, but for roundabouts. A road may come round to its own start.
///
/// `straight_on_rad` is the most that a road may turn where its name changes.
pub(super) fn roads(graph: &Graph, straight_on_rad: f64) -> Vec<Vec<Step>> {
    let mut driver = Driver { graph, straight_on_rad, is_taken: vec![false; graph.stretches.len()] };
    let mut roads = Vec::new();
    for stretch in graph.longest_first() {
        let step = Step::forwards(stretch);
        if !driver.is_taken[stretch] && !graph.way(step).is_roundabout {
            let is_backwards = graph.wrong_way_m(step) > graph.wrong_way_m(step.reversed());
            let road = driver.road_through(Step { stretch, is_backwards });
            roads.push((graph.route_length_m(&road), road));
        }
    }
    roads.sort_by(|a, b| b.0.total_cmp(&a.0));
    roads.into_iter().map(|(_, road)| road).collect()
}

struct Driver<'a> {
    graph: &'a Graph<'a>,
    straight_on_rad: f64,
    is_taken: Vec<bool>,
}

/// Why an exit continues a road, the best reason first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Reason {
    SameWay,
    SameName,
    StraightOn,
    Roundabout,
}

impl Driver<'_> {
    fn road_through(&mut self, step: Step) -> Vec<Step> {
        self.is_taken[step.stretch] = true;
        let mut road = vec![step.reversed()];
        self.extend(&mut road, Step::reversed);
        reverse(&mut road);
        self.extend(&mut road, |step| step);
        road
    }

    /// `as_driven` undoes the reversal of a road that is being followed back to its start.
    fn extend(&mut self, road: &mut Vec<Step>, as_driven: fn(Step) -> Step) {
        let graph = self.graph;
        let mut passed: BTreeSet<usize> = road.iter().map(|step| graph.end(*step)).collect();
        // The last step that showed where the road is heading.
        let mut guide = road[road.len() - 1];
        while !graph.is_loop(road) {
            let last = road[road.len() - 1];
            let is_free = |exit: &&Step| {
                let is_legal = graph.wrong_way_m(as_driven(**exit)) <= graph.wrong_way_m(as_driven(**exit).reversed());
                is_legal && !self.is_taken[exit.stretch] && !passed.contains(&graph.end(**exit))
            };
            let exits = graph.exits[graph.end(last)].iter().filter(is_free).filter(|exit| **exit != last.reversed());
            let reasoned = exits.filter_map(|exit| Some((self.reason(guide, *exit)?, *exit)));
            let turn = |exit: Step| turn_between(graph.arriving(guide), graph.leaving(exit));
            let Some((_, next)) = reasoned.min_by(|a, b| a.0.cmp(&b.0).then(turn(a.1).total_cmp(&turn(b.1)))) else {
                break;
            };
            road.push(next);
            passed.insert(graph.end(next));
            if !graph.way(next).is_roundabout {
                self.is_taken[next.stretch] = true;
                guide = if graph.length_m(next) < STUB_M { guide } else { next };
            }
        }
        while road.len() > 1 && !graph.is_loop(road) && graph.way(road[road.len() - 1]).is_roundabout {
            road.pop();
        }
    }

    fn reason(&self, guide: Step, exit: Step) -> Option<Reason> {
        let graph = self.graph;
        let (from, onto) = (graph.way(guide.reversed()), graph.way(exit));
        let is_stub = graph.length_m(exit) < STUB_M;
        let turn_rad = if is_stub { 0.0 } else { turn_between(graph.arriving(guide), graph.leaving(exit)) };
        // A side road doesn't take over a road that goes through the junction.
        let goes_through = || {
            let mut others = graph.exits[graph.start(exit)].iter().filter(|other| **other != exit);
            others.any(|other| is_same_road(graph.way(*other), onto) && self.is_open_to(*other, exit))
        };
        match () {
            () if onto.is_roundabout => Some(Reason::Roundabout),
            () if from.index == onto.index => Some(Reason::SameWay),
            () if is_same_road(from, onto) => (turn_rad < SAME_NAME_TURN_RAD).then_some(Reason::SameName),
            () if from.purpose != onto.purpose || turn_rad > self.straight_on_rad || goes_through() => None,
            () => Some(Reason::StraightOn),
        }
    }

    /// Whether a road that is yet to be driven could come in by `entry` and leave by `exit`.
    fn is_open_to(&self, entry: Step, exit: Step) -> bool {
        let turn_rad = turn_between(-self.graph.leaving(entry), self.graph.leaving(exit));
        !self.is_taken[entry.stretch] && turn_rad < SAME_NAME_TURN_RAD
    }
}

fn is_same_road(one: &Way, other: &Way) -> bool {
    one.index == other.index || !one.name.is_empty() && one.name == other.name
}

pub(super) fn turn_between(arriving: DVec2, leaving: DVec2) -> f64 {
    turn_rad(arriving, leaving).abs()
}

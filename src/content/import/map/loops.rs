//! Finds the loops of a graph, and weighs how much each looks like a lap.
//!
//! The longest loop is usually the full circuit. Against its length count the doubts: sharp turns at junctions, side
//! roads, gaps, and one-way roads driven the wrong way.

use std::collections::BTreeMap;

use glam::DVec2;

use super::graph::{Graph, Step};
use super::roads::{STUB_M, turn_between};
use super::way_home;
use crate::sim::track::validate::{MAX_LENGTH_M, MIN_LENGTH_M};

/// A circuit's junctions are all tried in far fewer steps. A town's never would be.
const SEARCH_STEPS: usize = 300_000;
/// What each stretch is given once those are spent, which is enough for a ring that stands apart.
const LEAST_STEPS: usize = 20;
/// How many of the longest roads are closed by their way home, which finds loops in a graph of any size.
const ROADS_CLOSED: usize = 8;

const DOUBT_M_PER_RAD: f64 = 200.0;
/// A turn onto a way with a name is likelier to be a corner than a slip road.
const NAMED_SHARE: f64 = 0.25;
const LEAVING_A_WAY_DOUBT_M: f64 = 40.0;
const U_TURN_RAD: f64 = 2.0;
const U_TURN_DOUBT_M: f64 = 1_500.0;
const WRONG_WAY_DOUBT_M: f64 = 300.0;
const WRONG_WAY_DOUBT: f64 = 3.0;
/// A lap may cross itself at a junction only by going straight over.
const CROSSING_RAD: f64 = 0.5;

/// Loops that share less than this much of their length are different layouts, and not just variants.
const LAYOUT_SHARE: f64 = 0.8;
/// Loops that share more than this are the same one.
const SAME_LOOP_SHARE: f64 = 0.995;
const MAX_LAYOUTS: usize = 7;
const MAX_VARIANTS: usize = 3;
/// Of loops that share nothing.
const MAX_CIRCUITS: usize = 100;

pub(super) struct Loop {
    pub steps: Vec<Step>,
    pub merit_m: f64,
}

/// A length, less its doubts. It stays above zero however large they are.
pub(super) fn merit_m(length_m: f64, doubt_m: f64) -> f64 {
    length_m * length_m / (length_m + doubt_m)
}

/// The best first, from a search of the whole graph.
pub(super) fn laps(graph: &Graph, roads: &[Vec<Step>]) -> Vec<Loop> {
    let mut search = Search::new(graph);
    let mut steps_left = SEARCH_STEPS;
    for stretch in graph.longest_first() {
        if !search.is_barred[stretch] {
            steps_left = steps_left.saturating_sub(search.from(stretch, LEAST_STEPS.max(steps_left / 3)));
        }
    }
    distinct(graph, search.best.into_values().chain(closed_roads(graph, roads)).collect())
}

/// The best first, of those that the longest roads make with their ways home.
pub(super) fn round_trips(graph: &Graph, roads: &[Vec<Step>]) -> Vec<Loop> {
    distinct(graph, closed_roads(graph, roads))
}

fn closed_roads(graph: &Graph, roads: &[Vec<Step>]) -> Vec<Loop> {
    let is_spur = graph.spurs();
    let parts = roads.iter().flat_map(|road| road.split(|step| is_spur[step.stretch])).filter(|part| !part.is_empty());
    let closed = parts.take(ROADS_CLOSED).filter_map(|part| way_home::closed(graph, part));
    let weighed = closed.map(|steps| {
        let walk = steps[1..].iter().fold(Walk::starting(graph, steps[0]), |walk, step| walk.then(graph, *step));
        (walk.length_m, Loop { merit_m: walk.turned_onto(graph, steps[0]).merit_m(), steps })
    });
    weighed.filter(|(length_m, _)| (MIN_LENGTH_M..MAX_LENGTH_M).contains(length_m)).map(|(_, lap)| lap).collect()
}

/// Leaves out the many that differ from a better one by a chicane or two.
fn distinct(graph: &Graph, mut loops: Vec<Loop>) -> Vec<Loop> {
    loops.sort_by(|a, b| b.merit_m.total_cmp(&a.merit_m));
    let mut kept: Vec<Loop> = Vec::new();
    let mut kept_through = vec![Vec::new(); graph.stretches.len()];
    // For loops that share nothing with those kept, for layouts, for variants, and for repeats.
    let mut room = [MAX_CIRCUITS, MAX_LAYOUTS, MAX_VARIANTS, 0];
    for lap in loops {
        let mut shared_m = vec![0.0; kept.len()];
        for step in &lap.steps {
            kept_through[step.stretch].iter().for_each(|other: &usize| shared_m[*other] += graph.length_m(*step));
        }
        let length_m = graph.route_length_m(&lap.steps);
        let share = |(other, shared_m): (&Loop, f64)| shared_m / length_m.max(graph.route_length_m(&other.steps));
        let shares = kept.iter().zip(shared_m).filter(|(_, shared_m)| *shared_m > 0.0).map(share);
        let likeness = shares.fold(0.0, f64::max);
        let kind = [0.0, LAYOUT_SHARE, SAME_LOOP_SHARE].iter().filter(|limit| likeness > **limit).count();
        if room[kind] > 0 {
            room[kind] -= 1;
            lap.steps.iter().for_each(|step| kept_through[step.stretch].push(kept.len()));
            kept.push(lap);
        }
    }
    kept
}

/// A route so far.
#[derive(Clone, Copy)]
struct Walk {
    last: Step,
    heading: DVec2,
    length_m: f64,
    doubt_m: f64,
    /// As it is walked, and if it were driven the other way.
    wrong_way_m: [f64; 2],
    u_turns: usize,
}

impl Walk {
    fn starting(graph: &Graph, first: Step) -> Self {
        let heading = graph.arriving(first);
        Self { last: first, heading, length_m: 0.0, doubt_m: 0.0, wrong_way_m: [0.0; 2], u_turns: 0 }
            .along(graph, first)
    }

    fn then(self, graph: &Graph, step: Step) -> Self {
        self.turned_onto(graph, step).along(graph, step)
    }

    /// With the turn onto `next`, but none of its length.
    fn turned_onto(mut self, graph: &Graph, next: Step) -> Self {
        let turn_rad = self.turn_rad(graph, next);
        let (from, onto) = (graph.way(self.last.reversed()), graph.way(next));
        if from.index == onto.index && turn_rad < U_TURN_RAD {
            return self;
        }
        let mut others = graph.exits[graph.start(next)].iter().filter(|exit| **exit != self.last.reversed());
        if others.any(|exit| graph.way(*exit).index == from.index) {
            self.doubt_m += LEAVING_A_WAY_DOUBT_M;
        }
        self.doubt_m += DOUBT_M_PER_RAD * turn_rad * if onto.name.is_empty() { 1.0 } else { NAMED_SHARE };
        self.u_turns += usize::from(turn_rad >= U_TURN_RAD);
        self
    }

    fn along(mut self, graph: &Graph, step: Step) -> Self {
        self.last = step;
        self.length_m += graph.length_m(step);
        self.doubt_m += graph.stretches[step.stretch].doubt_m;
        self.wrong_way_m[0] += graph.wrong_way_m(step);
        self.wrong_way_m[1] += graph.wrong_way_m(step.reversed());
        if graph.length_m(step) >= STUB_M {
            self.heading = graph.arriving(step);
        }
        self
    }

    fn turn_rad(&self, graph: &Graph, next: Step) -> f64 {
        if graph.length_m(next) < STUB_M { 0.0 } else { turn_between(self.heading, graph.leaving(next)) }
    }

    fn merit_m(&self) -> f64 {
        let wrong_way_m = self.wrong_way_m[0].min(self.wrong_way_m[1]);
        let wrong_way_doubt_m = if wrong_way_m > 0.0 { WRONG_WAY_DOUBT_M + WRONG_WAY_DOUBT * wrong_way_m } else { 0.0 };
        merit_m(self.length_m, self.doubt_m + wrong_way_doubt_m + U_TURN_DOUBT_M * self.u_turns as f64)
    }
}

/// Depth first, and straight on first.
struct Search<'a> {
    graph: &'a Graph<'a>,
    /// The stretches that are in no loop, in the path, or in none but the loops that are already found.
    is_barred: Vec<bool>,
    /// For each junction, how often the path has come to it.
    visits: Vec<u8>,
    path: Vec<Step>,
    /// By the first stretch and the rough length, as there may be too many to keep them all.
    best: BTreeMap<(usize, u64), Loop>,
}

impl<'a> Search<'a> {
    fn new(graph: &'a Graph<'a>) -> Self {
        let visits = vec![0; graph.exits.len()];
        Self { graph, is_barred: graph.spurs(), visits, path: Vec::new(), best: BTreeMap::new() }
    }

    /// Finds the loops through one stretch, and returns how many steps that took.
    fn from(&mut self, stretch: usize, most_steps: usize) -> usize {
        let graph = self.graph;
        let first = Step::forwards(stretch);
        let home = graph.start(first);
        let mut waiting = vec![(0, Walk::starting(graph, first))];
        let mut steps = 0;
        while let Some((depth, walk)) = waiting.pop().filter(|_| steps < most_steps) {
            steps += 1;
            self.back_to(depth);
            let junction = graph.end(walk.last);
            self.path.push(walk.last);
            self.is_barred[walk.last.stretch] = true;
            self.visits[junction] += 1;
            if junction == home {
                self.record(walk.turned_onto(graph, first));
            }
            let is_crossing = junction == home || self.visits[junction] > 1;
            let mut exits: Vec<Step> = graph.exits[junction].clone();
            exits.retain(|exit| !self.is_barred[exit.stretch] && (!is_crossing || self.crosses(&walk, *exit)));
            exits.sort_by(|a, b| walk.turn_rad(graph, *b).total_cmp(&walk.turn_rad(graph, *a)));
            let walks = exits.into_iter().map(|exit| walk.then(graph, exit));
            waiting.extend(walks.filter(|it| it.u_turns <= 1 && it.length_m < MAX_LENGTH_M).map(|it| (depth + 1, it)));
        }
        self.back_to(0);
        self.is_barred[stretch] = true;
        steps
    }

    /// Whether `exit` goes straight over a junction whose other roads lie across it.
    fn crosses(&self, walk: &Walk, exit: Step) -> bool {
        let graph = self.graph;
        let mut others = graph.exits[graph.start(exit)].iter().filter(|it| ![exit, walk.last.reversed()].contains(it));
        let lies_across = |other: &Step| graph.leaving(*other).perp_dot(walk.heading).abs() > CROSSING_RAD;
        walk.turn_rad(graph, exit) < CROSSING_RAD && others.all(lies_across)
    }

    fn back_to(&mut self, depth: usize) {
        for step in self.path.drain(depth..) {
            self.is_barred[step.stretch] = false;
            self.visits[self.graph.end(step)] -= 1;
        }
    }

    fn record(&mut self, walk: Walk) {
        const SAME_LENGTH_M: f64 = 25.0;
        let key = (self.path[0].stretch, (walk.length_m / SAME_LENGTH_M) as u64);
        let merit_m = walk.merit_m();
        if walk.length_m >= MIN_LENGTH_M && self.best.get(&key).is_none_or(|best| merit_m > best.merit_m) {
            self.best.insert(key, Loop { steps: self.path.clone(), merit_m });
        }
    }
}

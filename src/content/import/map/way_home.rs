//! Closes a route by the shortest way back to its start.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, BinaryHeap};

use super::graph::{Graph, Step};

/// What each metre against a one-way road costs, in metres.
const WRONG_WAY_COST: f64 = 10.0;

/// The route and its way home, which keeps off the route itself.
pub(super) fn closed(graph: &Graph, route: &[Step]) -> Option<Vec<Step>> {
    let (home, away) = (graph.start(*route.first()?), graph.end(*route.last()?));
    let on_route: BTreeSet<usize> = route.iter().map(|step| graph.end(*step)).collect();
    let mut reached_by: BTreeMap<usize, Step> = BTreeMap::new();
    let mut waiting = BinaryHeap::from([Reverse((0_u64, route[route.len() - 1]))]);
    while !reached_by.contains_key(&home) {
        let Reverse((cost_m, step)) = waiting.pop()?;
        let junction = graph.end(step);
        if reached_by.contains_key(&junction) {
            continue;
        }
        reached_by.insert(junction, step);
        for &exit in &graph.exits[junction] {
            if exit != step.reversed() && !on_route.contains(&graph.end(exit)) {
                let stretch = &graph.stretches[exit.stretch];
                let step_m = stretch.length_m + stretch.doubt_m + WRONG_WAY_COST * graph.wrong_way_m(exit);
                waiting.push(Reverse((cost_m.saturating_add(step_m as u64), exit)));
            }
        }
    }
    let mut way_home = Vec::new();
    let mut junction = home;
    while junction != away {
        way_home.push(reached_by[&junction]);
        junction = graph.start(reached_by[&junction]);
    }
    Some(route.iter().copied().chain(way_home.into_iter().rev()).collect())
}

//! Counts the ballots.

use crate::net::lobby::{Ballot, Plan};

const VOTED_QUALIFYING_LAPS: u32 = 2;

/// The plan with whatever most players have voted for.
pub(super) fn count(plan: &Plan, ballots: &[&Ballot]) -> Plan {
    let mut plan = plan.clone();
    if plan.voting {
        let ballots = || ballots.iter();
        elect(&mut plan.track, ballots().filter_map(|ballot| ballot.track.clone()));
        elect(&mut plan.laps, ballots().filter_map(|ballot| ballot.laps));
        elect(&mut plan.rules.weather, ballots().filter_map(|ballot| ballot.weather));
        elect(&mut plan.rules.contact, ballots().filter_map(|ballot| ballot.contact));
        let mut qualifying = plan.qualifying_laps.is_some();
        elect(&mut qualifying, ballots().filter_map(|ballot| ballot.qualifying));
        plan.qualifying_laps = qualifying.then(|| plan.qualifying_laps.unwrap_or(VOTED_QUALIFYING_LAPS));
    }
    plan
}

/// A tie goes to what was planned, and otherwise to the player who has been there longest.
fn elect<T: Clone + PartialEq>(planned: &mut T, votes: impl Iterator<Item = T>) {
    let votes: Vec<T> = votes.collect();
    let support = |choice: &T| votes.iter().filter(|vote| *vote == choice).count();
    for vote in &votes {
        if support(vote) > support(planned) {
            planned.clone_from(vote);
        }
    }
}

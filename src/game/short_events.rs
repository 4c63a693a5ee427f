//! Turns a race into an elimination, a drift event or a passing event.

use crate::sim::car::Assists;
use crate::sim::race::{Contest, GridOrder, Lineup, RaceSetup, Rules, Session};
use crate::sim::robot::Character;
use crate::sim::track::Track;

/// More than the clock leaves time for.
const TIMED_LAPS: u32 = 200;
pub const PASSING: Contest = Contest::Passing { for_s: 120.0 };
/// The cars that are there to be passed: how many, how much less skilled than the field, and how spread in pace.
const TRAFFIC: usize = 29;
const TRAFFIC_SKILL_GAP: f64 = 45.0;
const TRAFFIC_SPREAD: f64 = 0.15;

/// Nothing wears out in them, and nothing is damaged. `skill` is the field's.
pub(super) fn reshape(setup: &mut RaceSetup, contest: Contest, skill: f64) {
    if contest == Contest::Race {
        return;
    }
    let rules = Rules { wear_rate: 0.0, fuel_rate: 0.0, damage: false, penalties: false, ..setup.rules };
    setup.rules = Rules { contest, start_interval_s: None, ..rules };
    if contest.is_timed() {
        setup.session = Session::Race { laps: TIMED_LAPS };
    }
    let players: Vec<Assists> = setup.entrants.iter().filter_map(|entrant| entrant.player).collect();
    let lineup = match contest {
        Contest::Race | Contest::Elimination => return,
        Contest::Drift | Contest::Flight | Contest::Tow => Lineup { players, skill, ..Lineup::default() },
        Contest::Passing { .. } => {
            let room = Track::build(&setup.track, setup.reverse).map_or(0, |track| track.grid_capacity());
            Lineup {
                robots: TRAFFIC.min(room.saturating_sub(players.len())),
                players,
                skill: (skill - TRAFFIC_SKILL_GAP).max(Character::LEAST_SKILL),
                spread: TRAFFIC_SPREAD,
                grid: GridOrder::FastestFirst,
                ..Lineup::default()
            }
        }
    };
    setup.cars.truncate(1);
    setup.entrants = lineup.entrants(setup.seed);
}

/// What a profile's best score is kept under.
pub fn score_key(setup: &RaceSetup) -> String {
    let RaceSetup { track, reverse, cars, session, rules, .. } = setup;
    format!("{:?}/{}/{reverse}/{}/{}", rules.contest, track.name, cars[0].name, session.laps().unwrap_or(0))
}

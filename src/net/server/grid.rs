//! Makes a race of a plan and the players.

use super::options::ServerOptions;
use crate::base::Fault;
use crate::net::lobby::{Driver, MAX_FIELD, Plan};
use crate::sim::race::{GridOrder, Lineup, RaceSetup, Session};
use crate::sim::track::Track;

/// The drivers are its first cars, in their order, and start behind the robots. The last are left out if the grid is
/// too short even for them.
pub(super) fn setup(
    options: &ServerOptions,
    plan: &Plan,
    session: Session,
    drivers: &[&Driver],
    seed: u64,
) -> Result<RaceSetup, Fault> {
    options.require_on_offer(plan)?;
    let track = options.track(&plan.track).expect("it is on offer");
    let capacity = Track::build(track, plan.reverse)?.grid_capacity().min(MAX_FIELD);
    let drivers = &drivers[..drivers.len().min(capacity)];
    let chosen: Vec<&str> = drivers.iter().map(|driver| options.allowed_car(plan, &driver.car)).collect();
    let mut kinds: Vec<&str> = Vec::new();
    for kind in plan.cars.iter().map(String::as_str).chain(chosen.iter().copied()) {
        if !kinds.contains(&kind) {
            kinds.push(kind);
        }
    }
    if kinds.is_empty() {
        kinds.push(options.allowed_car(plan, ""));
    }
    let lineup = Lineup {
        players: drivers.iter().map(|driver| driver.assists).collect(),
        robots: plan.robots.beside(drivers.len()).min(capacity - drivers.len()),
        skill: plan.skill,
        spread: options.spread,
        grid: options.grid,
        kinds_of_car: kinds.len(),
    };
    // The same robots race all evening, so that they can collect points, but each race has a grid of its own.
    let mut entrants = lineup.entrants(options.seed);
    for (entrant, today) in entrants.iter_mut().zip(lineup.entrants(seed)) {
        entrant.grid_slot = today.grid_slot;
    }
    for (index, (entrant, driver)) in entrants.iter_mut().zip(drivers).enumerate() {
        entrant.name.clone_from(&driver.name);
        entrant.livery = driver.livery;
        entrant.setup = driver.setup;
        entrant.car = kinds.iter().position(|kind| *kind == chosen[index]).expect("every choice is among the kinds");
    }
    let cars = kinds.iter().filter_map(|kind| options.car(kind)).cloned().collect();
    let mut setup =
        RaceSetup { track: track.clone(), reverse: plan.reverse, cars, entrants, session, rules: plan.rules, seed };
    number_apart(&mut setup, drivers.len());
    if options.grid == GridOrder::Qualifying {
        setup.hold_qualifying();
    }
    Ok(setup)
}

/// A line-up keeps only the first few numbers for players.
fn number_apart(setup: &mut RaceSetup, players: usize) {
    let mut highest = setup.entrants.iter().map(|entrant| entrant.number).max().unwrap_or(0);
    for robot in setup.entrants[players..].iter_mut().filter(|robot| usize::from(robot.number) <= players) {
        highest += 1;
        robot.number = highest;
    }
}

/// Puts the cars in the order of their ranks. Those without one keep their order at the back.
pub(super) fn reorder(setup: &mut RaceSetup, ranks: &[Option<usize>]) {
    let mut cars: Vec<usize> = (0..setup.entrants.len()).collect();
    cars.sort_by_key(|car| (ranks[*car].unwrap_or(usize::MAX), setup.entrants[*car].grid_slot));
    for (slot, car) in cars.into_iter().enumerate() {
        setup.entrants[car].grid_slot = slot;
    }
}

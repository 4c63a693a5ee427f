//! Coming and going while a race is on.

use super::network::{Network, call, options};
use crate::net::client::Call;
use crate::net::lobby::{Ending, Notice, Plan, Refusal, Request, Robots, Stage};
use crate::net::server::ServerOptions;
use crate::sim::race::Race;
use crate::sim::situation::CarId;

const HOST: usize = 0;

/// The host is the first guest, and these are the next.
fn long_race(max_players: usize, robots: u16, calls: impl IntoIterator<Item = Call>) -> Network {
    let plan = Plan { laps: 50, robots: Robots::Exactly(robots), ..options().plan };
    let mut network = Network::new(ServerOptions { max_players, plan, ..options() });
    network.host();
    calls.into_iter().for_each(|call| _ = network.join(call));
    network.start_race(HOST);
    network
}

/// Returns the guest's cars, once it is in the race.
#[track_caller]
fn seated(network: &mut Network, guest: usize) -> Vec<CarId> {
    network.within(10.0, |network| network.guests[guest].is_racing());
    network.guests[guest].seat().ticket.cars.clone()
}

/// Ends the race, and returns whether a player was at the controls of each car just before.
fn drivers_at_the_end(network: &mut Network) -> Vec<bool> {
    network.run(2.0);
    let mut race = Race::new(network.guests[HOST].seat().ticket.prepared.clone());
    while let Some(commands) = network.guests[HOST].seat.as_mut().unwrap().race.take_past_frame().unwrap() {
        commands.into_iter().for_each(|command| race.apply(command));
    }
    network.end_race(HOST);
    (0..race.situation().cars.len()).map(|car| race.is_driven_by_player(car)).collect()
}

#[test]
fn a_latecomer_watches_and_then_takes_over_a_robot_and_its_points() {
    let mut network = long_race(8, 1, []);
    network.run(6.0);
    let [ada, ben] = ["Ada", "Ben"].map(|name| network.join(call(&[name])));
    assert_eq!(seated(&mut network, ada), [] as [CarId; 0]);
    network.ask(ada, Request::TakeOver(Some(0)));
    assert!(network.guests[ada].was_told(Notice::NoFreeCar), "that is the host's");
    network.ask(ada, Request::TakeOver(None));
    assert_eq!(seated(&mut network, ada), [1]);
    network.ask(ben, Request::TakeOver(None));
    assert!(network.guests[ben].was_told(Notice::NoFreeCar));
    assert_eq!(drivers_at_the_end(&mut network), [true, true]);
    network.assert_agree(&[HOST, ada, ben]);
    let row = network.guests[ben].results[0].rows.iter().find(|row| row.car == 1).unwrap();
    assert!(row.name == "Ada" && !row.is_robot && row.points > 0);
}

#[test]
fn players_at_one_computer_start_together_and_take_over_together() {
    let mut network = long_race(8, 2, [call(&["Ada", "Ben"])]);
    assert_eq!(seated(&mut network, 1), [1, 2]);
    let [three, two] = [&["Cy", "Di", "Ed"][..], &["Flo", "Gus"]].map(|names| network.join(call(names)));
    network.ask(three, Request::TakeOver(None));
    assert!(network.guests[three].was_told(Notice::NoFreeCar));
    network.ask(two, Request::TakeOver(Some(4)));
    assert_eq!(seated(&mut network, two), [4, 3]);
    assert_eq!(drivers_at_the_end(&mut network), [true; 5]);
    network.assert_agree(&[HOST, 1, three, two]);
}

#[test]
fn a_robot_drives_for_a_player_who_drops_out_and_nobody_else_gets_the_car_or_the_place() {
    let mut network = long_race(2, 0, [call(&["Ada"])]);
    network.guests[1].is_running = false;
    network.within(25.0, |network| network.guests[HOST].was_told(Notice::Dropped("Ada".into())));
    assert_eq!(network.refusal(call(&["Ada"])), Ending::Refused(Refusal::Full));
    let back = network.join(network.guests[1].call.clone());
    assert_eq!(seated(&mut network, back), [1]);
    assert_eq!(network.guests[back].id, network.guests[1].id);
    assert_eq!(drivers_at_the_end(&mut network), [true, true]);
    network.assert_agree(&[HOST, back]);
    assert!(network.last_finish().unwrap().race.situation().cars[1].progress.distance_m > 300.0);
}

#[test]
fn a_game_that_crashes_gets_its_car_back_before_it_is_missed_and_a_second_window_does_not() {
    let mut network = long_race(8, 0, [call(&["Ada"])]);
    let second_window = network.join(network.guests[1].call.clone());
    assert_eq!(network.guests[second_window].me().name(), "Ada 2");
    assert_eq!(seated(&mut network, second_window), [] as [CarId; 0]);
    network.guests[1].is_running = false;
    let restarted = network.join(network.guests[1].call.clone());
    assert_eq!(seated(&mut network, restarted), [1]);
    assert_eq!(network.guests[second_window].ending, None);
}

#[test]
fn a_frozen_game_carries_on_where_it_was() {
    let mut network = long_race(8, 0, [call(&["Ada"])]);
    network.guests[1].is_running = false;
    network.run(12.0);
    network.guests[1].is_running = true;
    network.run(3.0);
    assert_eq!(drivers_at_the_end(&mut network), [true, true]);
    network.assert_agree(&[HOST, 1]);
}

#[test]
fn a_player_can_step_out_to_the_lobby_and_back_into_their_car() {
    let mut network = long_race(8, 0, [call(&["Ada"]), call(&["Ben"])]);
    network.ask(1, Request::LeaveRace);
    network.ask(2, Request::LeaveRace);
    assert!(!network.guests[1].is_racing());
    network.ask(1, Request::WatchRace);
    assert_eq!(seated(&mut network, 1), [1]);
    assert_eq!(drivers_at_the_end(&mut network), [true, true, false]);
    assert_eq!(network.guests[2].results.len(), 1);
}

#[test]
fn the_lights_wait_only_so_long_for_one_who_never_loads() {
    let mut network = Network::new(options());
    let [host, slow] = [network.host(), network.join(call(&["Ada"]))];
    network.guests[slow].loads = false;
    network.ask(host, Request::Start);
    network.run(14.0);
    assert_eq!(network.guests[host].lobby().stage, Stage::Loading);
    network.within(6.0, |network| network.guests[host].is_racing());
}

#[test]
fn a_race_that_everyone_has_left_is_ended_after_a_minute() {
    let mut network = long_race(8, 0, []);
    network.ask(HOST, Request::LeaveRace);
    network.run(55.0);
    assert!(network.guests[HOST].results.is_empty());
    network.within(10.0, |network| network.guests[HOST].lobby().stage == Stage::Waiting);
}

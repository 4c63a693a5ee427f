//! The lobby, and the races that it leads to.

use std::time::Duration;

use super::network::{Network, call, options, ring};
use crate::net::client::Call;
use crate::net::lobby::{Ballot, ChatLine, Driver, Ending, Notice, Plan, Refusal, Request, Robots, Stage};
use crate::net::server::ServerOptions;
use crate::sim::race::{Forecast, Rules, Session};
use crate::sim::situation::CarStatus;

fn planning(change: impl FnOnce(&mut Plan)) -> Network {
    let mut options = options();
    change(&mut options.plan);
    Network::new(options)
}

#[test]
fn everyone_sees_names_cars_paints_pings_and_ready_marks() {
    let mut network = planning(|plan| plan.cars = vec!["gt".into(), "kart".into()]);
    let [first, second] = ["Ada", "ada"].map(|name| network.join(call(&[name])));
    let wanted = |name, car: &str| Driver { car: car.into(), ..Driver::named(name) };
    network.ask(second, Request::Drivers(vec![wanted("ada", "kart"), wanted("Ben", "truck")]));
    network.ask(second, Request::Ready(true));
    network.run(2.0);
    let seen = &network.guests[first];
    let other = &seen.lobby().members[1];
    assert_eq!(other.drivers, [Driver { name: "ada 2".into(), ..wanted("ada", "kart") }, wanted("Ben", "gt")]);
    assert!(other.is_ready && !seen.me().is_ready);
    assert!(seen.pings.len() == 2 && seen.pings.iter().all(|(_, ping_ms)| *ping_ms <= 50));
    assert_eq!(seen.map.as_deref(), Some(&ring("first", 12)));
}

#[test]
fn chat_is_one_plain_line_and_a_chatterbox_is_held_back_but_stays() {
    let mut network = Network::new(options());
    let [ada, ben] = ["A\u{202e}da\n", "Ben"].map(|name| network.join(call(&[name])));
    network.guests[ben].chat.clear();
    (0..20).for_each(|_| network.guests[ada].client.request(Request::Chat("\u{1b}[2J\n{ $name } <b>".into())));
    network.run(0.2);
    let from = network.guests[ada].id.unwrap();
    let line = ChatLine::Said { from, name: "Ada".into(), text: "[2J { $name } <b>".into() };
    assert_eq!(network.guests[ben].chat.iter().filter(|heard| **heard == line).count(), 5);
    assert!(network.guests[ada].was_told(Notice::ChatTooFast));
    assert_eq!(network.guests[ada].ending, None);
}

#[test]
fn ready_players_race_to_the_flag_with_robots_on_a_lossy_network() {
    let mut network = Network::new(options());
    let guests = ["Ada", "Ben"].map(|name| network.join(call(&[name])));
    guests.iter().for_each(|guest| network.ask(*guest, Request::Ready(true)));
    network.loss_share = 0.1;
    network
        .within(60.0, |network| network.guests.iter().all(|guest| guest.seat.as_ref().is_some_and(|it| !it.is_good)));
    network.assert_agree(&guests);
    let rows = &network.guests[0].results[0].rows;
    assert!(rows.iter().all(|row| row.status == CarStatus::Finished && row.laps == 1));
    assert_eq!(Vec::from_iter(rows.iter().map(|row| row.points)), [25, 18, 15]);
    assert_eq!(rows.iter().filter(|row| row.is_robot).count(), 1);
}

#[test]
fn an_idle_player_holds_up_another_only_where_an_admin_can_start() {
    let mut network = Network::new(options());
    let [ada, ben] = ["Ada", "Ben"].map(|name| network.join(call(&[name])));
    let mut stage_after = |guest, is_ready| {
        network.ask(guest, Request::Ready(is_ready));
        network.guests[ada].lobby().stage
    };
    assert_eq!(stage_after(ada, true), Stage::Starting { in_s: 30 });
    assert_eq!(stage_after(ada, false), Stage::Waiting);
    stage_after(ada, true);
    assert_eq!(stage_after(ben, true), Stage::Starting { in_s: 3 });

    let mut network = Network::new(options());
    let [host, ada] = [network.host(), network.join(call(&["Ada"]))];
    network.ask(ada, Request::Ready(true));
    assert_eq!(network.guests[host].lobby().stage, Stage::Waiting);
}

#[test]
fn the_host_sets_the_race_and_votes_count_only_if_they_allow_it() {
    let mut network = Network::new(options());
    let [host, ada, ben] = [network.host(), network.join(call(&["Ada"])), network.join(call(&["Ben"]))];
    let ballot = Ballot { track: Some("second".into()), laps: Some(4), contact: Some(false), ..Ballot::default() };
    network.ask(ada, Request::Vote(ballot.clone()));
    network.ask(ben, Request::Vote(Ballot { laps: None, weather: Some(Forecast::Rain), ..ballot }));
    network.ask(host, Request::Vote(Ballot { track: Some("first".into()), laps: Some(2), ..Ballot::default() }));
    assert_eq!(network.guests[ada].lobby().plan, options().plan);

    network.ask(host, Request::SetPlan(Plan::new("../elsewhere")));
    assert!(network.guests[host].was_told(Notice::NotOnOffer));
    network.ask(host, Request::SetPlan(Plan { voting: true, laps: 2, robots: Robots::Exactly(2), ..options().plan }));
    network.start_race(host);
    let setup = network.guests[host].setup();
    assert_eq!(setup.track.name, "second");
    assert_eq!(setup.session, Session::Race { laps: 2 }, "a tie goes to the plan");
    assert_eq!(setup.rules, Rules { contact: false, weather: Forecast::Rain, ..Rules::default() });
    assert_eq!(setup.entrants.len(), 5);
}

#[test]
fn points_add_up_through_the_rotation_and_a_new_name_and_end_with_the_evening() {
    let rotation = ["first", "second"].map(|track| Plan { track: track.into(), ..options().plan });
    let mut network = Network::new(ServerOptions { rotation: rotation.into(), ..options() });
    let host = network.host();
    for name in ["Host", "Ada", "Ben"] {
        network.ask(host, Request::Drivers(vec![Driver::named(name)]));
        network.start_race(host);
        network.end_race(host);
        network.assert_agree(&[host]);
    }
    let guest = &network.guests[host];
    assert_eq!(Vec::from_iter(guest.results.iter().map(|results| &results.track)), ["first", "second", "first"]);
    let own_rows = guest.results.iter().flat_map(|results| &results.rows).filter(|row| !row.is_robot);
    let standings = &guest.lobby().standings;
    let own = standings.iter().find(|standing| !standing.is_robot).unwrap();
    assert_eq!((own.name.as_str(), own.points), ("Ben", own_rows.map(|row| row.points).sum()));
    assert_eq!((standings.len(), standings.iter().map(|standing| standing.points).sum()), (3, 3 * (25 + 18 + 15)));

    let mut last = host;
    for (empty_minutes, standings) in [(59, 3), (61, 0)] {
        network.guests[last].client.leave(network.now);
        network.run(1.0);
        network.now += Duration::from_secs(60 * empty_minutes);
        last = network.host();
        assert_eq!(network.guests[last].lobby().standings.len(), standings);
    }
}

#[test]
fn qualifying_sets_the_grid_and_scores_nothing() {
    let mut network = planning(|plan| (plan.qualifying_laps, plan.robots) = (Some(1), Robots::Exactly(3)));
    let host = network.host();
    network.start_race(host);
    assert_eq!(network.guests[host].setup().session, Session::Qualifying { laps: 1 });
    network.within(120.0, |network| !network.guests[host].is_racing());
    network.within(10.0, |network| network.guests[host].is_racing());
    let guest = &network.guests[host];
    let qualifying = &guest.results[0];
    assert!(qualifying.is_qualifying && qualifying.rows.iter().all(|row| row.points == 0));
    assert!(qualifying.rows.is_sorted_by_key(|row| row.best_lap_s.unwrap()));
    assert_eq!(guest.setup().session, Session::Race { laps: 1 });
    let slots = qualifying.rows.iter().map(|row| guest.setup().entrants[row.car].grid_slot);
    assert_eq!(Vec::from_iter(slots), [0, 1, 2, 3]);
}

#[test]
fn a_long_track_and_a_car_that_only_the_host_has_come_whole_through_loss() {
    let mut options = options();
    options.tracks[0].spec = ring("Only mine", 1_000);
    let car = options.cars.iter_mut().find(|car| car.id == "gt").unwrap();
    car.spec.mass_kg += 7.0;
    let expected = (options.tracks[0].spec.clone(), vec![car.spec.clone()]);
    let mut network = Network::new(ServerOptions { once_with: Some(1), ..options });
    network.loss_share = 0.1;
    let ada = network.join(call(&["Ada"]));
    network.within(30.0, |network| network.guests[ada].is_racing());
    let setup = network.guests[ada].setup();
    assert_eq!((setup.track.clone(), setup.cars.clone()), expected);
}

#[test]
fn a_race_that_cannot_be_built_is_called_off_with_its_cause() {
    let mut options = options();
    options.tracks[1].spec.width_m = -1.0;
    let mut network = Network::new(options.clone());
    let host = network.host();
    network.guests[host].client.request(Request::SetPlan(Plan { track: "second".into(), ..options.plan.clone() }));
    network.guests[host].client.request(Request::Start);
    network.ask(host, Request::SetPlan(options.plan));
    let mut chat = network.guests[host].chat.iter();
    assert!(chat.any(|line| matches!(line, ChatLine::Notice(Notice::CannotRace(cause)) if cause.contains("width_m"))));
    network.start_race(host);
}

#[test]
fn a_server_for_one_race_waits_for_its_players_and_then_closes() {
    let mut network = Network::new(ServerOptions { once_with: Some(2), ..options() });
    let spectator = network.join(Call { is_spectator: true, ..call(&["Cy"]) });
    let host = network.host();
    network.run(5.0);
    assert_eq!(network.guests[host].lobby().stage, Stage::Waiting);
    let ada = network.join(call(&["Ada"]));
    network.within(10.0, |network| network.guests[ada].is_racing());
    network.ask(host, Request::EndRace);
    network.within(5.0, |network| network.server.has_closed());
    network.assert_agree(&[spectator, host, ada]);
}

#[test]
fn a_host_who_quits_in_mid_race_says_so_and_earlier_points_stand() {
    let mut network = Network::new(options());
    let [host, ada] = [network.host(), network.join(call(&["Ada"]))];
    network.start_race(host);
    network.end_race(host);
    let earned = network.guests[ada].lobby().standings.clone();
    network.start_race(host);
    network.server.close(network.now);
    assert_eq!(network.ending(ada), Ending::Refused(Refusal::HostQuit));
    let guest = &network.guests[ada];
    assert_eq!(Vec::from_iter(guest.results.iter().map(|results| results.is_complete)), [true, false]);
    assert_eq!(guest.lobby().standings, earned);
    network.within(3.0, |network| network.server.has_closed());
    assert_eq!(network.last_finish().unwrap().standings, earned);
}

#[test]
fn a_request_that_comes_as_the_server_closes_does_not_open_it_again() {
    let mut network = Network::new(options());
    let host = network.host();
    network.run(1.0);
    network.guests[host].client.request(Request::EndRace);
    network.step();
    network.server.close(network.now);
    assert_eq!(network.ending(host), Ending::Refused(Refusal::HostQuit));
    network.within(3.0, |network| network.server.has_closed());
}

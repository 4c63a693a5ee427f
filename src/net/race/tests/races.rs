//! Whatever the network does, everyone ends with the server's race.

use std::sync::Arc;
use std::time::Duration;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::network::Route;
use super::trial::{Hands, Trial, prepared, setup};
use crate::sim::car::{Assists, DriverInput, PitOrder, Setup};
use crate::sim::race::{PreparedRace, RaceSetup, Session};
use crate::sim::situation::{CarId, CarStatus, Command, Event, EventKind, Phase};

const ROBOTS: usize = 1;

fn any_route(random: &mut Pcg64Mcg) -> Route {
    let delay_ms = random.random_range(0.0..=400.0);
    Route { delay_ms, jitter_ms: random.random_range(0.0..=40.0), loss_share: 0.1, repeat_share: 0.05 }
}

/// Seven seconds from the grid, while players drop out, return, freeze, take over robots and come to watch.
/// Only so many of the first computers predict. Returns how many clients saw the end, and how many hits there were.
fn stormy_race(prepared: &Arc<PreparedRace>, seed: u64, predicting: usize) -> [usize; 2] {
    let mut trial = Trial::new(prepared, seed);
    let join = |trial: &mut Trial, cars: &[CarId]| {
        let route = any_route(&mut trial.random);
        let clock_rate = trial.random.random_range(0.995..1.005);
        let predicts = trial.computers.len() < predicting;
        let computer = trial.join(cars, route, Hands::Unsteady);
        computer.clock_rate = clock_rate;
        computer.client.predicts = predicts;
    };
    let players = prepared.setup.entrants.len() - ROBOTS;
    (0..players).for_each(|car| join(&mut trial, &[car]));
    let mut free_cars: Vec<CarId> = (players..players + ROBOTS).collect();
    for _ in 0..14 {
        trial.run(0.5);
        let index = trial.random.random_range(0..trial.computers.len());
        let driven = prepared.setup.entrants.len() - free_cars.len();
        match trial.random.random_range(0..10) {
            0 | 1 if trial.computers.len() > 1 => free_cars.extend(trial.drop_out(index)),
            2 | 3 if driven < players => join(&mut trial, free_cars.pop().as_slice()),
            4 if driven < 32 => join(&mut trial, &free_cars.drain(..free_cars.len().min(1)).collect::<Vec<_>>()),
            5 => trial.computers[index].frozen_until = trial.now + Duration::from_millis(1_200),
            _ => {
                let computer = &mut trial.computers[index];
                computer.cars.iter().for_each(|car| computer.client.command(Command::Reset(*car)));
            }
        }
    }
    trial.finish();
    for computer in &trial.computers {
        assert_eq!(computer.client.figures().resyncs, 0, "seed {seed}");
    }
    let hits = trial.events.iter().filter(|event| matches!(event.kind, EventKind::Hit { .. }));
    [trial.computers.len(), hits.count()]
}

#[test]
fn every_client_ends_on_the_server_s_hash_with_no_resync() {
    for (seed, players) in [2, 3, 5, 8].into_iter().enumerate() {
        stormy_race(&prepared(players, ROBOTS), seed as u64, players);
    }
    stormy_race(&prepared(32, ROBOTS), 4, 1);
}

#[test]
#[ignore = "takes minutes: scripts/online-figures runs it"]
fn a_thousand_races_end_on_the_server_s_hash() {
    let fields: Vec<_> = (2..=32).map(|players| prepared(players, ROBOTS)).collect();
    let mut random = Pcg64Mcg::seed_from_u64(0);
    let mut clients = 0;
    let mut hits = 0;
    for seed in 0..1_000 {
        // Every size is raced, and then the small ones more often, since the cost grows with the square.
        let drawn = (random.random::<f64>().powi(3) * fields.len() as f64) as usize;
        let field = fields.get(seed).unwrap_or(&fields[drawn]);
        let [race_clients, race_hits] = stormy_race(field, seed as u64, usize::from(seed % 2 == 0));
        clients += race_clients;
        hits += race_hits;
    }
    println!("1000 races with {hits} hits: all {clients} clients ended on the server's hash, with no resync");
}

#[test]
fn a_corrupted_state_is_repaired_within_two_seconds() {
    let prepared = prepared(3, 2);
    for seed in 0..5 {
        let mut trial = Trial::of_players(&prepared, seed, Route::POOR, Hands::Autopilot);
        trial.run(4.0 + 0.07 * seed as f64);
        trial.computers[1].client.confirmed_race().apply(Command::Retire(4));
        let began = trial.now;
        assert!(trial.run_until(2.0, |trial| trial.computers[1].client.figures().resyncs == 1));
        println!("repaired in {:?}", trial.now - began);
        trial.run(0.1);
        assert_eq!(trial.computers[1].client.predicted().cars[4].progress.status, CarStatus::Running);
        let hash = trial.finish();
        assert_eq!(trial.computers.iter().map(|computer| computer.client.figures().resyncs).sum::<u32>(), 1);
        assert_eq!(trial.computers[1].race_history(&prepared).1, hash, "its replay is none the worse");
    }
}

#[test]
fn a_race_that_ends_only_at_a_client_is_repaired_too() {
    let mut trial = Trial::of_players(&prepared(2, 0), 1, Route::POOR, Hands::Autopilot);
    trial.run(4.0);
    trial.computers[0].client.confirmed_race().apply(Command::Conclude);
    assert!(!trial.run_until(2.0, |trial| trial.computers[0].client.show().phase == Phase::Over));
    assert_eq!(trial.computers[0].client.figures().resyncs, 1);
    trial.finish();
}

#[test]
fn a_robot_drives_while_a_player_is_away_and_a_late_joiner_has_the_whole_race() {
    let prepared = prepared(2, 2);
    let mut trial = Trial::of_players(&prepared, 1, Route::POOR, Hands::Autopilot);
    let driven = |trial: &Trial| [0, 1, 2, 3].map(|car| trial.server.race().is_driven_by_player(car));
    trial.run(5.0);
    assert_eq!(driven(&trial), [true, true, false, false]);
    trial.drop_out(1);
    let left_at_m = trial.car(1).progress.distance_m;
    trial.run(4.0);
    assert_eq!(driven(&trial), [true, false, false, false]);
    assert!(trial.car(1).progress.distance_m > left_at_m + 50.0);

    let braking = DriverInput { brake: true, never_reverses: true, ..DriverInput::default() };
    let split_screen = trial.join(&[3, 1], Route::POOR, Hands::Off);
    split_screen.client.command(Command::Input(3, braking));
    split_screen.client.command(Command::Assists(3, Assists::all(false)));
    split_screen.client.command(Command::Autopilot(1, true));
    trial.join(&[], Route::POOR, Hands::Off);
    trial.run(7.0);
    assert_eq!(driven(&trial), [true, true, false, true]);
    assert_eq!(trial.car(3).assists, Assists::all(false));
    assert!(trial.car(3).motion.speed_mps() < 1.0 && trial.car(1).progress.distance_m > left_at_m + 150.0);
    let hash = trial.finish();
    trial.computers.iter_mut().for_each(|computer| assert_eq!(computer.race_history(&prepared).1, hash));
}

#[test]
fn orders_are_carried_out_once_and_in_order() {
    let prepared = prepared(2, 0);
    let route = Route { delay_ms: 120.0, jitter_ms: 60.0, loss_share: 0.3, repeat_share: 0.3 };
    let mut trial = Trial::of_players(&prepared, 1, route, Hands::Unsteady);
    let mut given = Vec::new();
    for turn in 0..120 {
        let share = f64::from(turn) / 120.0;
        let order = match turn % 6 {
            0 => Command::ShiftUp(0),
            1 => Command::PitOrder(0, PitOrder { fill_to_share: share, ..PitOrder::default() }),
            2 => Command::Setup(0, Setup { wing: share, ..Setup::default() }),
            3 => Command::Assists(0, Assists::all(turn % 12 == 3)),
            4 => Command::ShiftDown(0),
            _ => Command::Reset(0),
        };
        given.push(if turn == 119 { Command::Retire(0) } else { order });
        trial.computers[0].client.command(given[turn as usize]);
        // Half of them come in one burst, which is more than may be sent at once.
        trial.run(if turn < 60 { 0.08 } else { 0.0 });
    }
    trial.computers[0].client.command(Command::Retire(1));
    trial.run(8.0);
    trial.finish();
    let (mut raced, _) = trial.computers[1].race_history(&prepared);
    raced.retain(|command| crate::net::race::frame::ordered_car(*command).is_some());
    assert_eq!(raced, given);
}

#[test]
fn each_event_comes_once_and_what_counts_is_the_server_s() {
    let prepared = PreparedRace::prepare(RaceSetup { session: Session::Race { laps: 1 }, ..setup("thimble", 3, 1) });
    let mut trial = Trial::of_players(&prepared.unwrap(), 2, Route::POOR, Hands::Autopilot);
    trial.computers[2].hands = Hands::Unsteady;
    trial.computers[2].client.command(Command::Autopilot(2, false));
    let is_flagged = |trial: &mut Trial| (0..2).all(|car| trial.car(car).progress.status == CarStatus::Finished);
    assert!(trial.run_until(120.0, is_flagged));
    trial.finish();
    let end = trial.server.race().situation().clone();
    let of_kind = |events: &[Event], is_wanted: fn(&EventKind) -> bool| -> Vec<Event> {
        events.iter().filter(|event| event.tick <= end.tick && is_wanted(&event.kind)).copied().collect()
    };
    for computer in &mut trial.computers {
        let exact = |kind: &EventKind| {
            use EventKind::{Finished, Green, Lap, Light, Over, Penalty, Sector};
            matches!(kind, Light(_) | Green | Sector { .. } | Lap { .. } | Penalty { .. } | Finished { .. } | Over)
        };
        assert_eq!(of_kind(&computer.events, exact), of_kind(&trial.events, exact));
        // A guess may play a shift or a hit that never was, but each is simulated about ten times.
        let noisy = |kind: &EventKind| matches!(kind, EventKind::Shift { .. } | EventKind::Hit { .. });
        let played = of_kind(&computer.events, noisy).len();
        let happened = of_kind(&trial.events, noisy).len();
        assert!(happened > 20 && (happened..happened * 5 / 4).contains(&played), "{played} of {happened}");
        let shown = computer.client.show();
        assert_eq!((shown.phase, &shown.standings), (Phase::Over, &end.standings));
        assert!(shown.cars.iter().zip(&end.cars).all(|(car, raced)| car.progress.total_s == raced.progress.total_s));
    }
}

//! What delay and loss cost the players.

use std::time::Duration;

use super::network::Route;
use super::trial::{Hands, STEP, Trial, prepared, setup};
use crate::base::time::ticks;
use crate::sim::car::DriverInput;
use crate::sim::race::PreparedRace;
use crate::sim::situation::Command;

/// Runs on, and returns the most that any client received, in kB/s.
fn received_kb_per_s(trial: &mut Trial, seconds: f64) -> f64 {
    trial.computers.iter_mut().for_each(|computer| computer.down.wire_bytes = 0);
    trial.run(seconds);
    trial.computers.iter().map(|computer| computer.down.wire_bytes).max().unwrap() as f64 / 1e3 / seconds
}

/// The worst client's correction, share of late inputs and kB/s, among eight autopilots on a poor route.
fn eight_autopilots(track: &str, seed: u64, seconds: f64) -> [f64; 3] {
    let prepared = PreparedRace::prepare(setup(track, 8, 0)).unwrap();
    let mut trial = Trial::of_players(&prepared, seed, Route::POOR, Hands::Autopilot);
    let kb_per_s = received_kb_per_s(&mut trial, seconds);
    assert!((0..8).all(|car| trial.car(car).progress.distance_m > 10.0 * (seconds - 10.0)), "they must really race");
    let figures: Vec<_> = trial.computers.iter().map(|computer| computer.client.figures()).collect();
    for figures in &figures {
        assert!((130.0..170.0).contains(&figures.ping_ms) && figures.loss_share < 0.08, "{figures:?}");
    }
    let correction_m = figures.iter().map(|figures| figures.correction_p99_m).fold(0.0, f64::max);
    [correction_m, figures.iter().map(|figures| figures.late_input_share).fold(0.0, f64::max), kb_per_s]
}

fn noisy_kb_per_s(players: usize, hands: Hands, seconds: f64) -> f64 {
    let mut trial = Trial::of_players(&prepared(players, 0), 1, Route::POOR, hands);
    trial.computers.iter_mut().for_each(|computer| computer.client.predicts = false);
    trial.run(1.0);
    received_kb_per_s(&mut trial, seconds)
}

#[test]
fn eight_players_on_a_poor_route_are_corrected_little() {
    let [correction_m, late_share, kb_per_s] = eight_autopilots("kestrel", 1, 25.0);
    assert!(correction_m > 0.0 && correction_m <= 0.3, "{correction_m}");
    assert!(late_share < 0.02, "{late_share}");
    assert!(kb_per_s <= 12.0, "{kb_per_s}");
}

#[test]
fn even_noise_on_every_axis_keeps_within_the_bandwidth() {
    for (players, most_kb_per_s) in [(8, 12.0), (32, 30.0)] {
        let kb_per_s = noisy_kb_per_s(players, Hands::Noise, 3.0);
        assert!(kb_per_s <= most_kb_per_s, "{kb_per_s} with {players}");
    }
}

#[test]
#[ignore = "prints figures: scripts/online-figures runs it"]
fn figures_of_a_poor_route() {
    for (seed, track) in ["kestrel", "thimble", "old-quay", "larkfield", "dust-devil"].into_iter().enumerate() {
        let [correction_m, late_share, kb_per_s] = eight_autopilots(track, seed as u64, 90.0);
        println!("{track}: correction_p99_m {correction_m:.3}, late_input_share {late_share:.4}, {kb_per_s:.1} kB/s");
    }
    for players in [8, 32] {
        let [unsteady, noise] = [Hands::Unsteady, Hands::Noise].map(|hands| noisy_kb_per_s(players, hands, 10.0));
        println!("{players} players: {unsteady:.1} kB/s with unsteady hands, {noise:.1} kB/s with noise");
    }
}

#[test]
fn a_car_answers_within_16_ms_at_any_ping() {
    let prepared = prepared(1, 1);
    for round_trip_ms in [0.0, 150.0, 1_000.0] {
        let mut trial = Trial::of_players(&prepared, 1, Route::clean(round_trip_ms), Hands::Off);
        trial.run(5.0);
        for turn in 0..20 {
            let handbrake = turn % 2 == 0;
            trial.run(0.02 + STEP.as_secs_f64() * f64::from(turn % 7));
            trial.computers[0].client.command(Command::Input(0, DriverInput { handbrake, ..DriverInput::default() }));
            let answers = |trial: &mut Trial| trial.computers[0].client.show().cars[0].controls.handbrake == handbrake;
            assert!(trial.run_until(0.016, answers), "turn {turn} at {round_trip_ms} ms");
        }
    }
}

#[test]
fn a_tap_between_two_frames_counts() {
    let mut trial = Trial::of_players(&prepared(1, 0), 1, Route::clean(50.0), Hands::Off);
    trial.run(1.0);
    for handbrake in [true, false] {
        trial.computers[0].client.command(Command::Input(0, DriverInput { handbrake, ..DriverInput::default() }));
    }
    assert!(trial.run_until(0.2, |trial| trial.car(0).controls.handbrake));
    assert!(trial.run_until(0.2, |trial| !trial.car(0).controls.handbrake));
}

#[test]
fn a_slow_or_frozen_player_harms_nobody_else_and_is_a_ghost_until_they_recover() {
    let prepared = prepared(4, 0);
    let mut trial = Trial::new(&prepared, 1);
    for (car, round_trip_ms) in [60.0, 60.0, 1_000.0, 60.0].into_iter().enumerate() {
        trial.join(&[car], Route::clean(round_trip_ms), Hands::Autopilot);
    }
    let ghosts = |trial: &Trial| [0, 1, 2, 3].map(|car| trial.car(car).lagging && trial.car(car).intangible);
    let run_at_full_pace = |trial: &mut Trial, seconds: u32| {
        let present = |trial: &Trial| {
            [trial.server.race().situation(), trial.computers[0].client.predicted()].map(|situation| situation.tick)
        };
        for _ in 0..seconds * 10 {
            let before = present(trial);
            trial.run(0.1);
            assert!(present(trial).iter().zip(before).all(|(now, before)| (now - before).abs_diff(ticks(0.1)) <= 1));
        }
    };
    trial.run(4.0);
    assert_eq!(ghosts(&trial), [false, false, true, false]);

    trial.computers[3].frozen_until = trial.now + Duration::from_secs(6);
    run_at_full_pace(&mut trial, 5);
    assert_eq!(ghosts(&trial), [false, false, true, true]);
    assert!(!trial.server.race().is_driven_by_player(3) && trial.car(3).motion.speed_mps() > 10.0);

    trial.computers[2].up.route = Route::clean(60.0);
    trial.computers[2].down.route = Route::clean(60.0);
    run_at_full_pace(&mut trial, 8);
    assert!((0..4).all(|car| !trial.car(car).lagging && trial.server.race().is_driven_by_player(car)));
    trial.finish();
    for computer in &trial.computers[..2] {
        assert_eq!(computer.client.figures().late_input_share, 0.0);
    }
    assert!(trial.computers.iter().all(|computer| computer.client.figures().resyncs == 0));
}

#[test]
fn a_stalled_stream_neither_stops_the_shown_race_nor_is_caught_up_in_one_go() {
    let mut trial = Trial::of_players(&prepared(2, 0), 1, Route::clean(60.0), Hands::Autopilot);
    trial.run(5.0);
    // One slow packet holds up all that follows it on the stream.
    trial.computers[0].down.route = Route::clean(4_000.0);
    trial.run(0.02);
    trial.computers[0].down.route = Route::clean(60.0);
    let present = |trial: &Trial| {
        let client = &trial.computers[0].client;
        (client.predicted().tick, client.figures().confirmed_tick)
    };
    let mut deepest = 0;
    for _ in 0..700 {
        let (predicted_before, confirmed_before) = present(&trial);
        trial.step();
        let (predicted, confirmed) = present(&trial);
        assert!((1..=3).contains(&(predicted - predicted_before)));
        assert!(confirmed - confirmed_before <= ticks(0.16));
        deepest = deepest.max(predicted - confirmed);
    }
    let (predicted, confirmed) = present(&trial);
    assert!(deepest > ticks(1.9) && predicted - confirmed < ticks(0.2), "{deepest}, {predicted}, {confirmed}");
    trial.finish();
    assert_eq!(trial.computers[0].client.figures().late_input_share, 0.0);
}

#[test]
fn the_lead_follows_a_drifting_clock() {
    let mut trial = Trial::of_players(&prepared(2, 0), 1, Route::clean(100.0), Hands::Off);
    trial.computers[0].clock_rate = 0.995;
    trial.computers[1].clock_rate = 1.005;
    trial.run(60.0);
    for computer in &trial.computers {
        let lead = computer.client.predicted().tick - trial.server.race().situation().tick;
        assert!((ticks(0.05)..ticks(0.1)).contains(&lead), "{lead}");
        assert_eq!(computer.client.figures().late_input_share, 0.0);
    }
}

#[test]
fn a_correction_moves_the_drawn_car_smoothly_and_the_raced_one_at_once() {
    let mut trial = Trial::of_players(&prepared(2, 0), 1, Route::clean(400.0), Hands::Off);
    let press = |trial: &mut Trial, input| trial.computers[1].client.command(Command::Input(1, input));
    press(&mut trial, DriverInput { accelerate: true, ..DriverInput::default() });
    trial.run(8.0);
    press(&mut trial, DriverInput { brake: true, ..DriverInput::default() });
    let mut jumps_m = [0.0_f64; 2];
    let mut last = None;
    trial.run_until(1.5, |trial| {
        let client = &mut trial.computers[0].client;
        let tick = client.predicted().tick;
        let motions = [client.predicted().cars[1].motion, client.show().cars[1].motion];
        if let Some((last_tick, last_motions)) = last.replace((tick, motions)) {
            for ((jump_m, now), before) in jumps_m.iter_mut().zip(motions).zip(last_motions) {
                let expected = before.position + before.velocity * crate::base::time::seconds(tick - last_tick);
                *jump_m = jump_m.max(now.position.distance(expected));
            }
        }
        false
    });
    let [raced_m, drawn_m] = jumps_m;
    assert!(raced_m > 0.5 && drawn_m < raced_m / 10.0, "{jumps_m:?}");
    let client = &mut trial.computers[0].client;
    assert!(client.predicted().cars[1].motion.position.distance(client.show().cars[1].motion.position) < 0.01);
}

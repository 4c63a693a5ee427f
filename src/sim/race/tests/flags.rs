//! Yellow flags, and passes with and without them.

use super::staging::{STAGE_M, stage};
use super::*;

const PARKED: [f64; 2] = [0.0, 0.0];

fn passes(trial: &Trial) -> Vec<[CarId; 2]> {
    let pass =
        |event: &Event| if let EventKind::Passed { car, other } = event.kind { Some([car, other]) } else { None };
    trial.events.iter().filter_map(pass).collect()
}

#[test]
fn a_standing_car_is_flagged_to_those_coming_up_to_it_until_it_drives_on() {
    let mut trial = stage(2);
    trial.line_up(&[[400.0, 3.0, 0.0], [0.0, -3.0, 30.0]]);
    let flags = |trial: &Trial| (trial.progress(0).hazard, trial.progress(1).yellow_flag);
    trial.act(8.0, &[PARKED, [30.0, 0.0]]);
    assert_eq!(flags(&trial), (true, false), "160 m before it");
    trial.act(2.0, &[PARKED, [30.0, 0.0]]);
    assert_eq!(flags(&trial), (true, true));
    trial.act(1.0, &[PARKED, [15.0, 0.0]]);
    assert_eq!(flags(&trial), (true, true), "slowing doesn't take the flag away");
    trial.act(4.5, &[PARKED, [30.0, 0.0]]);
    assert_eq!(flags(&trial), (true, false), "past it");
    trial.act(1.5, &[[20.0, 0.0], [30.0, 0.0]]);
    assert_eq!(flags(&trial), (false, false));
    assert_eq!(trial.count(|kind| matches!(kind, EventKind::YellowFlag { .. })), 1);
    assert!(passes(&trial).is_empty() && trial.penalties().is_empty());
}

#[test]
fn a_flag_reaches_back_across_the_line_and_a_wreck_is_cleared() {
    let mut trial = Trial::started(setup(2, 0, 3));
    trial.put(0, [20.0, 0.0], 0.0, 0.0);
    trial.race.apply(Command::Retire(0));
    trial.run(1.0);
    assert!(trial.progress(1).distance_m < 0.0 && trial.progress(1).yellow_flag);
    trial.run(20.0);
    assert!(!trial.progress(0).hazard && !trial.progress(1).yellow_flag);
}

#[test]
fn a_start_a_pit_stop_and_a_car_far_off_the_road_bring_out_no_flag() {
    let mut trial = Trial::started(setup(0, 1, 3));
    trial.car_mut(0).condition.fuel_l = 1.7 * trial.prepared.fuel_per_lap_l(0);
    assert!(!trial.run_until(100.0, |trial| trial.progress(0).hazard));
    assert_eq!(trial.car(0).pit.stops, 1);

    let mut trial = Trial::started(RaceSetup { track: TrackSpec { runoff_m: 20.0, ..circuit() }, ..setup(1, 0, 3) });
    trial.put(0, [400.0, -21.0], 0.0, 0.0);
    assert!(!trial.run_until(10.0, |trial| trial.progress(0).hazard));
}

#[test]
fn a_spin_is_announced_once_and_flagged_at_once() {
    let mut trial = Trial::started(setup(0, 1, 1));
    trial.run(5.0);
    trial.car_mut(0).motion.yaw_rate_rps = 7.0;
    assert!(trial.run_until(1.0, |trial| trial.progress(0).hazard));
    assert!(trial.run_until(20.0, |trial| !trial.progress(0).hazard));
    assert_eq!(trial.count(|kind| *kind == EventKind::Spun { car: 0 }), 1);
}

#[test]
fn a_pass_counts_once_it_is_held_and_a_nose_ahead_for_a_moment_does_not() {
    let mut trial = stage(2);
    trial.line_up(&[[1.0, 3.0, 30.0], [0.0, -3.0, 30.0]]);
    for speed_mps in [34.0, 26.0, 34.0, 26.0] {
        trial.act(0.5, &[[30.0, 0.0], [speed_mps, 0.0]]);
        assert_eq!(trial.progress(1).position, if speed_mps > 30.0 { 1 } else { 2 });
    }
    trial.act(2.0, &[[30.0, 0.0]; 2]);
    assert!(passes(&trial).is_empty());
    trial.act(3.0, &[[30.0, 0.0], [34.0, 0.0]]);
    trial.act(6.0, &[[34.0, 0.0], [30.0, 0.0]]);
    assert_eq!(passes(&trial), [[1, 0], [0, 1]]);
}

#[test]
fn a_place_lost_in_the_pits_is_no_pass() {
    let mut trial = Trial::started(setup(0, 2, 3));
    trial.put(0, [200.0, 0.0], 0.0, 15.0);
    trial.car_mut(0).condition.fuel_l = 1.5 * trial.prepared.fuel_per_lap_l(0);
    trial.run(3.0);
    trial.events.clear();
    assert!(trial.run_until(90.0, |trial| trial.car(0).pit.stops == 1));
    trial.run(10.0);
    assert_eq!(trial.progress(1).position, 1);
    assert!(passes(&trial).is_empty());
}

/// Car 2 stands beside the road. Car 1 starts `behind_m` after car 0, and is at each speed for 3 s from the flag.
fn race_past_a_hazard(trial: &mut Trial, behind_m: f64, rival_mps: f64, speeds_mps: [f64; 3]) {
    trial.line_up(&[[behind_m, 0.0, 50.0], [0.0, -3.5, 50.0], [600.0, 5.0, 0.0]]);
    while !trial.progress(1).yellow_flag {
        trial.act(0.02, &[[50.0, 0.0], [50.0, 0.0], PARKED]);
        assert!(trial.progress(1).distance_m < STAGE_M + 600.0);
    }
    for speed_mps in speeds_mps {
        assert!(!trial.act(3.0, &[[rival_mps, 0.0], [speed_mps, 0.0], PARKED]));
    }
}

#[test]
fn passing_a_healthy_car_under_yellow_is_a_warning_and_then_costs_time() {
    let mut trial = stage(3);
    for _ in 0..2 {
        race_past_a_hazard(&mut trial, 12.0, 45.0, [50.0; 3]);
    }
    let offence = Offence::PassedUnderYellow;
    assert_eq!(trial.penalties(), [(offence, Penalty::Warning), (offence, Penalty::Seconds(5.0))]);
    assert_eq!(trial.progress(1).penalty_s, 5.0);
}

#[test]
fn a_pass_under_yellow_is_forgiven_if_it_was_under_way_is_given_back_or_is_of_an_ailing_car() {
    for (behind_m, rival_mps, speeds_mps) in
        [(4.0, 45.0, [50.0; 3]), (8.0, 45.0, [49.5, 41.0, 45.0]), (50.0, 25.0, [50.0; 3])]
    {
        let mut trial = stage(3);
        race_past_a_hazard(&mut trial, behind_m, rival_mps, speeds_mps);
        assert!(passes(&trial).contains(&[1, 0]), "from {behind_m} m");
        assert!(trial.penalties().is_empty(), "from {behind_m} m");
    }
}

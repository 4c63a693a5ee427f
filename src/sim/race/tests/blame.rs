//! Staged hits, and whom the stewards blame.

use super::staging::{stage, stage_with};
use super::*;

/// Each act is a time, and the cars' velocities for it. The last must end in a hit.
fn scene(cars: &[[f64; 3]], acts: &[(f64, &[[f64; 2]])]) -> Trial {
    let mut trial = stage(cars.len());
    trial.line_up(cars);
    let hits: Vec<bool> = acts.iter().map(|(seconds, velocities_mps)| trial.act(*seconds, velocities_mps)).collect();
    assert_eq!(hits.iter().position(|hit| *hit), Some(acts.len() - 1));
    trial
}

fn blamed(trial: &Trial) -> Vec<CarId> {
    let culprit = |event: &Event| if let EventKind::Blamed { car, .. } = event.kind { Some(car) } else { None };
    let culprits: Vec<CarId> = trial.events.iter().filter_map(culprit).collect();
    for id in trial.race.state.car_ids() {
        assert_eq!(trial.progress(id).contacts_at_fault as usize, culprits.iter().filter(|car| **car == id).count());
    }
    culprits
}

const NOBODY: [CarId; 0] = [];

#[test]
fn running_into_the_back_of_a_car_is_blamed_and_costs_time_only_when_hard() {
    for (closing_mps, penalty_s) in [(3.0, 0.0), (9.0, 5.0), (20.0, 10.0)] {
        let cars = [[5.0 + 1.5 * closing_mps, 0.0, 30.0], [0.0, 0.0, 30.0]];
        let trial = scene(&cars, &[(3.0, &[[30.0, 0.0], [30.0 + closing_mps, 0.0]])]);
        assert_eq!(trial.count(|kind| *kind == EventKind::Blamed { car: 1, victim: 0 }), 1);
        assert_eq!(blamed(&trial), [1]);
        assert_eq!([0, 1].map(|id| trial.progress(id).penalty_s), [0.0, penalty_s]);
        assert!(trial.penalties().iter().all(|(offence, _)| *offence == Offence::Collision));
    }
}

#[test]
fn a_robot_is_judged_as_a_person_is_and_blame_needs_no_penalties() {
    for penalties in [true, false] {
        let mut trial = stage_with(RaceSetup { rules: Rules { penalties, ..Rules::default() }, ..setup(1, 1, 3) });
        trial.line_up(&[[20.0, 0.0, 30.0], [0.0, 0.0, 40.0]]);
        assert!(trial.act(3.0, &[[30.0, 0.0], [40.0, 0.0]]));
        assert_eq!(blamed(&trial), [1]);
        assert_eq!(trial.progress(1).penalty_s, if penalties { 5.0 } else { 0.0 });
    }
}

#[test]
fn side_by_side_the_car_that_moves_over_is_blamed_and_neither_if_both_do() {
    let cars = [[1.0, 2.0, 30.0], [0.0, -2.0, 30.0]];
    for (first_mps, second_mps, culprits) in [(-2.5, 0.0, &[0][..]), (0.0, 2.5, &[1]), (-1.5, 1.5, &[])] {
        let trial = scene(&cars, &[(1.0, &[[30.0, 0.0]; 2]), (2.0, &[[30.0, first_mps], [30.0, second_mps]])]);
        assert_eq!(blamed(&trial), culprits);
        assert!(trial.penalties().is_empty());
    }
}

#[test]
fn a_late_lunge_is_the_fault_of_the_car_that_makes_it() {
    let cars = [[20.0, 1.5, 25.0], [0.0, -1.5, 35.0]];
    let trial = scene(&cars, &[(1.45, &[[25.0, 0.0], [35.0, 0.0]]), (1.0, &[[25.0, -1.5], [35.0, 1.5]])]);
    assert_eq!(blamed(&trial), [1]);
}

#[test]
fn swerving_into_the_path_of_a_faster_car_is_blamed() {
    let cars = [[20.0, 0.0, 30.0], [0.0, 3.5, 38.0]];
    let trial = scene(&cars, &[(1.3, &[[30.0, 0.0], [38.0, 0.0]]), (2.0, &[[30.0, 4.0], [38.0, 0.0]])]);
    assert_eq!(blamed(&trial), [0]);
}

#[test]
fn a_brake_test_is_blamed_but_braking_for_a_car_ahead_is_not() {
    for (third_m, culprits) in [(600.0, &[0][..]), (70.0, &NOBODY)] {
        let mut trial = stage(3);
        trial.line_up(&[[9.0, 0.0, 40.0], [0.0, 0.0, 40.0], [third_m, 0.0, 40.0]]);
        assert!(!trial.act(1.0, &[[40.0, 0.0]; 3]));
        let mut speeds_mps = (1..15).map(|tenths| 40.0 - f64::from(tenths));
        assert!(speeds_mps.any(|speed_mps| trial.act(0.1, &[[speed_mps, 0.0], [40.0, 0.0], [40.0, 0.0]])));
        assert_eq!(blamed(&trial), culprits);
    }
}

#[test]
fn rejoining_into_traffic_is_blamed() {
    let trial = scene(&[[40.0, -8.5, 10.0], [0.0, -3.0, 30.0]], &[(3.0, &[[10.0, 2.5], [30.0, 0.0]])]);
    assert_eq!(blamed(&trial), [0]);
}

#[test]
fn driving_against_the_traffic_is_blamed() {
    let trial = scene(&[[50.0, 0.0, 0.0], [0.0, 0.0, 20.0]], &[(3.0, &[[-8.0, 0.0], [20.0, 0.0]])]);
    assert_eq!(blamed(&trial), [0]);
}

#[test]
fn a_car_that_is_knocked_into_another_is_not_blamed() {
    let cars = [[26.0, 0.0, 20.0], [20.0, 0.0, 20.0], [0.0, 0.0, 32.0]];
    let mut trial = scene(&cars, &[(3.0, &[[20.0, 0.0], [20.0, 0.0], [32.0, 0.0]])]);
    assert!(trial.run_until(1.0, |trial| trial.progress(0).contacts > 0));
    assert_eq!(blamed(&trial), [2]);
}

#[test]
fn hitting_a_car_that_has_just_spun_is_nobodys_fault() {
    let mut trial = stage(2);
    trial.line_up(&[[10.0, 0.0, 30.0], [0.0, 0.0, 30.0]]);
    trial.act(1.0, &[[30.0, 0.0]; 2]);
    trial.car_mut(0).motion.yaw_rate_rps = 7.0;
    trial.press(1, ACCELERATE);
    assert!(trial.run_until(3.0, |trial| trial.progress(1).contacts > 0));
    assert_eq!(trial.count(|kind| *kind == EventKind::Spun { car: 0 }), 1);
    assert_eq!(blamed(&trial), NOBODY);
}

#[test]
fn hitting_a_standing_car_after_a_long_yellow_flag_is_blamed() {
    let trial = scene(&[[220.0, 0.0, 0.0], [0.0, 0.0, 20.0]], &[(12.0, &[[0.0, 0.0], [20.0, 0.0]])]);
    assert_eq!(blamed(&trial), [1]);
}

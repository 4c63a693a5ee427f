//! Robots in trouble and in traffic.

use std::f64::consts::TAU;

use super::*;
use crate::sim::situation::CarStatus;
use crate::sim::track::Side;

#[test]
fn a_full_grid_gets_through_the_first_corner_on_any_seed() {
    for seed in 0..20 {
        let lineup = Lineup { robots: 20, grid: GridOrder::Random, ..Lineup::default() };
        let mut trial = Trial::started(RaceSetup { entrants: lineup.entrants(seed), seed, ..setup(0, 20, 3) });
        assert!(trial.run_until(40.0, |trial| (0..20).all(|id| trial.progress(id).distance_m > 380.0)), "seed {seed}");
        assert!(
            (0..20).all(|id| trial.progress(id).status == CarStatus::Running && trial.car(id).condition.damage < 0.05)
        );
    }
}

/// Parks the players' cars, each at an offset and angle, and has robots drive past.
fn pass_parked(prepared: &Arc<PreparedRace>, distance_m: f64, parked: &[(f64, f64)]) {
    let mut trial = Trial::of(prepared).after_green();
    for (id, &(offset_m, turn_rad)) in parked.iter().enumerate() {
        trial.put(id, [distance_m, offset_m], turn_rad, 0.0);
    }
    let robots = parked.len()..prepared.setup.entrants.len();
    let passed =
        trial.run_until(120.0, |trial| robots.clone().all(|id| trial.progress(id).distance_m > distance_m + 60.0));
    assert!(passed, "someone is stuck at {distance_m} m");
    for id in robots {
        assert_eq!((trial.progress(id).contacts, trial.progress(id).resets), (0, 0), "car {id} at {distance_m} m");
    }
}

#[test]
fn every_robot_passes_a_car_parked_on_the_line() {
    let prepared = PreparedRace::prepare(setup(1, 8, 3)).unwrap();
    for (index, distance_m) in (40..1500).step_by(125).map(f64::from).enumerate() {
        let on_line_m = prepared.plan_of(0).offsets_m[prepared.track.place_at(distance_m, 0.0).section];
        pass_parked(&prepared, distance_m, &[(on_line_m, [0.0, 1.4][index % 2])]);
    }
}

#[test]
fn robots_take_to_the_verge_when_the_road_is_blocked() {
    let prepared = PreparedRace::prepare(setup(3, 4, 3)).unwrap();
    pass_parked(&prepared, 1000.0, &[(-4.7, 1.57), (0.0, 1.57), (4.7, 1.57)]);
}

#[test]
fn robots_get_round_a_car_that_stalls_on_pole() {
    let mut setup = setup(1, 9, 3);
    setup.entrants.iter_mut().enumerate().for_each(|(id, entrant)| entrant.grid_slot = id);
    let prepared = PreparedRace::prepare(setup).unwrap();
    let pole = prepared.track.grid_slot(0);
    pass_parked(&prepared, pole.distance_m, &[(pole.offset_m, 0.0)]);
}

#[test]
fn a_robot_against_a_wall_at_any_heading_is_racing_within_ten_seconds() {
    for runoff_m in [1.0, 12.0] {
        let prepared =
            PreparedRace::prepare(RaceSetup { track: TrackSpec { runoff_m, ..circuit() }, ..setup(0, 1, 3) }).unwrap();
        for (side, eighth) in Side::BOTH.into_iter().flat_map(|side| (0..8).map(move |eighth| (side, eighth))) {
            let mut trial = Trial::of(&prepared).after_green();
            let turn_rad = f64::from(eighth) * TAU / 8.0;
            let size_m = prepared.model_of(0).half_size_m;
            let reach_m = size_m.dot(DVec2::new(turn_rad.sin(), turn_rad.cos()).abs());
            let offset_m = (prepared.track.section_at(950.0).edge(side).barrier_m - reach_m - 0.05) * side.sign();
            trial.put(0, [950.0, offset_m], turn_rad, 0.0);
            let racing = trial.run_until(10.0, |trial| {
                let car = trial.car(0);
                let section = &prepared.track.sections[trial.car(0).place.section];
                section.off_road_m(car.place.offset_m) < 0.0 && car.motion.velocity.dot(section.forward) > 10.0
            });
            assert!(racing && trial.progress(0).resets == 0, "{runoff_m} m of run-off, {side:?}, heading {eighth}");
        }
    }
}

#[test]
fn a_robot_recovers_from_a_spin_at_speed() {
    let mut trial = Trial::started(setup(0, 1, 1));
    trial.run(5.0);
    trial.car_mut(0).motion.yaw_rate_rps = 7.0;
    assert!(trial.run_until(3.0, |trial| trial.car(0).motion.forward.x < 0.0));
    trial.finish();
    assert_eq!((trial.progress(0).status, trial.progress(0).resets), (CarStatus::Finished, 0));
}

#[test]
fn a_robot_waits_on_the_verge_for_traffic_to_pass() {
    let mut trial = Trial::started(setup(0, 2, 3));
    trial.put(0, [1000.0, 9.0], 0.0, 3.0);
    trial.put(1, [930.0, 0.0], 0.0, 35.0);
    assert!(trial.run_until(10.0, |trial| trial.car(0).place.offset_m < 6.0));
    assert!(trial.progress(1).distance_m > trial.progress(0).distance_m);
    assert_eq!(trial.progress(0).contacts, 0);
}

#[test]
fn lap_time_falls_steadily_with_skill() {
    let best_s = |skill: f64| {
        let mut setup = setup(0, 1, 4);
        setup.entrants[0].character.skill = skill;
        let mut trial = Trial::started(setup);
        trial.finish();
        trial.progress(0).best_lap.unwrap().time_s
    };
    let times_s = [0.0, 25.0, 50.0, 75.0, 100.0].map(best_s);
    assert!(times_s.windows(2).all(|pair| (1.03..1.11).contains(&(pair[0] / pair[1]))), "{times_s:?}");
}

#[test]
fn a_quick_robot_comes_through_a_slower_field_without_harm() {
    let mut setup = setup(0, 5, 5);
    setup.entrants.iter_mut().enumerate().for_each(|(id, entrant)| entrant.grid_slot = 4 - id);
    let mut trial = Trial::started(setup);
    trial.finish();
    assert!(trial.progress(0).position <= 2);
    assert!((0..5).all(|id| trial.car(id).condition.damage < 0.05 && trial.progress(id).penalty_s == 0.0));
}

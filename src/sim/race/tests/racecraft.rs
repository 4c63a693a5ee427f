//! Robots that race each other, and what they may know.

use super::*;
use crate::sim::robot::{Character, Strengths};
use crate::sim::situation::CarStatus;

fn pair(ahead: Character, behind: Character, laps: u32) -> RaceSetup {
    let mut setup = setup(0, 2, laps);
    setup.entrants[0].character = ahead;
    setup.entrants[1].character = behind;
    setup
}

fn at_skill(skill: f64) -> Character {
    Character { skill, ..Character::default() }
}

#[test]
fn a_robot_decides_the_same_whatever_is_hidden_in_its_rivals() {
    let mut trial = Trial::started(setup(0, 6, 3));
    let mut disguised = trial.prepared.setup.clone();
    for entrant in disguised.entrants.iter_mut().filter(|entrant| entrant.grid_slot != 3) {
        entrant.player = Some(Assists::all(false));
        entrant.character = at_skill(Character::LEAST_SKILL);
    }
    let disguised = PreparedRace::prepare(disguised).unwrap();
    for _ in 0..600 {
        trial.run(0.1);
        let state = trial.race.state();
        let mut situation = state.situation.clone();
        for (_, car) in situation.cars.iter_mut().enumerate().filter(|(id, _)| *id != 3) {
            car.controls = Default::default();
            car.assists = Assists::all(false);
            car.condition.grip_share = 0.1;
            car.condition.power_share = 0.1;
            car.condition.fuel_l = 0.0;
            car.condition.tyre_wear = [1.0; 4];
        }
        let mut robots = [state.robots[3].clone(), state.robots[3].clone()];
        trial.prepared.think(&mut robots[0], &state.situation);
        disguised.think(&mut robots[1], &situation);
        assert_eq!(robots[0], robots[1]);
    }
}

#[test]
fn a_robot_has_a_go_at_an_equal_car() {
    let mut trial = Trial::started(pair(at_skill(70.0), at_skill(70.0), 8));
    trial.put(0, [-190.0, 0.0], 0.0, 35.0);
    trial.put(1, [-201.0, 0.0], 0.0, 35.0);
    let is_alongside = |trial: &Trial| (trial.progress(0).distance_m - trial.progress(1).distance_m).abs() < 4.0;
    assert!(trial.run_until(20.0, is_alongside));
}

#[test]
fn a_slower_robot_does_not_lift_for_a_quicker_one() {
    let mut trial = Trial::started(pair(at_skill(70.0), at_skill(100.0), 3));
    trial.put(0, [-150.0, 2.0], 0.0, 30.0);
    trial.put(1, [-165.0, -2.0], 0.0, 33.0);
    trial.run(0.5);
    assert!(!trial.run_until(4.0, |trial| trial.car(0).controls.throttle < 1.0));
}

#[test]
fn slow_robots_leave_the_line_as_fast_as_quick_ones() {
    let launched_m = |skill: f64| {
        let mut setup = setup(0, 1, 1);
        setup.entrants[0].character = at_skill(skill);
        let mut trial = Trial::started(setup);
        trial.run(5.0);
        trial.progress(0).distance_m
    };
    assert!(launched_m(-60.0) > 0.97 * launched_m(100.0));
}

#[test]
fn following_closely_costs_grip_in_a_corner() {
    let mut setup = pair(at_skill(50.0), at_skill(50.0), 3);
    setup.cars[0].aero.downforce_area_m2 = 3.0;
    let mut trial = Trial::started(setup);
    trial.put(0, [400.0, 0.0], 0.0, 25.0);
    trial.put(1, [391.0, 0.0], 0.0, 25.0);
    let is_cornering = |trial: &Trial| trial.car(1).motion.acceleration.y.abs() > 8.0;
    let loses_grip = |trial: &Trial| trial.car(1).condition.grip_share < 0.99 * trial.car(0).condition.grip_share;
    assert!(trial.run_until(10.0, |trial| is_cornering(trial) && loses_grip(trial)));
}

#[test]
fn each_strength_shows_where_it_should() {
    let finish_s = |strengths: Strengths, rules: Rules| {
        let mut setup = RaceSetup { rules, ..setup(0, 1, 3) };
        setup.entrants[0].character = Character { strengths, ..at_skill(60.0) };
        let mut trial = Trial::started(setup);
        trial.finish();
        trial.progress(0).total_s.unwrap()
    };
    let none = Strengths::default();
    let dry = Rules::default();
    let wet = Rules { weather: Forecast::Rain, ..dry };
    let usual_s = finish_s(none, dry);
    assert!(finish_s(Strengths { braking: 1.0, ..none }, dry) < usual_s - 0.2);
    assert!(finish_s(Strengths { starts: -1.0, ..none }, dry) > usual_s + 0.1);
    assert_eq!(finish_s(Strengths { rain: 1.0, ..none }, dry), usual_s);
    assert!(finish_s(Strengths { rain: 1.0, ..none }, wet) < finish_s(none, wet) - 1.0);
    // Every corner here is a slow one.
    assert!(finish_s(Strengths { fast_corners: -1.0, ..none }, dry) < usual_s - 0.2);
    let worn = Rules { wear_rate: 6.0, ..dry };
    assert!(finish_s(Strengths { tyre_care: -1.0, ..none }, worn) > finish_s(none, worn) + 0.2);
}

#[test]
fn lapses_lock_wheels_and_spin_cars_and_a_steady_driver_has_none() {
    let lapses = |consistency: f64| {
        let mut setup = setup(0, 8, 12);
        for entrant in &mut setup.entrants {
            entrant.character = Character { consistency, nerve: 0.0, ..at_skill(0.0) };
        }
        let mut trial = Trial::started(setup);
        let mut locked = false;
        trial.run_until(1000.0, |trial| {
            let is_locked = |car: &CarSituation| car.motion.speed_mps() > 15.0 && car.wheels.tread_mps[0] < 1.0;
            locked |= trial.race.situation().cars.iter().any(is_locked);
            trial.race.situation().phase == Phase::Over
        });
        assert!((0..8).all(|id| trial.progress(id).status == CarStatus::Finished));
        [locked, trial.count(|kind| matches!(kind, EventKind::Spun { .. })) > 0]
    };
    assert_eq!(lapses(0.0), [true, true]);
    assert_eq!(lapses(1.0), [false, false]);
}

#[test]
fn qualifying_follows_pace_loosely_and_puts_quicker_cars_first() {
    let slots = |seed: u64| -> Vec<usize> {
        Lineup { robots: 20, ..Lineup::default() }.entrants(seed).iter().map(|entrant| entrant.grid_slot).collect()
    };
    let poles = (0..100).filter(|seed| slots(*seed)[0] == 0).count();
    assert!((15..70).contains(&poles), "the best driver took {poles} of 100 poles");
    assert!((0..100).all(|seed| slots(seed)[0] < slots(seed)[19]));

    let heavy = CarSpec { mass_kg: 2.0 * CarSpec::default().mass_kg, ..CarSpec::default() };
    let lineup = Lineup { players: vec![Assists::default()], robots: 8, kinds_of_car: 2, ..Lineup::default() };
    let mut mixed = RaceSetup { cars: vec![heavy, CarSpec::default()], entrants: lineup.entrants(1), ..setup(0, 1, 1) };
    mixed.hold_qualifying();
    assert_eq!(mixed.entrants[0].grid_slot, 8);
    assert!(mixed.entrants[1..].iter().all(|entrant| (entrant.car == 1) == (entrant.grid_slot < 4)));
}

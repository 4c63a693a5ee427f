//! What online play asks of a race: cars that change hands, and cars that can't be hit.

use super::*;

#[test]
fn a_player_takes_over_a_robot_s_car_hands_it_back_and_gets_it_again() {
    let mut trial = Trial::started(setup(0, 2, 3));
    trial.run(4.0);
    for _ in 0..2 {
        assert!(trial.car(1).motion.speed_mps() > 5.0);
        trial.race.apply(Command::TakeOver(1));
        trial.press(1, DriverInput { never_reverses: true, ..BRAKE });
        trial.run(5.0);
        assert!(trial.car(1).motion.speed_mps() < 0.1);
        assert!(trial.progress(1).lap_void, "a lap that two have driven is nobody's");
        trial.race.apply(Command::Autopilot(1, true));
        trial.run(4.0);
    }
}

#[test]
fn taking_a_car_on_the_grid_spoils_no_lap() {
    let mut trial = Trial::on_grid(setup(0, 2, 3));
    trial.race.apply(Command::TakeOver(0));
    assert!(trial.race.is_driven_by_player(0) && !trial.progress(0).lap_void);
}

/// Drives car 0 at car 1 from behind, and says whether they hit.
fn rams(trial: &mut Trial) -> bool {
    trial.events.clear();
    trial.put(0, [20.0, 0.0], 0.0, 25.0);
    trial.put(1, [40.0, 0.0], 0.0, 0.0);
    trial.run(2.0);
    trial.count(|kind| matches!(kind, EventKind::Hit { other: Some(_), .. })) > 0
}

#[test]
fn a_lagging_car_is_a_ghost_until_it_recovers() {
    let mut trial = Trial::started(setup(2, 0, 3));
    trial.race.apply(Command::Lagging(1, true));
    assert!(!rams(&mut trial));
    trial.race.apply(Command::Lagging(1, false));
    trial.run(0.1);
    assert!(rams(&mut trial));
}

#[test]
fn without_contact_cars_pass_through_each_other() {
    let rules = Rules { contact: false, ..Rules::default() };
    let mut trial = Trial::started(RaceSetup { rules, ..setup(2, 0, 3) });
    assert!(!rams(&mut trial));
    assert!(trial.progress(0).distance_m > trial.progress(1).distance_m);
}

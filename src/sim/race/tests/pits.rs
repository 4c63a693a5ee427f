//! Pit stops.

use super::*;
use crate::sim::car::{Compound, PitOrder, Setup};
use crate::sim::situation::{CarStatus, PitStatus};

#[test]
fn a_whole_field_pits_on_one_lap_and_each_is_served_once() {
    let mut trial = Trial::started(setup(0, 20, 3));
    for id in 0..20 {
        trial.car_mut(id).condition.fuel_l = 1.7 * trial.prepared.fuel_per_lap_l(id);
    }
    trial.finish();
    for id in 0..20 {
        assert_eq!(
            (trial.car(id).pit.stops, trial.progress(id).status, trial.progress(id).resets),
            (1, CarStatus::Finished, 0)
        );
        let tick_of = |kind| trial.events.iter().find(|event| event.kind == kind).unwrap().tick;
        assert!(tick_of(EventKind::PitLeft { car: id }) - tick_of(EventKind::PitEntered { car: id }) < ticks(35.0));
    }
    assert_eq!(trial.count(|kind| matches!(kind, EventKind::Penalty { .. })), 0);
}

#[test]
fn the_crew_does_what_a_player_ordered_while_the_race_goes_on() {
    let mut trial = Trial::started(setup(1, 1, 5));
    let lane = trial.prepared.track.pit_lane.unwrap();
    trial.race.apply(Command::PitOrder(0, PitOrder { fill_to_share: 0.5, tyres: Some(Compound::Hard), repair: true }));
    trial.car_mut(0).condition.damage = 0.2;
    trial.put(0, [lane.entry_m - trial.lap_m() + lane.box_along_m(0), lane.box_offset_m()], 0.0, 0.0);
    trial.run(0.1);
    trial.press(0, ACCELERATE);
    trial.run(3.0);
    assert_eq!(trial.car(0).motion.speed_mps(), 0.0);
    assert!(trial.car(1).motion.speed_mps() > 10.0);
    assert!(trial.run_until(15.0, |trial| trial.car(0).pit.status == PitStatus::Leaving));
    let condition = trial.car(0).condition;
    assert_eq!((condition.fuel_l.round(), condition.compound, condition.damage), (35.0, Compound::Hard, 0.0));
}

#[test]
fn set_up_commands_are_held_to_what_the_car_allows() {
    let mut trial = Trial::started(setup(1, 0, 3));
    let downforce = |trial: &Trial| trial.race.state.records[0].factors.downforce;
    let before = downforce(&trial);
    trial.race.apply(Command::Setup(
        0,
        Setup { brake_bias: f64::NAN, wing: 9.0, tyre_pressure_kpa: -10.0, ..Setup::default() },
    ));
    trial.run(0.1);
    assert!(trial.car(0).setup.brake_bias.is_finite());
    assert!((downforce(&trial) / before - 1.3).abs() < 1e-9);
}

#[test]
fn fast_wear_and_thirst_make_robots_stop_and_none_runs_dry() {
    let rules = Rules { wear_rate: 15.0, fuel_rate: 15.0, ..Rules::default() };
    let mut trial = Trial::started(RaceSetup { rules, ..setup(0, 3, 12) });
    trial.finish();
    assert!(
        (0..3).all(|id| trial.progress(id).status == CarStatus::Finished && (1..=4).contains(&trial.car(id).pit.stops))
    );
}

#[test]
fn a_player_who_wastes_minutes_at_full_throttle_still_has_fuel_for_a_short_race() {
    let mut trial = Trial::started(setup(1, 0, 1));
    trial.press(0, DriverInput { left: true, ..ACCELERATE });
    trial.run(180.0);
    assert!(trial.car(0).condition.fuel_l > 2.0 * trial.prepared.fuel_per_lap_l(0));
}

#[test]
fn robots_have_fuel_for_a_race_that_is_mostly_its_launch() {
    let points = [(0.0, 34.0), (-34.0, 0.0), (0.0, -34.0), (34.0, 0.0)].map(|(x_m, y_m)| PointSpec::at(x_m, y_m));
    let track = TrackSpec { points: points.to_vec(), width_m: 50.0, ..TrackSpec::default() };
    let mut trial = Trial::started(RaceSetup { track, ..setup(0, 3, 2) });
    trial.finish();
    assert!((0..3).all(|id| trial.progress(id).status == CarStatus::Finished));
}

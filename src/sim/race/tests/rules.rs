//! Offences, flags, retirement, weather, and the switches that turn each effect off.

use super::*;
use crate::sim::situation::{CarStatus, Retirement};

fn jump_the_start(laps: u32) -> Trial {
    let mut setup = setup(1, 0, laps);
    setup.entrants[0].player = Some(Assists { automatic_gears: false, ..Assists::default() });
    let mut trial = Trial::on_grid(setup);
    trial.race.apply(Command::ShiftUp(0));
    trial.press(0, ACCELERATE);
    trial.run(1.5);
    assert_eq!(trial.penalties(), [(Offence::JumpStart, Penalty::DriveThrough)]);
    trial.press(0, DriverInput::default());
    trial.after_green()
}

#[test]
fn an_automatic_waits_for_the_green_light() {
    let mut trial = Trial::on_grid(setup(1, 0, 3));
    trial.press(0, ACCELERATE);
    let grid_m = trial.progress(0).distance_m;
    let mut trial = trial.after_green();
    assert_eq!(trial.count(|kind| matches!(kind, EventKind::Light(_))), 5);
    assert!((trial.progress(0).distance_m - grid_m).abs() < 0.01);
    trial.run(2.0);
    assert!(trial.car(0).motion.speed_mps() > 8.0 && trial.penalties().is_empty());
}

#[test]
fn a_robot_serves_a_drive_through() {
    let mut trial = jump_the_start(3);
    trial.race.apply(Command::Autopilot(0, true));
    trial.finish();
    assert_eq!(trial.count(|kind| matches!(kind, EventKind::PenaltyServed { .. })), 1);
    assert_eq!((trial.progress(0).penalty_s, trial.car(0).pit.stops), (0.0, 0));
}

#[test]
fn an_ignored_drive_through_costs_time_or_the_race() {
    let mut short = jump_the_start(2);
    short.carry(0, 2.0 * short.lap_m() + 1.0, 0.0);
    assert_eq!((short.progress(0).status, short.progress(0).penalty_s), (CarStatus::Finished, 25.0));
    let mut long = jump_the_start(9);
    long.carry(0, 4.0 * long.lap_m() + 1.0, 0.0);
    assert_eq!(long.progress(0).status, CarStatus::Disqualified);
}

#[test]
fn a_jumped_start_sets_no_lap_time() {
    let mut trial = jump_the_start(3);
    trial.carry(0, trial.lap_m() + 1.0, 0.0);
    assert_eq!((trial.progress(0).laps, trial.progress(0).best_lap), (1, None));
}

#[test]
fn backing_into_the_pit_exit_serves_no_drive_through() {
    let mut trial = jump_the_start(3);
    let lane = trial.prepared.track.pit_lane.unwrap();
    let exit_m = lane.entry_m + lane.walled_m()[1] - trial.lap_m();
    trial.carry(0, exit_m + 10.0, 0.0);
    for along_m in [10.0, -10.0, 10.0] {
        trial.carry(0, exit_m + along_m + 0.5, lane.fast_lane_offset_m());
    }
    assert_eq!(trial.count(|kind| matches!(kind, EventKind::PitLeft { .. })), 1);
    assert!(trial.progress(0).drive_through_laps.is_some());
}

#[test]
fn holding_up_the_leader_under_blue_flags_costs_time() {
    let mut trial = Trial::started(setup(2, 0, 3));
    trial.carry(1, 100.0, 3.0);
    trial.carry(0, trial.lap_m() + 95.0, -3.0);
    trial.run(24.0);
    assert!(trial.progress(1).blue_flag && trial.penalties().is_empty());
    trial.run(2.0);
    assert_eq!(trial.penalties(), [(Offence::IgnoredBlueFlags, Penalty::Seconds(5.0))]);
    assert_eq!([0, 1].map(|id| trial.progress(id).penalty_s), [0.0, 5.0]);
}

#[test]
fn the_fourth_cut_costs_time() {
    let mut trial = Trial::started(setup(1, 0, 9));
    let corner = trial.prepared.track.corners[0];
    for lap in 0..4 {
        let entry_m = f64::from(lap) * trial.lap_m() + corner.entry_m;
        trial.carry(0, entry_m, 0.0);
        trial.carry(0, entry_m + corner.length_m, 11.0 * corner.inside.sign());
    }
    let given: Vec<_> = trial.penalties().into_iter().map(|(_, penalty)| penalty).collect();
    assert_eq!(given, [Penalty::Warning, Penalty::Warning, Penalty::Warning, Penalty::Seconds(5.0)]);
}

#[test]
fn speeding_in_the_pits_is_penalised_unless_the_limiter_stops_it() {
    for pit_limiter in [false, true] {
        let mut trial = Trial::started(setup(1, 0, 5));
        trial.race.apply(Command::Assists(0, Assists { pit_limiter, ..Assists::default() }));
        let lane = trial.prepared.track.pit_lane.unwrap();
        trial.put(0, [lane.entry_m - trial.lap_m() + 55.0, lane.fast_lane_offset_m()], 0.0, 25.0);
        trial.press(0, ACCELERATE);
        trial.run(4.0);
        let offences: Vec<_> = trial.penalties().into_iter().map(|(offence, _)| offence).collect();
        assert_eq!(offences, if pit_limiter { &[][..] } else { &[Offence::PitSpeeding] });
    }
}

#[test]
fn driving_the_wrong_way_is_announced_once() {
    let mut trial = Trial::started(setup(1, 0, 3));
    trial.put(0, [-20.0, 0.0], std::f64::consts::PI, 15.0);
    trial.run(3.0);
    assert!(trial.progress(0).wrong_way);
    assert_eq!(trial.count(|kind| matches!(kind, EventKind::WrongWay { .. })), 1);
}

#[test]
fn a_lapped_robot_sees_a_blue_flag_and_lets_the_leader_by() {
    let mut setup = setup(0, 2, 9);
    setup.entrants[1].character.skill = 0.0;
    let mut trial = Trial::started(setup);
    trial.finish();
    assert!(trial.count(|kind| *kind == EventKind::BlueFlag { car: 1 }) >= 1);
    assert_eq!((trial.progress(1).laps, trial.progress(1).penalty_s, trial.progress(0).contacts), (7, 0.0, 0));
}

#[test]
fn a_wreck_and_an_empty_tank_each_retire_the_car() {
    let mut trial = Trial::started(setup(2, 0, 3));
    trial.put(0, [20.0, 0.0], 1.57, 75.0);
    trial.car_mut(1).condition.fuel_l = 0.0;
    trial.run(1.0);
    assert_eq!(trial.count(|kind| *kind == EventKind::Retired { car: 0, cause: Retirement::Damage }), 1);
    assert_eq!(trial.count(|kind| *kind == EventKind::Retired { car: 1, cause: Retirement::OutOfFuel }), 1);
    assert_eq!(trial.race.situation().phase, Phase::Over);
}

#[test]
fn each_effect_can_be_turned_off() {
    let off = Rules { wear_rate: 0.0, fuel_rate: 0.0, damage: false, slipstream: false, ..Rules::default() };
    for (rules, on) in [(Rules::default(), true), (off, false)] {
        let mut trial = Trial::started(RaceSetup { rules, ..setup(1, 2, 3) });
        let fuel_l = trial.car(1).condition.fuel_l;
        trial.put(0, [-60.0, 0.0], 1.57, 30.0);
        let towed = trial.run_until(30.0, |trial| (1..=2).any(|id| trial.car(id).slipstream > 0.1));
        let condition = trial.car(1).condition;
        let effects =
            [towed, condition.fuel_l < fuel_l, condition.tyre_wear[0] > 0.0, trial.car(0).condition.damage > 0.0];
        assert_eq!(effects, [on; 4]);
    }
}

#[test]
fn a_shower_comes_and_goes_and_robots_change_tyres_for_it() {
    let rules = Rules { weather: Forecast::Changing, ..Rules::default() };
    let mut trial = Trial::started(RaceSetup { rules, ..setup(0, 1, 25) });
    assert!(trial.run_until(1200.0, |trial| trial.car(0).condition.compound == crate::sim::car::Compound::Wet));
    trial.finish();
    assert!(
        trial.count(|kind| *kind == EventKind::RainBegan) >= 1
            && trial.count(|kind| *kind == EventKind::RainEnded) >= 1
    );
    assert_eq!((trial.progress(0).status, trial.progress(0).contacts), (CarStatus::Finished, 0));
}

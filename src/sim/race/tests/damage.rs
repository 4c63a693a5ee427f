//! What breaks, what it costs, and how robots cope.

use super::staging::{STAGE_M, stage};
use super::*;
use crate::sim::physics::{CarFactors, damage};
use crate::sim::situation::{CarStatus, Condition, Part, PartState};

/// `corner` is the spot that is hit, as shares of the way to the nose and to the left side.
fn strike(trial: &mut Trial, id: CarId, corner: [f64; 2], closing_mps: f64) {
    let prepared = trial.prepared.clone();
    let model = prepared.model_of(id);
    let car = trial.car_mut(id);
    let position = car.motion.position + car.motion.forward.rotate(DVec2::from(corner) * model.half_size_m);
    damage::take_hit(car, model, position, closing_mps);
}

fn factors(trial: &mut Trial) -> CarFactors {
    trial.run(0.04);
    trial.race.state.records[0].factors
}

#[test]
fn a_harder_hit_bends_loosens_and_tears_off_the_nose_and_then_hurts_the_engine() {
    let outcomes = [2.5, 7.0, 13.0, 16.0, 30.0].map(|speed_mps| {
        let mut trial = Trial::started(RaceSetup { track: TrackSpec { runoff_m: 1.0, ..circuit() }, ..setup(1, 0, 3) });
        trial.put(0, [900.0, 4.0], 1.57, speed_mps);
        assert!(trial.run_until(2.0, |trial| trial.progress(0).contacts > 0));
        let condition = trial.car(0).condition;
        let lost = trial.count(|kind| *kind == EventKind::PartLost { car: 0, part: Part::Nose });
        assert_eq!(condition.part(Part::Tail), PartState::Whole);
        (condition.part(Part::Nose), lost, condition.engine_damage > 0.0)
    });
    use PartState::*;
    assert_eq!(outcomes, [(Whole, 0, false), (Bent, 0, false), (Hanging, 0, false), (Gone, 1, false), (Gone, 1, true)]);
}

#[test]
fn rubbing_door_to_door_costs_nothing() {
    let mut trial = stage(2);
    for _ in 0..5 {
        trial.line_up(&[[0.0, 1.2, 40.0], [0.5, -1.2, 40.0]]);
        assert!(trial.act(1.0, &[[40.0, -1.5], [40.0, 1.5]]));
        trial.run(0.2);
    }
    assert!((0..2).all(|id| trial.progress(id).contacts >= 5 && trial.car(id).condition.damage == 0.0));
}

#[test]
fn a_lost_wing_costs_the_downforce_of_its_own_axle() {
    for end in [1.0, -1.0] {
        let mut trial = stage(1);
        let whole = factors(&mut trial);
        strike(&mut trial, 0, [end, 0.0], 15.5);
        let broken = factors(&mut trial);
        let axles = |it: CarFactors| {
            let front_share = trial.prepared.spec_of(0).aero.front_share + f64::from(it.balance_shift);
            DVec2::new(front_share, 1.0 - front_share) * it.downforce
        };
        let left = axles(broken) / axles(whole);
        let expected = if end > 0.0 { DVec2::new(0.55, 1.0) } else { DVec2::new(1.0, 0.55) };
        assert!(left.abs_diff_eq(expected, 1e-6), "{left}");
        assert_eq!((broken.pull_rad, broken.torque_share), (0.0, 1.0));
    }
}

#[test]
fn a_bent_corner_pulls_to_its_side_and_is_slower() {
    let drive = |corner: [f64; 2]| {
        let mut trial = stage(1);
        strike(&mut trial, 0, corner, 15.0);
        trial.line_up(&[[0.0, 0.0, 40.0]]);
        trial.press(0, ACCELERATE);
        trial.run(3.0);
        (trial.car(0).place.offset_m, trial.progress(0).distance_m - STAGE_M)
    };
    let (square_m, square_far_m) = drive([1.0, 0.0]);
    let (left_m, left_far_m) = drive([1.0, 0.9]);
    let (right_m, _) = drive([1.0, -0.9]);
    assert!(square_m.abs() < 0.05 && (0.5..4.0).contains(&left_m), "{square_m} {left_m}");
    assert!((left_m + right_m).abs() < 0.1 && left_far_m < square_far_m);
}

fn is_whole(condition: &Condition) -> bool {
    let mut repaired = *condition;
    repaired.repair();
    repaired == *condition
}

#[test]
fn a_damaged_robot_stays_on_the_road_and_stops_for_repairs_only_when_they_pay() {
    for corner in [[1.0, 0.9], [-1.0, -0.9]] {
        for (laps, stops) in [(2, 0), (20, 1)] {
            let mut trial = Trial::started(setup(0, 1, laps));
            strike(&mut trial, 0, corner, 26.0);
            trial.run_until(120.0, |trial| trial.progress(0).status == CarStatus::Finished);
            let car = trial.car(0);
            assert!(car.progress.laps >= 1);
            assert_eq!((car.progress.contacts, car.progress.resets, car.pit.stops), (0, 0, stops), "{corner:?}");
            assert_eq!(is_whole(&car.condition), stops > 0);
        }
    }
}

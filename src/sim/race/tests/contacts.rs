//! Cars against walls and each other.

use super::*;
use crate::sim::car::BodySpec;
use crate::sim::physics::{WORLDS_BUILT, overlap};
use crate::sim::track::Side;

fn undamaged(setup: RaceSetup) -> RaceSetup {
    RaceSetup { rules: Rules { damage: false, ..setup.rules }, ..setup }
}

#[test]
fn the_smallest_car_never_goes_through_a_barrier_joint() {
    let body = BodySpec { length_m: 2.0, width_m: 1.0, ..BodySpec::default() };
    let cars = vec![CarSpec { mass_kg: 150.0, wheelbase_m: 1.5, axle_width_m: 0.9, body, ..CarSpec::default() }];
    let mut trial = Trial::started(undamaged(RaceSetup { cars, ..setup(1, 0, 3) }));
    let track = trial.prepared.track.clone();
    for (index, side) in (0..track.sections.len()).flat_map(|index| Side::BOTH.map(|side| (index, side))) {
        let section = &track.sections[index];
        let slant_rad = [1.57, 0.9, 2.3][index % 3] * side.sign();
        let joint = section.edge(side).barrier;
        let direction = DVec2::from_angle(slant_rad).rotate(section.forward);
        let place = track.locate(joint - direction * 3.0, index);
        trial.put(0, [place.distance_m - track.length_m, place.offset_m], 0.0, 0.0);
        let motion = &mut trial.car_mut(0).motion;
        motion.forward = direction;
        motion.velocity = direction * 110.0;
        trial.run(0.08);
        let place = trial.car(0).place;
        let barrier_m = track.sections[place.section].edge(Side::of(place.offset_m)).barrier_m;
        assert!(place.offset_m.abs() < barrier_m, "through the {side:?} barrier at section {index}");
    }
    assert_eq!(trial.progress(0).resets, 0);
}

#[test]
fn a_car_glances_off_a_wall_and_can_reverse_away_from_one() {
    let mut trial =
        Trial::started(undamaged(RaceSetup { track: TrackSpec { runoff_m: 1.0, ..circuit() }, ..setup(1, 0, 3) }));
    trial.put(0, [900.0, 4.0], 0.12, 45.0);
    trial.run(1.0);
    assert!(trial.progress(0).contacts >= 1 && trial.car(0).motion.local_velocity().x > 40.0);
    trial.put(0, [900.0, 0.0], 1.57, 20.0);
    trial.run(1.0);
    trial.press(0, BRAKE);
    assert!(trial.run_until(4.0, |trial| trial.car(0).place.offset_m < 0.0));
}

#[test]
fn the_pit_wall_stops_a_car_from_either_side() {
    let mut trial = Trial::started(undamaged(setup(1, 0, 3)));
    let lane = trial.prepared.track.pit_lane.unwrap();
    for (offset_m, towards) in [(0.0, lane.side), (lane.box_offset_m(), lane.side.opposite())] {
        trial.put(0, [-10.0, offset_m], 1.2 * towards.sign(), 40.0);
        trial.run(0.5);
        assert_eq!(lane.contains(&trial.car(0).place), offset_m != 0.0);
    }
}

#[test]
fn a_shunt_keeps_momentum_and_is_the_same_far_from_the_origin() {
    let shunt = |origin_m: f64| {
        let mut track = circuit();
        track.points.iter_mut().for_each(|point| (point.x_m, point.y_m) = (point.x_m + origin_m, point.y_m - origin_m));
        let mut trial = Trial::started(RaceSetup { track, ..setup(2, 0, 3) });
        trial.put(0, [40.0, 0.0], 0.0, 20.0);
        trial.put(1, [44.6, 0.0], 0.0, 5.0);
        trial.run(0.06);
        assert_eq!([0, 1].map(|id| trial.progress(id).contacts), [1, 1]);
        DVec2::from([0, 1].map(|id| trial.car(id).motion.velocity.x))
    };
    let speeds_mps = shunt(0.0);
    assert!((speeds_mps.element_sum() - 25.0).abs() < 0.2 && speeds_mps.y >= speeds_mps.x, "{speeds_mps}");
    assert!(shunt(5e6).abs_diff_eq(speeds_mps, 1e-3));
}

#[test]
fn cars_on_a_bridge_and_under_it_do_not_touch() {
    let corners = [(200.0, 200.0), (400.0, 0.0), (200.0, -200.0), (-200.0, 200.0), (-400.0, 0.0), (-200.0, -200.0)];
    let points = corners.map(|(x_m, y_m)| PointSpec::corner(x_m, y_m, 80.0)).to_vec();
    let mut trial = Trial::started(RaceSetup { track: TrackSpec { points, ..TrackSpec::default() }, ..setup(2, 0, 3) });
    let bridge = trial.prepared.track.bridges[0];
    for (id, stretch) in [bridge.over, bridge.under].into_iter().enumerate() {
        trial.put(id, [trial.prepared.track.distance_of(stretch.middle) - 30.0, 0.0], 0.0, 30.0);
    }
    assert!(trial.run_until(2.0, |trial| trial.car(0).motion.position.distance(trial.car(1).motion.position) < 2.5));
    trial.run(1.0);
    assert!((0..2).all(|id| trial.progress(id).contacts == 0 && trial.car(id).motion.speed_mps() > 25.0));
}

#[test]
fn riding_the_wall_is_far_slower_than_driving() {
    for (half_length_m, half_width_m, runoff_m) in [(60.0, 60.0, 2.0), (150.0, 46.0, 0.0), (300.0, 120.0, 0.0)] {
        let corners = [(1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0), (1.0, -1.0)];
        let points = corners.map(|(x, y)| PointSpec::corner(x * half_length_m, y * half_width_m, half_width_m - 1.0));
        let paved = Some(crate::sim::track::Surface::Asphalt);
        let track = TrackSpec { points: points.to_vec(), runoff_m, runoff_surface: paved, ..TrackSpec::default() };
        let mut trial = Trial::started(undamaged(RaceSetup { track, ..setup(1, 0, 3) }));
        trial.press(0, ACCELERATE);
        trial.finish();
        let slowness = trial.progress(0).last_lap.unwrap().time_s / trial.prepared.plan_of(0).lap_s;
        assert!(slowness > 1.3, "{slowness} on an oval {half_length_m} m long");
    }
}

/// How many of a trial's next ticks need rapier, as a share of them all.
fn share_in_rapier(trial: &mut Trial, seconds: f64) -> f64 {
    let before = WORLDS_BUILT.get();
    trial.run(seconds);
    (WORLDS_BUILT.get() - before) as f64 / ticks(seconds) as f64
}

#[test]
fn cars_that_go_on_pushing_a_wall_or_each_other_are_held_without_rapier() {
    for (cars, turn_rad) in [(1, 1.57), (1, 1.2), (1, 0.3), (2, 1.57)] {
        let track = TrackSpec { runoff_m: 1.0, ..circuit() };
        let mut trial = Trial::started(undamaged(RaceSetup { track, ..setup(cars, 0, 3) }));
        for id in 0..cars {
            trial.put(id, [900.0, 3.0 - 5.0 * id as f64], turn_rad, 3.0);
            trial.press(id, ACCELERATE);
        }
        assert!(share_in_rapier(&mut trial, 3.0) > 0.0, "the first blow is rapier's");
        let share = share_in_rapier(&mut trial, 3.0);
        assert!(share < 0.01, "{share} with {cars} at {turn_rad}");

        let car = trial.car(0);
        let section = &trial.prepared.track.sections[car.place.section];
        assert!(car.place.offset_m + trial.prepared.model_of(0).half_size_m.y < section.edges.left.barrier_m + 0.02);
        let body = |id: CarId| (&trial.car(id).motion, trial.prepared.model_of(id));
        assert!((1..cars).all(|id| overlap(body(0), body(id), 0.02) && !overlap(body(0), body(id), -0.1)));
    }
}

//! Cars and tracks at the edges of what validation allows.

use std::f64::consts::TAU;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::*;
use crate::sim::car::Drive;
use crate::sim::physics::PhysicsLevel;
use crate::sim::track::Surface;

fn extreme_car(random: &mut Pcg64Mcg) -> CarSpec {
    let mut car = CarSpec::default();
    for (_, value, range) in car.numbers_mut() {
        *value = *[*range.start(), *value, *range.end()].choose(random).unwrap();
    }
    for (_, value, range) in car.optional_numbers_mut() {
        *value = *[None, None, Some(*range.start()), Some(*range.end())].choose(random).unwrap();
    }
    car.engine.cylinders = if car.battery_kwh.is_some() { 0 } else { 6 };
    car.drive = *[Drive::Front, Drive::Rear, Drive::All].choose(random).unwrap();
    car.engine.torque_rpm_nm = vec![(0.0, *[30.0, 300.0, 5000.0].choose(random).unwrap())];
    car.gearbox.ratios = [&[8.0][..], &[0.3], &[8.0, 0.3], &[3.0, 2.0, 1.0]].choose(random).unwrap().to_vec();
    car
}

fn extreme_track(random: &mut Pcg64Mcg) -> TrackSpec {
    let count = random.random_range(3..8);
    let surface = *Surface::ALL.choose(random).unwrap();
    let runoff_m = *[0.0, 40.0].choose(random).unwrap();
    let point = |index: u32| {
        let position = DVec2::from_angle(TAU * f64::from(index) / f64::from(count)) * random.random_range(30.0..70.0);
        let (left_m, right_m) = *[(1.0, 4.0), (6.0, 6.0), (40.0, 1.0), (1.0, 40.0)].choose(random).unwrap();
        PointSpec {
            radius_m: random.random_bool(0.4).then_some(4.0),
            left_m: Some(left_m),
            right_m: Some(right_m),
            height_m: Some(random.random_range(0.0..18.0)),
            bank_deg: [-45.0, 0.0, 45.0].choose(random).copied(),
            ..PointSpec::at(position.x, position.y)
        }
    };
    TrackSpec { points: (0..count).map(point).collect(), surface, runoff_m, ..TrackSpec::default() }
}

#[test]
fn any_valid_car_on_any_valid_track_stays_finite_and_its_race_ends() {
    let mut random = Pcg64Mcg::seed_from_u64(1);
    let races = [PhysicsLevel::Standard, PhysicsLevel::Detailed].into_iter().cycle().filter_map(|physics| {
        let track = extreme_track(&mut random);
        let cars = vec![extreme_car(&mut random)];
        PreparedRace::prepare(RaceSetup { track, cars, rules: Rules { physics, ..Rules::default() }, ..setup(0, 2, 1) })
            .ok()
    });
    for prepared in races.take(24) {
        let mut trial = Trial::of(&prepared);
        trial.finish();
        let state = trial.race.state();
        // Only NaN differs from itself.
        assert!(*state == state.clone(), "NaN in {:?}", prepared.setup);
        inspect::inspect(state, &prepared).unwrap();
    }
}

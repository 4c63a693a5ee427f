//! Cars on the shape of the ground: kerbs, jumps, landings and roofs.

use super::*;
use crate::base::math::GRAVITY_MPS2;
use crate::sim::car::{Compound, Setup};
use crate::sim::physics::PhysicsLevel;
use crate::sim::track::{BumpSpec, JumpSpec, KERB_HEIGHT_M, Probe, Side, Surface, Terrain, Track};

const LEVELS: [PhysicsLevel; 2] = [PhysicsLevel::Standard, PhysicsLevel::Detailed];

fn on(track: TrackSpec, physics: PhysicsLevel, players: usize, robots: usize) -> RaceSetup {
    RaceSetup { track, rules: Rules { physics, ..Rules::default() }, ..setup(players, robots, 2) }
}

/// With hills, and banking in its first corners.
fn hilly() -> TrackSpec {
    let mut track = circuit();
    for (point, height_m) in track.points.iter_mut().zip([2000.0, 2000.0, 2012.0, 2009.0, 2004.0, 2000.0]) {
        point.height_m = Some(height_m);
    }
    track.points[1].bank_deg = Some(15.0);
    track.points[2].bank_deg = Some(15.0);
    track
}

/// The height and gradient under a point, as a car some way from it would find them.
fn ground_at(track: &Track, point: DVec2, from: DVec2, near: usize) -> (f64, DVec2) {
    let place = track.locate(from, near);
    let base_m = track.height_at(&place);
    let [ahead_m, left_m] = (point - from).to_array().map(|part| wide::f32x4::splat(part as f32));
    let ground = track.ground(&Probe { position: from, place, forward: DVec2::X, ahead_m, left_m, base_m });
    let first = |lanes: wide::f32x4| f64::from(lanes.to_array()[0]);
    (base_m + first(ground.height_m), DVec2::new(first(ground.slope_ahead), first(ground.slope_left)))
}

#[test]
fn the_ground_is_smooth_and_is_the_road_that_is_drawn() {
    let track = Track::build(&hilly(), false).unwrap();
    for distance_m in (0..5000).map(|step| f64::from(step) * track.length_m / 5000.0) {
        let place = track.place_at(distance_m, 3.0);
        let point = track.position_at(distance_m, 3.0);
        let (height_m, gradient) = ground_at(&track, point, point, place.section);
        assert!((height_m - track.height_at(&place)).abs() < 0.015, "at {distance_m} m");
        for step in [DVec2::new(0.3, 0.0), DVec2::new(0.0, 0.3)] {
            let (next_m, next_gradient) = ground_at(&track, point + step, point + step, place.section);
            assert!(
                (next_m - height_m - gradient.midpoint(next_gradient).dot(step)).abs() < 0.002,
                "at {distance_m} m"
            );
        }
        let (seen_m, _) = ground_at(&track, point, point + DVec2::new(1.3, 0.8), place.section);
        assert!((seen_m - height_m).abs() < 0.008, "{seen_m} and {height_m} at {distance_m} m");
    }
}

#[test]
fn a_kerb_lifts_a_wheel_and_shakes_the_steering() {
    for physics in LEVELS {
        let mut trial = Trial::started(on(circuit(), physics, 1, 0));
        let track = trial.prepared.track.clone();
        let has_kerb = |index: usize| {
            let section = &track.sections[index];
            section.edge(Side::Right).kerb_width_m > 0.0 && section.curvature_per_m.abs() < 1e-4
        };
        let first = (0..track.sections.len() - 10).find(|index| (*index..index + 10).all(has_kerb)).unwrap();
        let [(smooth, level_rad), (shaken, leaning_rad)] = [0.0, -5.8].map(|offset_m| {
            trial.put(0, [track.distance_of(first + 1), offset_m], 0.0, 20.0);
            let mut torques = Vec::new();
            trial.run_until(0.5, |trial| {
                torques.push(trial.car(0).wheels.aligning_torque);
                false
            });
            (torques.windows(2).map(|pair| (pair[1] - pair[0]).abs()).sum::<f32>(), trial.car(0).motion.roll_rad)
        });
        assert_eq!(trial.car(0).wheels.surface, [Surface::Asphalt, Surface::Kerb, Surface::Asphalt, Surface::Kerb]);
        let lifted_m = (level_rad - leaning_rad) * CarSpec::default().axle_width_m;
        assert!((lifted_m - f64::from(KERB_HEIGHT_M)).abs() < 0.008, "{lifted_m} m in {physics:?}");
        assert!(shaken > 5.0 * smooth, "{smooth} and {shaken} in {physics:?}");
    }
}

fn with_jump(height_m: f64) -> TrackSpec {
    TrackSpec { jumps: vec![JumpSpec { at_m: 80.0, height_m, ramp_m: 20.0, landing_m: None }], ..circuit() }
}

#[test]
fn a_jump_throws_a_fast_car_and_only_a_bad_landing_does_damage() {
    for physics in LEVELS {
        let [crawl, hop, leap] = [(1.2, 12.0), (1.2, 30.0), (4.0, 36.0)].map(|(height_m, speed_mps)| {
            let mut trial = Trial::started(on(with_jump(height_m), physics, 1, 0));
            trial.put(0, [50.0, 0.0], 0.0, speed_mps);
            trial.run(4.0);
            let flights = trial.events.iter().filter_map(|event| match event.kind {
                EventKind::Landed { flight_s, .. } => Some(flight_s),
                _ => None,
            });
            (flights.fold(0.0, f64::max), trial.car(0).condition.damage)
        });
        assert!(crawl == (0.0, 0.0) && hop.0 > 0.4 && hop.1 == 0.0, "{crawl:?} {hop:?} in {physics:?}");
        assert!(leap.0 > 1.5 && leap.1 > 0.02, "{leap:?} in {physics:?}");
    }
}

#[test]
fn jumps_and_bumps_stay_in_place_on_a_reversed_track_and_a_steep_one_is_refused() {
    let bumps = vec![BumpSpec { at_m: -100.0, height_m: 0.2, length_m: 12.0, count: 3 }];
    let spec = TrackSpec { bumps, ..with_jump(2.0) };
    for (reverse, sign) in [(false, 1.0), (true, -1.0)] {
        let track = Track::build(&spec, reverse).unwrap();
        for (at_m, height_m) in [(80.0, 2.0), (101.0, 0.0), (-94.0, 0.2), (-88.0, 0.0), (-70.0, 0.2), (-58.0, 0.0)] {
            assert!((track.height_at(&track.place_at(at_m * sign, 0.0)) - height_m).abs() < 0.04, "at {at_m} m");
        }
    }
    assert_eq!(Track::build(&with_jump(6.0), false).unwrap_err().field, "jumps[0]");
}

#[test]
fn a_flying_car_clears_another_but_not_the_barrier() {
    let mut trial = Trial::started(setup(2, 0, 2));
    trial.put(0, [60.0, 0.0], 0.0, 30.0);
    trial.put(1, [70.0, 0.0], 0.0, 0.0);
    trial.car_mut(0).motion.z_m += 1.5;
    trial.car_mut(0).motion.climb_mps = 4.0;
    trial.run(1.0);
    assert!(trial.progress(0).distance_m > 85.0 && trial.progress(1).contacts == 0);

    trial.put(0, [120.0, 0.0], -1.0, 30.0);
    trial.car_mut(0).motion.climb_mps = 12.0;
    assert!(trial.run_until(1.5, |trial| trial.progress(0).contacts > 0));
    assert!(trial.car(0).motion.z_m > 2.0);
    trial.run(1.0);
    assert!(trial.car(0).place.offset_m > -18.0);
}

#[test]
fn a_car_on_its_roof_is_put_back_on_its_wheels() {
    for physics in LEVELS {
        let mut trial = Trial::started(on(circuit(), physics, 1, 0));
        trial.put(0, [60.0, 0.0], 0.0, 10.0);
        trial.car_mut(0).motion.z_m += 1.0;
        trial.car_mut(0).motion.roll_rad = 3.0;
        trial.run(2.0);
        assert!(trial.car(0).wheels.scraping && trial.car(0).wheels.down() == 0 && trial.car(0).condition.damage > 0.0);
        trial.run(1.0);
        assert_eq!((trial.progress(0).resets, trial.car(0).wheels.down()), (1, 4));
    }
}

#[test]
fn a_race_that_was_saved_without_suspension_resumes_with_no_jolt() {
    for physics in LEVELS {
        let mut trial = Trial::started(on(hilly(), physics, 0, 1));
        for _ in 0..20 {
            trial.run(2.0);
            assert!(trial.run_until(5.0, |trial| trial.car(0).wheels.down() == 4));
            let mut flat = trial.race.state().clone();
            let car = &mut flat.situation.cars[0];
            car.motion.z_m = 0.0;
            car.motion.climb_mps = 0.0;
            car.wheels.travel_m = [0.0; 4];
            car.wheels.side_slip = [0.0; 4];
            let before = *car;
            let lasting = ron::from_str(&ron::to_string(&flat).unwrap()).unwrap();
            let mut resumed = Race::rebuild(trial.prepared.clone(), lasting, 1.0).unwrap();
            resumed.step(&mut Vec::new());
            let after = &resumed.situation().cars[0];
            let gained_n: f32 = after.wheels.load_n.iter().sum::<f32>() - before.wheels.load_n.iter().sum::<f32>();
            let jolt_mps2 =
                (after.motion.acceleration - before.motion.acceleration).extend(f64::from(gained_n) / 1200.0);
            assert!(jolt_mps2.length() < 0.15 * GRAVITY_MPS2, "{jolt_mps2} at {:?} in {physics:?}", before.place);
        }
    }
}

#[test]
fn each_entrant_starts_with_its_own_set_up_and_a_loose_road_gets_rally_tyres() {
    let mut setup = on(TrackSpec { surface: Surface::Dirt, ..circuit() }, PhysicsLevel::Standard, 1, 1);
    let mut chosen = Setup { tyres: Some(Compound::Hard), fuel_share: Some(0.5), ..Setup::default() };
    chosen.ride_height.front = 1.0;
    setup.entrants[0].setup = chosen;
    let mut trial = Trial::on_grid(setup.clone());
    trial.race.apply(Command::Setup(0, Setup { wing: 0.5, gearing: 1.0, ..Setup::default() }));
    assert_eq!(trial.car(0).setup, Setup { wing: 0.5, ..chosen });
    assert_eq!((trial.car(0).condition.compound, trial.car(0).condition.fuel_l), (Compound::Hard, 35.0));
    assert_eq!(trial.car(1).condition.compound, Compound::Rally);
    assert!(trial.prepared.model_of(0).mass_height_m > trial.prepared.model_of(1).mass_height_m);

    setup.entrants[0].setup.springs.rear = f64::NAN;
    assert_eq!(PreparedRace::prepare(setup).unwrap_err().field, "entrants[0].setup");
}

//! Starting, holding and catching a slide.

use super::pad::{LEVELS, Pad};
use crate::sim::car::{AssistPreset, CarSpec, Controls, Drive, DriverInput};
use crate::sim::physics::PhysicsLevel;
use crate::sim::track::Surface;

/// Further sideways than this, a car has spun.
const SPIN_RAD: f64 = 1.05;
const AIDED: [AssistPreset; 3] = [AssistPreset::Auto, AssistPreset::Full, AssistPreset::Drift];

fn keys(steer: i8, accelerate: bool) -> DriverInput {
    DriverInput { left: steer > 0, right: steer < 0, accelerate, ..DriverInput::default() }
}

fn cars() -> impl Iterator<Item = (PhysicsLevel, CarSpec)> {
    let car = |drive, front_weight_share| CarSpec { drive, front_weight_share, ..CarSpec::default() };
    let cars = [car(Drive::Front, 0.6), car(Drive::All, 0.54), car(Drive::Rear, 0.48)];
    cars.into_iter().flat_map(|spec| LEVELS.map(|level| (level, spec.clone())))
}

#[test]
fn with_aids_no_mix_of_keys_spins_the_car() {
    for ((level, spec), preset) in cars().flat_map(|car| AIDED.map(|preset| (car.clone(), preset))) {
        for (surface, speed_mps) in [Surface::Asphalt, Surface::Dirt, Surface::Snow]
            .into_iter()
            .flat_map(|it| [(it, 15.0), (it, 35.0), (it, 55.0)])
        {
            for (accelerate, brake) in [(false, false), (true, false), (false, true)] {
                let mut pad = Pad::on(surface, &spec, level, speed_mps);
                pad.car.assists = preset.assists();
                let most_rad = match (pad.model.holds_slides(pad.car.assists, surface), surface.is_loose()) {
                    (true, _) => SPIN_RAD,
                    (false, true) => 0.45,
                    (false, false) => 0.3,
                };
                for steer in [1, -1, 1] {
                    let slide_rad = pad.press(1.3, DriverInput { brake, ..keys(steer, accelerate) });
                    let case = (level, spec.drive, preset, surface, speed_mps, accelerate, brake);
                    assert!(slide_rad < most_rad, "{slide_rad} rad in {case:?}");
                }
            }
        }
    }
}

#[test]
fn the_handbrake_swings_the_car_whatever_the_aids() {
    for level in LEVELS {
        let mut pad = Pad::new(&CarSpec::default(), level, 20.0);
        assert!(pad.press(1.2, DriverInput { handbrake: true, ..keys(1, false) }) > 0.4);
    }
}

#[test]
fn power_a_lift_a_flick_and_the_handbrake_each_start_a_slide_on_dirt() {
    let handbrake = DriverInput { handbrake: true, ..keys(1, false) };
    let starts = [
        (Drive::Rear, 15.0, [(0.3, keys(1, false)), (1.2, keys(1, true))]),
        (Drive::Front, 28.0, [(1.0, keys(1, true)), (1.5, keys(1, false))]),
        (Drive::All, 28.0, [(0.6, keys(-1, false)), (1.4, keys(1, false))]),
        (Drive::All, 20.0, [(0.5, handbrake), (0.5, keys(1, true))]),
    ];
    for (level, spec) in cars() {
        for (_, speed_mps, presses) in starts.iter().filter(|(drive, ..)| *drive == spec.drive) {
            let mut pad = Pad::on(Surface::Dirt, &spec, level, *speed_mps);
            let [_, slide_rad] = presses.map(|(seconds, input)| pad.press(seconds, input));
            assert!(slide_rad.to_degrees() > 15.0, "{slide_rad} rad in {level:?} after {presses:?}");
            pad.press(2.5, keys(0, false));
            assert!(pad.car.motion.slip_rad().abs() < 0.05, "{level:?} slides on after {presses:?}");
        }
    }
}

#[test]
fn a_car_turns_hardest_on_dirt_when_it_is_well_sideways() {
    for (level, spec) in cars().filter(|(_, spec)| spec.drive == Drive::All) {
        let mut pad = Pad::on(Surface::Dirt, &spec, level, 20.0);
        let mut best = (0.0, 0.0);
        for step in 0..4000 {
            let before = pad.car.motion.velocity;
            let throttle = (20.0 - pad.car.motion.speed_mps()).clamp(0.0, 1.0);
            pad.run(0.002, Controls { steer: f64::from(step) / 8000.0, throttle, ..Controls::default() });
            let turning = before.normalize().perp_dot(pad.car.motion.velocity);
            if turning > best.0 {
                best = (turning, pad.car.motion.slip_rad());
            }
        }
        assert!(best.1 > 0.26, "{level:?} turns best at {} rad", best.1);
    }
}

//! Each part of a set-up, and of detailed physics, does what it says.

use super::pad::{LEVELS, Pad};
use crate::sim::car::{Axles, CarSpec, Controls, Setup};
use crate::sim::physics::{CarModel, Envelope, PhysicsLevel};
use crate::sim::track::Plane;

fn pad(setup: Setup, level: PhysicsLevel, speed_mps: f64) -> Pad {
    Pad::of(CarModel::new(&CarSpec::default(), &setup, level), Plane::default(), speed_mps)
}

fn both(value: f64) -> Axles<f64> {
    Axles { front: value, rear: value }
}

#[test]
fn each_dial_of_the_set_up_moves_what_it_should() {
    let turned = |mut pad: Pad| {
        pad.run(2.0, Controls { steer: 0.08, throttle: 0.2, ..Controls::default() });
        pad.car
    };
    let front_transfer_n = |pad: Pad| {
        let [left_n, right_n, ..] = turned(pad).wheels.load_n;
        f64::from(right_n - left_n)
    };
    let bounce_m = |mut pad: Pad| {
        pad.car.motion.climb_mps = -0.5;
        pad.run(0.08, Controls::default());
        pad.car.motion.z_m
    };
    let spin_gap_mps = |mut pad: Pad| {
        pad.run(0.5, Controls { steer: 0.1, throttle: 1.0, ..Controls::default() });
        f64::from(pad.car.wheels.spin_mps[3] - pad.car.wheels.spin_mps[2])
    };
    let front_load_n = |mut pad: Pad| {
        pad.run(1.0, Controls::default());
        f64::from(pad.car.wheels.load_n[0])
    };
    let own = Setup::default();
    type Dial<'a> = &'a dyn Fn(f64) -> Setup;
    type Measure<'a> = &'a dyn Fn(Pad) -> f64;
    let rises: [(Dial, Measure); 7] = [
        (&|dial| Setup { springs: both(dial), ..own }, &|pad| -turned(pad).motion.roll_rad),
        (&|dial| Setup { bars: Axles { front: dial, rear: 0.0 }, ..own }, &front_transfer_n),
        (&|dial| Setup { dampers: both(dial), ..own }, &bounce_m),
        (&|dial| Setup { ride_height: both(dial), ..own }, &|pad| turned(pad).motion.z_m),
        (&|dial| Setup { gearing: dial, ..own }, &|pad| -Envelope::measure(&pad.model).rows[2].accel_mps2),
        (&|dial| Setup { differential: dial, ..own }, &spin_gap_mps),
        (&|dial| Setup { wing_balance: dial * Setup::WING_BALANCE.end(), ..own }, &front_load_n),
    ];
    for level in LEVELS {
        for (setup, measure) in rises {
            let found = [-1.0, 0.0, 1.0].map(|dial| measure(pad(setup(dial), level, 25.0)));
            assert!(found[0] < found[1] && found[1] < found[2], "{found:?} in {level:?} for {:?}", setup(1.0));
        }
    }
}

#[test]
fn a_low_floor_gains_downforce_and_rake_moves_it_forward() {
    let [low, own, raked] = [both(-1.0), both(0.0), Axles { front: -1.0, rear: 1.0 }].map(|ride_height| {
        let mut pad = pad(Setup { ride_height, ..Setup::default() }, PhysicsLevel::Detailed, 55.0);
        pad.car.assists.automatic_gears = false;
        pad.car.drivetrain.gear = 0;
        pad.run(1.5, Controls::default());
        pad.car.wheels.load_n
    });
    assert!(low.iter().sum::<f32>() > own.iter().sum::<f32>() + 10.0);
    assert!(raked[0] > own[0] + 2.0 && raked[2] < own[2] - 2.0);
}

#[test]
fn camber_against_the_roll_adds_grip() {
    let [upright_mps2, cambered_mps2] = [0.0, -3.0].map(|camber_deg| {
        let mut spec = CarSpec::default();
        spec.suspension.front.camber_deg = Some(camber_deg);
        spec.suspension.rear.camber_deg = Some(camber_deg);
        Envelope::measure(&CarModel::new(&spec, &Setup::default(), PhysicsLevel::Detailed)).rows[4].lateral_mps2
    });
    assert!(cambered_mps2 > 1.005 * upright_mps2, "{upright_mps2} {cambered_mps2}");
}

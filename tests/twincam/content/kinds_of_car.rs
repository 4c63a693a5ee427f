//! Karts, trucks and electric cars, and the fields of the second file formats.

use twincam::internals::base::Source;
use twincam::internals::content::{Content, Racing};
use twincam::internals::sim::car::{CarSpec, Chassis, Setup};
use twincam::internals::sim::physics::{CarModel, Envelope, PhysicsLevel};
use twincam::internals::sim::track::{BumpSpec, JumpSpec, TrackSpec};

use super::rig::{race_to_finish, setup, shipped};

const KART: &str = "Car(mass_kg: 165, front_weight_share: 0.42, mass_height_m: 0.26, wheelbase_m: 1.05,
    axle_width_m: 1.2, tank_l: 9, gearbox: (ratios: [1], final_drive: 6, differential_lock: 1),
    engine: (cylinders: 1, idle_rpm: 2000, redline_rpm: 14000, torque_rpm_nm: [(3000, 9), (9000, 20), (14000, 12)]),
    tyres: (radius_m: 0.14, grip: 1.55), brakes: (torque_nm: 190, front_share: 0),
    aero: (drag_area_m2: 0.5, downforce_area_m2: 0), body: (length_m: 1.85, width_m: 1.4, height_m: 0.6))";
const TRUCK: &str =
    "Car(mass_kg: 5400, front_weight_share: 0.58, mass_height_m: 1, wheelbase_m: 3.6, axle_width_m: 2.1,
    roll_deg_per_g: 4, tank_l: 200, gearbox: (ratios: [3, 2, 1.4, 1], final_drive: 3.4),
    engine: (idle_rpm: 600, redline_rpm: 2700, torque_rpm_nm: [(600, 2200), (1400, 5600), (2700, 2900)]),
    tyres: (radius_m: 0.5, grip: 1), brakes: (torque_nm: 32000),
    aero: (drag_area_m2: 5.6, downforce_area_m2: 0), body: (length_m: 5.8, width_m: 2.5, height_m: 2.8))";
const ELECTRIC: &str = "Car(mass_kg: 1600, drive: All, tank_l: 0, battery_kwh: 40, tyres: (radius_m: 0.32),
    engine: (cylinders: 0, idle_rpm: 0, redline_rpm: 12000, torque_rpm_nm: [(0, 320), (3000, 320), (12000, 80)]),
    gearbox: (ratios: [8.5], final_drive: 1))";

fn read<T: Content>(text: &str) -> T {
    T::from_source(&Source::new("file", text)).unwrap()
}

#[test]
fn a_kart_a_truck_and_an_electric_car_race_cleanly() {
    for (text, physics) in
        [KART, TRUCK, ELECTRIC].into_iter().flat_map(|it| [(it, PhysicsLevel::Standard), (it, PhysicsLevel::Detailed)])
    {
        let mut setup = setup(shipped("thimble"), read(text), 3, 2);
        setup.rules.physics = physics;
        assert!(race_to_finish(setup).iter().all(|car| car.resets == 0), "{text} in {physics:?}");
    }
}

#[test]
fn a_kart_is_rigid_a_motor_pulls_from_rest_and_a_battery_weighs_the_same_when_flat() {
    assert!(Chassis::of(&read(KART), &Setup::default()).rigid);
    let electric: CarSpec = read(ELECTRIC);
    assert_eq!(electric.laden_mass_kg(electric.capacity_l()), 1600.0);
    let slowest = Envelope::measure(&CarModel::new(&electric, &Setup::default(), PhysicsLevel::Standard)).rows[0];
    let expected_mps2 = 320.0 * 8.5 * 0.9 / 0.32 / 1600.0;
    assert!(((slowest.accel_mps2 + slowest.coast_mps2) / expected_mps2 - 1.0).abs() < 0.02, "{slowest:?}");
}

#[test]
fn a_car_lists_all_its_faults() {
    let mut car = CarSpec { mass_kg: 1.0, tank_l: 0.0, battery_kwh: Some(50.0), ..CarSpec::default() };
    car.suspension.rear.travel_m = Some(f64::NAN);
    let fields: Vec<String> = car.faults().into_iter().map(|fault| fault.field).collect();
    assert_eq!(fields, ["mass_kg", "suspension.rear.travel_m", "tank_l", "battery_kwh"]);
}

#[test]
fn the_new_fields_are_written_and_count_towards_the_hash() {
    let flat: TrackSpec = shipped("thimble");
    let jumps = vec![JumpSpec { at_m: 90.0, height_m: 1.0, ramp_m: 20.0, landing_m: Some(30.0) }];
    let bumps = vec![BumpSpec { at_m: 300.0, height_m: 0.1, length_m: 10.0, count: 4 }];
    for track in [TrackSpec { jumps, ..flat.clone() }, TrackSpec { bumps, ..flat.clone() }] {
        assert_eq!(read::<TrackSpec>(&track.to_ron()), track);
        assert_ne!(track.content_hash(), flat.content_hash());
    }
    for text in
        ["Car(suspension: (front: (camber_deg: -2)))", "Car(inertia: (yaw_kg_m2: 2000))", "Car(engine: (cylinders: 0))"]
    {
        let car: CarSpec = read(text);
        assert_eq!(read::<CarSpec>(&car.to_ron()), car);
        assert_ne!(car.content_hash(), CarSpec::default().content_hash());
    }
}

//! A TORCS car's suspension and inertias, with the meanings that TORCS' `simuv2` gives them.

use super::car_params::CarParams;
use crate::sim::car::{AxleSpec, InertiaSpec, SuspensionSpec};

/// What neither the car nor its category gives is left for us to derive.
pub(super) fn suspension(car: &CarParams) -> SuspensionSpec {
    SuspensionSpec { rigid: None, front: axle(car, "Front"), rear: axle(car, "Rear") }
}

fn axle(car: &CarParams, axle: &str) -> AxleSpec {
    let given = |key: &str| car.given_pair(axle, key);
    // A bell crank multiplies the wheel's travel on its way to the spring, and the force on its way back.
    let crank = car.pair(axle, "Suspension/bellcrank", 1.0);
    let at_wheel = |key: &str| given(key).map(|rate| (rate * crank * crank).round());
    let ride_height_m = given("Wheel/ride height");
    AxleSpec {
        spring_n_per_m: at_wheel("Suspension/spring"),
        // The slow rates hold up to 0.5 m/s, which covers the body's own motions.
        bump_ns_per_m: at_wheel("Suspension/slow bump"),
        rebound_ns_per_m: at_wheel("Suspension/slow rebound"),
        // The bar is twisted by the springs' travel, but pushes on the wheels themselves.
        bar_n_per_m: car.get(&format!("{axle} Anti-Roll Bar/spring")).map(|rate| (rate * crank).round()),
        // The body sinks until only the packers are left of its height.
        travel_m: ride_height_m.map(|height_m| height_m - car.pair(axle, "Suspension/packers", 0.0)),
        ride_height_m,
        camber_deg: given("Wheel/camber").map(f64::to_degrees),
        unsprung_kg: given("Wheel/mass"),
        tyre_n_per_m: None,
    }
}

/// Those of a solid box. For yaw, the mass repartition coefficient shortens it.
pub(super) fn inertia(car: &CarParams, mass_kg: f64) -> InertiaSpec {
    let length_m = car.number("Car/body length", 4.7);
    let width_m = car.number("Car/body width", 1.9);
    let height_m = car.number("Car/body height", 1.2);
    let of_box = |a_m: f64, b_m: f64| Some((mass_kg * (a_m * a_m + b_m * b_m) / 12.0).round());
    InertiaSpec {
        roll_kg_m2: of_box(width_m, height_m),
        pitch_kg_m2: of_box(length_m, height_m),
        yaw_kg_m2: of_box(width_m, length_m * car.number("Car/mass repartition coefficient", 1.0)),
    }
}

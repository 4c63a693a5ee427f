//! What a car and a wall are like to touch, whichever way a contact is resolved.

use crate::sim::physics::CarModel;
use crate::sim::situation::CarSituation;

/// Rounded corners and little friction make cars glance off each other.
pub(super) const CORNER_RADIUS_M: f64 = 0.3;
pub(super) const FRICTION: f64 = 0.12;
pub(super) const WALL_FRICTION: f64 = 0.55;
/// Contacts turn a car as if it were this many times harder to turn, so that a tap isn't a spin.
const SPIN_RESISTANCE: f64 = 2.0;

#[derive(Clone, Copy)]
pub(super) struct Inertia {
    pub mass_kg: f64,
    pub yaw_kg_m2: f64,
}

impl Inertia {
    pub fn of(car: &CarSituation, model: &CarModel) -> Self {
        let mass_kg = model.spec.laden_mass_kg(car.condition.fuel_l);
        Self { mass_kg, yaw_kg_m2: mass_kg * model.gyration_m2 * SPIN_RESISTANCE }
    }
}

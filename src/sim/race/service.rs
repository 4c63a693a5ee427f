//! What a pit stop consists of, and when each step comes. The race times a stop by it, and the crew is drawn and heard
//! by it.

use super::PreparedRace;
use crate::sim::car::Compound;
use crate::sim::situation::{CarId, CarSituation};

/// The work begins this long after the car stops, and ends this long before it may go.
pub const JACK_S: f64 = 0.75;
const TYRE_CHANGE_S: f64 = 3.5;
const REFUEL_L_PER_S: f64 = 9.0;
const FULL_REPAIR_S: f64 = 25.0;

/// Into the stop, when the jacks lift, and when the guns start to loosen the wheels and to tighten them.
pub const LIFT_S: f64 = 0.3;
pub const LOOSENING_S: f64 = JACK_S;
pub const TIGHTENING_S: f64 = JACK_S + TYRE_CHANGE_S - 2.0 * GUN_S;
pub const GUN_S: f64 = 0.5;
pub const HAMMER_HZ: f64 = 2.5;
/// Before the stop's end, when the car is back on the ground.
pub const DROP_S: f64 = 0.5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Service {
    pub tyres: Option<Compound>,
    pub fuel_l: f64,
    pub repair_s: f64,
}

impl Service {
    /// What a car's order comes to. The car changes only as its stop ends, so this holds all through it.
    pub fn of(car: &CarSituation, prepared: &PreparedRace, id: CarId) -> Self {
        let tank_l = if prepared.field.entries[id].fuel_rate > 0.0 { prepared.spec_of(id).capacity_l() } else { 0.0 };
        Self {
            tyres: car.pit.order.tyres,
            fuel_l: (car.pit.order.fill_to_share * tank_l - car.condition.fuel_l).max(0.0),
            repair_s: repair_s(car),
        }
    }

    pub fn fuel_s(&self) -> f64 {
        self.fuel_l / REFUEL_L_PER_S
    }

    /// Fuel and tyres are seen to together, and repairs after them.
    pub fn duration_s(&self) -> f64 {
        2.0 * JACK_S + self.tyres.map_or(0.0, |_| TYRE_CHANGE_S).max(self.fuel_s()) + self.repair_s
    }
}

pub fn repair_s(car: &CarSituation) -> f64 {
    if car.pit.order.repair { car.condition.damage * FULL_REPAIR_S } else { 0.0 }
}

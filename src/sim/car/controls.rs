//! How a car is driven: what a device reports, and what reaches the car.

use serde::{Deserialize, Serialize};

/// What reaches the car, from a person or a robot alike.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Controls {
    /// A share of full lock, positive to the left.
    pub steer: f64,
    pub throttle: f64,
    pub brake: f64,
    pub handbrake: bool,
    /// Asks an automatic gearbox for reverse.
    pub reverse: bool,
}

/// A player's keys and axes as they stand. The simulation turns them into [`Controls`] on every tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct DriverInput {
    pub left: bool,
    pub right: bool,
    pub accelerate: bool,
    /// With automatic gears, holding it at a standstill reverses.
    pub brake: bool,
    pub handbrake: bool,
    /// From -1 to 1, positive to the left, after calibration and dead zone.
    pub steer_axis: f32,
    pub throttle_axis: f32,
    pub brake_axis: f32,
    /// A wheel sets the steering angle itself. A stick asks for a share of the grip, as the keys do.
    pub steer_is_wheel: bool,
    /// The brake only stops the car and holds it, as a script wants.
    #[serde(default)]
    pub never_reverses: bool,
}

//! One car at one tick.

use glam::DVec2;
use serde::{Deserialize, Serialize};

use super::{PitState, Progress};
use crate::sim::car::{Assists, Compound, Controls, Setup};
use crate::sim::track::{Place, Surface};

/// A car's index in the entry list, which never changes during a race.
pub type CarId = usize;

/// Per-wheel arrays run front left, front right, rear left, rear right.
pub const WHEELS: usize = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct CarSituation {
    pub motion: Motion,
    pub place: Place,
    pub controls: Controls,
    pub assists: Assists,
    pub setup: Setup,
    pub wheels: Wheels,
    pub drivetrain: Drivetrain,
    pub condition: Condition,
    pub progress: Progress,
    pub pit: PitState,
    /// The share of its drag that the car ahead takes away.
    pub slipstream: f64,
    /// Other cars pass through it: in the pit lane, after a reset and once its race is over.
    pub intangible: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Motion {
    /// Midway between the axles, which is also the middle of the body.
    pub position: DVec2,
    /// The unit direction in which the nose points.
    pub forward: DVec2,
    /// The velocity of the centre of mass, in m/s.
    pub velocity: DVec2,
    /// Positive to the left.
    pub yaw_rate_rps: f64,
    /// The height of the road under the car.
    pub height_m: f64,
    /// What the driver feels, in m/s²: x forward and y to the left.
    pub acceleration: DVec2,
    /// The body's pitch on its springs, nose up positive. The road's own slope is not in it.
    pub pitch_rad: f64,
    /// The body's roll on its springs, left side up positive, as in a left turn.
    pub roll_rad: f64,
    pub pitch_rate_rps: f64,
    pub roll_rate_rps: f64,
}

impl Motion {
    #[inline]
    pub fn speed_mps(&self) -> f64 {
        self.velocity.length()
    }

    /// The velocity as the driver sees it: x forward and y to the left.
    #[inline]
    pub fn local_velocity(&self) -> DVec2 {
        DVec2::new(self.velocity.dot(self.forward), self.forward.perp_dot(self.velocity))
    }

    pub fn heading_rad(&self) -> f64 {
        crate::base::math::heading_rad(self.forward)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Wheels {
    /// The angle of the front wheels, positive to the left.
    pub steer_rad: f64,
    /// The speed of each tread: zero when locked, and above the car's when spinning.
    pub tread_mps: [f32; WHEELS],
    /// How much faster than the road each tread moves.
    pub spin_mps: [f32; WHEELS],
    pub load_n: [f32; WHEELS],
    /// The most force that each tyre can give just now.
    pub grip_n: [f32; WHEELS],
    /// Combined slip, where 1 is the peak of grip. Tyres squeal from about 0.7 and mark the road above 1.2.
    pub slip: [f32; WHEELS],
    pub surface: [Surface; WHEELS],
    /// What the front tyres feed back to the steering: about -1 to 1, positive pulling to the left.
    pub aligning_torque: f32,
    pub abs_active: bool,
    pub traction_control_active: bool,
    pub stability_control_active: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Drivetrain {
    /// -1 is reverse and 0 is neutral.
    pub gear: i8,
    /// The drive is cut for this many more ticks.
    pub shift_ticks: u16,
    pub rpm: f64,
    /// The share of full torque that the engine is giving.
    pub load: f64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Condition {
    pub fuel_l: f64,
    pub compound: Compound,
    /// From 0 when new to 1 when worn out.
    pub tyre_wear: [f32; WHEELS],
    /// Changes only with detailed physics.
    pub tyre_temperature_c: [f32; WHEELS],
    pub tyre_pressure_kpa: [f32; WHEELS],
    /// From 0 to 1, where the car retires.
    pub damage: f64,
    /// From 0 to 1 at the front, rear, left and right.
    pub dents: [f32; 4],
    /// Cornering as a share of a new, empty car's in the dry, after tyres, water, fuel and damage.
    pub grip_share: f64,
    /// Power for its weight, as a share of a new, empty car's.
    pub power_share: f64,
}

//! One car at one tick.

use glam::{DVec2, DVec3};
use serde::{Deserialize, Serialize};

use super::{Part, PartState, PitState, PitStatus, Progress};
use crate::sim::car::{Assists, Compound, Controls, Setup};
use crate::sim::track::{Place, Surface, Track};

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
    /// Its player's connection is bad, which makes it intangible.
    #[serde(default)]
    pub lagging: bool,
}

impl CarSituation {
    /// Whether it is in the pit lane, or on the paving that leads in or out.
    pub fn is_in_pits(&self, track: &Track) -> bool {
        self.pit.status != PitStatus::OnTrack
            || track.pit_lane.as_ref().is_some_and(|lane| {
                let edge = track.sections[self.place.section].edge(lane.side);
                (edge.road_m..edge.apron_m).contains(&(self.place.offset_m * lane.side.sign()))
            })
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Motion {
    /// Midway between the axles, which is also the middle of the body.
    pub position: DVec2,
    /// The unit direction in which the nose points, seen from above.
    pub forward: DVec2,
    /// The velocity of the centre of mass, in m/s, seen from above.
    pub velocity: DVec2,
    /// The height of the centre of mass, and how fast it rises.
    pub z_m: f64,
    pub climb_mps: f64,
    /// The height of the road under the car.
    pub height_m: f64,
    /// What the driver feels, in m/s²: x along the nose and y to the left.
    pub acceleration: DVec2,
    /// From level, nose up positive. The slope of the road is in it.
    pub pitch_rad: f64,
    /// About the pitched nose, within half a turn either way, left side up positive. The road's banking is in it.
    pub roll_rad: f64,
    /// These three are about the body's own axes, as a gyroscope in it would read. Yaw is positive to the left.
    pub yaw_rate_rps: f64,
    pub pitch_rate_rps: f64,
    pub roll_rate_rps: f64,
}

impl Motion {
    #[inline]
    pub fn speed_mps(&self) -> f64 {
        self.velocity.length()
    }

    /// A vector on the plane as the driver sees it: x forward and y to the left.
    #[inline]
    pub fn local(&self, vector: DVec2) -> DVec2 {
        DVec2::new(self.forward.dot(vector), self.forward.perp_dot(vector))
    }

    #[inline]
    pub fn local_velocity(&self) -> DVec2 {
        self.local(self.velocity)
    }

    pub fn heading_rad(&self) -> f64 {
        crate::base::math::heading_rad(self.forward + 0.0)
    }

    /// The angle from the way that the car is going to its nose, positive when the tail is out in a left turn.
    pub fn slip_rad(&self) -> f64 {
        let velocity = self.local_velocity();
        // With a -0, a car at rest would be half a turn out.
        libm::atan2(-velocity.y + 0.0, velocity.x + 0.0)
    }

    /// The unit directions of the body's nose, left side and roof.
    pub fn axes(&self) -> [DVec3; 3] {
        let (sin_pitch, cos_pitch) = libm::sincos(self.pitch_rad);
        let (sin_roll, cos_roll) = libm::sincos(self.roll_rad);
        let nose = (self.forward * cos_pitch).extend(sin_pitch);
        let level_left = self.forward.perp().extend(0.0);
        let left = level_left * cos_roll + nose.cross(level_left) * sin_roll;
        [nose, left, nose.cross(left)]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Wheels {
    /// The angle of the front wheels, positive to the left.
    pub steer_rad: f64,
    /// The speed of each tread: zero when locked, and above the car's when spinning.
    pub tread_mps: [f32; WHEELS],
    /// How much faster than the road each tread moves.
    pub spin_mps: [f32; WHEELS],
    /// How far each wheel has risen into the body from where it rests, and in detailed physics how fast.
    pub travel_m: [f32; WHEELS],
    pub travel_mps: [f32; WHEELS],
    /// Zero for a wheel that is off the ground.
    pub load_n: [f32; WHEELS],
    /// The most force that each tyre can give just now.
    pub grip_n: [f32; WHEELS],
    /// Combined slip, where 1 is the peak of grip. Tyres squeal from about 0.7 and mark the road above 1.2.
    pub slip: [f32; WHEELS],
    /// Its sideways part, positive where the tyre pushes to the left.
    pub side_slip: [f32; WHEELS],
    /// Under each wheel, whether or not it touches.
    pub surface: [Surface; WHEELS],
    /// How long nothing has touched the ground.
    pub flight_ticks: u16,
    /// The floor or the roof is on the ground.
    pub scraping: bool,
    /// What the front tyres feed back to the steering: about -1 to 1, positive pulling to the left.
    /// Kerbs and landings jolt it further.
    pub aligning_torque: f32,
    pub abs_active: bool,
    pub traction_control_active: bool,
    pub stability_control_active: bool,
}

impl Wheels {
    /// Whether three wheels or more are on something loose.
    #[inline]
    pub fn is_on_loose(&self) -> bool {
        self.surface.iter().map(|surface| u8::from(surface.is_loose())).sum::<u8>() >= 3
    }

    /// The surface that the car as a whole answers to.
    #[inline]
    pub fn main_surface(&self) -> Surface {
        let is_loose = self.is_on_loose();
        self.surface.into_iter().find(|surface| surface.is_loose() == is_loose).unwrap_or_default()
    }

    /// How many are on the ground.
    pub fn down(&self) -> usize {
        self.load_n.iter().filter(|load_n| **load_n > 0.0).count()
    }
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
    /// Or a battery's charge, out of [`CarSpec::capacity_l`](crate::sim::car::CarSpec::capacity_l).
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
    /// From 0 to 1 at each wheel. A bent corner grips less, and pulls the car towards its side.
    #[serde(default)]
    pub bent_suspension: [f32; WHEELS],
    /// From 0 to 1. It costs power.
    #[serde(default)]
    pub engine_damage: f64,
    /// Cornering as a share of a new, empty car's in the dry, after tyres, water, fuel and damage.
    pub grip_share: f64,
    /// Power for its weight, as a share of a new, empty car's.
    pub power_share: f64,
}

impl Condition {
    #[inline]
    pub fn part(&self, part: Part) -> PartState {
        let [nose, tail, left, right] = self.dents;
        PartState::of_dent(match part {
            Part::Nose => nose,
            Part::Tail => tail,
            Part::LeftSide => left,
            Part::RightSide => right,
        })
    }

    pub fn repair(&mut self) {
        self.damage = 0.0;
        self.dents = [0.0; 4];
        self.bent_suspension = [0.0; WHEELS];
        self.engine_damage = 0.0;
    }
}

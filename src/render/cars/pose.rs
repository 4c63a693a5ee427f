//! Where a car and its wheels are in one frame.

use std::f32::consts::PI;

use glam::{Affine3A, Vec3};

use super::body::Dimensions;
use super::paints::pattern_bit;
use crate::render::gpu::Instance;
use crate::render::mesh::{bytes, from_bytes};
use crate::sim::car::Livery;
use crate::sim::situation::{CarSituation, WHEELS};

/// The body leans a little more than it really does, so that the lean can be seen from above.
const LEAN_EMPHASIS: f32 = 1.4;
const MAX_LEAN_RAD: f32 = 0.1;

/// What tells one car from another.
#[derive(Clone, Copy, Debug)]
pub struct Paintwork {
    /// An index into the fleet's models.
    pub model: usize,
    pub livery: Livery,
    pub number: u16,
}

#[derive(Clone, Copy, Debug)]
pub struct CarPose {
    pub paintwork: Paintwork,
    /// Flat on the road.
    pub chassis: Affine3A,
    /// On its springs.
    pub body: Affine3A,
    /// How the body is drawn.
    pub instance: Instance,
    pub steer_rad: f32,
    pub spin_rad: [f32; WHEELS],
}

impl CarPose {
    pub fn parked(paintwork: Paintwork, position: Vec3, forward: Vec3, up: Vec3) -> Self {
        // The nose keeps its bearing on the plane, however the road tilts.
        let forward = forward.with_z(-forward.with_z(0.0).dot(up) / up.z).normalize_or(Vec3::X);
        let chassis = Affine3A::from_cols(forward.into(), up.cross(forward).into(), up.into(), position.into());
        let mut instance = Instance::at(chassis).tinted(from_bytes(paintwork.livery.body_rgb), 1.0);
        instance.accent[..3].copy_from_slice(&paintwork.livery.accent_rgb);
        instance.pattern = pattern_bit(paintwork.livery.pattern);
        Self { paintwork, chassis, body: chassis, instance, steer_rad: 0.0, spin_rad: [0.0; WHEELS] }
    }

    /// Adds the lean, steering, brake lights and dents of a car in a race.
    pub fn driven(mut self, car: &CarSituation, size: &Dimensions) -> Self {
        let lean = |rad: f32| (rad * LEAN_EMPHASIS).clamp(-MAX_LEAN_RAD, MAX_LEAN_RAD);
        let pivot = Affine3A::from_translation(Vec3::Z * size.tyre_radius_m);
        let [front_left, front_right, rear_left, rear_right] = car.wheels.travel_m;
        let dive_rad = (front_left + front_right - rear_left - rear_right) / (4.0 * size.axle_m);
        let roll_rad = (front_right + rear_right - front_left - rear_left) / (4.0 * size.half_width_m);
        let turn = Affine3A::from_rotation_y(lean(dive_rad) / 2.0) * Affine3A::from_rotation_x(lean(roll_rad));
        self.body = self.chassis * pivot * turn * pivot.inverse();
        self.instance = self.instance.moved_to(self.body);
        self.instance.dents = bytes(car.condition.dents.map(f32::sqrt));
        self.instance.braking = if car.controls.brake > 0.05 { u8::MAX } else { 0 };
        self.steer_rad = car.wheels.steer_rad as f32;
        self
    }

    pub fn position(&self) -> Vec3 {
        self.chassis.translation.into()
    }

    pub fn forward(&self) -> Vec3 {
        self.chassis.x_axis.into()
    }

    pub fn opacity(&self) -> f32 {
        f32::from(self.instance.tint[3]) / 255.0
    }

    pub fn set_opacity(&mut self, opacity: f32) {
        self.instance.tint[3] = (opacity * 255.0).round() as u8;
    }

    /// For a wheel or a digit, which takes no dents.
    pub(super) fn part_at(&self, placement: Affine3A) -> Instance {
        let mut part = self.instance.moved_to(placement);
        part.dents = [0; 4];
        part
    }

    pub(super) fn wheels(&self, size: &Dimensions) -> impl Iterator<Item = Affine3A> {
        size.hubs().into_iter().zip(self.spin_rad).map(|(hub, spin_rad)| {
            let steer = Affine3A::from_rotation_z(if hub.x > 0.0 { self.steer_rad } else { 0.0 });
            let outward = Affine3A::from_rotation_z(if hub.y > 0.0 { 0.0 } else { PI });
            self.chassis * Affine3A::from_translation(hub) * steer * Affine3A::from_rotation_y(spin_rad) * outward
        })
    }
}

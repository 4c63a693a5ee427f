//! Where the tyres meet the ground, which is where marks and smoke begin.

use glam::{Vec2, Vec3};

use crate::render::cars::{CarPose, Dimensions};
use crate::sim::situation::{CarSituation, WHEELS};
use crate::sim::track::Surface;

/// Where one tyre meets the ground.
#[derive(Clone, Copy)]
pub(super) struct TyreContact {
    pub point: Vec3,
    /// How the tread moves over the ground, in m/s.
    pub sliding: Vec3,
    pub surface: Surface,
    /// 1 is the peak of grip.
    pub slip: f32,
    pub width_m: f32,
    pub is_rear: bool,
}

/// `None` for a wheel in the air.
pub(super) fn contacts(car: &CarSituation, pose: &CarPose, size: &Dimensions) -> [Option<TyreContact>; WHEELS] {
    let hubs = size.hubs();
    let treads = pose.treads(size);
    std::array::from_fn(|wheel| {
        let is_rear = hubs[wheel].x < 0.0;
        let steer_rad = if is_rear { 0.0 } else { pose.steer_rad };
        let rolling = Vec2::from_angle(steer_rad).rotate(car.motion.forward.as_vec2()) * car.wheels.tread_mps[wheel];
        (car.wheels.load_n[wheel] > 0.0).then(|| TyreContact {
            point: treads[wheel],
            sliding: (car.motion.velocity.as_vec2() - rolling).extend(0.0),
            surface: car.wheels.surface[wheel],
            slip: car.wheels.slip[wheel],
            width_m: size.tyre_width_m,
            is_rear,
        })
    })
}

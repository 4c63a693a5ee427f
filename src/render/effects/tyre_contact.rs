//! Where the tyres meet the ground, which is where marks and smoke begin.

use glam::Vec3;

use crate::render::cars::{CarPose, Fleet};
use crate::sim::situation::{CarSituation, WHEELS};
use crate::sim::track::Surface;

/// Where one tyre meets the ground.
pub(super) struct TyreContact {
    pub point: Vec3,
    pub surface: Surface,
    /// 1 is the peak of grip.
    pub slip: f32,
    pub width_m: f32,
    pub is_rear: bool,
}

pub(super) fn contacts(car: &CarSituation, pose: &CarPose, fleet: &Fleet) -> [TyreContact; WHEELS] {
    let size = &fleet.models[pose.paintwork.model].size;
    let hubs = size.hubs();
    std::array::from_fn(|wheel| TyreContact {
        point: pose.chassis.transform_point3(hubs[wheel].with_z(0.0)),
        surface: car.wheels.surface[wheel],
        slip: car.wheels.slip[wheel],
        width_m: size.tyre_width_m,
        is_rear: hubs[wheel].x < 0.0,
    })
}

//! What a driver sees while holding the key that looks back.

use glam::Vec3;

use super::camera::{Subject, rear_view};
use super::easing::ease;
use super::lens::Shot;
use super::site::Site;
use crate::store::Camera;

const FIELD_DEG: f32 = 58.0;
/// From the car's nose, and over its roof.
const AHEAD_M: f32 = 5.5;
const ABOVE_M: f32 = 1.9;
/// The picture is turned and tipped towards the road this far behind.
const ROAD_BEHIND_M: f64 = 20.0;
/// How far behind the car the middle of the picture lies.
const AIM_M: f32 = 7.0;

/// A camera on board looks from the tail. The others look over the car from ahead of it, as the chase camera would.
pub fn shot(camera: Camera, site: &Site, subject: Subject) -> Shot {
    if camera.is_on_board() {
        return Shot { field_deg: FIELD_DEG, ..rear_view(subject) };
    }
    let Subject { car, pose, size, .. } = subject;
    let tail = -Vec3::from(pose.footprint.x_axis);
    let road = site.on_road(car.place.distance_m - ROAD_BEHIND_M, 0.0) - site.on_road(car.place.distance_m, 0.0);
    let road = road.normalize_or(tail);
    let back = (tail + road * ease(0.0, 0.6, road.dot(tail))).normalize_or(tail);
    let base = pose.road_point() + Vec3::Z * pose.clearance_m(size);
    let mut eye = base - back * (size.half_length_m + AHEAD_M) + Vec3::Z * (size.height_m + ABOVE_M);
    eye.z = eye.z.max(site.under(site.position_of(eye), car.place.section).z + ABOVE_M);
    Shot::looking_at(eye, base + back * AIM_M, FIELD_DEG, 1.0)
}

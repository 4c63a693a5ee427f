//! Drag and downforce.

use glam::Vec3;
use wide::f32x4;

use super::attitude::Attitude;
use super::body::Push;
use super::factors::CarFactors;
use super::level::PhysicsLevel;
use super::model::CarModel;

/// Detailed physics: the downforce gained as the floor sinks from its usual height to the road.
const GROUND_EFFECT: f32 = 0.2;
/// Above this many times its usual height, the floor has no more to lose.
const CLEAR_HEIGHTS: f32 = 3.0;
/// The front's share of the downforce grows by this for each radian that the nose is down, within a limit.
const BALANCE_PER_RAKE: f32 = 1.0;
const MOST_BALANCE_SHIFT: f32 = 0.04;

/// `depth_m` is how far each corner has sunk from rest.
#[inline]
pub(super) fn push(
    model: &CarModel,
    factors: &CarFactors,
    attitude: &Attitude,
    speed_mps: f32,
    depth_m: f32x4,
) -> Push {
    let forward_mps = attitude.velocity.x;
    let mut down_n = factors.downforce as f32 * forward_mps * forward_mps;
    let mut front_share = model.aero_front_share + factors.balance_shift;
    let wheelbase_m = model.spec.wheelbase_m as f32;
    if model.level == PhysicsLevel::Detailed {
        let [front_left, front_right, rear_left, rear_right] = (depth_m - model.raised_m).to_array();
        let front_m = (front_left + front_right) * 0.5;
        let rear_m = (rear_left + rear_right) * 0.5;
        let sunk_share = (front_m + rear_m) * 0.5 * model.per_ride_height;
        down_n *= 1.0 + GROUND_EFFECT * sunk_share.clamp(1.0 - CLEAR_HEIGHTS, 1.0);
        let shift = (front_m - rear_m) * (BALANCE_PER_RAKE / wheelbase_m);
        front_share += shift.clamp(-MOST_BALANCE_SHIFT, MOST_BALANCE_SHIFT);
    }
    let ahead_m = front_share * wheelbase_m - model.rear_axle_m as f32;
    let drag_n = attitude.velocity * (factors.drag as f32 * speed_mps);
    Push { force_n: -drag_n - Vec3::Z * down_n, torque_nm: Vec3::Y * (down_n * ahead_m) }
}

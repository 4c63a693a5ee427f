//! A car that is far from level: its roof or its ends meet the ground, or standard physics keeps it from going over.

use glam::Vec3;
use wide::f32x4;

use super::body::Push;
use super::footing::{Footing, Underfoot};
use super::lanes::{Vectors, sums, within};
use super::model::CarModel;
use crate::sim::situation::CarSituation;
use crate::sim::track::Terrain;

/// The cosine of the tilt from the ground at which these rules begin, which is about 25°.
const TIPPED: f32 = 0.9;
const FRICTION: f32 = 0.6;
/// Friction fades out below this speed.
const FRICTION_FADE_MPS: f32 = 0.3;
/// Bodywork resists no more for being pressed in further than this.
const CRUSHED_M: f32 = 0.1;
/// It is this much as stiff as a bump stop.
const STIFFNESS_SHARE: f32 = 0.3;

#[inline]
pub(super) fn is_tipped(footing: &Footing) -> bool {
    footing.wheels.normal.z.simd_lt(f32x4::splat(TIPPED)).all()
}

/// What the ground does to the bodywork, and how fast the fastest corner of it meets the ground.
#[cold]
pub(super) fn bodywork_strike(
    car: &CarSituation,
    model: &CarModel,
    footing: &Footing,
    terrain: &impl Terrain,
) -> Option<(Push, f32)> {
    let strikes = [&model.roof_m, &model.bumpers_m].map(|corners_m| strike(corners_m, car, model, footing, terrain));
    strikes.into_iter().flatten().reduce(|(push, mps), (other, other_mps)| (push + other, mps.max(other_mps)))
}

fn strike(
    corners_m: &Vectors,
    car: &CarSituation,
    model: &CarModel,
    footing: &Footing,
    terrain: &impl Terrain,
) -> Option<(Push, f32)> {
    let Underfoot { depth_m, normal, .. } = Underfoot::at(corners_m, car, model, &footing.attitude, terrain);
    let touches = depth_m.simd_gt(f32x4::ZERO);
    if !touches.any() {
        return None;
    }
    let velocity = footing.attitude.velocity_at(corners_m);
    let sinking_mps = -velocity.dot(&normal);
    let stop = &model.springs.stop;
    let pressed_n = stop.n_per_m * within(depth_m, 0.0, CRUSHED_M) + stop.ns_per_m * sinking_mps;
    let load_n = touches & (pressed_n * STIFFNESS_SHARE).fast_max(f32x4::ZERO);
    let sliding: Vectors = velocity.plus(&normal.times(sinking_mps));
    let per_mps = f32x4::splat(-FRICTION) / sliding.dot(&sliding).sqrt().fast_max(f32x4::splat(FRICTION_FADE_MPS));
    let forces_n = normal.plus(&sliding.times(per_mps)).times(load_n);
    Some((Push::of(corners_m, &forces_n), (touches & sinking_mps).to_array().into_iter().fold(0.0, f32::max)))
}

/// Takes out the part of a spin that would tip the body further. It only ever takes energy away.
#[cold]
pub(super) fn without_tipping(spin_rps: Vec3, footing: &Footing) -> Vec3 {
    let normal = &footing.wheels.normal;
    let [nose_up, left_up, ..] = sums([normal.x, normal.y, normal.z, f32x4::ZERO]);
    let kept = |rate_rps: f32, tipped: f32| if rate_rps * tipped > 0.0 { 0.0 } else { rate_rps };
    Vec3::new(kept(spin_rps.x, left_up), kept(spin_rps.y, -nose_up), spin_rps.z)
}

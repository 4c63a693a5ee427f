//! Falling rain. The drops fill a box that repeats through space, so they need no memory.

use glam::Vec3;

use super::shapes::streak;
use crate::render::dice::Dice;
use crate::render::mesh::{Mesh, Paint, hex};
use crate::render::picture::Picture;
use crate::render::scene::Scene;
use crate::store::{Camera, Quality};

const FALL_MPS: Vec3 = Vec3::new(2.5, 1.0, -14.0);
const BOX_M: f32 = 26.0;
/// A drop is drawn as long as it travels in this time.
const EXPOSURE_S: f32 = 0.05;
const HALF_WIDTH_PX: f32 = 0.9;

pub fn list(scene: &Scene, picture: &Picture, mesh: &mut Mesh) {
    let lens = &picture.lens;
    let mut dice = Dice::new(&[]);
    let most = if scene.site().quality == Quality::High && !lens.is_mirrored { 1500.0 } else { 500.0 };
    let corner = lens.eye + lens.forward * (BOX_M / 2.0 + 1.0) - BOX_M / 2.0;
    let travel =
        if picture.camera == Camera::Tv { Vec3::ZERO } else { picture.situation.motion.velocity.as_vec2().extend(0.0) };
    let tail = (FALL_MPS - travel * 0.35) * EXPOSURE_S;
    for _ in 0..(most * scene.air.rain) as usize {
        let fallen = dice.jitter() * BOX_M + FALL_MPS * scene.air.time_s * dice.between(0.85, 1.15);
        let head = corner + (fallen - corner).rem_euclid(Vec3::splat(BOX_M));
        if head.distance(lens.eye) > 3.0 && lens.sees(head, 1.0) {
            streak(mesh, lens, head, tail, HALF_WIDTH_PX / lens.scale_px(head), Paint::from(hex(0xf4f8ff)).faded(0.5));
        }
    }
}

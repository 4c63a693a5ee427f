//! One jointed person, posed by where they stand and what their hands hold.

use glam::{Affine3A, FloatExt, Vec2, Vec3, vec3};

use super::kit::{Sketch, TORSO_M};
use crate::render::mesh::{Rgb, from_bytes, standing};
use crate::render::palette::BLACK;

/// The height of the hips, standing and crouched.
const HIPS_M: [f32; 2] = [0.88, 0.36];
const LEAN_RAD: [f32; 2] = [0.05, 0.5];
/// Of each bone of a leg, and of an arm.
const LEG_BONE_M: f32 = 0.43;
const ARM_BONE_M: f32 = 0.3;
const STRIDE_M: f32 = 0.34;

#[derive(Clone, Copy, Debug)]
pub struct Figure {
    pub foot: Vec2,
    pub facing: Vec2,
    /// From 0 to 1.
    pub crouch: f32,
    /// From -1 with the right foot forward to 1 with the left.
    pub stride: f32,
    /// In the sketch's space. Arms that hold nothing swing with the stride.
    pub hands: Option<[Vec3; 2]>,
}

impl Figure {
    /// The space in which they stand at the origin and face along x.
    pub fn frame(&self) -> Affine3A {
        standing(self.foot.extend(0.0), self.facing.extend(0.0))
    }

    /// A point in front of them, and this high.
    pub fn ahead(&self, ahead_m: f32, height_m: f32) -> Vec3 {
        self.frame().transform_point3(vec3(ahead_m, 0.0, height_m))
    }

    /// With a hand to either side of `point`.
    pub fn holding(self, point: Vec3, apart_m: f32) -> Self {
        let left = self.frame().transform_vector3(Vec3::Y * apart_m / 2.0);
        Self { hands: Some([point + left, point - left]), ..self }
    }

    pub fn draw(&self, sketch: &mut Sketch) {
        let [red, green, blue, _] = sketch.outfit.tint;
        let jacket = from_bytes([red, green, blue]);
        let [red, green, blue, _] = sketch.outfit.accent;
        let trousers = from_bytes([red, green, blue]);
        let frame = self.frame();
        let forward = Vec3::from(frame.x_axis);
        let lean_rad = LEAN_RAD[0].lerp(LEAN_RAD[1], self.crouch);
        let hips_m = HIPS_M[0].lerp(HIPS_M[1], self.crouch) - 0.05 * self.stride.abs();
        let hips = frame * Affine3A::from_translation(vec3(-0.16 * self.crouch, 0.0, hips_m));
        let back = hips * Affine3A::from_rotation_y(lean_rad);
        let neck = back * Affine3A::from_translation(Vec3::Z * TORSO_M) * Affine3A::from_rotation_y(-0.6 * lean_rad);
        sketch.add(sketch.kit.torso, back, sketch.outfit);
        sketch.add(sketch.kit.helmet, neck, sketch.outfit);
        for (index, side) in [1.0, -1.0].into_iter().enumerate() {
            let outward = Vec3::from(frame.y_axis) * side;
            let step = self.stride * side;
            let ankle = frame.transform_point3(vec3(STRIDE_M * step, side * (0.12 + 0.1 * self.crouch), 0.07));
            let hip = hips.transform_point3(Vec3::Y * side * 0.1);
            limb(sketch, [hip, ankle], LEG_BONE_M, forward + outward * 0.3, 0.17, trousers);
            sketch.bar(ankle - forward * 0.08, ankle + forward * 0.19, 0.14, BLACK);

            let shoulder = back.transform_point3(vec3(0.0, side * 0.26, TORSO_M - 0.08));
            let hanging = shoulder + outward * 0.07 + forward * (0.1 - 0.25 * step) - Vec3::Z * 0.53;
            let wanted = self.hands.map_or(hanging, |hands| hands[index]);
            let hand = shoulder + (wanted - shoulder).clamp_length_max(2.3 * ARM_BONE_M);
            limb(sketch, [shoulder, hand], ARM_BONE_M, outward - forward * 0.6 - Vec3::Z * 0.5, 0.125, jacket);
            sketch.bar(hand - Vec3::Z * 0.06, hand + Vec3::Z * 0.06, 0.125, BLACK);
        }
    }
}

/// Two bones between two ends, with the joint pushed out towards `bend`.
fn limb(sketch: &mut Sketch, [root, end]: [Vec3; 2], bone_m: f32, bend: Vec3, thickness_m: f32, rgb: Rgb) {
    let slack_m = (bone_m * bone_m - root.distance_squared(end) / 4.0).max(0.0).sqrt();
    let across = bend.reject_from_normalized((end - root).normalize_or(Vec3::Z)).normalize_or_zero();
    let joint = root.midpoint(end) + across * slack_m;
    sketch.drum(root.lerp(joint, -0.1), root.lerp(joint, 1.12), thickness_m * 1.1, rgb);
    sketch.drum(joint, end, thickness_m * 0.92, rgb);
}

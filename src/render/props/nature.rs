//! Trees, bushes and rocks. Each stands on the origin and reaches a little below it, for slopes.

use std::f32::consts::{FRAC_PI_2, TAU};

use glam::{Affine3A, Vec2, Vec3, vec3};

use crate::render::detail::Detail;
use crate::render::dice::Dice;
use crate::render::mesh::{Mesh, Paint};
use crate::render::palette::{Palette, SNOW};

const BARK: Paint = Paint::matte(0x70523c);

fn trunk(mesh: &mut Mesh, radius_m: f32, height_m: f32) {
    mesh.lathe(Vec3::ZERO, 4, &[(radius_m * 1.4, -1.0), (radius_m * 0.7, height_m)], BARK);
}

pub fn oak(mesh: &mut Mesh, detail: Detail, dice: &mut Dice) {
    if detail == Detail::Far {
        return mesh.lathe(Vec3::ZERO, 5, &[(2.0, 1.0), (3.5, 5.4), (0.0, 8.4)], Paint::TINTED.shaded(0.96));
    }
    trunk(mesh, 0.36, 4.2);
    mesh.lump(vec3(0.0, 0.0, 6.2), vec3(3.0, 3.0, 2.7), dice, Paint::TINTED);
    mesh.lump(vec3(1.9, 0.6, 4.5), vec3(2.1, 2.1, 1.7), dice, Paint::TINTED.shaded(0.93));
    mesh.lump(vec3(-1.5, -1.2, 4.7), vec3(2.2, 2.2, 1.8), dice, Paint::TINTED.shaded(0.9));
}

pub fn poplar(mesh: &mut Mesh, detail: Detail) {
    if detail == Detail::Far {
        return mesh.lathe(Vec3::ZERO, 4, &[(0.0, 0.0), (1.9, 4.2), (0.0, 12.0)], Paint::TINTED);
    }
    trunk(mesh, 0.24, 2.0);
    mesh.lathe(Vec3::ZERO, 6, &[(0.0, 1.0), (1.3, 2.2), (1.75, 4.6), (1.2, 8.6), (0.0, 12.0)], Paint::TINTED);
}

pub fn pine(mesh: &mut Mesh, detail: Detail, palette: &Palette) {
    if detail == Detail::Far {
        return mesh.lathe(Vec3::ZERO, 5, &[(2.9, 0.4), (0.0, 12.0)], Paint::TINTED.shaded(0.94));
    }
    trunk(mesh, 0.3, 2.4);
    for (tier, (radius_m, from_m, to_m)) in (0_u8..).zip([(2.9, 1.6, 7.0), (2.25, 4.3, 9.4), (1.5, 7.2, 12.0)]) {
        let paint = Paint::TINTED.shaded(0.86 + 0.07 * f32::from(tier));
        mesh.placed(Affine3A::from_rotation_z(f32::from(tier) * 0.5), |mesh| {
            mesh.lathe(Vec3::ZERO, 6, &[(0.0, from_m + 0.4), (radius_m, from_m), (0.0, to_m)], paint);
            if palette.is_winter {
                mesh.lathe(
                    Vec3::Z * 0.1,
                    6,
                    &[(radius_m * 0.76, from_m + 0.25 * (to_m - from_m)), (0.0, to_m)],
                    SNOW.into(),
                );
            }
        });
    }
}

pub fn palm(mesh: &mut Mesh, detail: Detail, dice: &mut Dice) {
    let stem = |share: f32| vec3(1.2 * share * share, 0.0, 9.0 * share - 1.0);
    let (joints, fronds) = if detail == Detail::Near { (3, 9) } else { (1, 5) };
    for joint in 0..joints {
        let [from, to] = [joint, joint + 1].map(|at| stem(at as f32 / joints as f32));
        mesh.beam(from, to, 0.42 - 0.05 * joint as f32, Paint::matte(0xa88860));
    }
    for frond in 0..fronds {
        let out = Vec2::from_angle(TAU * frond as f32 / fronds as f32).extend(0.0);
        let crown = stem(1.0);
        let lift_m = dice.between(0.3, 1.2);
        let spine = crown + out * 1.8 + Vec3::Z * lift_m;
        let across = Vec3::Z.cross(out) * 0.62 - Vec3::Z * 0.25;
        let tip = crown + out * 3.7 + Vec3::Z * (lift_m - 1.5);
        for edge in [spine + across, spine - across.with_z(-across.z)] {
            mesh.two_sided_face([crown, spine, tip, edge], Paint::TINTED);
        }
    }
}

pub fn cactus(mesh: &mut Mesh, detail: Detail) {
    let sides = if detail == Detail::Near { 6 } else { 3 };
    mesh.lathe(Vec3::ZERO, sides, &[(0.36, -0.5), (0.42, 4.5), (0.0, 5.0)], Paint::TINTED);
    for elbow in [vec3(1.1, 0.0, 1.9), vec3(-1.0, 0.2, 2.6)] {
        mesh.beam(Vec3::Z * (elbow.z - 0.1), elbow + Vec3::Z * 0.2, 0.42, Paint::TINTED);
        mesh.lathe(elbow, sides, &[(0.26, 0.0), (0.3, 1.5), (0.0, 1.85)], Paint::TINTED);
    }
}

/// A bush or a boulder, with smaller ones beside it.
pub fn heap(mesh: &mut Mesh, detail: Detail, radius_m: f32, dice: &mut Dice) {
    if detail == Detail::Far {
        return mesh.lathe(
            Vec3::ZERO,
            5,
            &[(radius_m * 1.1, -0.3), (radius_m * 0.7, radius_m * 0.8), (0.0, radius_m)],
            Paint::TINTED,
        );
    }
    mesh.lump(Vec3::Z * radius_m * 0.25, vec3(1.0, 0.8, 0.7) * radius_m, dice, Paint::TINTED);
    mesh.lump(vec3(-0.6, 0.7, 0.1) * radius_m, Vec3::splat(radius_m * 0.45), dice, Paint::TINTED.shaded(0.96));
    mesh.lump(vec3(0.9, 0.5, 0.1) * radius_m, Vec3::splat(radius_m * 0.55), dice, Paint::TINTED.shaded(0.92));
}

pub fn tuft(mesh: &mut Mesh, dice: &mut Dice) {
    for _ in 0..5 {
        let root = dice.jitter().with_z(-0.1) * 0.7;
        let tip = (dice.jitter() * 0.25).with_z(dice.between(0.5, 0.85));
        mesh.placed(Affine3A::from_translation(root), |mesh| {
            mesh.lathe(tip.with_z(0.0), 3, &[(0.16, -0.1), (0.0, tip.z)], Paint::TINTED)
        });
    }
}

pub fn flowers(mesh: &mut Mesh, dice: &mut Dice) {
    for _ in 0..8 {
        mesh.lathe(
            (dice.jitter() * 1.3).with_z(dice.between(0.15, 0.3)),
            3,
            &[(0.17, 0.0), (0.0, 0.14)],
            Paint::TINTED,
        );
    }
}

pub fn bale(mesh: &mut Mesh) {
    let lying = Affine3A::from_translation(Vec3::Z * 0.75) * Affine3A::from_rotation_x(FRAC_PI_2);
    mesh.placed(lying, |mesh| {
        mesh.lathe(Vec3::ZERO, 8, &[(0.0, -0.7), (0.85, -0.7), (0.85, 0.7), (0.0, 0.7)], Paint::TINTED)
    });
}

//! Houses, city blocks and boats.

use std::f32::consts::FRAC_PI_2;

use glam::{Affine3A, Vec3, vec3};

use crate::render::detail::Detail;
use crate::render::dice::Dice;
use crate::render::mesh::{Material, Mesh, Paint, hex};
use crate::render::palette::{CONCRETE, FESTIVE, Palette, SNOW, STEEL, TIMBER, WHITE};

const STOREY_M: f32 = 3.3;
const FOUNDATION_M: f32 = 5.0;
const TILES: Paint = Paint::matte(0xb85c40);
const ROOFING: Paint = Paint::matte(0xa08c80);

/// Walls with rows of windows on all four sides. From afar, each side has two upright bands instead.
fn storeys(mesh: &mut Mesh, foot: Vec3, size_m: [f32; 2], count: u32, wall: Paint, detail: Detail, dice: &mut Dice) {
    let sunk_m = if foot.z == 0.0 { FOUNDATION_M } else { 0.0 };
    let height_m = count as f32 * STOREY_M;
    mesh.block(foot - Vec3::Z * sunk_m, [size_m[0], size_m[1], height_m + sunk_m], wall);
    for face in 0..4 {
        let width_m = size_m[face % 2];
        let (bays, rows, proud_m) =
            if detail == Detail::Near { ((width_m / 3.4) as u32, count, 0.05) } else { (2, 1, 0.3) };
        let cell = vec3(width_m / bays as f32, 0.0, height_m / rows as f32);
        let half = vec3(cell.x * if detail == Detail::Near { 0.27 } else { 0.17 }, 0.0, cell.z / 2.0 - 0.85);
        mesh.placed(Affine3A::from_translation(foot) * Affine3A::from_rotation_z(face as f32 * FRAC_PI_2), |mesh| {
            for (row, bay) in (0..rows).flat_map(|row| (0..bays).map(move |bay| (row, bay))) {
                let middle = cell * vec3(bay as f32 + 0.5, 0.0, row as f32 + 0.5)
                    - vec3(width_m / 2.0, size_m[1 - face % 2] / 2.0 + proud_m, 0.0);
                let lit = if dice.chance(0.45) { dice.between(150.0, 255.0) as u8 } else { 0 };
                let corners =
                    [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)].map(|(x, z)| middle + half * vec3(x, 0.0, z));
                mesh.face(corners, Paint { detail: lit, ..Paint::new(Material::Window, hex(0x3c5c80)) });
            }
        });
    }
}

fn flat_roof(mesh: &mut Mesh, top: Vec3, size_m: [f32; 2], rim: Paint, detail: Detail, dice: &mut Dice) {
    let spot = top + dice.jitter().with_z(0.0) * size_m[1] * 0.22;
    if detail == Detail::Near {
        mesh.block(top, [size_m[0] + 0.5, size_m[1] + 0.5, 0.45], rim);
        mesh.block(top, [size_m[0] - 0.9, size_m[1] - 0.9, 0.7], ROOFING);
        mesh.block(spot, [3.2, 2.4, 2.4], CONCRETE.into());
        mesh.block(top * 2.0 - spot, [1.4, 1.4, 1.5], STEEL.into());
    }
}

pub fn house(mesh: &mut Mesh, palette: &Palette, detail: Detail, dice: &mut Dice) {
    let roof = if palette.is_winter { SNOW.into() } else { TILES };
    for (foot, size_m, count) in [(Vec3::ZERO, [10.0, 7.0], 2), (vec3(-1.0, 5.5, 0.0), [6.5, 5.0], 1)] {
        storeys(mesh, foot, size_m, count, Paint::TINTED, detail, dice);
        mesh.gable(
            foot + Vec3::Z * STOREY_M * count as f32,
            [size_m[0], size_m[1], size_m[1] * 0.36],
            roof,
            Paint::TINTED,
        );
    }
    mesh.block(vec3(2.6, 1.0, 7.0), [0.9, 0.9, 2.9], CONCRETE.into());
}

pub fn adobe(mesh: &mut Mesh, detail: Detail, dice: &mut Dice) {
    storeys(mesh, Vec3::ZERO, [11.0, 7.0], 1, Paint::TINTED, detail, dice);
    storeys(mesh, vec3(-2.5, 0.0, STOREY_M), [5.0, 6.0], 1, Paint::TINTED.shaded(0.95), detail, dice);
    mesh.lathe(vec3(3.0, 0.5, STOREY_M), 7, &[(1.2, 0.0), (1.2, 1.8), (0.0, 2.3)], TIMBER.into());
}

/// Square tiers of a width and a number of storeys, from the bottom up.
pub fn high_rise(mesh: &mut Mesh, tiers: &[(f32, u32)], detail: Detail, dice: &mut Dice) {
    let mut foot = Vec3::ZERO;
    for &(width_m, count) in tiers {
        storeys(mesh, foot, [width_m; 2], count, Paint::TINTED, detail, dice);
        foot.z += count as f32 * STOREY_M;
        flat_roof(mesh, foot, [width_m; 2], Paint::TINTED.shaded(0.9), detail, dice);
    }
}

/// A shop with flats over it, across a pavement from a barrier that runs along x.
pub fn townhouse(mesh: &mut Mesh, palette: &Palette, detail: Detail, dice: &mut Dice) {
    let foot = vec3(0.0, 12.5, 0.0);
    let size_m = [dice.between(14.5, 17.0), 11.0];
    let count = dice.pick(&[2, 3, 3, 4]);
    let wall = Paint::from(dice.pick(&palette.walls));
    let top = foot + Vec3::Z * count as f32 * STOREY_M;
    let is_tiled = dice.chance(0.45);
    let awning = dice.pick(&FESTIVE);
    storeys(mesh, foot, size_m, count, wall, detail, dice);
    if is_tiled {
        mesh.gable(top, [size_m[0], size_m[1], 3.0], if palette.is_winter { SNOW.into() } else { TILES }, wall);
    } else {
        flat_roof(mesh, top, size_m, WHITE.into(), detail, dice);
    }
    for along_m in [-7.8, 7.8].into_iter().filter(|_| detail == Detail::Near) {
        let tree = vec3(along_m, 3.6, 0.0);
        let leaves = dice.pick(&palette.leaves[..4]);
        mesh.beam(tree - Vec3::Z, tree + Vec3::Z * 2.6, 0.24, TIMBER.into());
        mesh.lump(tree + Vec3::Z * 3.6, Vec3::splat(1.7), dice, leaves.into());
    }
    for stripe in (0..10).filter(|_| detail == Detail::Near) {
        let [from_m, to_m] = [stripe, stripe + 1].map(|at| (at as f32 - 5.0) * 1.2);
        let corners = [vec3(from_m, 5.0, 2.6), vec3(to_m, 5.0, 2.6), vec3(to_m, 7.0, 3.4), vec3(from_m, 7.0, 3.4)];
        mesh.two_sided_face(corners, [awning, WHITE][stripe % 2].into());
    }
}

pub fn boat(mesh: &mut Mesh) {
    let hull = |scale: f32, z: f32| {
        [(-3.5, -1.0), (1.0, -1.3), (4.2, 0.0), (1.0, 1.3), (-3.5, 1.0)].map(|(x, y)| vec3(x * scale, y * scale, z))
    };
    mesh.sleeve(hull(0.75, -0.3), hull(1.0, 0.9), Paint::TINTED);
    mesh.face(hull(1.0, 0.9), Paint::matte(0xd8bc8c));
    mesh.two_sided_face([vec3(0.6, 0.0, 1.5), vec3(0.6, 0.0, 10.0), vec3(-3.4, 0.9, 1.7)], WHITE.into());
    mesh.two_sided_face([vec3(4.0, 0.0, 1.1), vec3(0.8, 0.0, 9.0), vec3(1.0, 0.8, 1.4)], WHITE.into());
}

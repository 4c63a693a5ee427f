//! The dome, sun, moon, stars and clouds. They are drawn around the eye, behind everything else.

use std::f32::consts::{FRAC_PI_2, TAU};

use glam::{Affine3A, Quat, Vec2, Vec3, vec3};

use super::atmosphere::Atmosphere;
use super::dice::Dice;
use super::easing::ease;
use super::gpu::{Instance, Layer, MeshId, MeshStore};
use super::lens::{FAR_M, Lens};
use super::mesh::{Material, Mesh, Paint, facing, hex};

const DOME_M: f32 = FAR_M * 0.95;
const STARS_M: f32 = FAR_M * 0.9;
const SUN_M: f32 = FAR_M * 0.86;
const CLOUDS_M: f32 = FAR_M * 0.72;
const CLOUD_DRIFT_RAD_PER_S: f32 = TAU / 3600.0;
/// The first third are there in fine weather.
const CLOUD_COUNT: usize = 66;

#[derive(Clone, Debug)]
pub struct Sky {
    dome: MeshId,
    disc: MeshId,
    stars: MeshId,
    cloud: MeshId,
    clouds: Vec<Affine3A>,
}

impl Sky {
    pub fn new(store: &mut impl MeshStore) -> Self {
        let mut dice = Dice::new(&[]);
        let mut disc = Mesh::default();
        disc.disc::<24>(Vec3::ZERO, 1.0, Paint::new(Material::Unlit, Vec3::ONE));
        let clouds = (0..CLOUD_COUNT).map(|index| {
            let bearing_rad = index as f32 * 2.4 + dice.share() * 0.3;
            let up_rad = 0.07 + 0.42 * dice.share().powi(2);
            let size = vec3(1.0, dice.between(0.9, 1.5), 0.8) * dice.between(130.0, 260.0) * (1.0 + 1.5 * up_rad);
            let turn = Quat::from_rotation_z(bearing_rad + dice.pick(&[0.0, TAU / 2.0]));
            Affine3A::from_scale_rotation_translation(size, turn, direction(bearing_rad, up_rad) * CLOUDS_M)
        });
        let clouds = clouds.collect();
        let [dome, disc, stars, cloud] =
            [dome(), disc, stars(&mut dice), cloud(&mut dice)].map(|mesh| store.add(&mesh));
        Self { dome, disc, stars, cloud, clouds }
    }

    pub fn list(&self, air: &Atmosphere, lens: &Lens, layer: &mut Layer) {
        let drift = Affine3A::from_rotation_z(air.time_s * CLOUD_DRIFT_RAD_PER_S);
        for (index, cloud) in self.clouds.iter().enumerate() {
            let needs_cover = 1.5 * index as f32 / CLOUD_COUNT as f32 - 0.6;
            let presence = 0.88 * ease(needs_cover, needs_cover + 0.1, air.cloud) * (1.0 - 0.45 * air.rain);
            let placement = drift * *cloud;
            if presence > 0.0
                && lens.sees(lens.eye + Vec3::from(placement.translation), 3.0 * placement.y_axis.length())
            {
                layer.push((self.cloud, Instance::at(placement).tinted(Vec3::ONE, presence)));
            }
        }
        let starlight = ease(0.8, 1.0, air.darkness) * (1.0 - air.cloud);
        let discs =
            [(air.to_sun, 250.0, hex(0xfffae0), 1.0 - air.cloud), (air.to_light, 170.0, hex(0xe8ecf4), starlight)];
        for (towards, radius_m, rgb, presence) in discs.into_iter().filter(|disc| disc.3 > 0.0) {
            layer.push((self.disc, Instance::at(towards_eye(towards, SUN_M, radius_m)).tinted(rgb, presence)));
        }
        if starlight > 0.0 {
            layer.push((self.stars, Instance::in_place().tinted(Vec3::ONE, starlight)));
        }
        layer.push((self.dome, Instance::in_place()));
    }
}

fn direction(bearing_rad: f32, up_rad: f32) -> Vec3 {
    (Vec2::from_angle(bearing_rad) * up_rad.cos()).extend(up_rad.sin())
}

fn towards_eye(direction: Vec3, range_m: f32, size_m: f32) -> Affine3A {
    let right = direction.cross(Vec3::Z).normalize_or(Vec3::X);
    facing(direction * range_m, right, right.cross(direction)) * Affine3A::from_scale(Vec3::splat(size_m))
}

fn dome() -> Mesh {
    // It stops just below the horizon, as hidden pixels still cost time in software rendering.
    const BEARINGS: usize = 40;
    const RINGS_RAD: [f32; 13] = [-0.12, 0.0, 0.03, 0.07, 0.12, 0.18, 0.26, 0.36, 0.48, 0.62, 0.8, 1.1, FRAC_PI_2];
    let mut mesh = Mesh::default();
    let clear = Paint::new(Material::Unlit, Vec3::ONE).faded(0.0);
    for rings in RINGS_RAD.windows(2) {
        for step in 0..BEARINGS {
            let at = |step: usize, ring: usize| {
                direction(TAU * (step % BEARINGS) as f32 / BEARINGS as f32, rings[ring]) * DOME_M
            };
            mesh.face([at(step, 0), at(step, 1), at(step + 1, 1), at(step + 1, 0)], clear);
        }
    }
    mesh
}

fn stars(dice: &mut Dice) -> Mesh {
    let mut mesh = Mesh::default();
    for _ in 0..600 {
        let place = towards_eye(
            direction(dice.between(0.0, TAU), dice.between(0.04, 0.98).asin()),
            STARS_M,
            dice.between(7.0, 15.0),
        );
        let paint = Paint::new(Material::Unlit, hex(0xf0f0ff)).faded(dice.between(0.3, 1.0));
        mesh.placed(place, |mesh| mesh.disc::<4>(Vec3::ZERO, 1.0, paint));
    }
    mesh
}

/// Long in y, and flat underneath.
fn cloud(dice: &mut Dice) -> Mesh {
    let mut mesh = Mesh::default();
    for (along, size) in [(-1.9, 0.5), (-1.1, 0.85), (0.0, 1.15), (1.0, 0.75), (1.8, 0.55), (2.4, 0.3)] {
        mesh.lump(
            vec3(dice.between(-0.3, 0.3), along, size * 0.25),
            vec3(1.0, 1.15, 0.8) * size,
            dice,
            Paint::matte(0xffffff),
        );
    }
    mesh.vertices.iter_mut().for_each(|vertex| vertex.position[2] = vertex.position[2].max(0.0));
    mesh
}

//! The start lights, and the glow around lamps with its reflection in a wet road.

use glam::{Vec3, vec3};

use super::shapes::DECAL_LIFT;
use crate::render::cars::CarPose;
use crate::render::easing::ease;
use crate::render::lens::Lens;
use crate::render::mesh::{Material, Mesh, Paint, Rgb, hex};
use crate::render::picture::Picture;
use crate::render::scene::Scene;
use crate::render::trackside::start_lights;
use crate::sim::situation::{Phase, START_LIGHTS};

const GREEN_FOR_S: f64 = 4.0;
const GLOW_RANGE_M: f32 = 600.0;
const WARM: Rgb = hex(0xffe4b0);
const RED: Rgb = hex(0xff2814);
const GREEN: Rgb = hex(0x30ff60);

pub fn list(scene: &Scene, picture: &Picture, cars: &[(usize, &CarPose)], mesh: &mut Mesh) {
    let lens = &picture.lens;
    let (lit, rgb) = match scene.phase {
        Phase::Lights(count) => (usize::from(count), RED),
        _ => lights_after_the_start(scene),
    };
    for light in start_lights(scene.site()).take(lit) {
        mesh.placed(light, |mesh| mesh.disc::<10>(Vec3::Z * 0.02, 0.4, Paint::new(Material::Unlit, rgb)));
        halo(mesh, lens, light.translation.into(), 1.0, rgb, 0.5);
    }
    for lamp in scene.layout.lamps.iter().filter(|_| scene.air.darkness > 0.2) {
        halo(mesh, lens, lamp.head, 2.0, WARM, 0.7 * scene.air.darkness);
    }
    for &(id, car) in cars {
        let is_inside = id == picture.car && picture.camera.is_on_board();
        if !is_inside && car.opacity() == 1.0 && lens.scale_px(car.position()) > 2.0 {
            car_lamps(scene, lens, car, mesh);
        }
    }
}

/// How many are lit, and in what colour. Where cars start at intervals, they count each one down.
fn lights_after_the_start(scene: &Scene) -> (usize, Rgb) {
    let setup = &scene.site().prepared.setup;
    let interval_s = setup.start_interval_s().unwrap_or(f64::MAX);
    let started = ((scene.race_s / interval_s) as usize).min(setup.entrants.len() - 1);
    let since_s = scene.race_s - started as f64 * interval_s;
    match since_s {
        ..GREEN_FOR_S => (usize::MAX, GREEN),
        _ if started + 1 == setup.entrants.len() => (0, RED),
        _ => (usize::from(START_LIGHTS).saturating_sub((interval_s - since_s) as usize), RED),
    }
}

fn car_lamps(scene: &Scene, lens: &Lens, car: &CarPose, mesh: &mut Mesh) {
    let air = &scene.air;
    let size = scene.size_of(car);
    let to_eye = (lens.eye - car.position()).normalize_or_zero();
    let head_on = to_eye.dot(car.forward());
    let gloom = air.darkness.max(0.4 * air.lamps);
    let tail = (0.45 * gloom).max(f32::from(car.instance.braking) / 255.0 * (0.5 + 0.45 * gloom));
    let lamps = [(WARM, 0.6, gloom * ease(-0.4, 0.7, head_on)), (RED, 0.45, tail * ease(0.5, -0.3, head_on))];
    for (left, (rgb, radius_m, strength)) in scene.fleet.models[car.paintwork.model].lamps.into_iter().zip(lamps) {
        for lamp in [left, left.with_y(-left.y)].into_iter().filter(|lamp| car.has_lamp(*lamp)) {
            let point = car.body.transform_point3(lamp);
            halo(mesh, lens, point, radius_m, rgb, strength);
            if air.wetness * strength > 0.05 {
                let up = Vec3::from(car.footprint.z_axis);
                let along = to_eye.reject_from_normalized(up).normalize_or_zero() * size.half_length_m * 0.8;
                let centre = car.footprint.transform_point3(lamp * vec3(1.0, 1.0, 0.0)) + along * 0.8 + DECAL_LIFT;
                mesh.soft_spot(
                    centre,
                    [along, up.cross(along) * 0.2],
                    Paint::new(Material::Glow, rgb).faded(0.6 * air.wetness * strength),
                );
            }
        }
    }
}

fn halo(mesh: &mut Mesh, lens: &Lens, point: Vec3, radius_m: f32, rgb: Rgb, strength: f32) {
    let range_m = point.distance(lens.eye);
    if strength > 0.02 && (2.0..GLOW_RANGE_M).contains(&range_m) && lens.sees(point, radius_m) {
        let centre = point + (lens.eye - point) * (radius_m.min(1.0) / range_m);
        mesh.soft_spot(
            centre,
            [lens.right * radius_m, lens.up * radius_m],
            Paint::new(Material::Glow, rgb).faded(strength),
        );
    }
}

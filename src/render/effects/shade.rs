//! Soft shadows drawn as shapes. They ground the cars in any light, and stand in for shadow maps.

use glam::Vec3;

use super::shapes::DECAL_LIFT;
use crate::render::cars::CarPose;
use crate::render::easing::ease;
use crate::render::lens::Lens;
use crate::render::mesh::{Material, Mesh, Paint, Vertex, hex};
use crate::render::scene::Scene;

const SHADE: Paint = Paint::new(Material::Unlit, hex(0x0c1028));
const LEAST_CAR_SCALE_PX: f32 = 3.0;
/// The dark patch right under a car has gone when it flies this high.
const CONTACT_SHADE_M: f32 = 1.6;
const SCENERY_RANGE_M: f32 = 150.0;
const SCENERY_OUTLINE: [(f32, f32); 6] =
    [(1.0, 0.0), (0.45, 0.9), (-0.45, 0.9), (-1.0, 0.0), (-0.45, -0.9), (0.45, -0.9)];
/// A rounded rectangle, anticlockwise.
const OUTLINE: [(f32, f32); 8] =
    [(1.0, -0.6), (1.0, 0.6), (0.82, 1.0), (-0.86, 1.0), (-1.0, 0.7), (-1.0, -0.7), (-0.86, -1.0), (0.82, -1.0)];

pub fn list(scene: &Scene, lens: &Lens, cars: &[(usize, &CarPose)], has_shadow_maps: bool, mesh: &mut Mesh) {
    let air = &scene.air;
    let direct = air.light.y * air.to_light.z.sqrt();
    let depth = direct / (direct + air.ambient.y);
    let fall = -air.to_light.with_z(0.0) / air.to_light.z.max(0.4);
    if !has_shadow_maps && !lens.is_mirrored {
        under_scenery(scene, lens, fall, depth, mesh);
    }
    for (_, car) in cars.iter().filter(|(_, car)| lens.scale_px(car.position()) > LEAST_CAR_SCALE_PX) {
        let clearance_m = car.clearance_m(scene.size_of(car));
        if !has_shadow_maps {
            beneath(scene, car, fall, 0.06 + 0.1 * clearance_m.min(3.0), depth * 1.15, mesh);
        }
        beneath(scene, car, Vec3::ZERO, 0.3, 0.5 * ease(CONTACT_SHADE_M, 0.0, clearance_m), mesh);
    }
}

/// A patch of shade for each tree, rock or house that is large in the picture.
fn under_scenery(scene: &Scene, lens: &Lens, fall: Vec3, opacity: f32, mesh: &mut Mesh) {
    let along = fall.normalize_or(Vec3::X);
    let tiles =
        scene.tiles.iter().filter(|tile| lens.range_m(tile.bounds).is_some_and(|range_m| range_m < SCENERY_RANGE_M));
    for item in tiles.flat_map(|tile| &tile.scenery).filter(|item| item.size_m[1] > 1.8) {
        let [spread_m, height_m] = item.size_m;
        let reach_m = fall.length() * height_m * 0.36;
        let middle = item.foot + along * reach_m;
        if middle.distance(lens.eye) < SCENERY_RANGE_M && lens.sees(middle, item.radius_m) {
            mesh.fan(SCENERY_OUTLINE.map(|(x, y)| {
                let offset = along * (reach_m + x * (spread_m * 0.6 + reach_m * 0.7))
                    + Vec3::Z.cross(along) * y * spread_m * 0.8;
                let on_slope = offset.with_z(0.3 - offset.dot(item.footing) / item.footing.z);
                Vertex::new(item.foot + on_slope, Vec3::Z, SHADE.faded(opacity * 0.8))
            }));
        }
    }
}

/// The car's outline on the road, drawn out along `fall` for each metre of its height, and moved along it in flight.
fn beneath(scene: &Scene, car: &CarPose, fall: Vec3, blur_m: f32, opacity: f32, mesh: &mut Mesh) {
    let size = scene.size_of(car);
    let fall_per_m = car.footprint.inverse().transform_vector3(fall).with_z(0.0);
    let fall = fall_per_m * size.height_m * 0.72;
    let parted = fall_per_m * car.clearance_m(size);
    let corner = |index: usize, grow_m: f32, opacity: f32| {
        let (x, y) = OUTLINE[index];
        let edge = Vec3::new(x * (size.half_length_m + grow_m), y * (size.half_width_m + grow_m), 0.0);
        let is_far_side = Vec3::new(x, y, 0.0).dot(fall) > 0.0;
        let cast = if is_far_side { edge * Vec3::new(0.88, 1.0, 1.0) + fall } else { edge };
        Vertex::new(
            car.footprint.transform_point3(cast + parted) + DECAL_LIFT,
            Vec3::Z,
            SHADE.faded(opacity * car.opacity().powi(2)),
        )
    };
    let inner: [Vertex; OUTLINE.len()] = std::array::from_fn(|index| corner(index, -blur_m * 0.6, opacity));
    let outer: [Vertex; OUTLINE.len()] = std::array::from_fn(|index| corner(index, blur_m, 0.0));
    mesh.fan(inner);
    for index in 0..OUTLINE.len() {
        let next = (index + 1) % OUTLINE.len();
        mesh.fan([inner[index], outer[index], outer[next], inner[next]]);
    }
}

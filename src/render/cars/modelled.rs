//! A body from a glTF model: its wheels, lights and paint found by name, and the whole fitted to the car's size.

use std::f32::consts::PI;

use glam::{Affine3A, Vec2, Vec3, vec3};

use super::body::{Body, CORNERS, Dimensions, Panels, plate};
use super::paints::{ACCENT, BODY, GLASS};
use super::template;
use crate::content::model::{Model, Part};
use crate::render::mesh::{Bounds, Material, Mesh, Paint};
use crate::sim::situation::WHEELS;

/// A wheel is as long as it is high, to within this share.
const OUT_OF_ROUND: f32 = 0.25;
const MAX_PLATES: usize = 4;

pub(super) struct Modelled {
    pub size: Dimensions,
    pub body: Body,
    /// Each centred on its hub, with its outer face to the left. They are empty where none were found.
    pub wheels: [Mesh; WHEELS],
}

pub(super) fn fit(model: &Model, mut size: Dimensions) -> Modelled {
    let turn = facing_forward(model);
    let mesh_of = |part: &Part| moved(&Mesh::of_part(part, paint_of(part)), turn);
    let wheel_parts: Vec<Mesh> = model.parts.iter().filter(|part| is_wheel(part)).map(mesh_of).collect();
    let found = sort_into_wheels(&wheel_parts);
    let on_body: Vec<&Part> = model.parts.iter().filter(|part| found.is_none() || !is_wheel(part)).collect();
    let meshes: Vec<Mesh> = on_body.iter().map(|part| mesh_of(part)).collect();
    let all = meshes.iter().chain(found.iter().flatten()).map(Mesh::bounds).reduce(Bounds::joined).unwrap_or_default();
    let scale = size.scale_from((all.high - all.low).max(Vec3::splat(1e-4)));
    let fitting = Affine3A::from_scale(scale) * Affine3A::from_translation(-all.centre().with_z(all.low.z));

    let mut mesh = Mesh::default();
    let mut plates = Vec::new();
    for (part, own) in on_body.iter().zip(&meshes) {
        let own = moved(own, fitting);
        plates.extend(part.name.contains("number").then(|| plate_on(&own)).filter(|_| plates.len() < MAX_PLATES));
        let needs_mapping = !part.has_uvs && own.vertices.iter().any(template::is_painted);
        mesh.append(&if needs_mapping { template::mapped(&own, &size) } else { own });
    }
    let mut wheels: [Mesh; WHEELS] = Default::default();
    if let Some(found) = found {
        let hubs = found.each_ref().map(|wheel| fitting.transform_point3(wheel.bounds().centre()));
        wheels = std::array::from_fn(|wheel| {
            let outward = Affine3A::from_rotation_z(if CORNERS[wheel].1 > 0.0 { 0.0 } else { PI });
            // It stays round, however the body is stretched.
            let round = Affine3A::from_scale(scale.with_x(scale.z));
            moved(&found[wheel], outward * round * Affine3A::from_translation(-found[wheel].bounds().centre()))
        });
        size = Dimensions { own_hubs: Some(hubs), tyre_radius_m: hubs[0].z.max(0.05), axle_m: hubs[0].x.abs(), ..size };
    }
    let body = Body { mesh, plates, wing: Mesh::default(), panels: panels(&size), innards: Mesh::default() };
    Modelled { size, body, wheels }
}

pub(super) fn moved(mesh: &Mesh, placement: Affine3A) -> Mesh {
    let mut moved = Mesh::default();
    moved.placed(placement, |moved| moved.append(mesh));
    moved
}

fn has_any(name: &str, words: &[&str]) -> bool {
    words.iter().any(|word| name.contains(word))
}

fn is_wheel(part: &Part) -> bool {
    let starts_a_word =
        |start: &str| part.name.split(|letter: char| !letter.is_alphabetic()).any(|word| word.starts_with(start));
    (has_any(&part.name, &["wheel", "tyre"]) || ["tire", "rim"].into_iter().any(starts_a_word))
        && !has_any(&part.name, &["steering", "spare", "arch", "well"])
}

fn paint_of(part: &Part) -> Paint {
    let surface = &part.surface;
    let names = format!("{} {}", part.name, surface.name);
    let is_light = has_any(&names, &["light", "lamp"]);
    let material = match () {
        () if surface.name.contains("paint") && !is_wheel(part) => return BODY,
        () if surface.name.contains("accent") && !is_wheel(part) => return ACCENT,
        () if is_light && has_any(&names, &["brake", "tail", "rear", "stop"]) => Material::BrakeLight,
        () if is_light && has_any(&names, &["head", "front"]) || surface.glows => Material::Lamp,
        () if surface.is_see_through => return GLASS,
        () if surface.is_shiny || has_any(&surface.name, &["glass", "window", "chrome"]) => Material::Glossy,
        () => Material::Matte,
    };
    Paint::new(material, surface.rgb)
}

/// By the parts that are named for the front and the rear, or else by its length.
fn facing_forward(model: &Model) -> Affine3A {
    let around = |is_wanted: &dyn Fn(&Part) -> bool| {
        let corners = model.parts.iter().filter(|part| is_wanted(part)).flat_map(|part| &part.corners);
        Some(Bounds::around(corners.map(|corner| corner.position))).filter(|bounds| bounds.low != bounds.high)
    };
    let end = |words: [&str; 2]| around(&|part| has_any(&part.name, &words)).map(|bounds| bounds.centre().truncate());
    let extent = around(&|_| true).map_or(Vec3::X, |all| all.high - all.low);
    let along = if extent.y > 1.2 * extent.x { Vec2::Y } else { Vec2::X };
    let forward = end(["front", "headl"]).zip(end(["rear", "back"])).map_or(along, |(front, rear)| front - rear);
    let quarters = (forward.to_angle() / (PI / 2.0)).round();
    Affine3A::from_rotation_z(-quarters * PI / 2.0)
}

/// `None` unless they make four round wheels.
fn sort_into_wheels(parts: &[Mesh]) -> Option<[Mesh; WHEELS]> {
    let middle = parts.iter().map(Mesh::bounds).reduce(Bounds::joined)?.centre();
    let mut wheels: [Mesh; WHEELS] = Default::default();
    for triangle in parts.iter().flat_map(Mesh::triangles) {
        let away = Vec3::from(triangle[0].position) - middle;
        wheels[2 * usize::from(away.x < 0.0) + usize::from(away.y < 0.0)].fan(triangle);
    }
    let is_round = |wheel: &Mesh| {
        let extent = wheel.bounds().high - wheel.bounds().low;
        (extent.x - extent.z).abs() < OUT_OF_ROUND * extent.z
    };
    wheels.iter().all(is_round).then_some(wheels)
}

fn plate_on(mesh: &Mesh) -> Affine3A {
    let bounds = mesh.bounds();
    let normal = mesh.vertices.first().map_or(Vec3::Z, |vertex| vertex.normal().normalize_or(Vec3::Z));
    // One that lies flat is read from ahead.
    let upward = if normal.z > 0.8 { Vec3::NEG_X } else { Vec3::Z };
    let up = upward.reject_from_normalized(normal).normalize_or(Vec3::X);
    plate(bounds.centre(), up.cross(normal), up, (bounds.high - bounds.low).max_element() / 2.0)
}

fn panels(size: &Dimensions) -> Panels {
    let drawn = Panels { nose_m: [0.86, 0.45], tail_m: [-0.88, 0.45], side_m: [-0.28, 0.28, 0.8, 0.58] };
    drawn.scaled(vec3(size.half_length_m, size.half_width_m, size.height_m))
}

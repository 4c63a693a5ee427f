//! Where a livery's picture lies on a car, and the template that shows a painter where that is.
//!
//! A body with no mapping of its own is seen from five sides: its left, from above and its right down the picture,
//! and its front and rear along the bottom.

use glam::{Vec2, Vec3, vec2};
use image::{Rgba, RgbaImage};

use super::body::Dimensions;
use crate::render::mesh::{LIVERY_LAYER, Material, Mesh, Vertex};

const SIDE_PX: u32 = 1024;
/// Of each view's own size, left clear for wings and mirrors.
const MARGIN_SHARE: f32 = 0.04;
/// A mesh with more is drawn without its edges, which would fill it.
const MOST_OUTLINED: usize = 6_000;

pub(super) fn is_painted(vertex: &Vertex) -> bool {
    vertex.material == Material::Livery as u8
}

/// A copy whose paint lies on the five views.
pub(super) fn mapped(mesh: &Mesh, size: &Dimensions) -> Mesh {
    let mut mapped = Mesh::default();
    for triangle in mesh.triangles() {
        let [a, b, c] = triangle.map(|vertex| Vec3::from(vertex.position));
        let normal = (b - a).cross(c - a);
        let map = |vertex: Vertex| Vertex { uv: place(vertex.position.into(), normal, size).into(), ..vertex };
        mapped.fan(if is_painted(&triangle[0]) { triangle.map(map) } else { triangle });
    }
    mapped
}

/// Lets each car show its own picture on its paint.
pub(super) fn open_to_liveries(mesh: &mut Mesh) {
    mesh.vertices.iter_mut().filter(|vertex| is_painted(vertex)).for_each(|vertex| vertex.layer = LIVERY_LAYER);
}

/// Lettering reads the right way round in every view.
fn place(point: Vec3, normal: Vec3, size: &Dimensions) -> Vec2 {
    let forward = 0.5 + 0.5 * point.x / size.half_length_m;
    let left = 0.5 + 0.5 * point.y / size.half_width_m;
    let down = 1.0 - point.z / size.height_m;
    let (corner, extent, within) = match normal.abs().max_position() {
        0 if normal.x > 0.0 => (vec2(0.0, 0.8), vec2(0.5, 0.2), vec2(left, down)),
        0 => (vec2(0.5, 0.8), vec2(0.5, 0.2), vec2(1.0 - left, down)),
        1 if normal.y > 0.0 => (vec2(0.0, 0.0), vec2(1.0, 0.22), vec2(1.0 - forward, down)),
        1 => (vec2(0.0, 0.58), vec2(1.0, 0.22), vec2(forward, down)),
        _ => (vec2(0.0, 0.22), vec2(1.0, 0.36), vec2(1.0 - forward, left)),
    };
    corner + extent * (MARGIN_SHARE + (1.0 - 2.0 * MARGIN_SHARE) * within).clamp(Vec2::splat(0.005), Vec2::splat(0.995))
}

/// The painted faces in greys, on nothing.
pub(super) fn draw(mesh: &Mesh) -> RgbaImage {
    let mut picture = RgbaImage::new(SIDE_PX, SIDE_PX);
    let mut faces: Vec<_> = mesh.triangles().filter(|triangle| is_painted(&triangle[0])).collect();
    // What faces outwards the most is drawn last.
    let outwardness = |[vertex, ..]: &[Vertex; 3]| vertex.normal().dot(vertex.position.into());
    faces.sort_by(|a, b| outwardness(a).total_cmp(&outwardness(b)));
    let is_outlined = faces.len() <= MOST_OUTLINED;
    for face in faces {
        let corners = face.map(|vertex| Vec2::from(vertex.uv).clamp(Vec2::ZERO, Vec2::ONE) * SIDE_PX as f32);
        let grey = 205.0 + 40.0 * face[0].normal().dot(Vec3::new(0.3, 0.2, 0.9));
        fill(&mut picture, corners, grey, is_outlined);
    }
    picture
}

fn fill(picture: &mut RgbaImage, [a, b, c]: [Vec2; 3], grey: f32, is_outlined: bool) {
    const EDGE_PX: f32 = 0.5;
    const EDGE_SHADE: f32 = 0.8;
    let way = (b - a).perp_dot(c - a).signum();
    let edges = [(a, b), (b, c), (c, a)].map(|(from, to)| (from, (to - from).normalize_or_zero() * way));
    let low = a.min(b).min(c).as_uvec2();
    let high = a.max(b).max(c).ceil().as_uvec2();
    for (x, y) in (low.y..high.y).flat_map(|y| (low.x..high.x).map(move |x| (x, y))) {
        let middle = vec2(x as f32, y as f32) + 0.5;
        let inside_px = edges.iter().map(|(from, along)| along.perp_dot(middle - *from)).fold(f32::MAX, f32::min);
        if inside_px > -EDGE_PX {
            let level = if is_outlined && inside_px < EDGE_PX { grey * EDGE_SHADE } else { grey } as u8;
            picture.put_pixel(x, y, Rgba([level, level, level, u8::MAX]));
        }
    }
}

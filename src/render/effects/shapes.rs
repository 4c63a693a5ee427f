//! What several effects draw with.

use glam::Vec3;

use crate::render::lens::Lens;
use crate::render::mesh::{Mesh, Paint, Vertex};

/// Marks on the ground lie this far above it.
pub(super) const DECAL_LIFT: Vec3 = Vec3::new(0.0, 0.0, 0.035);

/// A thin line from `head` back along `tail`, turned to the eye and fading as it goes.
pub(super) fn streak(mesh: &mut Mesh, lens: &Lens, head: Vec3, tail: Vec3, half_width_m: f32, paint: Paint) {
    let across = tail.cross(lens.eye - head).normalize_or_zero() * half_width_m;
    let corners = [(head + across, paint), (head - across, paint), (head - tail, paint.faded(0.0))];
    mesh.fan(corners.map(|(point, paint)| Vertex::new(point, Vec3::Z, paint)));
}

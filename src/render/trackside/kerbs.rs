//! Kerbs, with the bevels and ribs that the wheels feel.

use glam::Vec3;

use super::stretch::{Stretch, strip};
use crate::render::mesh::{Material, Mesh, Paint};
use crate::render::palette::WHITE;
use crate::sim::track::{KERB_BEVEL_M, KERB_HEIGHT_M, KERB_RIB_M, KERB_RIBS_PER_M, Side};

/// The slopes are too gentle for the light alone to show, so the inner bevel, the top and the outer bevel are shaded.
const SHADES: [f32; 3] = [0.86, 1.0, 0.74];
const FAR_SIDE_OF_RIB_SHADE: f32 = 0.88;

impl Stretch<'_> {
    /// From the section `index` to the next, between two edges that lie on the ground.
    pub(super) fn kerb(&self, mesh: &mut Mesh, index: usize, side: Side, inner: [Vec3; 2], outer: [Vec3; 2]) {
        let track = self.site.track();
        // Counted in ribs from a trough, so that each rib is one colour.
        let from_ribs = track.distance_of(index) * f64::from(KERB_RIBS_PER_M) + 0.25;
        let span_ribs = track.spacing_m * f64::from(KERB_RIBS_PER_M);
        let [from, to] = [0, 1].map(|end| profile(inner[end], outer[end]));
        let outline = |share: f64, rib_m: f32| {
            let mut points: [Vec3; 4] = std::array::from_fn(|point| from[point].lerp(to[point], share as f32));
            points[1..3].iter_mut().for_each(|point| point.z += rib_m);
            points
        };
        // The cheaper kerb runs straight from its inner bevel down to the verge.
        let points: &[usize] = if self.is_fine() { &[0, 1, 2, 3] } else { &[0, 1, 3] };
        let mut piece = |back: [Vec3; 4], front: [Vec3; 4], is_white: bool, shade: f32| {
            let paint = Paint::new(Material::Road, if is_white { WHITE } else { self.site.palette.trim });
            for (row, row_shade) in points.windows(2).zip(SHADES) {
                let edges = [row[0], row[1]].map(|point| [back[point], front[point]]);
                strip(mesh, side, edges[0], edges[1], paint.shaded(shade * row_shade));
            }
        };
        if !self.is_fine() {
            piece(from, outline(0.5, 0.0), true, 1.0);
            return piece(outline(0.5, 0.0), to, false, 1.0);
        }
        for half in (2.0 * from_ribs) as u32..(2.0 * (from_ribs + span_ribs)).ceil() as u32 {
            let [back, front] = [half, half + 1].map(|at| {
                let ribs = (f64::from(at) / 2.0).clamp(from_ribs, from_ribs + span_ribs);
                let crest = 1.0 - 4.0 * (ribs.fract() as f32 - 0.5).abs();
                outline((ribs - from_ribs) / span_ribs, KERB_RIB_M * crest)
            });
            piece(back, front, half % 4 < 2, if half % 2 == 0 { 1.0 } else { FAR_SIDE_OF_RIB_SHADE });
        }
    }
}

/// Across the kerb, from the road outwards. A kerb that narrows to nothing sinks to nothing.
fn profile(inner: Vec3, outer: Vec3) -> [Vec3; 4] {
    let bevel = ((outer - inner) / 2.0).clamp_length_max(KERB_BEVEL_M);
    let rise = Vec3::Z * KERB_HEIGHT_M * bevel.length() / KERB_BEVEL_M;
    [inner, inner + bevel + rise, outer - bevel + rise, outer]
}

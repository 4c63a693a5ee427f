//! Rubber on the road and ruts beside it. They last until newer ones take their place.

use std::collections::VecDeque;

use glam::Vec3;

use super::shapes::DECAL_LIFT;
use super::tyre_contact::TyreContact;
use crate::render::easing::ease;
use crate::render::lens::Lens;
use crate::render::mesh::{Mesh, Paint, Rgb, Vertex, hex};
use crate::render::site::Site;
use crate::sim::situation::{CarId, CarSituation, WHEELS};
use crate::store::Quality;

const RUBBER: Rgb = hex(0x18171a);
const PIECE_M: f32 = 0.9;
/// A mark begins at the first slip, and is darkest by the second.
const MARKING_SLIP: [f32; 2] = [1.1, 1.9];
const LEAST_SCALE_PX: f32 = 5.0;

/// A line across a mark.
#[derive(Clone, Copy)]
struct Edge {
    middle: Vec3,
    to_left: Vec3,
    opacity: f32,
}

#[derive(Clone, Copy)]
struct Piece {
    edges: [Edge; 2],
    rgb: Rgb,
}

#[derive(Clone)]
pub struct Skids {
    pieces: VecDeque<Piece>,
    capacity: usize,
    /// Where each tyre's mark has got to.
    ends: Vec<[Option<Edge>; WHEELS]>,
}

impl Skids {
    pub fn new(site: &Site) -> Self {
        let capacity = if site.quality == Quality::High { 24_000 } else { 8_000 };
        Self { pieces: VecDeque::new(), capacity, ends: vec![[None; WHEELS]; site.prepared.setup.entrants.len()] }
    }

    pub fn lay(
        &mut self,
        site: &Site,
        id: CarId,
        car: &CarSituation,
        contacts: &[Option<TyreContact>; WHEELS],
        elapsed_s: f32,
    ) {
        // Anything longer is a car that was moved, or a frame so slow that a straight mark would cut the corner.
        let longest_m = (2.0 * PIECE_M + 2.0 * car.motion.speed_mps() as f32 * elapsed_s).min(14.0);
        for (contact, end) in contacts.iter().zip(&mut self.ends[id]) {
            let Some(contact) = contact else {
                *end = None;
                continue;
            };
            let middle = contact.point + DECAL_LIFT;
            let (opacity, rgb) = mark_of(site, contact);
            let Some(from) = end.filter(|from| from.middle.distance(middle) < longest_m) else {
                *end = (opacity > 0.0).then_some(Edge { middle, to_left: Vec3::ZERO, opacity: 0.0 });
                continue;
            };
            if from.middle.distance(middle) < PIECE_M {
                continue;
            }
            let up = site.normal_at(&car.place);
            let to = Edge {
                middle,
                to_left: up.cross(middle - from.middle).normalize_or_zero() * contact.width_m / 2.0,
                opacity,
            };
            let to_left = if from.to_left.dot(to.to_left) > 0.0 { from.to_left } else { to.to_left };
            if self.pieces.len() == self.capacity {
                self.pieces.pop_front();
            }
            self.pieces.push_back(Piece { edges: [Edge { to_left, ..from }, to], rgb });
            *end = (opacity > 0.0).then_some(to);
        }
    }

    pub fn list(&self, lens: &Lens, mesh: &mut Mesh) {
        let range_m = lens.focal_px / LEAST_SCALE_PX;
        for Piece { edges: [from, to], rgb } in &self.pieces {
            if from.middle.distance_squared(lens.eye) < range_m * range_m && lens.sees(from.middle, 8.0) {
                let corner = |edge: &Edge, way: f32| {
                    Vertex::new(edge.middle + edge.to_left * way, Vec3::Z, Paint::from(*rgb).faded(edge.opacity))
                };
                mesh.fan([corner(from, -1.0), corner(to, -1.0), corner(to, 1.0), corner(from, 1.0)]);
            }
        }
    }
}

/// How strongly a tyre marks the ground, and in what colour.
fn mark_of(site: &Site, contact: &TyreContact) -> (f32, Rgb) {
    let sliding = ease(MARKING_SLIP[0], MARKING_SLIP[1], contact.slip);
    match contact.surface.is_loose() {
        true => (
            (0.45 * sliding).max(if contact.is_rear { 0.22 } else { 0.0 }),
            site.palette.road(contact.surface).powf(2.0) * 0.72,
        ),
        false => (0.55 * sliding, RUBBER),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::samples;
    use crate::sim::track::Surface;

    fn drive(skids: &mut Skids, site: &Site, path: impl Iterator<Item = f32>, slip: f32) {
        for x in path {
            let contacts = [Some(TyreContact {
                point: Vec3::X * x,
                sliding: Vec3::ZERO,
                surface: Surface::Asphalt,
                slip,
                width_m: 0.3,
                is_rear: true,
            }); WHEELS];
            skids.lay(site, 0, &CarSituation::default(), &contacts, 0.02);
        }
    }

    #[test]
    fn only_a_slide_leaves_marks_and_a_reset_breaks_them_and_their_number_is_bounded() {
        let site = Site::new(samples::hillside(), Quality::Low);
        let mut skids = Skids::new(&site);
        drive(&mut skids, &site, (0..20).map(|step| step as f32), 0.9);
        assert!(skids.pieces.is_empty());
        drive(&mut skids, &site, [20.0, 21.0, 22.0, 60.0, 61.0].into_iter(), 2.0);
        assert_eq!(skids.pieces.len(), 3 * WHEELS);
        skids.lay(&site, 0, &CarSituation::default(), &[None; WHEELS], 0.02);
        drive(&mut skids, &site, [62.0].into_iter(), 2.0);
        assert_eq!(skids.pieces.len(), 3 * WHEELS, "a mark runs through a flight");
        drive(&mut skids, &site, (63..5000).map(|step| step as f32), 2.0);
        assert_eq!(skids.pieces.len(), skids.capacity);
    }
}

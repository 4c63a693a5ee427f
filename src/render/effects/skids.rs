//! Rubber on the road and ruts beside it. They last until newer ones take their place.

use std::collections::{BTreeMap, VecDeque};

use glam::Vec3;

use super::shapes::DECAL_LIFT;
use super::tyre_contact::TyreContact;
use crate::render::easing::ease;
use crate::render::lens::Lens;
use crate::render::mesh::{Bounds, Mesh, Paint, Rgb, Vertex, hex};
use crate::render::site::Site;
use crate::sim::situation::{CarId, CarSituation, WHEELS};
use crate::store::Quality;

const RUBBER: Rgb = hex(0x18171a);
const PIECE_M: f32 = 0.9;
/// A mark begins at the first slip, and is darkest by the second.
const MARKING_SLIP: [f32; 2] = [1.1, 1.9];
const LEAST_SCALE_PX: f32 = 5.0;
/// Pieces are kept by squares of this size, so that a picture passes over most of them at once.
const SQUARE_M: f32 = 48.0;
/// Around the start of a piece, for culling.
const PIECE_RADIUS_M: f32 = 8.0;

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
struct Square {
    /// Around all that it has held.
    bounds: Bounds,
    pieces: VecDeque<Piece>,
}

#[derive(Clone)]
pub struct Skids {
    squares: BTreeMap<[i32; 2], Square>,
    /// The square of each piece, oldest first.
    laid: VecDeque<[i32; 2]>,
    capacity: usize,
    /// Where each tyre's mark has got to.
    ends: Vec<[Option<Edge>; WHEELS]>,
}

impl Skids {
    pub fn new(site: &Site) -> Self {
        let capacity = if site.quality == Quality::High { 24_000 } else { 8_000 };
        let ends = vec![[None; WHEELS]; site.prepared.setup.entrants.len()];
        Self { squares: BTreeMap::new(), laid: VecDeque::new(), capacity, ends }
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
        for (wheel, contact) in contacts.iter().enumerate() {
            let end = &mut self.ends[id][wheel];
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
            *end = (opacity > 0.0).then_some(to);
            self.add(Piece { edges: [Edge { to_left, ..from }, to], rgb });
        }
    }

    fn add(&mut self, piece: Piece) {
        if self.laid.len() == self.capacity {
            self.drop_oldest();
        }
        let start = piece.edges[0].middle;
        let key = (start.truncate() / SQUARE_M).floor().as_ivec2().to_array();
        let bounds = Bounds { low: start - PIECE_RADIUS_M, high: start + PIECE_RADIUS_M };
        let square = self.squares.entry(key).or_insert_with(|| Square { bounds, pieces: VecDeque::new() });
        square.bounds = square.bounds.joined(bounds);
        square.pieces.push_back(piece);
        self.laid.push_back(key);
    }

    fn drop_oldest(&mut self) {
        if let Some(key) = self.laid.pop_front()
            && let Some(square) = self.squares.get_mut(&key)
        {
            square.pieces.pop_front();
            if square.pieces.is_empty() {
                self.squares.remove(&key);
            }
        }
    }

    pub fn list(&self, lens: &Lens, mesh: &mut Mesh) {
        let range_m = lens.focal_px / LEAST_SCALE_PX;
        let is_seen = |square: &&Square| lens.range_m(square.bounds).is_some_and(|nearest_m| nearest_m < range_m);
        let pieces = self.squares.values().filter(is_seen).flat_map(|square| &square.pieces);
        for Piece { edges: [from, to], rgb } in pieces {
            if from.middle.distance_squared(lens.eye) < range_m * range_m && lens.sees(from.middle, PIECE_RADIUS_M) {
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
        true => {
            let road = site.palette.road(contact.surface);
            ((0.45 * sliding).max(if contact.is_rear { 0.22 } else { 0.0 }), road * road * 0.72)
        }
        false => (0.55 * sliding, RUBBER),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::samples;
    use crate::sim::track::Surface;

    fn pieces(skids: &Skids) -> usize {
        skids.squares.values().map(|square| square.pieces.len()).sum()
    }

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
        assert!(skids.squares.is_empty());
        drive(&mut skids, &site, [20.0, 21.0, 22.0, 60.0, 61.0].into_iter(), 2.0);
        assert_eq!(pieces(&skids), 3 * WHEELS);
        skids.lay(&site, 0, &CarSituation::default(), &[None; WHEELS], 0.02);
        drive(&mut skids, &site, [62.0].into_iter(), 2.0);
        assert_eq!(pieces(&skids), 3 * WHEELS, "a mark runs through a flight");
        drive(&mut skids, &site, (63..5000).map(|step| step as f32), 2.0);
        assert_eq!(pieces(&skids), skids.capacity);
    }
}

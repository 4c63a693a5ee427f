//! Paint on the road: the start and finish lines, the grid and the pit lane's lines.

use glam::Vec3;

use super::road::paving;
use super::stretch::Stretch;
use crate::render::mesh::{Mesh, Rgb, facing};
use crate::render::palette::{BLACK, FESTIVE, WHITE};
use crate::sim::track::pit_lane::{BOX_LANE_WIDTH_M, BOX_LENGTH_M};
use crate::sim::track::{PitLane, Surface};

const LIFT: Vec3 = Vec3::new(0.0, 0.0, 0.015);
const CHEQUER_M: f64 = 0.7;
/// Painted even for a small field.
const LEAST_GRID_SLOTS: usize = 20;

impl Stretch<'_> {
    pub(super) fn markings(&self, mesh: &mut Mesh) {
        let track = self.site.track();
        if self.holds(0.0) {
            self.chequered_line(mesh, 0.0);
        }
        if track.is_open && self.holds(track.length_m) {
            self.chequered_line(mesh, track.length_m);
        }
        let setup = &self.site.prepared.setup;
        let slots = setup.entrants.len().max(LEAST_GRID_SLOTS).min(track.grid_capacity());
        let slots = if setup.start_interval_s().is_some() { 0 } else { slots };
        for slot in (0..slots).map(|slot| track.grid_slot(slot)).filter(|slot| self.holds(slot.distance_m)) {
            if !track.section_at(slot.distance_m).surface.is_loose() {
                let front_m = slot.distance_m + 2.8;
                let offset_m = slot.offset_m;
                self.mark(mesh, [front_m, front_m + 0.2], [offset_m - 1.3, offset_m + 1.3], WHITE);
                self.mark(mesh, [front_m - 1.3, front_m], [offset_m - 1.3, offset_m - 1.14], WHITE);
                self.mark(mesh, [front_m - 1.3, front_m], [offset_m + 1.14, offset_m + 1.3], WHITE);
            }
        }
        if let Some(pit) = &track.pit_lane {
            self.pit_markings(mesh, pit);
        }
    }

    /// A rectangle between two distances and two offsets, cut up to follow the road.
    fn mark(&self, mesh: &mut Mesh, [from_m, to_m]: [f64; 2], offsets_m: [f64; 2], rgb: Rgb) {
        let right_m = offsets_m[0].min(offsets_m[1]);
        let left_m = offsets_m[0].max(offsets_m[1]);
        let pieces = ((to_m - from_m) / self.site.track().spacing_m).ceil();
        for piece in 0..pieces as u32 {
            let [back_m, front_m] = [piece, piece + 1].map(|end| from_m + (to_m - from_m) * f64::from(end) / pieces);
            let corners = [(back_m, right_m), (front_m, right_m), (front_m, left_m), (back_m, left_m)];
            mesh.face(
                corners.map(|(distance_m, offset_m)| self.site.on_road(distance_m, offset_m) + LIFT),
                paving(rgb),
            );
        }
    }

    fn chequered_line(&self, mesh: &mut Mesh, at_m: f64) {
        let [left_m, right_m] = self.site.track().section_at(at_m).edges.both().map(|edge| edge.road_m);
        let columns = ((left_m + right_m) / CHEQUER_M).round();
        for (row, column) in (0..3).flat_map(|row| (0..columns as u32).map(move |column| (row, column))) {
            let along_m = [row, row + 1].map(|at| at_m + f64::from(at) * CHEQUER_M);
            let across_m = [column, column + 1].map(|at| (left_m + right_m) * f64::from(at) / columns - right_m);
            self.mark(mesh, along_m, across_m, [WHITE, BLACK][(row + column) as usize % 2]);
        }
    }

    fn pit_markings(&self, mesh: &mut Mesh, pit: &PitLane) {
        let sign = pit.side.sign();
        let middle_m = pit.box_offset_m();
        let [inner_m, outer_m] = [-0.5, 0.5].map(|way| middle_m + way * sign * BOX_LANE_WIDTH_M);
        let boxes = (0..pit.box_count()).map(|number| pit.entry_m + pit.box_along_m(number));
        for at_m in boxes.filter(|at_m| self.holds(*at_m)) {
            let [from_m, to_m] = [-0.5, 0.5].map(|way| at_m + way * BOX_LENGTH_M);
            self.mark(mesh, [from_m, to_m], [inner_m, inner_m + 0.2 * sign], WHITE);
            self.mark(
                mesh,
                [from_m + 0.3, to_m],
                [inner_m + 0.2 * sign, outer_m],
                self.site.palette.surface(Surface::Concrete),
            );
            self.mark(mesh, [from_m, from_m + 0.3], [inner_m + 0.2 * sign, outer_m], FESTIVE[2]);
        }
        let [begins_m, ends_m] = pit.walled_m().map(|along_m| pit.entry_m + along_m);
        for at_m in [begins_m, ends_m].into_iter().filter(|at_m| self.holds(*at_m)) {
            self.mark(mesh, [at_m, at_m + 0.5], [pit.wall_m * sign, outer_m], WHITE);
        }
        if self.holds(begins_m) {
            let at = |ahead_m: f64, left_m: f64| {
                self.site.on_road(begins_m - 8.0 + ahead_m, pit.fast_lane_offset_m() + left_m)
            };
            let placement =
                facing(at(0.0, 0.0) + LIFT * 2.0, at(0.0, -1.0) - at(0.0, 0.0), at(2.0, 0.0) - at(0.0, 0.0));
            mesh.placed(placement, |mesh| mesh.text("PIT", 1.7, paving(WHITE)));
        }
    }
}

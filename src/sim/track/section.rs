//! One cross-section of the road. A track is a ring or a row of them, evenly spaced.

use glam::DVec2;

use super::{BySide, Side, Surface};
use crate::base::math::{at_least, at_most};

/// Gravel traps begin this far from the road, so that running slightly wide is forgiven.
pub const TRAP_SETBACK_M: f64 = 3.0;

/// Where a section stands at a crossing of the road with itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Level {
    #[default]
    Ground,
    /// On a deck, with the ground and another stretch below it.
    Bridge,
    Underpass,
}

/// One side of a section. Distances run from the centre line and are positive.
#[derive(Clone, Copy, Debug, Default)]
pub struct Edge {
    pub road_m: f64,
    /// The width of the kerb that lies outside the road, or zero.
    pub kerb_width_m: f64,
    /// The pit lane's paving reaches this far. Zero where there is none.
    pub apron_m: f64,
    pub barrier_m: f64,
    /// Where the barrier stands. Inside a tight corner, neighbouring sections may share one point.
    pub barrier: DVec2,
    /// Further out than this, inside a corner, neighbouring sections cross each other. A mesh should stop here.
    pub unfolded_m: f64,
    /// A car whose every corner is nearer the centre line than this touches no barrier.
    pub clear_m: f64,
    pub verge: Surface,
    /// Whether gravel lies from [`TRAP_SETBACK_M`] past the road up to the barrier.
    pub trap: bool,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Section {
    pub centre: DVec2,
    /// The unit direction of travel.
    pub forward: DVec2,
    /// Positive in a left turn.
    pub curvature_per_m: f64,
    pub height_m: f64,
    /// Rise per metre forward.
    pub slope: f64,
    /// Rise per metre to the left, across the road. The verges are level.
    pub cross_slope: f64,
    pub surface: Surface,
    pub level: Level,
    /// The file's point that this section is at or after.
    pub point: usize,
    pub edges: BySide<Edge>,
}

impl Section {
    #[inline]
    pub fn edge(&self, side: Side) -> &Edge {
        &self.edges[side]
    }

    pub(super) fn edge_mut(&mut self, side: Side) -> &mut Edge {
        &mut self.edges[side]
    }

    #[inline]
    pub fn position_at(&self, offset_m: f64) -> DVec2 {
        self.centre + self.forward.perp() * offset_m
    }

    /// How far a position is ahead of it.
    #[inline]
    pub(super) fn past_m(&self, position: DVec2) -> f64 {
        (position - self.centre).dot(self.forward)
    }

    #[inline]
    pub fn height_at(&self, offset_m: f64) -> f64 {
        self.height_m + self.cross_slope * at_most(at_least(offset_m, -self.edges.right.road_m), self.edges.left.road_m)
    }

    /// How far an offset lies beyond the road's edge: negative on the road.
    #[inline]
    pub fn off_road_m(&self, offset_m: f64) -> f64 {
        (offset_m - self.edges.left.road_m).max(-offset_m - self.edges.right.road_m)
    }

    #[inline]
    pub fn surface_at(&self, offset_m: f64) -> Surface {
        let edge = self.edge(Side::of(offset_m));
        let out_m = offset_m.abs();
        if out_m <= edge.road_m {
            self.surface
        } else if out_m <= edge.apron_m {
            Surface::Asphalt
        } else if out_m <= edge.road_m + edge.kerb_width_m {
            Surface::Kerb
        } else if edge.trap && out_m > edge.road_m + TRAP_SETBACK_M {
            Surface::Gravel
        } else {
            edge.verge
        }
    }
}

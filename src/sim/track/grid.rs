//! The starting grid: two staggered columns behind the line. Cars park in the same way after a stage.

use super::{Side, Track};

pub const MAX_CARS: usize = 1_000;
const POLE_BEHIND_LINE_M: f64 = 7.0;
pub const SLOT_STEP_M: f64 = 7.0;
/// Kept free ahead of the line, so that the grid's tail doesn't reach round to its head.
const FREE_ROAD_M: f64 = 60.0;
/// Kept free before the wall at either end of a stage.
const END_WALL_GAP_M: f64 = 10.0;
/// Cars that have finished a stage stand closer than on a grid.
const PARKING_STEP_M: f64 = 4.5;
const COLUMN_SHARE_OF_HALF_WIDTH: f64 = 0.45;
const MAX_COLUMN_OFFSET_M: f64 = 3.2;

#[derive(Clone, Copy, Debug)]
pub struct GridSlot {
    /// Negative on the grid, which is before the start line.
    pub distance_m: f64,
    pub offset_m: f64,
}

impl Track {
    pub fn grid_capacity(&self) -> usize {
        let room_m = if self.is_open { self.lead_in_m - END_WALL_GAP_M } else { self.length_m - FREE_ROAD_M };
        ((room_m / SLOT_STEP_M) as usize).min(MAX_CARS)
    }

    /// Slot 0 is pole position.
    pub fn grid_slot(&self, slot: usize) -> GridSlot {
        let distance_m = -POLE_BEHIND_LINE_M - slot as f64 * SLOT_STEP_M;
        self.in_columns(distance_m, slot)
    }

    /// Where a car stops after a stage. The first to arrive goes furthest.
    pub fn parking_slot(&self, arrival: usize) -> GridSlot {
        self.in_columns(self.road_m().end() - END_WALL_GAP_M - arrival as f64 * PARKING_STEP_M, arrival)
    }

    fn in_columns(&self, distance_m: f64, slot: usize) -> GridSlot {
        let section = self.section_at(distance_m);
        let [left_m, right_m] = section.edges.both().map(|edge| edge.road_m);
        let column_m = ((left_m + right_m) / 2.0 * COLUMN_SHARE_OF_HALF_WIDTH).min(MAX_COLUMN_OFFSET_M);
        GridSlot { distance_m, offset_m: (left_m - right_m) / 2.0 + column_m * Side::BOTH[slot % 2].sign() }
    }
}

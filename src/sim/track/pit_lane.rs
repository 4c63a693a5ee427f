//! The pit lane: a paved corridor beside the road, behind a wall, with a taper at each end.

use super::{Place, Side};

pub const PIT_SPEED_LIMIT_MPS: f64 = 80.0 / 3.6;
pub const PIT_WALL_THICKNESS_M: f64 = 0.6;
pub const FAST_LANE_WIDTH_M: f64 = 5.0;
pub const BOX_LANE_WIDTH_M: f64 = 4.0;
pub const BOX_LENGTH_M: f64 = 10.0;
pub const PIT_TAPER_M: f64 = 70.0;
/// Between each end of the wall and the nearest box.
const BOX_MARGIN_M: f64 = 25.0;
pub const MIN_LANE_LENGTH_M: f64 = 2.0 * (PIT_TAPER_M + BOX_MARGIN_M) + BOX_LENGTH_M;
/// The lane may run beside this much of the lap.
pub const MAX_LAP_SHARE: f64 = 0.6;

/// Distances named `along_m` run from the entry, and offsets are signed as on the road.
#[derive(Clone, Copy, Debug)]
pub struct PitLane {
    pub side: Side,
    /// Where the lane leaves the road, past the start line.
    pub entry_m: f64,
    /// From the entry to where the lane has rejoined the road.
    pub length_m: f64,
    /// From the centre line to the wall's face on the road side.
    pub wall_m: f64,
    pub(super) lap_m: f64,
}

impl PitLane {
    /// How far a distance on the lap is past the entry. Above `length_m`, it isn't beside the lane.
    #[inline]
    pub fn along_m(&self, distance_m: f64) -> f64 {
        let along_m = distance_m - self.entry_m;
        if along_m < 0.0 { along_m + self.lap_m } else { along_m }
    }

    /// Where the wall and the speed limit begin and end.
    #[inline]
    pub fn walled_m(&self) -> [f64; 2] {
        [PIT_TAPER_M, self.length_m - PIT_TAPER_M]
    }

    /// Whether a place is behind the wall, where the speed limit holds.
    #[inline]
    pub fn contains(&self, place: &Place) -> bool {
        place.offset_m * self.side.sign() > self.wall_m && self.wall_beside(place.distance_m, self.side, 0.0).is_some()
    }

    /// The wall's distance from the centre line, if it stands within `margin_m` along the track.
    #[inline]
    pub fn wall_beside(&self, distance_m: f64, side: Side, margin_m: f64) -> Option<f64> {
        let [from_m, to_m] = self.walled_m();
        let along_m = self.along_m(distance_m);
        (side == self.side && along_m >= from_m - margin_m && along_m <= to_m + margin_m).then_some(self.wall_m)
    }

    pub fn fast_lane_offset_m(&self) -> f64 {
        (self.wall_m + PIT_WALL_THICKNESS_M + FAST_LANE_WIDTH_M / 2.0) * self.side.sign()
    }

    pub fn box_offset_m(&self) -> f64 {
        self.fast_lane_offset_m() + (FAST_LANE_WIDTH_M + BOX_LANE_WIDTH_M) / 2.0 * self.side.sign()
    }

    pub fn box_count(&self) -> usize {
        ((self.length_m - 2.0 * (PIT_TAPER_M + BOX_MARGIN_M)) / BOX_LENGTH_M) as usize
    }

    /// The middle of a car's box. Cars share boxes where there are too few.
    pub fn box_along_m(&self, car: usize) -> f64 {
        self.length_m - PIT_TAPER_M - BOX_MARGIN_M - ((car % self.box_count()) as f64 + 0.5) * BOX_LENGTH_M
    }
}

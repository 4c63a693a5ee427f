//! The shape of the wall between the road and the pit lane.

use glam::DVec2;

use super::pit_lane::PIT_WALL_THICKNESS_M;
use super::{PitLane, Side, Track};
use crate::base::math::lerp;

impl PitLane {
    /// The wall's outline, anticlockwise, with a point at each end.
    pub fn wall_outline(&self, track: &Track) -> Vec<DVec2> {
        let [from_m, to_m] = self.walled_m();
        let steps = ((to_m - from_m) / (2.0 * track.spacing_m)) as usize;
        let at = |step: usize, across: f64| {
            let distance_m = self.entry_m + lerp(from_m, to_m, step as f64 / steps as f64);
            track.position_at(distance_m, (self.wall_m + PIT_WALL_THICKNESS_M * across) * self.side.sign())
        };
        let mut outline = vec![at(0, 0.5)];
        outline.extend((1..steps).map(|step| at(step, 0.0)));
        outline.push(at(steps, 0.5));
        outline.extend((1..steps).rev().map(|step| at(step, 1.0)));
        if self.side == Side::Right {
            outline.reverse();
        }
        outline
    }
}

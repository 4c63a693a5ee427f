//! A line along the track, with the speeds that it allows at any level of grip.

use glam::DVec2;

use crate::base::math::{curvature_per_m, lerp, ramp};
use crate::sim::track::Track;

/// Speed limits are planned for these shares of the car's grip, and interpolated between them.
pub(super) const GRIP_LEVELS: [f64; 6] = [0.15, 0.35, 0.55, 0.75, 0.95, 1.15];

/// Springs take up whatever is shorter than this many sections on either side.
const DIP_SECTIONS: isize = 3;
/// Past a crest a car is light from this share of the squared speed at which it would fly.
const LIGHT_SHARE: f64 = 0.65;

/// What the crests of a line mean for one of its nodes. Both are squared speeds, and infinite on level ground.
#[derive(Clone, Copy, Debug)]
pub(super) struct Flight {
    /// A faster car is in the air here, or has only just landed.
    pub airborne: f64,
    /// A faster car that takes off here is damaged when it lands.
    pub harmless: f64,
}

impl Flight {
    pub const NEVER: Self = Self { airborne: f64::INFINITY, harmless: f64::INFINITY };
}

/// Where the line crosses one of the track's sections.
#[derive(Clone, Copy, Debug)]
pub struct Node {
    pub position: DVec2,
    pub forward: DVec2,
    pub offset_m: f64,
    pub height_m: f64,
    pub curvature_per_m: f64,
    /// How sharply the line curves upwards: positive in a dip, and negative over a crest.
    pub dip_per_m: f64,
    /// To the next node.
    pub step_m: f64,
    pub(super) flight: Flight,
    /// For each of the grip levels, the squared speed from which every corner ahead can still be made.
    pub(super) limits: [f32; GRIP_LEVELS.len()],
}

#[derive(Clone, Debug, Default)]
pub struct Path {
    pub nodes: Vec<Node>,
}

impl Path {
    pub(super) fn through(track: &Track, offsets_m: &[f64]) -> Self {
        let point = |index: usize, steps: isize| {
            let index = track.topology().step(index, steps);
            track.sections[index].position_at(offsets_m[index])
        };
        let height_m = |index: usize, steps: isize| {
            let index = track.topology().step(index, steps);
            track.sections[index].height_m + track.sections[index].cross_slope * offsets_m[index]
        };
        let node = |index: usize| {
            let [before, position, after] = [-1, 0, 1].map(|steps| point(index, steps));
            let [behind_m, here_m, ahead_m] = [-DIP_SECTIONS, 0, DIP_SECTIONS].map(|steps| height_m(index, steps));
            let reach_m = (point(index, -DIP_SECTIONS).distance(point(index, DIP_SECTIONS)) / 2.0).max(track.spacing_m);
            Node {
                dip_per_m: (behind_m + ahead_m - 2.0 * here_m) / (reach_m * reach_m),
                position,
                height_m: here_m,
                flight: Flight::NEVER,
                forward: (after - before).normalize_or(track.sections[index].forward),
                offset_m: offsets_m[index],
                curvature_per_m: curvature_per_m(before, position, after),
                step_m: position.distance(after).max(0.01),
                limits: [0.0; GRIP_LEVELS.len()],
            }
        };
        Self { nodes: (0..offsets_m.len()).map(node).collect() }
    }
}

impl Node {
    /// How much of its grip a car keeps here at a squared speed, from 1 down to 0 when it is in the air.
    #[inline]
    pub fn grounded_share(&self, speed_squared: f64) -> f64 {
        ramp(1.0, LIGHT_SHARE, speed_squared / self.flight.airborne)
    }

    #[inline]
    pub fn is_flown_over(&self, speed_squared: f64) -> bool {
        speed_squared >= self.flight.airborne
    }

    /// The square of the highest safe speed here, for a car with this share of its grip.
    #[inline]
    pub fn limit_squared(&self, grip: f64) -> f64 {
        let at = ((grip - GRIP_LEVELS[0]) * (1.0 / (GRIP_LEVELS[1] - GRIP_LEVELS[0]))).max(0.0);
        let level = (at as u32 as usize).min(GRIP_LEVELS.len() - 2);
        // Downforce makes the limit curve upwards with grip, but its reciprocal is nearly straight in 1/grip.
        let low = f64::from(self.limits[level]);
        let high = f64::from(self.limits[level + 1]);
        let share = ((at - level as f64) * GRIP_LEVELS[level + 1] / grip.max(GRIP_LEVELS[0])).min(1.0);
        low * high / lerp(high, low, share)
    }

    /// How far left of the line a nearby position is, and the line's direction beside it.
    #[inline]
    pub fn beside(&self, position: DVec2) -> (f64, DVec2) {
        let between = position - self.position;
        let along_m = between.dot(self.forward);
        let turned_rad = (self.curvature_per_m * along_m).clamp(-0.3, 0.3);
        let left_m = self.forward.perp_dot(between) - turned_rad * along_m / 2.0;
        (left_m, self.forward * (1.0 - turned_rad * turned_rad / 2.0) + self.forward.perp() * turned_rad)
    }
}

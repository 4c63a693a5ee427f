//! Finds the stretch of a lap that a mapped pit road runs beside.
//!
//! A real pit road often cuts a corner at each end. Our lane follows the track, so it takes the straight part.

use glam::DVec2;

use crate::base::math::ring;
use crate::content::landmarks::around_start_m;
use crate::sim::track::pit_lane::{MAX_LAP_SHARE, MIN_LANE_LENGTH_M};
use crate::sim::track::{NearbyIndex, PitLaneSpec, Side, Sketch};

/// Between the points of a [`PitRoad`].
pub(super) const PIT_STEP_M: f64 = 4.0;
/// A pit road further from the centre line belongs to something else.
const MAX_OFFSET_M: f64 = 70.0;
/// The cosine of the widest angle at which a pit road still runs beside the track.
const PARALLEL: f64 = 0.7;
/// How many sections to each side of its nearest a point of a pit road stands for.
const SECTIONS_COVERED: isize = 4;
const TIGHTEST_RADIUS_M: f64 = 40.0;
const MIN_BESIDE_M: f64 = 80.0;
/// A longer lane would make a stop cost far more than on other tracks.
const MAX_LANE_M: f64 = 500.0;

pub(super) struct PitRoad {
    /// Each a place, and the direction in which the road was drawn there.
    pub points: Vec<(DVec2, DVec2)>,
    /// How far to prefer it, as a circuit may have several.
    pub weight: f64,
}

#[derive(Clone, Copy)]
pub(super) struct Beside {
    side: Side,
    /// Past the start line.
    pub from_m: f64,
    pub length_m: f64,
    pub runs_backwards: bool,
}

impl Beside {
    pub fn likeliest(sketch: &Sketch, roads: &[PitRoad]) -> Option<Self> {
        let nearby = NearbyIndex::new(sketch.sections.iter().map(|section| section.centre));
        let sides = roads.iter().flat_map(|road| Side::BOTH.map(|side| (Self::of(sketch, &nearby, road, side), road)));
        let long_enough = sides.filter(|(beside, _)| beside.length_m >= MIN_BESIDE_M);
        let weighed = long_enough.map(|(beside, road)| (beside, beside.length_m * road.weight));
        weighed.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(beside, _)| beside)
    }

    fn of(sketch: &Sketch, nearby: &NearbyIndex, road: &PitRoad, side: Side) -> Self {
        let sections = &sketch.sections;
        let mut is_beside = vec![false; sections.len()];
        let mut agreement = 0.0;
        for &(position, heading) in &road.points {
            let offset = |index: usize| position - sections[index].centre;
            let near = nearby.around(position, MAX_OFFSET_M).filter(|index| offset(*index).length() < MAX_OFFSET_M);
            let Some(index) = near.min_by(|a, b| offset(*a).length().total_cmp(&offset(*b).length())) else { continue };
            let forward = sections[index].forward;
            if forward.dot(heading).abs() > PARALLEL && forward.perp_dot(offset(index)) * side.sign() > 0.0 {
                agreement += forward.dot(heading);
                for step in -SECTIONS_COVERED..=SECTIONS_COVERED {
                    is_beside[ring(index, step, sections.len())] = true;
                }
            }
        }
        let suits = |index: usize| is_beside[index] && sections[index].curvature_per_m.abs() * TIGHTEST_RADIUS_M < 1.0;
        let (first, count) = longest_run(sections.len(), suits);
        let spacing_m = sketch.length_m / sections.len() as f64;
        Self {
            side,
            from_m: first as f64 * spacing_m,
            length_m: count as f64 * spacing_m,
            runs_backwards: agreement < 0.0,
        }
    }

    /// Lanes to try, as the longest may not fit between the barriers: ever shorter, in the middle and at each end.
    pub fn lanes(self, lap_m: f64) -> impl Iterator<Item = PitLaneSpec> {
        // A metre is spared at each limit for rounding.
        let shortest_m = MIN_LANE_LENGTH_M + 1.0;
        let longest_m = self.length_m.min(MAX_LANE_M).min(lap_m * MAX_LAP_SHARE - 1.0).max(shortest_m);
        let lengths_m = [longest_m, longest_m.midpoint(shortest_m), shortest_m];
        lengths_m.into_iter().flat_map(move |length_m| {
            [0.5, 0.0, 1.0].map(|share| {
                let entry_m = self.from_m + (self.length_m - length_m) * share;
                let [entry_m, exit_m] = [entry_m, entry_m + length_m].map(|end_m| around_start_m(end_m, lap_m));
                PitLaneSpec::At { side: self.side, entry_m, exit_m }
            })
        })
    }
}

/// The first index and the length of the longest run for which `holds`, in a ring of `count`.
pub(super) fn longest_run(count: usize, holds: impl Fn(usize) -> bool) -> (usize, usize) {
    let mut longest = (0, 0);
    let mut length = 0;
    for index in 0..2 * count {
        length = if holds(index % count) { count.min(length + 1) } else { 0 };
        if length > longest.1 {
            longest = (index + 1 - length, length);
        }
    }
    longest
}

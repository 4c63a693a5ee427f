//! Finds room for the pit lane, and paves it.

use super::barrier::BarrierRoom;
use crate::base::Fault;
use crate::base::math::{lerp, smoothstep};
use crate::language::text;
use crate::sim::track::pit_lane::{
    BOX_LANE_WIDTH_M, FAST_LANE_WIDTH_M, MAX_LAP_SHARE, MIN_LANE_LENGTH_M, PIT_TAPER_M, PIT_WALL_THICKNESS_M,
};
use crate::sim::track::{Level, PitLane, PitLaneSpec, Side, Track};

/// Between the road's edge and the pit wall.
const WALL_GAP_M: f64 = 1.6;
const FULL_WIDTH_M: f64 = WALL_GAP_M + PIT_WALL_THICKNESS_M + FAST_LANE_WIDTH_M + BOX_LANE_WIDTH_M;
/// The paving is at full width this far before the wall begins, so that its nose is easy to miss.
const MOUTH_M: f64 = 14.0;
const LENGTHS_M: [f64; 4] = [400.0, 340.0, 280.0, 220.0];
const MAX_CURVATURE_PER_M: f64 = 1.0 / 28.0;

impl PitLane {
    /// The sections beside the lane, each with how far it is paved from the centre line.
    fn paving<'a>(&'a self, track: &'a Track) -> impl Iterator<Item = (usize, f64)> + 'a {
        track.sections_along(self.entry_m, self.length_m).map(|index| {
            let along_m = self.along_m(track.distance_of(index));
            let open = smoothstep(0.0, PIT_TAPER_M - MOUTH_M, along_m.min(self.length_m - along_m));
            let road_m = track.sections[index].edge(self.side).road_m;
            (index, lerp(road_m, self.wall_m - WALL_GAP_M + FULL_WIDTH_M, open))
        })
    }

    fn new(track: &Track, side: Side, entry_m: f64, length_m: f64) -> Self {
        let beside = track.sections_along(entry_m + PIT_TAPER_M, length_m - 2.0 * PIT_TAPER_M);
        let road_m = beside.map(|index| track.sections[index].edge(side).road_m).fold(0.0, f64::max);
        Self { side, entry_m: track.wrap_m(entry_m), length_m, wall_m: road_m + WALL_GAP_M, lap_m: track.length_m }
    }

    /// How much the road turns beside the lane, or `None` where the lane doesn't fit.
    fn turning_rad(&self, track: &Track, room: &BarrierRoom) -> Option<f64> {
        self.paving(track).try_fold(0.0, |turned, (index, paved_m)| {
            let section = &track.sections[index];
            let bend = section.curvature_per_m.abs();
            let fits = paved_m <= room[self.side][index] && section.level == Level::Ground;
            (fits && bend < MAX_CURVATURE_PER_M).then_some(turned + bend * track.spacing_m)
        })
    }
}

/// Chooses the lane's place, paves it, and asks for the barrier to go round it.
pub(super) fn build(track: &mut Track, spec: PitLaneSpec, room: &BarrierRoom) -> Result<(), Fault> {
    let lane = match spec {
        PitLaneSpec::Off => return Ok(()),
        PitLaneSpec::Auto => best_place(track, room),
        PitLaneSpec::At { side, entry_m, exit_m } => {
            let length_m = track.wrap_m(exit_m - entry_m);
            let most_m = track.length_m * MAX_LAP_SHARE;
            if !(MIN_LANE_LENGTH_M..=most_m).contains(&length_m) {
                let cause = text!(
                    "track-pit-lane-length",
                    length_m = format!("{length_m:.0}"),
                    least_m = MIN_LANE_LENGTH_M,
                    most_m = format!("{most_m:.0}")
                );
                return Err(Fault::new("pit_lane", cause));
            }
            let asked = match track.reversed {
                false => PitLane::new(track, side, entry_m, length_m),
                true => PitLane::new(track, side.opposite(), -exit_m, length_m),
            };
            asked.turning_rad(track, room).map(|_| asked).or_else(|| {
                track.warnings.push(Fault::new("pit_lane", text!("track-pit-lane-moved")));
                best_place(track, room)
            })
        }
    };
    let Some(lane) = lane else {
        track.warnings.push(Fault::new("pit_lane", text!("track-no-pit-lane")));
        return Ok(());
    };
    for (index, paved_m) in lane.paving(track).collect::<Vec<_>>() {
        let edge = track.sections[index].edge_mut(lane.side);
        edge.apron_m = paved_m;
        edge.barrier_m = match lane.wall_beside(index as f64 * track.spacing_m, lane.side, 0.0) {
            Some(_) => paved_m,
            None => edge.barrier_m.max(paved_m),
        };
    }
    track.pit_lane = Some(lane);
    Ok(())
}

fn best_place(track: &Track, room: &BarrierRoom) -> Option<PitLane> {
    const STEP_M: f64 = 10.0;
    // What a radian of turning, and a metre less of lane, are worth in metres from the start line.
    const TURNING_COST_M: f64 = 700.0;
    const SHORTNESS_COST: f64 = 1.5;
    let mut best: Option<(f64, PitLane)> = None;
    let steps = (track.length_m / STEP_M / 2.0) as i32;
    for middle_m in (0..=steps).flat_map(|step| [-step, step]).map(|step| f64::from(step) * STEP_M) {
        for length_m in LENGTHS_M.into_iter().filter(|length_m| *length_m < track.length_m / 2.0) {
            let least_cost = middle_m.abs() + (LENGTHS_M[0] - length_m) * SHORTNESS_COST;
            if best.is_some_and(|(cost, _)| cost <= least_cost) {
                continue;
            }
            let sides = if track.reversed { [Side::Left, Side::Right] } else { [Side::Right, Side::Left] };
            for side in sides {
                let lane = PitLane::new(track, side, middle_m - length_m / 2.0, length_m);
                let Some(turning_rad) = lane.turning_rad(track, room) else { continue };
                let cost = least_cost + turning_rad * TURNING_COST_M;
                if best.is_none_or(|(least, _)| cost < least - 1.0) {
                    best = Some((cost, lane));
                }
            }
        }
    }
    best.map(|(_, lane)| lane)
}

//! The pit lane: a paved corridor beside the road, behind a wall, with a taper at each end.

use glam::DVec2;

use super::barrier::Room;
use super::{Level, PitLaneSpec, Place, Side, Track};
use crate::base::Fault;
use crate::base::math::{lerp, smoothstep};

pub const PIT_SPEED_LIMIT_MPS: f64 = 80.0 / 3.6;
/// Between the road's edge and the pit wall.
const WALL_GAP_M: f64 = 1.6;
pub const PIT_WALL_THICKNESS_M: f64 = 0.6;
pub const FAST_LANE_WIDTH_M: f64 = 5.0;
pub const BOX_LANE_WIDTH_M: f64 = 4.0;
pub const BOX_LENGTH_M: f64 = 10.0;
const FULL_WIDTH_M: f64 = WALL_GAP_M + PIT_WALL_THICKNESS_M + FAST_LANE_WIDTH_M + BOX_LANE_WIDTH_M;
pub const PIT_TAPER_M: f64 = 70.0;
/// The paving is at full width this far before the wall begins, so that its nose is easy to miss.
const MOUTH_M: f64 = 14.0;
/// Between each end of the wall and the nearest box.
const BOX_MARGIN_M: f64 = 25.0;
const LENGTHS_M: [f64; 4] = [400.0, 340.0, 280.0, 220.0];
pub const MIN_LANE_LENGTH_M: f64 = 2.0 * (PIT_TAPER_M + BOX_MARGIN_M) + BOX_LENGTH_M;
/// The lane may run beside this much of the lap.
pub const MAX_LAP_SHARE: f64 = 0.6;
const MAX_CURVATURE_PER_M: f64 = 1.0 / 28.0;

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
    lap_m: f64,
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
        let ([from_m, to_m], along_m) = (self.walled_m(), self.along_m(distance_m));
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
    fn turning_rad(&self, track: &Track, room: &Room) -> Option<f64> {
        self.paving(track).try_fold(0.0, |turned, (index, paved_m)| {
            let section = &track.sections[index];
            let bend = section.curvature_per_m.abs();
            let fits = paved_m <= room.at(index, self.side) && section.level == Level::Ground;
            (fits && bend < MAX_CURVATURE_PER_M).then_some(turned + bend * track.spacing_m)
        })
    }
}

/// Chooses the lane's place, paves it, and asks for the barrier to go round it.
pub(super) fn build(track: &mut Track, spec: PitLaneSpec, room: &Room) -> Result<(), Fault> {
    let lane = match spec {
        PitLaneSpec::Off => return Ok(()),
        PitLaneSpec::Auto => best_place(track, room),
        PitLaneSpec::At { side, entry_m, exit_m } => {
            let length_m = track.wrap_m(exit_m - entry_m);
            let most_m = track.length_m * MAX_LAP_SHARE;
            if !(MIN_LANE_LENGTH_M..=most_m).contains(&length_m) {
                let cause = format!(
                    "the lane is {length_m:.0} m long; it needs {MIN_LANE_LENGTH_M} m and may take {most_m:.0} m"
                );
                return Err(Fault::new("pit_lane", cause));
            }
            let asked = match track.reversed {
                false => PitLane::new(track, side, entry_m, length_m),
                true => PitLane::new(track, side.opposite(), -exit_m, length_m),
            };
            asked.turning_rad(track, room).map(|_| asked).or_else(|| {
                track.warnings.push("pit_lane: there is no room for the lane there, so it was moved".into());
                best_place(track, room)
            })
        }
    };
    let Some(lane) = lane else {
        track.warnings.push("pit_lane: no stretch has room for a pit lane, so there are no pit stops".into());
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

fn best_place(track: &Track, room: &Room) -> Option<PitLane> {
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

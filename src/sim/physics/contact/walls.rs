//! The barriers as chains that face the road. A car is only shown the piece beside its own stretch,
//! so one on a bridge never meets the walls below.

use glam::DVec2;

use super::overlap::Outline;
use crate::sim::physics::CarModel;
use crate::sim::situation::CarSituation;
use crate::sim::track::{BySide, PIT_WALL_THICKNESS_M, Section, Side, Track};

/// Shorter segments, which gather inside tight corners, are merged.
const SHORTEST_SEGMENT_M: f64 = 1.5;
/// A piece has this many segments on either side of the car.
const PIECE_REACH: usize = 6;
/// In a bend, a wall can be this much nearer to a car's corners than it is across the road from its middle.
const BEND_MARGIN_M: f64 = 0.7;
/// A car may touch the wall across the end of a stage from this many sections away.
const END_REACH: usize = 6;
/// That wall reaches this far past the drivable ground, so that no car gets round it.
const END_OVERHANG_M: f64 = 8.0;

/// A chain with its solid side on the left. It runs on past its ends, so that any piece is one slice.
#[derive(Debug, Default)]
struct Chain {
    points: Vec<DVec2>,
    /// For each section, where the piece around it starts.
    piece_starts: Vec<usize>,
}

#[derive(Debug)]
pub struct Walls {
    /// Absent where the track has none.
    barriers: Option<BySide<Chain>>,
    /// Across the first and the last section. Only a stage's are ever met.
    ends: [[DVec2; 4]; 2],
    /// Closed, with the first point again at the end.
    pit_wall: Vec<DVec2>,
}

impl Walls {
    pub fn new(track: &Track) -> Self {
        let mut pit_wall = track.pit_lane.map_or(Vec::new(), |lane| lane.wall_outline(track));
        pit_wall.extend(pit_wall.first().copied());
        let barriers = track.has_barriers.then(|| BySide::from_fn(|side| Chain::along(track, side)));
        let ends = [(0, Side::Right), (track.sections.len() - 1, Side::Left)];
        Self { barriers, ends: ends.map(|(index, from)| across(&track.sections[index], from)), pit_wall }
    }

    /// Whether a car is near enough to a wall for [`Self::touched_by`] to be worth asking.
    #[inline]
    pub(super) fn may_touch(car: &CarSituation, model: &CarModel, track: &Track) -> bool {
        let BySide { left, right } = &track.sections[car.place.section].edges;
        car.place.offset_m + model.reach_m > left.clear_m
            || model.reach_m - car.place.offset_m > right.clear_m
            || end_near(track, car.place.section).is_some()
    }

    pub(super) fn touched_by<'a>(
        &'a self,
        car: &CarSituation,
        model: &CarModel,
        track: &Track,
    ) -> impl Iterator<Item = &'a [DVec2]> + use<'a> {
        let outline = Outline::of_car(&car.motion, model);
        self.beside(car, model, track).filter(move |chain| outline.touched_segments(chain).next().is_some())
    }

    /// The pieces of wall that a car could be touching.
    pub(super) fn beside<'a>(
        &'a self,
        car: &CarSituation,
        model: &CarModel,
        track: &Track,
    ) -> impl Iterator<Item = &'a [DVec2]> + use<'a> {
        let place = car.place;
        let section = &track.sections[place.section];
        let aside_m = Outline::of_car(&car.motion, model).half_extent_m(section.forward.perp());
        let [left, right] = Side::BOTH.map(|side| {
            let near = place.offset_m * side.sign() + aside_m + BEND_MARGIN_M > section.edge(side).clear_m;
            self.barriers.as_ref().filter(|_| near).map(|barriers| barriers[side].piece(place.section))
        });
        let pit_wall = track.pit_lane.and_then(|lane| {
            let wall_m = lane.wall_beside(place.distance_m, lane.side, 2.0 * model.reach_m)?;
            let apart_m = (place.offset_m * lane.side.sign() - wall_m - PIT_WALL_THICKNESS_M / 2.0).abs();
            (apart_m < aside_m + PIT_WALL_THICKNESS_M / 2.0 + BEND_MARGIN_M).then_some(&self.pit_wall[..])
        });
        let end = end_near(track, place.section).map(|end| &self.ends[end][..]);
        [left, right, pit_wall, end].into_iter().flatten()
    }
}

/// Which end of a stage a section is near: 0 for the first, and 1 for the last.
#[inline]
fn end_near(track: &Track, section: usize) -> Option<usize> {
    let is_last = section + END_REACH >= track.sections.len();
    (track.is_open && (section < END_REACH || is_last)).then_some(usize::from(is_last))
}

/// A straight wall from one side of a section to the other. No car reaches its first or last segment.
fn across(section: &Section, from: Side) -> [DVec2; 4] {
    let point = |side: Side, overhangs: f64| {
        section.position_at((section.edge(side).barrier_m + overhangs * END_OVERHANG_M) * side.sign())
    };
    [point(from, 2.0), point(from, 1.0), point(from.opposite(), 1.0), point(from.opposite(), 2.0)]
}

impl Chain {
    fn along(track: &Track, side: Side) -> Self {
        let count = track.sections.len();
        let mut ring: Vec<DVec2> = Vec::new();
        let mut piece_starts = vec![0; count];
        for step in 0..count {
            let index = if side == Side::Left { step } else { count - 1 - step };
            let point = track.sections[index].edge(side).barrier;
            if ring.last().is_none_or(|last| last.distance(point) >= SHORTEST_SEGMENT_M) {
                ring.push(point);
            }
            piece_starts[index] = ring.len() - 1;
        }
        if track.is_open {
            return Self { points: run_on(&ring), piece_starts };
        }
        let kept =
            ring.len() - usize::from(ring.len() > 1 && ring[0].distance(ring[ring.len() - 1]) < SHORTEST_SEGMENT_M);
        let point = |index: usize| ring[(index + kept * PIECE_REACH - PIECE_REACH) % kept];
        Self { points: (0..=ring.len() + 2 * PIECE_REACH).map(point).collect(), piece_starts }
    }

    fn piece(&self, section: usize) -> &[DVec2] {
        &self.points[self.piece_starts[section]..][..=2 * PIECE_REACH]
    }
}

/// An open chain, carried straight on at both ends.
fn run_on(points: &[DVec2]) -> Vec<DVec2> {
    let beyond = |end: DVec2, inner: DVec2| (1..=PIECE_REACH).map(move |steps| end + (end - inner) * steps as f64);
    let last = points.len() - 1;
    let before = beyond(points[0], points[1]).rev();
    before.chain(points.iter().copied()).chain(beyond(points[last], points[last - 1])).collect()
}

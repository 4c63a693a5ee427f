//! The barriers as chains that face the road. A car is only shown the piece beside its own stretch,
//! so one on a bridge never meets the walls below.

use glam::DVec2;

use super::overlap::Outline;
use crate::sim::physics::CarModel;
use crate::sim::situation::CarSituation;
use crate::sim::track::{BySide, PIT_WALL_THICKNESS_M, Side, Track};

/// Shorter segments, which gather inside tight corners, are merged.
const SHORTEST_SEGMENT_M: f64 = 1.5;
/// A piece has this many segments on either side of the car.
const PIECE_REACH: usize = 6;
/// In a bend, a wall can be this much nearer to a car's corners than it is across the road from its middle.
const BEND_MARGIN_M: f64 = 0.7;

/// A closed chain with its solid side on the left. It repeats its ends, so that any piece is one slice.
#[derive(Debug, Default)]
struct Chain {
    points: Vec<DVec2>,
    /// For each section, where the piece around it starts.
    piece_starts: Vec<usize>,
}

#[derive(Debug)]
pub struct Walls {
    barriers: BySide<Chain>,
    /// Closed, with the first point again at the end.
    pit_wall: Vec<DVec2>,
}

impl Walls {
    pub fn new(track: &Track) -> Self {
        let mut pit_wall = track.pit_lane.map_or(Vec::new(), |lane| lane.wall_outline(track));
        pit_wall.extend(pit_wall.first().copied());
        Self { barriers: BySide::from_fn(|side| Chain::along(track, side)), pit_wall }
    }

    /// Whether a car is near enough to a wall for [`Self::touched_by`] to be worth asking.
    #[inline]
    pub(super) fn may_touch(car: &CarSituation, model: &CarModel, track: &Track) -> bool {
        let BySide { left, right } = &track.sections[car.place.section].edges;
        car.place.offset_m + model.reach_m > left.clear_m || model.reach_m - car.place.offset_m > right.clear_m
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
            near.then(|| self.barriers[side].piece(place.section))
        });
        let pit_wall = track.pit_lane.and_then(|lane| {
            let wall_m = lane.wall_beside(place.distance_m, lane.side, 2.0 * model.reach_m)?;
            let apart_m = (place.offset_m * lane.side.sign() - wall_m - PIT_WALL_THICKNESS_M / 2.0).abs();
            (apart_m < aside_m + PIT_WALL_THICKNESS_M / 2.0 + BEND_MARGIN_M).then_some(&self.pit_wall[..])
        });
        [left, right, pit_wall].into_iter().flatten()
    }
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
        let kept =
            ring.len() - usize::from(ring.len() > 1 && ring[0].distance(ring[ring.len() - 1]) < SHORTEST_SEGMENT_M);
        let point = |index: usize| ring[(index + kept * PIECE_REACH - PIECE_REACH) % kept];
        Self { points: (0..=ring.len() + 2 * PIECE_REACH).map(point).collect(), piece_starts }
    }

    fn piece(&self, section: usize) -> &[DVec2] {
        &self.points[self.piece_starts[section]..][..=2 * PIECE_REACH]
    }
}

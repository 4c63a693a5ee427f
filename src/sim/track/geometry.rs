//! A built track, and conversions between positions on the plane and places along it.
//!
//! Distances run from the start line. These helpers go round a circuit and stop at the ends of a stage, so that
//! their callers needn't know which they are on.

use std::ops::{Range, RangeInclusive};

use glam::DVec2;

use super::strips::Strip;
use super::{Bridge, Corner, NearbyIndex, PitLane, Place, Section, Side, Span, Theme};
use crate::base::Fault;
use crate::base::math::{Topology, at_least, at_most, lerp};

/// A lap is timed in this many equal parts.
pub const SECTORS: usize = 3;

#[derive(Clone, Debug)]
pub struct Track {
    pub theme: Theme,
    pub scenery: f64,
    pub reversed: bool,
    /// Whether it is a stage, which has more road before its start and after its finish.
    pub is_open: bool,
    /// Without them, each edge's `barrier_m` is where the drivable ground ends.
    pub has_barriers: bool,
    /// Of a lap, or from a stage's start to its finish: along the centre line, seen from above.
    pub length_m: f64,
    pub spacing_m: f64,
    /// The whole road, in driving order.
    pub sections: Vec<Section>,
    /// The section on the start line, which on a circuit is the first.
    pub start_section: usize,
    pub corners: Vec<Corner>,
    pub bridges: Vec<Bridge>,
    pub pit_lane: Option<PitLane>,
    /// What was changed or left out to make the track raceable.
    pub warnings: Vec<Fault>,
    /// Whether most of the road is dirt, snow or the like.
    pub is_loose: bool,
    /// One from each section to the next.
    pub(super) strips: Vec<Strip>,
    pub(super) strips_per_m: f64,
    /// From the first section to the start line.
    pub(super) lead_in_m: f64,
    pub(super) nearby: NearbyIndex,
}

impl Track {
    /// Walks from the section `near` to the place of `position`, so it stays on that stretch.
    #[inline]
    pub fn locate(&self, position: DVec2, near: usize) -> Place {
        self.locate_with_height(position, near).0
    }

    /// Also gives the height of the road there.
    #[inline(always)]
    pub fn locate_with_height(&self, position: DVec2, near: usize) -> (Place, f64) {
        let ends = |index: usize| [&self.sections[index], &self.sections[self.next(index)]];
        let mut index = near;
        let [mut from, mut to] = ends(index);
        if from.past_m(position) < 0.0 || to.past_m(position) >= 0.0 {
            index = self.walk_to(position, near);
            [from, to] = ends(index);
        }
        let past_m = from.past_m(position);
        let share = at_most(at_least(past_m / at_least(past_m - to.past_m(position), 1e-9), 0.0), 1.0 - 1e-9);
        let offset_m = from.forward.lerp(to.forward, share).perp_dot(position - from.centre.lerp(to.centre, share));
        let distance_m = (f64::from(index as u32) + share) * self.spacing_m - self.lead_in_m;
        let place = Place { section: index, distance_m, offset_m };
        (place, lerp(from.height_at(offset_m), to.height_at(offset_m), share))
    }

    /// The nearest section to `index` that a position is past while it is short of the next.
    #[cold]
    fn walk_to(&self, position: DVec2, mut index: usize) -> usize {
        let topology = self.topology();
        for _ in 0..topology.count {
            let towards = if self.sections[index].past_m(position) < 0.0 {
                topology.step(index, -1)
            } else if self.sections[self.next(index)].past_m(position) >= 0.0 {
                self.next(index)
            } else {
                index
            };
            if std::mem::replace(&mut index, towards) == towards {
                break;
            }
        }
        index
    }

    /// The sections and sides of a span of the file, whichever way the track is driven.
    pub fn beside(&self, span: Span) -> impl Iterator<Item = (usize, Side)> + use<> {
        let length_m = span.reach_m(self.length_m, self.is_open);
        let is_reversed = self.reversed;
        let from_m = if is_reversed { self.length_m - span.at_m - length_m } else { span.at_m };
        let sides = move || span.sides().map(move |side| if is_reversed { side.opposite() } else { side });
        self.sections_along(from_m, length_m).flat_map(move |index| sides().map(move |side| (index, side)))
    }

    /// The indices of all sections whose centre is within `radius_m`.
    pub fn sections_near(&self, position: DVec2, radius_m: f64) -> impl Iterator<Item = usize> + '_ {
        let within =
            move |index: &usize| self.sections[*index].centre.distance_squared(position) <= radius_m * radius_m;
        self.nearby.around(position, radius_m).filter(within)
    }

    /// The place at any distance, before the line or laps after it.
    #[inline]
    pub fn place_at(&self, distance_m: f64, offset_m: f64) -> Place {
        let distance_m = self.wrap_m(distance_m);
        let section = (((distance_m + self.lead_in_m) / self.spacing_m) as usize).min(self.sections.len() - 1);
        Place { section, distance_m, offset_m }
    }

    #[inline]
    pub fn section_at(&self, distance_m: f64) -> &Section {
        &self.sections[self.place_at(distance_m, 0.0).section]
    }

    pub fn position_at(&self, distance_m: f64, offset_m: f64) -> DVec2 {
        let (from, to, share) = self.between(&self.place_at(distance_m, offset_m));
        from.position_at(offset_m).lerp(to.position_at(offset_m), share)
    }

    #[inline]
    pub fn height_at(&self, place: &Place) -> f64 {
        let (from, to, share) = self.between(place);
        lerp(from.height_at(place.offset_m), to.height_at(place.offset_m), share)
    }

    /// The road's rise per metre along x and y, over about the width of a car. Kerbs and rough ground are not in it.
    pub fn gradient_at(&self, place: &Place) -> DVec2 {
        const HALF_SPAN_M: f64 = 0.9;
        let (from, to, share) = self.between(place);
        let gradient = |section: &Section| {
            let across_m =
                section.height_at(place.offset_m + HALF_SPAN_M) - section.height_at(place.offset_m - HALF_SPAN_M);
            section.forward * section.slope + section.forward.perp() * across_m / (2.0 * HALF_SPAN_M)
        };
        gradient(from).lerp(gradient(to), share)
    }

    /// The sections on either side of a place, and how far it is from the first to the second.
    #[inline]
    pub fn between(&self, place: &Place) -> (&Section, &Section, f64) {
        let share = (place.distance_m + self.lead_in_m) / self.spacing_m - place.section as f64;
        (&self.sections[place.section], &self.sections[self.next(place.section)], share)
    }

    /// Brings a distance within one lap: at least zero, and less than the length. On a stage, within the road.
    #[inline]
    pub fn wrap_m(&self, distance_m: f64) -> f64 {
        if (0.0..self.length_m).contains(&distance_m) {
            return distance_m;
        }
        if self.is_open {
            return at_most(at_least(distance_m, *self.road_m().start()), *self.road_m().end());
        }
        // Just below zero, the remainder rounds up to the length itself.
        Some(distance_m.rem_euclid(self.length_m)).filter(|within| *within < self.length_m).unwrap_or(0.0)
    }

    /// How far `to_m` is ahead of `from_m`, the short way round. Both are within one lap.
    #[inline]
    pub fn gap_m(&self, from_m: f64, to_m: f64) -> f64 {
        let gap_m = to_m - from_m;
        let goes_round = gap_m.abs() > self.length_m / 2.0 && !self.is_open;
        if goes_round { gap_m - self.length_m.copysign(gap_m) } else { gap_m }
    }

    #[inline]
    pub fn next(&self, section: usize) -> usize {
        self.topology().next(section)
    }

    /// Of its sections.
    #[inline]
    pub fn topology(&self) -> Topology {
        Topology { count: self.sections.len(), is_open: self.is_open }
    }

    #[inline]
    pub fn distance_of(&self, section: usize) -> f64 {
        section as f64 * self.spacing_m - self.lead_in_m
    }

    /// How far on the road comes round to the same place, which on a stage it never does.
    #[inline]
    pub fn lap_m(&self) -> f64 {
        if self.is_open { f64::INFINITY } else { self.length_m }
    }

    /// The distances of the whole road. A stage has as much after its finish as before its start.
    #[inline]
    pub fn road_m(&self) -> RangeInclusive<f64> {
        -self.lead_in_m..=self.length_m + self.lead_in_m
    }

    /// The section on the finish line, which on a circuit is the start line.
    pub fn finish_section(&self) -> usize {
        if self.is_open { self.timed_sections().end } else { 0 }
    }

    /// The sections from the start line up to the finish line: all of a circuit's.
    pub fn timed_sections(&self) -> Range<usize> {
        self.start_section..self.topology().links() - self.start_section
    }

    /// How many sections lie between two, the short way round.
    pub fn sections_apart(&self, first: usize, second: usize) -> usize {
        self.topology().apart(first, second)
    }

    /// The indices of the sections that lie from `from_m` to `length_m` further on.
    pub fn sections_along(&self, from_m: f64, length_m: f64) -> impl Iterator<Item = usize> + use<> {
        let count = self.sections.len();
        let from_m = if self.is_open { from_m + self.lead_in_m } else { self.wrap_m(from_m) };
        let [first, end] = [from_m, from_m + length_m].map(|at_m| (at_m / self.spacing_m).ceil() as usize);
        let end = if self.is_open { end.min(count) } else { end };
        (first..end).map(move |index| index % count)
    }

    /// The south-west and north-east corners of a box around the barriers.
    pub fn bounds(&self) -> [DVec2; 2] {
        let barriers = self.sections.iter().flat_map(|section| section.edges.both().map(|edge| edge.barrier));
        barriers.fold([DVec2::MAX, DVec2::MIN], |[low, high], at| [low.min(at), high.max(at)])
    }
}

//! Range finders: how far it is to the edge of the road.

use std::ops::Range;

use glam::DVec2;

use crate::sim::situation::CarSituation;
use crate::sim::track::{Section, Track};

pub(super) const REACH_M: f64 = 200.0;
/// A section's ends may be nearer than its centre.
const FURTHEST_SECTION_M: f64 = REACH_M + 15.0;

/// They follow the car's own stretch of road, so a bridge or a neighbouring straight is never seen.
pub(super) struct RangeFinder<'a> {
    track: &'a Track,
    origin: DVec2,
    forward: DVec2,
    section: usize,
}

/// How far to the left of a ray the two ends of a section lie.
#[derive(Clone, Copy)]
struct Gate<'a> {
    section: &'a Section,
    left_m: f64,
    right_m: f64,
}

impl<'a> RangeFinder<'a> {
    /// Absent where the car's centre is off the road.
    pub fn on(car: &CarSituation, track: &'a Track) -> Option<Self> {
        let finder =
            Self { track, origin: car.motion.position, forward: car.motion.forward, section: car.place.section };
        (across_road(car, track).abs() <= 1.0).then_some(finder)
    }

    /// `way` is a unit direction with x along the nose and y to the left.
    pub fn distance_m(&self, way: DVec2) -> f64 {
        self.fan_m([way])[0]
    }

    /// For ways that are in order, and span no more than half a turn.
    pub fn fan_m<const N: usize>(&self, ways: [DVec2; N]) -> [f64; N] {
        let rays = ways.map(|way| self.forward.rotate(way));
        let ends = [self.track.next(self.section), self.section];
        let mut distances_m = [REACH_M; N];
        // The rays that leave the car's own strip forwards lie together, and so do those that leave it backwards.
        let mut leaving: [Range<usize>; 2] = Default::default();
        for (at, ray) in rays.into_iter().enumerate() {
            let gates = [self.gate(ends[0], ray), self.gate(ends[1], ray)];
            let together = match gates {
                [gate, _] if gate.is_passed(1) => &mut leaving[0],
                [_, gate] if gate.is_passed(-1) => &mut leaving[1],
                _ => {
                    distances_m[at] = self.to_edge_m(gates, ray);
                    continue;
                }
            };
            *together = if Range::is_empty(together) { at } else { together.start }..at + 1;
        }
        for ((live, from), step) in leaving.into_iter().zip(ends).zip([1, -1]) {
            self.follow(&rays[live.clone()], from, step, &mut distances_m[live]);
        }
        distances_m
    }

    /// Along the road from a section that all the rays pass. If the outermost two pass the next, so do those between.
    fn follow(&self, rays: &[DVec2], mut index: usize, step: isize, distances_m: &mut [f64]) {
        let topology = self.track.topology();
        let mut live = 0..rays.len();
        for _ in 0..topology.count {
            let next = if step > 0 { topology.next(index) } else { topology.step(index, step) };
            let is_far = self.track.sections[index].centre.distance_squared(self.origin) > FURTHEST_SECTION_M.powi(2);
            if live.is_empty() || next == index || is_far {
                return;
            }
            let mut ends_here = |at: usize| {
                let gate = self.gate(next, rays[at]);
                if !gate.is_passed(step) {
                    distances_m[at] = self.to_edge_m([self.gate(index, rays[at]), gate], rays[at]);
                }
                !gate.is_passed(step)
            };
            while !live.is_empty() && ends_here(live.start) {
                live.start += 1;
            }
            while live.len() > 1 && ends_here(live.end - 1) {
                live.end -= 1;
            }
            index = next;
        }
    }

    #[inline]
    fn gate(&self, index: usize, ray: DVec2) -> Gate<'a> {
        let section = &self.track.sections[index];
        let centre_m = ray.perp_dot(section.centre - self.origin);
        let facing = ray.dot(section.forward);
        Gate {
            section,
            left_m: centre_m + section.edges.left.road_m * facing,
            right_m: centre_m - section.edges.right.road_m * facing,
        }
    }

    /// A ray across the road meets both edges, and one of them behind the car.
    fn to_edge_m(&self, gates: [Gate; 2], ray: DVec2) -> f64 {
        let left = gates.map(|gate| (gate.left_m, gate.section.position_at(gate.section.edges.left.road_m)));
        let right = gates.map(|gate| (gate.right_m, gate.section.position_at(-gate.section.edges.right.road_m)));
        let crossing_m = |[(from_m, from), (to_m, to)]: [(f64, DVec2); 2]| match from_m * to_m <= 0.0 && from_m != to_m
        {
            true => (from.lerp(to, from_m / (from_m - to_m)) - self.origin).dot(ray),
            false => 0.0,
        };
        crossing_m(left).max(crossing_m(right)).clamp(0.0, REACH_M)
    }
}

impl Gate<'_> {
    /// Going with the road for a `step` of 1, and against it for -1.
    #[inline]
    fn is_passed(&self, step: isize) -> bool {
        if step > 0 { self.left_m > 0.0 && self.right_m < 0.0 } else { self.left_m < 0.0 && self.right_m > 0.0 }
    }
}

/// In half-widths: 1 at the left edge, and -1 at the right.
pub(super) fn across_road(car: &CarSituation, track: &Track) -> f64 {
    let edges = &track.sections[car.place.section].edges;
    (2.0 * car.place.offset_m - edges.left.road_m + edges.right.road_m) / (edges.left.road_m + edges.right.road_m)
}

/// The way that the road goes, with x along the car's nose and y to its left.
pub(super) fn road_direction(car: &CarSituation, track: &Track) -> DVec2 {
    let (from, to, share) = track.between(&car.place);
    car.motion.local(from.forward.lerp(to.forward, share))
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};
    use rand_pcg::Pcg64Mcg;

    use super::*;
    use crate::content::{random_stage, random_track};

    #[test]
    fn a_ray_ends_where_small_steps_along_it_leave_the_road() {
        const STEP_M: f64 = 0.05;
        let mut random = Pcg64Mcg::seed_from_u64(1);
        for spec in [random_track(1), random_stage(1)] {
            let track = Track::build(&spec, false).unwrap();
            for _ in 0..500 {
                let place = track.place_at(random.random_range(0.0..track.length_m), random.random_range(-2.0..2.0));
                let mut car = CarSituation { place, ..CarSituation::default() };
                car.motion.position = track.position_at(car.place.distance_m, car.place.offset_m);
                car.motion.forward = DVec2::from_angle(random.random_range(-3.2..3.2));
                let finder = RangeFinder::on(&car, &track).unwrap();
                let fan = [1.5, 0.6, 0.1, 0.0, -0.05, -0.9, -1.5].map(DVec2::from_angle);
                assert_eq!(finder.fan_m(fan), fan.map(|way| finder.distance_m(way)));
                let found_m = finder.distance_m(DVec2::X);
                let mut place = car.place;
                for step in 0..=(found_m / STEP_M) as usize {
                    place =
                        track.locate(car.motion.position + car.motion.forward * STEP_M * step as f64, place.section);
                    assert!(track.sections[place.section].off_road_m(place.offset_m) < 0.2, "{found_m} {place:?}");
                }
                let outside_m = track.sections[place.section].off_road_m(place.offset_m);
                assert!(found_m == REACH_M || outside_m > -0.25, "{found_m} {outside_m}");
            }
        }
    }
}

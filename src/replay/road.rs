//! Carries cars from the road that they were recorded on to the road that today's track builder makes.
//!
//! A recording keeps its centre line. Where today's differs, each car keeps its share of the lap, and its offset and
//! heading from the centre line. Heights, widths, kerbs and barriers are always today's, so a file never depends on
//! how a built track is laid out.

use glam::DVec2;
use serde::{Deserialize, Serialize};

use crate::base::Fault;
use crate::base::math::Topology;
use crate::language::text;
use crate::sim::situation::CarSituation;
use crate::sim::track::{Place, Side, Track};

const MILLIMETRES_PER_M: f64 = 1000.0;
/// Roads that differ by less are the same, but for rounding.
const SAME_WITHIN_M: f64 = 0.003;
/// A car's middle is kept this far inside the barriers. It is less than half of any car's width, so that on an
/// unchanged road no car is moved.
const BARRIER_CLEARANCE_M: f64 = 0.4;

/// Evenly spaced points, in driving order from the start line, and on a stage to the finish.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct CentreLine {
    length_m: f64,
    /// From each point to the next, starting at the origin. Small numbers pack well.
    steps_mm: Vec<[i64; 2]>,
}

impl CentreLine {
    pub fn new(length_m: f64, points: impl Iterator<Item = DVec2>) -> Self {
        let mut reached_mm = DVec2::ZERO;
        let step_to = |point: DVec2| {
            let step_mm = (point * MILLIMETRES_PER_M).round() - reached_mm;
            reached_mm += step_mm;
            step_mm.to_array().map(|part| part as i64)
        };
        Self { length_m, steps_mm: points.map(step_to).collect() }
    }

    pub fn of(track: &Track) -> Self {
        let sections = track.timed_sections().chain(track.is_open.then(|| track.finish_section()));
        Self::new(track.length_m, sections.map(|index| track.sections[index].centre))
    }

    pub fn validate(&self) -> Result<(), Fault> {
        let is_sound = self.steps_mm.len() >= 3 && self.length_m.is_finite() && self.length_m >= 1.0;
        if is_sound { Ok(()) } else { Err(Fault::new("road", text!("replay-road-unsound"))) }
    }

    pub fn is_same_as(&self, other: &Self) -> bool {
        (self.length_m - other.length_m).abs() < SAME_WITHIN_M
            && self.steps_mm.len() == other.steps_mm.len()
            && self.points().zip(other.points()).all(|(own, other)| own.distance(other) < SAME_WITHIN_M)
    }

    pub fn points(&self) -> impl Iterator<Item = DVec2> {
        self.steps_mm.iter().scan(DVec2::ZERO, |reached_mm, step_mm| {
            *reached_mm += DVec2::from(step_mm.map(|part| part as f64));
            Some(*reached_mm / MILLIMETRES_PER_M)
        })
    }
}

/// A slide and a turn on the plane.
pub struct Move {
    from: DVec2,
    to: DVec2,
    /// As a unit vector.
    turn: DVec2,
}

impl Move {
    const NONE: Self = Self { from: DVec2::ZERO, to: DVec2::ZERO, turn: DVec2::X };

    pub fn point(&self, position: DVec2) -> DVec2 {
        self.to + self.direction(position - self.from)
    }

    pub fn direction(&self, direction: DVec2) -> DVec2 {
        self.turn.rotate(direction)
    }
}

/// From a recorded road to today's.
pub struct RoadChange {
    /// The points of the recorded centre line and of today's. Absent where those are the same.
    lines: Option<[Vec<DVec2>; 2]>,
    recorded_lap_m: f64,
    is_open: bool,
    /// Today's lap, as a share of the recorded one.
    pub lap_ratio: f64,
}

impl RoadChange {
    pub fn between(recorded: &CentreLine, track: &Track) -> Self {
        let today = CentreLine::of(track);
        let lines = (!recorded.is_same_as(&today)).then(|| [recorded, &today].map(|line| line.points().collect()));
        let lap_ratio = today.length_m / recorded.length_m;
        Self { lines, recorded_lap_m: recorded.length_m, is_open: track.is_open, lap_ratio }
    }

    pub fn moves_the_road(&self) -> bool {
        self.lines.is_some()
    }

    /// How the road has moved at a distance along the recorded race. Beyond a stage, it has moved as that end has.
    pub fn move_at(&self, distance_m: f64) -> Move {
        let Some([recorded, today]) = &self.lines else { return Move::NONE };
        let laps = distance_m / self.recorded_lap_m;
        let share = if self.is_open { laps.clamp(0.0, 1.0) } else { laps.rem_euclid(1.0) };
        let (from, old_forward) = centre_and_forward(recorded, self.is_open, share);
        let (to, new_forward) = centre_and_forward(today, self.is_open, share);
        Move { from, to, turn: DVec2::new(old_forward.dot(new_forward), old_forward.perp_dot(new_forward)) }
    }

    /// Puts a recorded car on `track`, between its barriers, and gives it its place and height there.
    pub fn carry(&self, car: &mut CarSituation, track: &Track) {
        let motion = &mut car.motion;
        let moved = self.move_at(car.progress.distance_m);
        motion.position = moved.point(motion.position);
        motion.forward = moved.direction(motion.forward);
        motion.velocity = moved.direction(motion.velocity);
        car.progress.distance_m *= self.lap_ratio;

        car.place = self.settle(&mut motion.position, car.progress.distance_m, track);
        let height_m = track.height_at(&car.place);
        motion.z_m += height_m - motion.height_m;
        motion.height_m = height_m;
    }

    /// Keeps a moved `position`, about `distance_m` along today's road, inside the barriers. Returns its place.
    pub fn settle(&self, position: &mut DVec2, distance_m: f64, track: &Track) -> Place {
        let mut place = track.locate(*position, track.place_at(distance_m, 0.0).section);
        let side = Side::of(place.offset_m);
        let (before, after, _) = track.between(&place);
        let limit_m = before.edge(side).barrier_m.max(after.edge(side).barrier_m) - BARRIER_CLEARANCE_M;
        if place.offset_m.abs() > limit_m && (track.has_barriers || self.moves_the_road()) {
            place.offset_m = limit_m * side.sign();
            *position = track.position_at(place.distance_m, place.offset_m);
        }
        place
    }
}

/// At a share of the way along the points.
fn centre_and_forward(points: &[DVec2], is_open: bool, share: f64) -> (DVec2, DVec2) {
    let topology = Topology { count: points.len(), is_open };
    let along = share * topology.links() as f64;
    let [before, from, to, after] = [-1, 0, 1, 2].map(|step| points[topology.step(along as usize, step)]);
    let forward = (to - before).lerp(after - from, along.fract()).normalize_or(DVec2::X);
    (from.lerp(to, along.fract()), forward)
}

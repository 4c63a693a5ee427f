//! The cars around a robot, measured along and across the racing line.

use glam::DVec2;

use super::others::SeenCar;
use super::view::DriverView;
use crate::sim::situation::{CarId, CarStatus};
use crate::sim::track::Side;

const MOST_NEARBY: usize = 10;
const MOST_AHEAD: usize = 7;
/// No more cars than this are looked at in either direction, however dense the field.
const MOST_SCANNED: usize = 12;
/// It watches this many cars of a queue ahead, and any others within this distance.
const QUEUE_WATCHED: usize = 2;
const ALONGSIDE_M: f64 = 12.0;
/// Cars at racing speed matter only within this distance and time.
const NEAR_M: f64 = 18.0;
const NEAR_S: f64 = 0.9;
/// Behind, it watches this share of that distance.
const MIRROR_SHARE: f64 = 0.7;
/// A car further off matters only below this share of the queue's speed, or this speed,
/// if it is also below this share of the planned speed for its place.
const CRAWLING_SHARE: f64 = 0.6;
const CRAWLING_MPS: f64 = 3.0;
const OFF_PACE_SHARE: f64 = 0.7;
/// A car this far off the road looks this far back before it rejoins.
const REJOINING_M: f64 = 0.5;
const REJOIN_LOOK_M: f64 = 200.0;
/// Beyond this distance the road may bend between two cars, so their gap can't be measured along one direction.
const IN_SIGHT_M: f64 = 25.0;
/// The racing line is no shorter than this share of the centre line.
const SHORTEST_WAY_SHARE: f64 = 0.7;
const ROLLING_MPS: f64 = 0.5;
/// A car this far to one side has chosen that side.
const PULLED_OUT_M: f64 = 1.2;

#[derive(Clone, Copy, Default)]
pub(super) struct NearbyCar {
    pub id: CarId,
    /// Between centres, negative behind, and never -0.
    pub ahead_m: f64,
    /// Between bumpers, negative when overlapping.
    pub gap_m: f64,
    /// How much further left of the racing line it is than we are.
    pub left_m: f64,
    /// Between flanks, negative when one is in the other's way.
    pub side_gap_m: f64,
    /// How far across the line it reaches from its centre, which is more when it is sideways.
    pub half_span_m: f64,
    /// Its speed along the racing line.
    pub speed_mps: f64,
    /// Its speed to the left, relative to ours.
    pub drift_mps: f64,
    /// It is rolling along close behind another car.
    pub is_queuing: bool,
}

impl NearbyCar {
    pub fn side(&self) -> Side {
        Side::of(self.left_m)
    }

    pub fn has_pulled_out(&self) -> bool {
        self.left_m.abs() > PULLED_OUT_M
    }

    /// How fast the gap between flanks is growing.
    pub fn parting_mps(&self) -> f64 {
        self.drift_mps * self.side().sign()
    }

    pub fn car<'a>(&self, view: &DriverView<'a>) -> SeenCar<'a> {
        view.others.car(self.id)
    }

    /// How fast the gap between bumpers is shrinking.
    pub fn closing_mps(&self, view: &DriverView) -> f64 {
        (view.speed_mps - self.speed_mps) * self.ahead_m.signum()
    }
}

/// The cars ahead, nearest first, and then the cars behind.
pub(super) struct Traffic {
    others: [NearbyCar; MOST_NEARBY],
    count: usize,
}

impl Traffic {
    pub fn around(view: &DriverView) -> Self {
        let mut traffic = Self { others: [NearbyCar::default(); MOST_NEARBY], count: 0 };
        if view.car.progress.status != CarStatus::Running {
            return traffic;
        }
        let others = view.others.along_the_road();
        let own = LinePosition::of(view, view.others.car(view.id));
        traffic.look_ahead(view, &own, others.clone());
        traffic.find_queue();
        traffic.look_behind(view, &own, others.rev());
        traffic
    }

    fn look_ahead<'a>(
        &mut self,
        view: &DriverView,
        own: &LinePosition,
        nearest_first: impl Iterator<Item = SeenCar<'a>>,
    ) {
        let per_braking = 0.5 / view.easy_braking_mps2();
        let stopping_m = |speed_mps: f64| speed_mps * speed_mps * per_braking;
        let sight_m = near_m(view) + stopping_m(view.speed_mps);
        let mut slowest_mps = view.speed_mps;
        for other in nearest_first.take(MOST_SCANNED) {
            let ahead_m = view.track.gap_m(view.car.place.distance_m, other.place().distance_m);
            if !(0.0..sight_m).contains(&ahead_m) || self.count == MOST_AHEAD {
                break;
            }
            // Further up a queue, only a car much slower than the queue matters.
            let near = ahead_m < near_m(view) && (self.count < QUEUE_WATCHED || ahead_m < ALONGSIDE_M);
            let crawling_mps = (CRAWLING_SHARE * slowest_mps).max(CRAWLING_MPS);
            if other.is_intangible() || !near && other.motion().velocity.length_squared() > crawling_mps * crawling_mps
            {
                continue;
            }
            // A car that is slow only because it is in a corner doesn't matter.
            let speed_mps = other.motion().speed_mps();
            let off_pace = speed_mps < OFF_PACE_SHARE * view.plan.speeds_mps[other.place().section];
            if near || off_pace && ahead_m < sight_m - stopping_m(speed_mps) {
                slowest_mps = slowest_mps.min(speed_mps);
                self.push(measure(view, own, other, ahead_m));
            }
        }
    }

    fn find_queue(&mut self) {
        for index in 0..self.count {
            let car = self.others[index];
            let is_rolling = |it: &NearbyCar| it.speed_mps > ROLLING_MPS;
            let leads_it = |it: &NearbyCar| is_rolling(it) && it.ahead_m - car.ahead_m < ALONGSIDE_M;
            self.others[index].is_queuing = is_rolling(&car) && self.others[index + 1..self.count].iter().any(leads_it);
        }
    }

    fn look_behind<'a>(
        &mut self,
        view: &DriverView,
        own: &LinePosition,
        nearest_first: impl Iterator<Item = SeenCar<'a>>,
    ) {
        let first_behind = self.count;
        let place = &view.car.place;
        let rejoining = view.section.off_road_m(place.offset_m) > REJOINING_M;
        for other in nearest_first.take(MOST_SCANNED) {
            let ahead_m = view.track.gap_m(place.distance_m, other.place().distance_m);
            let sight_m = if rejoining {
                REJOIN_LOOK_M
            } else if self.count == first_behind {
                MIRROR_SHARE * near_m(view)
            } else {
                ALONGSIDE_M
            };
            if !(-sight_m..=0.0).contains(&ahead_m) || self.count == MOST_NEARBY {
                break;
            }
            if !other.is_intangible() {
                self.push(measure(view, own, other, ahead_m));
            }
        }
    }

    fn push(&mut self, other: NearbyCar) {
        self.others[self.count] = other;
        self.count += 1;
    }

    pub fn all(&self) -> impl Iterator<Item = &NearbyCar> + Clone {
        self.others[..self.count].iter()
    }

    pub fn ahead(&self) -> impl Iterator<Item = &NearbyCar> + Clone {
        self.all().filter(|other| other.ahead_m > 0.0)
    }

    pub fn behind(&self) -> impl Iterator<Item = &NearbyCar> {
        self.all().filter(|other| other.ahead_m <= 0.0)
    }
}

fn near_m(view: &DriverView) -> f64 {
    NEAR_M + NEAR_S * view.speed_mps
}

/// Where a car is, relative to the racing line.
struct LinePosition {
    left_m: f64,
    /// The line's direction beside the car.
    forward: DVec2,
    /// How far it reaches from its centre, along the line and across it.
    span_m: DVec2,
}

impl LinePosition {
    #[inline]
    fn of(view: &DriverView, car: SeenCar) -> Self {
        let (left_m, forward) = view.line_at(car.place().section).beside(car.motion().position);
        let square = forward.dot(car.motion().forward).abs();
        let askew = forward.perp_dot(car.motion().forward).abs();
        let size_m = car.half_size_m();
        Self { left_m, forward, span_m: size_m * square + DVec2::new(size_m.y, size_m.x) * askew }
    }
}

#[inline(always)]
fn measure(view: &DriverView, own: &LinePosition, other: SeenCar, along_track_m: f64) -> NearbyCar {
    let theirs = LinePosition::of(view, other);
    let own_motion = &view.car.motion;
    let motion = other.motion();
    let between = motion.position - own_motion.position;
    let ahead_m = match along_track_m.abs() < IN_SIGHT_M {
        true => between.dot((own.forward + theirs.forward).normalize_or(own.forward)),
        false => between.length().max(along_track_m.abs() * SHORTEST_WAY_SHARE).copysign(along_track_m),
    };
    let left_m = theirs.left_m - own.left_m;
    let span_m = theirs.span_m + own.span_m;
    NearbyCar {
        id: other.id,
        ahead_m: ahead_m + 0.0,
        gap_m: ahead_m.abs() - span_m.x,
        left_m,
        side_gap_m: left_m.abs() - span_m.y,
        half_span_m: theirs.span_m.y,
        speed_mps: motion.velocity.dot(theirs.forward),
        drift_mps: theirs.forward.perp_dot(motion.velocity) - own.forward.perp_dot(own_motion.velocity),
        is_queuing: false,
    }
}

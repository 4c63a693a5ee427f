//! Whose fault a hit between two cars was, and what it costs.
//!
//! The stewards go by where both cars were and how they moved in the last second, and never by who drives them.
//! When in doubt they blame nobody.

use super::trail::{GLIMPSE_TICKS, Glimpse, TRAIL_S};
use super::{PreparedRace, RaceState, conduct};
use crate::sim::situation::{CarId, CarSituation, EventKind, Offence, Penalty};
use crate::sim::track::{Side, Track};

/// A hit that closes at one of these speeds costs the car at fault so many seconds. The harder comes first.
const PENALTIES: [(f64, f64); 2] = [(15.0, 10.0), (7.0, 5.0)];
/// A car is still rejoining for this long after it was wholly off the road, if it is this much slower than the other.
const REJOINING_S: f64 = 2.0;
const REJOINING_SLOWER_MPS: f64 = 5.0;
const BACKWARDS_MPS: f64 = 2.0;
/// A driver who has had a yellow flag for this long should miss a car that is below this speed.
const FOREWARNED_S: f64 = 2.0;
const STANDING_MPS: f64 = 3.0;
/// With this share of its length past the other's tail, a car is well alongside.
const WELL_ALONGSIDE: f64 = 0.4;
/// A move across the road counts from this far, and is one car's doing if it made this share of it.
const MOVE_M: f64 = 0.5;
const MOVER_SHARE: f64 = 0.75;
/// A swerve goes this far, both across the road and away from the racing line.
const SWERVE_M: f64 = 1.0;
/// A car that draws alongside this much faster than the other has lunged.
const LUNGE_MPS: f64 = 4.0;
/// Braking harder than this needs a reason: a bend that asks this much within this time, or a car within that time.
const HARD_BRAKING_MPS2: f64 = 5.0;
const BEND_MPS2: f64 = 4.0;
const BEND_WITHIN_S: f64 = 4.0;
const TRAFFIC_WITHIN_S: f64 = 3.0;

/// Keeps the record that hits are judged by.
pub(super) fn watch(state: &mut RaceState, prepared: &PreparedRace) {
    if !state.situation.tick.is_multiple_of(GLIMPSE_TICKS) {
        return;
    }
    let now_s = state.situation.race_s();
    for (id, (car, record)) in state.situation.cars.iter().zip(&mut state.records).enumerate() {
        let section = &prepared.track.sections[car.place.section];
        record.incidents.trail.extend(Glimpse::new(&car.place, car.motion.velocity.dot(section.forward)));
        if beyond_kerb_m(car, &prepared.track) > prepared.model_of(id).half_size_m.y {
            record.incidents.rejoined_s = now_s + REJOINING_S;
        }
    }
}

/// Call it before the hit is remembered as a knock.
pub(super) fn judge(state: &mut RaceState, prepared: &PreparedRace, cars: [CarId; 2], closing_mps: f64) {
    let Some(car) = culprit(state, prepared, cars) else { return };
    let victim = if car == cars[0] { cars[1] } else { cars[0] };
    let at_fault = &mut state.situation.cars[car].progress.contacts_at_fault;
    *at_fault = at_fault.saturating_add(1);
    state.announce(EventKind::Blamed { car, victim });
    if let Some((_, penalty_s)) = PENALTIES.into_iter().find(|(from_mps, _)| closing_mps >= *from_mps) {
        conduct::penalise(state, prepared, car, Offence::Collision, Penalty::Seconds(penalty_s));
    }
}

fn beyond_kerb_m(car: &CarSituation, track: &Track) -> f64 {
    let edge = track.sections[car.place.section].edge(Side::of(car.place.offset_m));
    car.place.offset_m.abs() - edge.road_m - edge.kerb_width_m
}

/// One of the two cars, as the stewards see it.
struct Party<'a> {
    id: CarId,
    car: &'a CarSituation,
    half_length_m: f64,
    /// At the start of its trail.
    before: Glimpse,
    /// Along the road, just before the hit.
    speed_mps: f64,
    /// To the left since `before`: across the road, and away from the racing line.
    moved_m: f64,
    strayed_m: f64,
    is_rejoining: bool,
    has_spun: bool,
    is_forewarned: bool,
}

impl<'a> Party<'a> {
    /// Absent for a car that has just been knocked or put back, whose moves are not its driver's.
    fn of(state: &'a RaceState, prepared: &PreparedRace, id: CarId) -> Option<Self> {
        let car = &state.situation.cars[id];
        let record = &state.records[id];
        let now_s = state.situation.race_s();
        let (before, latest) = record.incidents.trail.ends().filter(|_| now_s >= record.incidents.steady_s)?;
        let line_m = |distance_m: f64| prepared.plan_of(id).offsets_m[prepared.track.place_at(distance_m, 0.0).section];
        let moved_m = car.place.offset_m - f64::from(before.offset_m);
        Some(Self {
            id,
            car,
            half_length_m: prepared.model_of(id).half_size_m.x,
            before,
            speed_mps: f64::from(latest.speed_mps),
            moved_m,
            strayed_m: moved_m - (line_m(car.place.distance_m) - line_m(before.distance_m)),
            is_rejoining: now_s < record.incidents.rejoined_s,
            has_spun: record.incidents.trouble.has_spun,
            is_forewarned: car.progress.yellow_flag && now_s - record.conduct.yellow_since_s > FOREWARNED_S,
        })
    }

    fn drives_backwards(&self) -> bool {
        self.speed_mps < -BACKWARDS_MPS && (self.car.progress.wrong_way || !self.has_spun)
    }

    fn rejoins_into(&self, other: &Self, track: &Track) -> bool {
        self.is_rejoining
            && !self.has_spun
            && !other.is_rejoining
            && beyond_kerb_m(other.car, track) < 0.0
            && other.speed_mps > self.speed_mps + REJOINING_SLOWER_MPS
            && self.moved_towards_m(other) > MOVE_M
    }

    /// 1 if the other car was to its left, and -1 if to its right.
    fn side_of(&self, other: &Self) -> f64 {
        Side::of(f64::from(other.before.offset_m - self.before.offset_m)).sign()
    }

    fn moved_towards_m(&self, other: &Self) -> f64 {
        self.moved_m * self.side_of(other)
    }

    fn swerved_at(&self, other: &Self) -> bool {
        self.moved_towards_m(other).min(self.strayed_m * self.side_of(other)) > SWERVE_M
    }
}

fn culprit(state: &RaceState, prepared: &PreparedRace, [first, second]: [CarId; 2]) -> Option<CarId> {
    let track = &prepared.track;
    let first = Party::of(state, prepared, first)?;
    let second = Party::of(state, prepared, second)?;
    let is_first_ahead = track.gap_m(second.car.place.distance_m, first.car.place.distance_m) > 0.0;
    let (front, rear) = if is_first_ahead { (&first, &second) } else { (&second, &first) };

    for (party, other) in [(front, rear), (rear, front)] {
        if party.drives_backwards() && !other.drives_backwards() || party.rejoins_into(other, track) {
            return Some(party.id);
        }
    }
    if [front, rear].iter().any(|party| party.has_spun || party.car.progress.hazard) {
        let stood_still = front.speed_mps.abs().max(f64::from(front.before.speed_mps).abs()) < STANDING_MPS;
        return (stood_still && rear.is_forewarned).then_some(rear.id);
    }

    let alongside_share =
        |ahead_m: f64| (front.half_length_m + rear.half_length_m - ahead_m) / (2.0 * rear.half_length_m);
    let heading = track.sections[rear.car.place.section].forward;
    let now = alongside_share((front.car.motion.position - rear.car.motion.position).dot(heading));
    let before = alongside_share(track.gap_m(rear.before.distance_m, front.before.distance_m));
    if now >= WELL_ALONGSIDE && before > 0.0 {
        return one_who_moved(front, rear);
    }
    // The car in front may take its line, but not block a car that is already on its way past.
    if front.swerved_at(rear) && one_who_moved(front, rear) == Some(front.id) && !was_in_line(prepared, front, rear) {
        return Some(front.id);
    }
    if now >= WELL_ALONGSIDE {
        let lunged = rear.speed_mps > front.speed_mps + LUNGE_MPS;
        return (lunged || one_who_moved(front, rear) == Some(rear.id)).then_some(rear.id);
    }
    if before > 0.0 && one_who_moved(front, rear) == Some(front.id) {
        // A nose was left in a gap that was closing, unless the car had been well alongside and was backing out.
        return (before >= WELL_ALONGSIDE).then_some(front.id);
    }
    if braked_on_open_road(front, track) {
        return (!had_cause_to_brake(state, track, front)).then_some(front.id);
    }
    Some(rear.id)
}

/// Of two cars side by side, the one that closed the gap between them.
fn one_who_moved(front: &Party, rear: &Party) -> Option<CarId> {
    let front_m = front.moved_towards_m(rear).max(0.0);
    let rear_m = rear.moved_towards_m(front).max(0.0);
    let least_m = MOVE_M.max(MOVER_SHARE * (front_m + rear_m));
    [(front, front_m), (rear, rear_m)].into_iter().find(|(_, moved_m)| *moved_m > least_m).map(|(party, _)| party.id)
}

fn was_in_line(prepared: &PreparedRace, front: &Party, rear: &Party) -> bool {
    let widths_m = prepared.model_of(front.id).half_size_m.y + prepared.model_of(rear.id).half_size_m.y;
    f64::from(front.before.offset_m - rear.before.offset_m).abs() < widths_m
}

fn braked_on_open_road(party: &Party, track: &Track) -> bool {
    let before_mps = f64::from(party.before.speed_mps);
    let sections = ((before_mps * BEND_WITHIN_S / track.spacing_m) as usize).min(track.sections.len());
    let mut road = track.topology().onwards(party.car.place.section).take(sections).map(|at| &track.sections[at]);
    before_mps - party.speed_mps > HARD_BRAKING_MPS2 * TRAIL_S
        && road.all(|section| section.curvature_per_m.abs() * before_mps * before_mps < BEND_MPS2)
}

/// A flag, a car ahead or the pit entry.
fn had_cause_to_brake(state: &RaceState, track: &Track, party: &Party) -> bool {
    let within_m = f64::from(party.before.speed_mps) * TRAFFIC_WITHIN_S;
    let place = &party.car.place;
    let is_just_ahead =
        |distance_m: f64| (f64::MIN_POSITIVE..within_m).contains(&track.gap_m(place.distance_m, distance_m));
    let is_pitting = track.pit_lane.is_some_and(|lane| {
        let is_near = is_just_ahead(lane.entry_m) || lane.along_m(place.distance_m) < lane.walled_m()[0];
        is_near && Side::of(place.offset_m) == lane.side
    });
    party.car.progress.yellow_flag
        || party.car.progress.blue_flag
        || is_pitting
        || state.situation.cars.iter().any(|other| !other.intangible && is_just_ahead(other.place.distance_m))
}

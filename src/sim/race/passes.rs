//! Tells a real pass from a flicker of the order or a pit stop, and judges passes under yellow flags.

use super::overtake::Overtake;
use super::{PreparedRace, RaceState, conduct};
use crate::sim::situation::{CarId, CarSituation, CarStatus, EventKind, Offence, Penalty, Phase};
use crate::sim::track::Track;

/// A pass counts once the place has been held for this long, by at least this much.
const HELD_S: f64 = 1.0;
const CLEAR_M: f64 = 2.0;
/// A driver has this long to see a yellow flag and back out of a move.
const REACTION_S: f64 = 1.5;
/// A place taken under the flag may be given back for this long.
const GIVE_BACK_S: f64 = 5.0;
/// A car may be passed under the flag if it is below these shares of the passer's speed, or of its own planned one.
const AILING_SHARE_OF_PASSER: f64 = 0.7;
const AILING_SHARE_OF_PLAN: f64 = 0.45;
const AILING_DAMAGE: f64 = 0.25;
/// Passes within this time of each other are one offence.
const SAME_OFFENCE_S: f64 = 15.0;
const YELLOW_PENALTY_S: f64 = 5.0;

/// Call it when `car` moves ahead of `other` in the standings.
pub(super) fn note(state: &mut RaceState, prepared: &PreparedRace, car: CarId, other: CarId) {
    let cars = &state.situation.cars;
    let undone = state.overtakes.extract_if(.., |it| it.car == other && it.other == car).next();
    let is_flicker = undone.is_some_and(|it| !it.is_announced);
    let is_contest = prepared.setup.session.is_race()
        && !matches!(state.situation.phase, Phase::Lights(_))
        && [car, other].into_iter().all(|id| is_racing(&cars[id], &prepared.track));
    if is_contest && !is_flicker {
        let is_under_yellow = undone.is_none() && breaks_yellow(state, prepared, car, other);
        state.overtakes.push(Overtake {
            car,
            other,
            at_s: state.situation.race_s(),
            is_announced: false,
            is_under_yellow,
        });
    }
}

fn is_racing(car: &CarSituation, track: &Track) -> bool {
    car.progress.status == CarStatus::Running && !car.progress.hazard && !car.is_in_pits(track)
}

/// Whether a driver who had time to see the flag went by a car that was plainly healthy.
fn breaks_yellow(state: &RaceState, prepared: &PreparedRace, id: CarId, other_id: CarId) -> bool {
    let car = &state.situation.cars[id];
    let other = &state.situation.cars[other_id];
    let least_mps = (AILING_SHARE_OF_PASSER * car.motion.speed_mps())
        .max(AILING_SHARE_OF_PLAN * prepared.plan_of(other_id).speeds_mps[other.place.section]);
    car.progress.yellow_flag
        && state.situation.race_s() - state.records[id].conduct.yellow_since_s > REACTION_S
        && other.motion.speed_mps() > least_mps
        && other.condition.damage < AILING_DAMAGE
        && !other.progress.blue_flag
        && !other.intangible
        && prepared.track.sections[other.place.section].off_road_m(other.place.offset_m) < 0.0
}

/// Announces the passes that have stuck, and forgets those that need no more watching.
pub(super) fn judge(state: &mut RaceState, prepared: &PreparedRace) {
    let mut overtakes = std::mem::take(&mut state.overtakes);
    overtakes.retain_mut(|overtake| follow(state, prepared, overtake));
    state.overtakes = overtakes;
}

/// Returns whether it is still to be watched.
fn follow(state: &mut RaceState, prepared: &PreparedRace, overtake: &mut Overtake) -> bool {
    let Overtake { car, other, at_s, .. } = *overtake;
    let cars = &state.situation.cars;
    let held_s = state.situation.race_s() - at_s;
    let lead_m = cars[car].progress.distance_m - cars[other].progress.distance_m;
    if [car, other].into_iter().any(|id| cars[id].is_in_pits(&prepared.track)) {
        return false;
    }
    let is_over = [car, other].into_iter().any(|id| cars[id].progress.status != CarStatus::Running);
    if is_over || cars[other].progress.hazard {
        // It is too late to give the place back, but a pass on the run to the flag still counts.
        if !overtake.is_announced && cars[car].progress.status == CarStatus::Finished {
            state.announce(EventKind::Passed { car, other });
        }
        return false;
    }
    if held_s < HELD_S || lead_m < CLEAR_M {
        return true;
    }
    if !std::mem::replace(&mut overtake.is_announced, true) {
        state.announce(EventKind::Passed { car, other });
    }
    if overtake.is_under_yellow && held_s > GIVE_BACK_S {
        penalise_under_yellow(state, prepared, car);
        return false;
    }
    overtake.is_under_yellow
}

/// The first offence of a race is only a warning.
fn penalise_under_yellow(state: &mut RaceState, prepared: &PreparedRace, id: CarId) {
    let now_s = state.situation.race_s();
    let last_s = &mut state.records[id].conduct.yellow_offence_s;
    let penalty = match *last_s {
        None => Penalty::Warning,
        Some(last_s) if now_s - last_s < SAME_OFFENCE_S => return,
        Some(_) => Penalty::Seconds(YELLOW_PENALTY_S),
    };
    *last_s = Some(now_s);
    conduct::penalise(state, prepared, id, Offence::PassedUnderYellow, penalty);
}

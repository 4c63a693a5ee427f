//! Runs the contests other than a plain race: it counts their points, and keeps their deadlines.

use super::car_record::Streak;
use super::contest::Contest;
use super::finish;
use super::prepared::PreparedRace;
use super::state::RaceState;
use crate::base::time::ROBOT_PERIOD_S;
use crate::sim::situation::{CarSituation, CarStatus, Phase, Retirement};
use crate::sim::track::Track;

/// A slide scores between these angles and above this speed. Beyond them it is a spin.
const DRIFT_DEG: [f64; 2] = [10.0, 75.0];
const LEAST_DRIFT_MPS: f64 = 8.0;
/// No angle scores more than this one, for which a metre is worth this many points.
const BEST_DRIFT_DEG: f64 = 40.0;
const BEST_DRIFT_POINTS: f64 = 4.0;
/// Sliding for this long raises the multiplier by one.
const MULTIPLIER_STEP_S: f64 = 2.5;
const MOST_MULTIPLIER: u8 = 5;
/// Points are safe once none has been added for this long. A slide that begins sooner carries the streak on.
const BANKING_S: f64 = 1.4;
/// A hop over a kerb is no flight.
const LEAST_FLIGHT_TICKS: u16 = 50;
const LEAST_SLIPSTREAM: f64 = 0.05;
/// The middle of the car may be this far off the road.
const VERGE_M: f64 = 1.5;

/// Call it on every tenth tick, once the standings are sorted.
pub(super) fn update(state: &mut RaceState, prepared: &PreparedRace) {
    let contest = prepared.setup.rules.contest;
    if contest == Contest::Race || !matches!(state.situation.phase, Phase::Racing | Phase::Finishing) {
        return;
    }
    for id in state.car_ids() {
        let car = &mut state.situation.cars[id];
        match contest {
            _ if car.progress.status != CarStatus::Running => {}
            Contest::Passing { .. } => count_passes(car, prepared.setup.entrants[id].grid_slot),
            Contest::Drift | Contest::Flight | Contest::Tow => {
                follow_streak(&mut state.records[id].streak, car, contest, &prepared.track);
            }
            Contest::Race | Contest::Elimination => {}
        }
    }
    keep_deadline(state, contest);
}

fn count_passes(car: &mut CarSituation, grid_slot: usize) {
    let gained = grid_slot as f32 + 1.0 - car.progress.position as f32;
    car.progress.score.banked = (gained - car.progress.contacts_at_fault as f32).max(0.0);
}

/// Only road that the car has not yet covered scores, so that turning circles earns nothing.
fn follow_streak(streak: &mut Streak, car: &mut CarSituation, contest: Contest, track: &Track) {
    let new_m = (car.progress.distance_m - streak.furthest_m).max(0.0);
    streak.furthest_m += new_m;
    let mishaps = car.progress.contacts + car.progress.resets;
    let is_broken = std::mem::replace(&mut streak.mishaps, mishaps) != mishaps || is_astray(car, track);
    let points = new_m * points_per_m(contest, car);
    let score = &mut car.progress.score;
    if is_broken {
        score.at_stake = 0.0;
    } else if points > 0.0 {
        streak.idle_s = 0.0;
        streak.lasted_s += ROBOT_PERIOD_S;
        let steps = if contest == Contest::Drift { (streak.lasted_s / MULTIPLIER_STEP_S) as u8 } else { 0 };
        score.multiplier = steps.saturating_add(1).min(MOST_MULTIPLIER);
        score.at_stake += points as f32 * f32::from(score.multiplier);
    } else {
        streak.idle_s += ROBOT_PERIOD_S;
    }
    if is_broken || streak.idle_s > BANKING_S {
        streak.lasted_s = 0.0;
        score.bank();
    }
}

fn is_astray(car: &CarSituation, track: &Track) -> bool {
    let has_spun = car.motion.speed_mps() > LEAST_DRIFT_MPS && slide_deg(car) > DRIFT_DEG[1];
    has_spun || track.sections[car.place.section].off_road_m(car.place.offset_m) > VERGE_M
}

fn slide_deg(car: &CarSituation) -> f64 {
    car.motion.slip_rad().abs().to_degrees()
}

fn points_per_m(contest: Contest, car: &CarSituation) -> f64 {
    match contest {
        Contest::Drift if car.motion.speed_mps() > LEAST_DRIFT_MPS && slide_deg(car) > DRIFT_DEG[0] => {
            BEST_DRIFT_POINTS * (slide_deg(car) / BEST_DRIFT_DEG).min(1.0)
        }
        Contest::Flight => f64::from(car.wheels.flight_ticks > LEAST_FLIGHT_TICKS),
        Contest::Tow => f64::from(car.slipstream > LEAST_SLIPSTREAM),
        _ => 0.0,
    }
}

fn keep_deadline(state: &mut RaceState, contest: Contest) {
    let situation = &state.situation;
    let Some(deadline_s) = contest.deadline_s(situation.cars_out()) else { return };
    let is_due = situation.race_s() >= deadline_s;
    let mut running =
        situation.standings.iter().filter(|id| situation.cars[**id].progress.status == CarStatus::Running);
    let last = running.next_back().copied();
    let is_contested = running.next().is_some();
    match (contest, last) {
        (Contest::Elimination, Some(last)) if is_contested && is_due => {
            finish::retire(state, last, Retirement::Eliminated);
        }
        (Contest::Elimination, _) if is_contested => {}
        (Contest::Elimination, _) => finish::call_time(state),
        _ if is_due => finish::call_time(state),
        _ => {}
    }
}

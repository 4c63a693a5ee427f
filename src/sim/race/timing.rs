//! Follows each car along the track, and times its laps and sectors.
//!
//! Progress is one continuous distance. A car is timed when that first passes each of the marks
//! spread evenly round the lap, so crossing a line again after reversing over it counts for nothing.

use super::car_record::{MARKS, MARKS_PER_SECTOR};
use super::{PreparedRace, RaceState, finish};
use crate::base::time::TICK_S;
use crate::sim::physics;
use crate::sim::situation::{CarId, CarStatus, EventKind, LapTime};
use crate::sim::track::{Place, SECTORS, Track};

/// The distance along the race of a place that is within half a lap of `before_m`.
/// It is built from whole laps each time, so rounding never adds up.
#[inline]
pub(super) fn race_distance_m(track: &Track, before_m: f64, place: &Place) -> f64 {
    if track.is_open {
        return place.distance_m;
    }
    // A float this large holds no fraction, so adding it rounds, and much more cheaply than `round`.
    const ROUNDER: f64 = 6_755_399_441_055_744.0;
    let laps = ((before_m - place.distance_m) * (1.0 / track.length_m) + ROUNDER) - ROUNDER;
    laps * track.length_m + place.distance_m
}

pub(super) fn follow_cars(state: &mut RaceState, prepared: &PreparedRace) {
    let track = &prepared.track;
    let mark_m = track.length_m / MARKS as f64;
    state.situation.cars.iter_mut().for_each(|car| physics::locate(car, track));
    for id in state.car_ids() {
        let car = &mut state.situation.cars[id];
        let before_m = car.progress.distance_m;
        let gear = car.drivetrain.gear;
        let after_m = race_distance_m(track, before_m, &car.place);
        car.progress.distance_m = after_m;

        if std::mem::replace(&mut state.records[id].timing.gear, gear) != gear && state.situation.tick > 1 {
            state.announce(EventKind::Shift { car: id, gear });
        }
        loop {
            let next_m = state.records[id].timing.passed as f64 * mark_m;
            let is_due = after_m >= next_m && state.situation.cars[id].progress.status == CarStatus::Running;
            if !is_due {
                break;
            }
            let overshoot = ((after_m - next_m) / (after_m - before_m).max(1e-9)).min(1.0);
            pass_mark(state, prepared, id, state.situation.race_s() - overshoot * TICK_S);
        }
    }
}

fn pass_mark(state: &mut RaceState, prepared: &PreparedRace, id: CarId, time_s: f64) {
    let timing = &mut state.records[id].timing;
    let mark = timing.passed;
    timing.passed += 1;
    timing.times_s.as_flattened_mut()[mark % MARKS] = time_s;
    let progress = &mut state.situation.cars[id].progress;
    if mark == 0 {
        // After a standing start the clock already runs. In a timed session on a circuit, the run-up doesn't count.
        if !prepared.setup.has_standing_start() {
            progress.lap_started_s = time_s;
            progress.lap_void = false;
        }
        return;
    }
    if !mark.is_multiple_of(MARKS_PER_SECTOR) {
        return;
    }
    let sector = (mark / MARKS_PER_SECTOR - 1) % SECTORS;
    let sector_s = time_s - progress.lap_started_s - progress.sectors_s[..sector].iter().sum::<f64>();
    progress.sectors_s[sector] = sector_s;
    progress.sector = (sector + 1) % SECTORS;
    state.announce(EventKind::Sector { car: id, sector, time_s: sector_s });
    if sector + 1 == SECTORS {
        complete_lap(state, prepared, id, time_s);
    }
}

fn complete_lap(state: &mut RaceState, prepared: &PreparedRace, id: CarId, time_s: f64) {
    let situation = &mut state.situation;
    let progress = &mut situation.cars[id].progress;
    let time = LapTime {
        time_s: time_s - progress.lap_started_s,
        sectors_s: std::mem::take(&mut progress.sectors_s),
        valid: !std::mem::take(&mut progress.lap_void),
    };
    let personal_best = time.valid && progress.best_lap.is_none_or(|best| time.time_s < best.time_s);
    let fastest = time.valid && situation.fastest_lap.is_none_or(|(_, best_s)| time.time_s < best_s);
    progress.laps += 1;
    progress.lap_started_s = time_s;
    progress.last_lap = Some(time);
    if personal_best {
        progress.best_lap = Some(time);
    }
    if fastest {
        situation.fastest_lap = Some((id, time.time_s));
    }
    let lap = progress.laps;
    let position = progress.position;
    state.announce(EventKind::Lap { car: id, lap, time, position, personal_best, fastest });
    finish::cross_line(state, prepared, id, time_s);
}

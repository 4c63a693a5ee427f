//! A player's pace in one session: how much longer than at the car's limit their usual lap took, as a share.

use crate::game::race_log::{LoggedLap, RaceLog};
use crate::sim::race::{Forecast, PreparedRace};
use crate::sim::situation::CarId;

/// With fewer, one robot's crash would pass for a slow road.
const LEAST_WITNESSES: usize = 3;
/// A long race counts by its last laps.
const MOST_LAPS: usize = 15;

/// `None` where no lap after `last_aided_lap` shows it. The middle lap stands for them all, so a crash or a pit stop
/// doesn't count, and the one from the grid is used only if there is no other.
pub fn session_pace(prepared: &PreparedRace, log: &RaceLog, car: CarId, last_aided_lap: u32) -> Option<f64> {
    let mut laps: Vec<&LoggedLap> = log.laps_of(car).filter(|lap| lap.lap > last_aided_lap).collect();
    if laps.len() > 1 {
        laps.retain(|lap| !is_from_the_grid(prepared, lap));
    }
    let pace = |lap: &&LoggedLap| Some(over_the_limit(prepared, lap) / conditions(prepared, log, lap)? - 1.0);
    lower_median(laps.iter().rev().take(MOST_LAPS).filter_map(pace).collect())
}

fn is_from_the_grid(prepared: &PreparedRace, lap: &LoggedLap) -> bool {
    lap.lap == 1 && prepared.setup.session.is_race()
}

fn over_the_limit(prepared: &PreparedRace, lap: &LoggedLap) -> f64 {
    lap.time_s / prepared.plan_of(lap.car).lap_s
}

/// What rain, fuel, traffic and the start multiplied this lap's time by, as the robots' times on the same lap show.
/// Without them, only a flying lap in the dry can be judged.
fn conditions(prepared: &PreparedRace, log: &RaceLog, lap: &LoggedLap) -> Option<f64> {
    let entrants = &prepared.setup.entrants;
    let witnesses = log.laps().iter().filter(|other| other.lap == lap.lap && entrants[other.car].player.is_none());
    let factors: Vec<f64> = witnesses
        .map(|other| over_the_limit(prepared, other) / (1.0 + entrants[other.car].character.slowdown()))
        .collect();
    if factors.len() >= LEAST_WITNESSES {
        return lower_median(factors);
    }
    (prepared.setup.rules.weather == Forecast::Dry && !is_from_the_grid(prepared, lap)).then_some(1.0)
}

fn lower_median(mut values: Vec<f64>) -> Option<f64> {
    values.sort_by(f64::total_cmp);
    values.get(values.len().checked_sub(1)? / 2).copied()
}

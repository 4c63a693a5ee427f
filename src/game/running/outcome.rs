//! A session's result in a few words, for the name of its replay.

use crate::language::{Text, text};
use crate::sim::race::{Contest, RaceSetup};
use crate::sim::situation::{CarId, CarStatus, Situation};

pub(super) fn outcome_words(setup: &RaceSetup, end: &Situation, car: CarId) -> Text {
    let progress = &end.cars[car].progress;
    match (progress.status, progress.best_lap, progress.total_s) {
        _ if setup.rules.contest.is_scored() => text!("outcome-score", score = progress.score.banked as u32),
        (_, Some(lap), _) if !setup.session.is_race() => text!("outcome-best-lap", time = in_file_name(lap.time_s)),
        _ if !setup.session.is_race() => text!("outcome-no-time"),
        (CarStatus::Running, ..) => text!("outcome-unfinished"),
        (CarStatus::Finished, _, Some(total_s)) if end.cars.len() == 1 => in_file_name(total_s),
        (status, ..) if status == CarStatus::Finished || setup.rules.contest == Contest::Elimination => {
            text!("outcome-place", place = progress.position, cars = end.cars.len())
        }
        _ => text!("outcome-retired"),
    }
}

/// A colon may not be in one.
fn in_file_name(time_s: f64) -> Text {
    let ms = (time_s * 1000.0).round() as u64;
    text!("outcome-time", minutes = ms / 60_000, seconds = format!("{:02}.{:03}", ms / 1000 % 60, ms % 1000))
}

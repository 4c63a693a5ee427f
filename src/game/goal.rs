//! What a lesson or a short event asks for, and the medal that a run earns by it.

use serde::Deserialize;

use super::medal::Medal;
use crate::base::Fault;
use crate::language::text;
use crate::sim::situation::{CarStatus, Progress};

/// A run earns the best medal whose figure it reaches.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Thresholds {
    pub gold: f64,
    pub silver: f64,
    pub bronze: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub enum Goal {
    /// Seconds from the green light to the flag, with penalties.
    Time(Thresholds),
    Score(Thresholds),
}

impl Goal {
    /// Platinum is not to be had.
    pub fn figure(self, medal: Medal) -> f64 {
        let (Self::Time(thresholds) | Self::Score(thresholds)) = self;
        match medal {
            Medal::Platinum | Medal::Gold => thresholds.gold,
            Medal::Silver => thresholds.silver,
            Medal::Bronze => thresholds.bronze,
        }
    }

    /// The time or the score of a car that has finished.
    pub fn measure(self, progress: &Progress) -> Option<f64> {
        match self {
            _ if progress.status != CarStatus::Finished => None,
            Self::Time(_) => progress.total_s,
            Self::Score(_) => Some(progress.score.banked.into()),
        }
    }

    pub fn earned(self, figure: f64) -> Option<Medal> {
        Medal::PODIUM.into_iter().find(|medal| self.better(figure, self.figure(*medal)) == figure)
    }

    pub fn better(self, one: f64, other: f64) -> f64 {
        match self {
            Self::Time(_) => one.min(other),
            Self::Score(_) => one.max(other),
        }
    }

    pub fn validate(self, field: &str) -> Result<(), Fault> {
        let [gold, silver, bronze] = Medal::PODIUM.map(|medal| self.figure(medal));
        let is_ordered = self.better(gold, silver) == gold && self.better(silver, bronze) == silver;
        let is_sound = is_ordered && [gold, silver, bronze].iter().all(|figure| figure.is_finite() && *figure > 0.0);
        if is_sound { Ok(()) } else { Err(Fault::new(field, text!("goal-out-of-order"))) }
    }
}

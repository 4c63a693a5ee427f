//! The level at which a player gets a fight that they can win.
//!
//! A pace is how much longer than at the car's limit a lap takes, as a share, so it carries over to any car and track.

use serde::{Deserialize, Serialize};

use crate::base::math::rounded;
use crate::base::{Fault, require_within};
use crate::sim::race::Lineup;
use crate::sim::robot::Character;

/// For a player who has yet to finish a lap.
const FIRST_SKILL: f64 = -20.0;
const SESSIONS_KEPT: usize = 3;
/// Where the player's pace falls in the field's, from 0 at the fastest robot to 1 at the slowest. They start in
/// mid-field, so they need most of the front half's pace to reach the lead in a short race.
const PLACE_IN_FIELD: f64 = 0.1;
/// No level tells apart paces beyond these.
const LEAST_PACE: f64 = -0.5;
const MOST_PACE: f64 = 1.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Level {
    /// Set before each race, and never during one.
    Suggested,
    /// The fastest robot's.
    Skill(f64),
}

impl Level {
    pub fn skill(self, suggested_skill: f64) -> f64 {
        match self {
            Self::Suggested => suggested_skill,
            Self::Skill(skill) => skill,
        }
    }

    pub(in crate::game) fn validate(self) -> Result<(), Fault> {
        require_within("level", self.skill(FIRST_SKILL), Character::LEAST_SKILL..=Character::MOST_SKILL)
    }
}

/// The player's pace in each of their last sessions, oldest first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct RecentPaces(Vec<f64>);

impl RecentPaces {
    pub fn add(&mut self, pace: f64) {
        self.0.push(pace.clamp(LEAST_PACE, MOST_PACE));
        self.0.drain(..self.0.len().saturating_sub(SESSIONS_KEPT));
    }

    pub fn suggested_skill(&self) -> f64 {
        suggested_skill(&self.0)
    }

    pub(in crate::game) fn validate(&self) -> Result<(), Fault> {
        self.0.iter().try_for_each(|pace| require_within("recent_paces", *pace, LEAST_PACE..=MOST_PACE))
    }
}

/// `paces` has one for each session, oldest first. The slowest of the last few is left out, as it may hold a crash.
pub fn suggested_skill(paces: &[f64]) -> f64 {
    let mut recent: Vec<f64> = paces.iter().rev().take(SESSIONS_KEPT).copied().collect();
    if recent.is_empty() {
        return FIRST_SKILL;
    }
    recent.sort_by(f64::total_cmp);
    recent.truncate((recent.len() - 1).max(1));
    let pace = recent.iter().sum::<f64>() / recent.len() as f64;
    let fastest_robot = (1.0 + pace) / (1.0 + PLACE_IN_FIELD * Lineup::USUAL_SPREAD) - 1.0;
    rounded(Character::skill_for(fastest_robot), 0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_player_of_any_pace_is_among_the_quickest_few_of_the_field_and_not_beyond_it() {
        for percent in 1..60 {
            let pace = f64::from(percent) / 100.0;
            let lineup = Lineup { robots: 19, skill: suggested_skill(&[pace]), ..Lineup::default() };
            let field = lineup.entrants(percent as u64);
            let quicker = field.iter().filter(|robot| robot.character.slowdown() < pace).count();
            assert!((1..=6).contains(&quicker), "{quicker} are quicker than {pace}");
        }
    }

    #[test]
    fn one_bad_session_changes_nothing_and_two_do() {
        let usual = suggested_skill(&[0.2]);
        for paces in [&[0.2, 0.9][..], &[0.9, 0.2], &[0.2, 0.2, 0.9], &[0.2, 0.9, 0.2]] {
            assert_eq!(suggested_skill(paces), usual, "{paces:?}");
        }
        assert!(suggested_skill(&[0.2, 0.4, 0.4]) < usual);
        assert!(suggested_skill(&[0.2, 0.2, 0.15]) > usual);
    }

    #[test]
    fn old_sessions_are_forgotten() {
        let mut paces = RecentPaces::default();
        [0.05, 0.3, 0.3, 0.3].into_iter().for_each(|pace| paces.add(pace));
        assert_eq!(paces, RecentPaces(vec![0.3; 3]));
        assert_eq!(suggested_skill(&[0.05, 0.3, 0.3, 0.3]), suggested_skill(&[0.3]));
    }

    #[test]
    fn a_newcomer_gets_a_beginner_s_level_and_no_pace_leaves_the_range() {
        assert!(suggested_skill(&[]) < 0.0);
        assert_eq!([9.0, -0.2].map(|pace| suggested_skill(&[pace])), [Character::LEAST_SKILL, Character::MOST_SKILL]);
    }
}

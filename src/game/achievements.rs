//! `achievements.ron`: what one profile has won in careers, the school, short events and daily challenges.
//!
//! They share a file, so that a round, its trophy and its prize are kept together or not at all.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::career::{CareerProgress, PrizeLivery};
use super::championship::Season;
use super::medal::Medal;
use super::school::Lesson;
use crate::base::Fault;
use crate::store::{Encoding, Format};

/// A time or a score, and the medal that it won, which is never taken back.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Best {
    pub figure: f64,
    pub medal: Option<Medal>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Achievements {
    /// By id in the catalogue.
    pub careers: BTreeMap<String, CareerProgress>,
    /// The id of the one that was raced last.
    pub latest_career: Option<String>,
    pub liveries: Vec<PrizeLivery>,
    pub lessons: BTreeMap<Lesson, Best>,
    /// Of short events outside a career, by `short_events::score_key`.
    pub scores: BTreeMap<String, f64>,
    /// By the Julian day.
    pub dailies: BTreeMap<i32, Best>,
}

impl Best {
    /// `better` picks between two figures.
    pub fn merged(self, old: Option<&Self>, better: impl Fn(f64, f64) -> f64) -> Self {
        old.map_or(self, |old| Self { figure: better(self.figure, old.figure), medal: self.medal.max(old.medal) })
    }
}

impl Achievements {
    pub fn career(&self, id: &str) -> CareerProgress {
        self.careers.get(id).cloned().unwrap_or_default()
    }

    pub fn career_mut(&mut self, id: &str) -> &mut CareerProgress {
        self.careers.entry(id.into()).or_default()
    }

    /// Days in a row with a daily challenge driven, up to `today` or the day before.
    pub fn streak(&self, today: i32) -> usize {
        let last = if self.dailies.contains_key(&today) { today } else { today - 1 };
        (0..=last).rev().take_while(|day| self.dailies.contains_key(day)).count()
    }
}

impl Format for Achievements {
    const NAME: &str = "achievements";
    const VERSION: u32 = 1;
    const ENCODING: Encoding = Encoding::Text;

    fn validate(&self) -> Result<(), Fault> {
        let mut seasons = self.careers.values().flat_map(|career| career.seasons.values());
        seasons.try_for_each(Season::validate).map_err(|fault| Fault::new("careers", fault.into()))
    }
}

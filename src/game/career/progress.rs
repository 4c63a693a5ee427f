//! How far a player has got in one career. All of it goes by names, which outlast an edit to the career's file.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::file::{Career, CareerEvent, Tier};
use crate::game::championship::{PLAYER, Rival, Season};
use crate::game::medal::Medal;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct EventId {
    /// Its id in the catalogue.
    pub career: String,
    pub event: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum CareerLevel {
    Gentle,
    Relaxed,
    #[default]
    Usual,
    Tough,
}

impl CareerLevel {
    pub const ALL: [Self; 4] = [Self::Gentle, Self::Relaxed, Self::Usual, Self::Tough];

    pub fn easier(self) -> Option<Self> {
        Self::ALL.into_iter().rfind(|other| other.extra_skill() < self.extra_skill())
    }

    pub fn harder(self) -> Option<Self> {
        Self::ALL.into_iter().find(|other| other.extra_skill() > self.extra_skill())
    }

    /// Added to every rival's skill.
    pub fn extra_skill(self) -> f64 {
        match self {
            Self::Gentle => -70.0,
            Self::Relaxed => -30.0,
            Self::Usual => 0.0,
            Self::Tough => 60.0,
        }
    }
}

/// How many races the player has finished ahead of a rival, and behind.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct HeadToHead {
    pub ahead: u32,
    pub behind: u32,
}

/// The best that an event has come to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct EventResult {
    pub trophy: Option<Medal>,
    pub place: Option<usize>,
    pub score: Option<f64>,
    /// Whether it was for a tier's title.
    pub is_title: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct CareerProgress {
    pub level: CareerLevel,
    /// The event that was raced last.
    pub latest: Option<String>,
    /// In the order in which they were first finished.
    pub results: Vec<(String, EventResult)>,
    /// Of the events that have more than one round.
    pub seasons: BTreeMap<String, Season>,
    pub rivals: BTreeMap<String, HeadToHead>,
}

impl CareerProgress {
    pub fn result(&self, event: &str) -> EventResult {
        self.results.iter().find(|(name, _)| name == event).map(|(_, result)| *result).unwrap_or_default()
    }

    /// Keeps the better of each part.
    pub fn offer(&mut self, event: &str, new: EventResult) {
        let Some((_, best)) = self.results.iter_mut().find(|(name, _)| name == event) else {
            return self.results.push((event.into(), new));
        };
        best.trophy = best.trophy.max(new.trophy);
        best.place = best.place.into_iter().chain(new.place).min();
        best.score = best.score.into_iter().chain(new.score).reduce(f64::max);
    }

    /// `finishers` are in order, and the player or a rival who isn't among them is behind all who are.
    pub fn meet_rivals(&mut self, rivals: &[Rival], finishers: &[String]) {
        let rank = |name: &str| finishers.iter().position(|other| other == name).unwrap_or(usize::MAX);
        for Rival { name, .. } in rivals {
            let tally = self.rivals.entry(name.clone()).or_default();
            tally.ahead = tally.ahead.saturating_add(u32::from(rank(PLAYER) < rank(name)));
            tally.behind = tally.behind.saturating_add(u32::from(rank(PLAYER) > rank(name)));
        }
    }

    pub fn stars(&self, tier: &Tier) -> u32 {
        tier.events.iter().filter_map(|event| self.result(&event.name).trophy).map(Medal::stars).sum()
    }

    /// From 1. A tier that has been raced in stays open, whatever its file comes to ask.
    pub fn open_tiers(&self, career: &Career) -> usize {
        let is_raced = |tier: &Tier| tier.events.iter().any(|event| self.result(&event.name) != EventResult::default());
        let opens = |pair: &&[Tier]| self.stars(&pair[0]) >= pair[1].stars_to_open || is_raced(&pair[1]);
        1 + career.tiers.windows(2).take_while(opens).count()
    }

    /// Whether some of its rounds have been run, and not all.
    pub fn is_under_way(&self, event: &CareerEvent) -> bool {
        self.seasons.get(&event.name).is_some_and(|season| (1..event.rounds.len()).contains(&season.rounds_run()))
    }

    /// From the latest event on: one that is under way, or else has no trophy, or else has no gold one.
    pub fn next_event<'a>(&self, career: &'a Career) -> Option<(usize, &'a CareerEvent)> {
        let open_tiers = self.open_tiers(career);
        let mut open: Vec<_> = career.events().filter(|(tier, _)| *tier < open_tiers).collect();
        let latest = open.iter().position(|(_, event)| Some(&event.name) == self.latest.as_ref());
        open.rotate_left(latest.unwrap_or(0));
        let lacks = |medal| open.iter().find(move |(_, event)| self.result(&event.name).trophy < Some(medal));
        let under_way = open.first().filter(|(_, event)| self.is_under_way(event));
        under_way.or_else(|| lacks(Medal::Bronze)).or_else(|| lacks(Medal::Gold)).copied()
    }
}

//! The points of an evening.

use std::cmp::Reverse;

use crate::net::lobby::{MAX_STANDINGS, MemberId, Standing};

const BY_PLACE: [u32; 10] = [25, 18, 15, 12, 10, 8, 6, 4, 2, 1];

/// A player keeps their points through a change of name, and nobody gets them by taking the name.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Scorer {
    /// A member, and which of its drivers.
    Player(MemberId, usize),
    Robot(String),
}

/// The winner's place is 0.
pub(super) fn for_place(place: usize) -> u32 {
    BY_PLACE.get(place).copied().unwrap_or(0)
}

/// Best first, and among equals whoever got there first.
#[derive(Default)]
pub(super) struct Points(Vec<(Scorer, Standing)>);

impl Points {
    pub fn award(&mut self, scorer: Scorer, name: &str, points: u32) {
        let earlier = self.of(&scorer);
        let is_robot = matches!(scorer, Scorer::Robot(_));
        let standing = Standing { name: name.into(), points: earlier.saturating_add(points), is_robot };
        match self.0.iter_mut().find(|(other, _)| *other == scorer) {
            Some((_, old)) => *old = standing,
            None => self.0.push((scorer, standing)),
        }
        self.0.sort_by_key(|(_, standing)| Reverse(standing.points));
    }

    pub fn of(&self, scorer: &Scorer) -> u32 {
        self.0.iter().find(|(other, _)| other == scorer).map_or(0, |(_, standing)| standing.points)
    }

    /// Makes room by dropping the lowest, and first those who have gone.
    pub fn trim(&mut self, is_here: impl Fn(&Scorer) -> bool) {
        while self.0.len() > MAX_STANDINGS {
            let lowest = self.0.iter().rposition(|(scorer, _)| !is_here(scorer));
            self.0.remove(lowest.unwrap_or(self.0.len() - 1));
        }
    }

    pub fn standings(&self) -> Vec<Standing> {
        self.0.iter().map(|(_, standing)| standing.clone()).collect()
    }
}

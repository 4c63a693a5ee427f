//! The four medals.

use serde::{Deserialize, Serialize};

use crate::language::{Text, text};

/// The better medal is the greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
    /// For beating the best robot in a time trial.
    Platinum,
}

impl Medal {
    pub const BEST_FIRST: [Self; 4] = [Self::Platinum, Self::Gold, Self::Silver, Self::Bronze];
    pub const PODIUM: [Self; 3] = [Self::Gold, Self::Silver, Self::Bronze];

    /// `place` counts from 1.
    pub fn for_place(place: usize) -> Option<Self> {
        Self::PODIUM.get(place.checked_sub(1)?).copied()
    }

    /// What it is worth in a career.
    pub fn stars(self) -> u32 {
        match self {
            Self::Platinum | Self::Gold => 3,
            Self::Silver => 2,
            Self::Bronze => 1,
        }
    }

    pub fn name(self) -> Text {
        match self {
            Self::Platinum => text!("medal-platinum"),
            Self::Gold => text!("medal-gold"),
            Self::Silver => text!("medal-silver"),
            Self::Bronze => text!("medal-bronze"),
        }
    }

    /// The easiest that is better than `won`.
    pub fn after(won: Option<Self>) -> Option<Self> {
        Self::BEST_FIRST.into_iter().rfind(|medal| Some(*medal) > won)
    }
}

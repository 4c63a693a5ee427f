//! What a temperament means in a fight.

use crate::sim::robot::Temperament;
use crate::sim::robot::view::DriverView;

pub(super) struct Style {
    /// How closely it follows.
    pub follow_s: f64,
    /// It tries a move if it expects to be within this time of the other car when they brake.
    pub reach_s: f64,
    /// It covers the inside from a car within this time behind.
    pub threat_s: f64,
    /// On the outside of a corner, it cuts back once the other car is this share of a length ahead.
    pub beaten_lengths: f64,
}

impl Style {
    pub fn of(view: &DriverView) -> Self {
        match view.entry.character.temperament {
            Temperament::Careful => Self { follow_s: 0.15, reach_s: 0.06, threat_s: 0.15, beaten_lengths: 0.5 },
            Temperament::Steady => Self { follow_s: 0.12, reach_s: 0.1, threat_s: 0.25, beaten_lengths: 0.7 },
            Temperament::Bold => Self { follow_s: 0.1, reach_s: 0.14, threat_s: 0.35, beaten_lengths: 0.9 },
        }
    }
}

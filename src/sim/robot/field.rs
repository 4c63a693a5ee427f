//! What robots know before the start.

use std::sync::Arc;

use super::{Character, Plan};
use crate::sim::physics::CarModel;

/// The entry list and the rules, as far as robots need them.
#[derive(Debug)]
pub struct Field {
    /// Indexed by `CarId`.
    pub entries: Vec<Entry>,
    /// Absent in a practice.
    pub laps: Option<u32>,
    /// Whether the cars start together, from the grid.
    pub is_race: bool,
    pub errand: Errand,
}

/// What the contest asks of a robot that comes up behind another car.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Errand {
    #[default]
    Race,
    /// It goes for every gap, as the cars ahead are known to be far slower.
    Pass,
    /// It stays in the tow.
    Follow,
}

#[derive(Debug)]
pub struct Entry {
    pub model: Arc<CarModel>,
    pub plan: Arc<Plan>,
    pub character: Character,
    /// The share of the car's grip that its robot uses.
    pub effort: f64,
    /// Multiplies this car's fuel use: the race's rate, lowered if the tank would not last.
    pub fuel_rate: f64,
    /// The race time at which it starts.
    pub start_s: f64,
}

impl Entry {
    pub fn new(model: Arc<CarModel>, plan: Arc<Plan>, character: Character) -> Self {
        Self { effort: plan.effort_for(character.slowdown()), model, plan, character, fuel_rate: 0.0, start_s: 0.0 }
    }

    /// The lap time that its robot aims at.
    pub fn lap_s(&self) -> f64 {
        self.plan.lap_s * (1.0 + self.character.slowdown())
    }
}

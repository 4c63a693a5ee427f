//! What robots know before the start.

use std::sync::Arc;

use super::{Character, Plan};
use crate::sim::physics::CarModel;

/// A robot of skill 0 laps this much slower than one at the limit.
const NOVICE_SLOWDOWN: f64 = 0.3;

/// The entry list and the rules, as far as robots need them.
#[derive(Debug)]
pub struct Field {
    /// Indexed by `CarId`.
    pub entries: Vec<Entry>,
    /// Absent in a practice.
    pub laps: Option<u32>,
    /// Whether the cars start together, from the grid.
    pub is_race: bool,
}

#[derive(Debug)]
pub struct Entry {
    pub model: Arc<CarModel>,
    pub plan: Arc<Plan>,
    pub character: Character,
    /// The share of the car's grip that its robot uses.
    pub effort: f64,
    /// The lap time that rivals expect of it, or `None` for a player.
    pub form_s: Option<f64>,
    /// Multiplies this car's fuel use: the race's rate, lowered if the tank would not last.
    pub fuel_rate: f64,
}

impl Entry {
    pub fn new(model: Arc<CarModel>, plan: Arc<Plan>, character: Character, is_player: bool) -> Self {
        let slowdown = (1.0 + NOVICE_SLOWDOWN * (1.0 - character.skill / 100.0)) * (1.0 + character.handicap) - 1.0;
        let form_s = (!is_player).then_some(plan.lap_s * (1.0 + slowdown));
        Self { effort: plan.effort_for(slowdown), form_s, model, plan, character, fuel_rate: 0.0 }
    }

    pub fn is_player(&self) -> bool {
        self.form_s.is_none()
    }
}

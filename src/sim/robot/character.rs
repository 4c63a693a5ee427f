//! What makes one robot differ from another.

use serde::{Deserialize, Serialize};

use crate::base::{Fault, require_within};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Character {
    /// From 0, a newcomer's rival, to 100, at the car's limit.
    pub skill: f64,
    /// How much slower it laps than its skill allows, as a share of the lap time. This spreads a field out.
    pub handicap: f64,
    pub temperament: Temperament,
}

impl Default for Character {
    fn default() -> Self {
        Self { skill: 100.0, handicap: 0.0, temperament: Temperament::Steady }
    }
}

impl Character {
    pub fn validate(&self) -> Result<(), Fault> {
        require_within("skill", self.skill, 0.0..=100.0)?;
        require_within("handicap", self.handicap, 0.0..=0.5)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Temperament {
    /// Follows furthest back, and never defends.
    Careful,
    Steady,
    /// Follows closest, and gives way last.
    Bold,
}

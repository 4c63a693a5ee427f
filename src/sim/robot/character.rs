//! What makes one robot differ from another.

use serde::{Deserialize, Serialize};

use crate::base::{Fault, require_within};

/// A robot of skill 0 laps this much slower than one at the limit.
const NOVICE_SLOWDOWN: f64 = 0.3;
/// In the wet, a full strength in rain is worth this share of a lap.
pub const RAIN_WORTH: f64 = 0.012;

/// The default is a driver at the limit, with no weak points, who never varies.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Character {
    /// 100 is at the car's limit, 0 is a newcomer's rival, and below that is a true beginner's.
    pub skill: f64,
    /// How much slower it laps than its skill allows, as a share of the lap time. This spreads a field out.
    pub handicap: f64,
    /// Added to the handicap on this day. It is negative on a good one.
    pub form: f64,
    pub temperament: Temperament,
    /// From 0, which cracks under pressure and brakes early in a fight, to 1.
    pub nerve: f64,
    /// From 0 to 1, at which every lap is the same and it makes no mistakes.
    pub consistency: f64,
    pub strengths: Strengths,
}

/// Each runs from -1, a weakness, to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Strengths {
    pub braking: f64,
    /// Against slow ones.
    pub fast_corners: f64,
    pub starts: f64,
    pub rain: f64,
    pub tyre_care: f64,
}

impl Default for Character {
    fn default() -> Self {
        Self {
            skill: Self::MOST_SKILL,
            handicap: 0.0,
            form: 0.0,
            temperament: Temperament::Steady,
            nerve: 0.5,
            consistency: 1.0,
            strengths: Strengths::default(),
        }
    }
}

impl Character {
    pub const LEAST_SKILL: f64 = -100.0;
    pub const MOST_SKILL: f64 = 100.0;
    pub const MOST_HANDICAP: f64 = 0.5;

    /// How much longer than at the limit a lap takes it today, as a share.
    pub fn slowdown(&self) -> f64 {
        let by_skill = NOVICE_SLOWDOWN * (1.0 - self.skill / Self::MOST_SKILL);
        (1.0 + by_skill) * (1.0 + self.handicap + self.form) - 1.0
    }

    /// The skill that, with no handicap, laps this much slower than the limit.
    pub fn skill_for(slowdown: f64) -> f64 {
        (Self::MOST_SKILL * (1.0 - slowdown / NOVICE_SLOWDOWN)).clamp(Self::LEAST_SKILL, Self::MOST_SKILL)
    }

    pub fn validate(&self) -> Result<(), Fault> {
        require_within("skill", self.skill, Self::LEAST_SKILL..=Self::MOST_SKILL)?;
        require_within("handicap", self.handicap, 0.0..=Self::MOST_HANDICAP)?;
        require_within("form", self.form, -0.1..=0.1)?;
        require_within("nerve", self.nerve, 0.0..=1.0)?;
        require_within("consistency", self.consistency, 0.0..=1.0)?;
        let Strengths { braking, fast_corners, starts, rain, tyre_care } = self.strengths;
        let strengths = [braking, fast_corners, starts, rain, tyre_care];
        strengths.into_iter().try_for_each(|strength| require_within("strengths", strength, -1.0..=1.0))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Temperament {
    /// Follows furthest back, waits for a clear chance, and seldom defends.
    Careful,
    Steady,
    /// Follows closest, and tries any gap.
    Bold,
}

//! A car's damage by itself, to be carried from one stage to the next.

use serde::{Deserialize, Serialize};

use super::car::{Condition, WHEELS};
use crate::base::{Fault, require_within};

/// Each value is that of [`Condition`], from 0 to 1. The default is a whole car.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Damage {
    pub overall: f64,
    pub dents: [f32; 4],
    pub bent_suspension: [f32; WHEELS],
    pub engine: f64,
}

impl Damage {
    pub fn of(condition: &Condition) -> Self {
        let Condition { damage, dents, bent_suspension, engine_damage, .. } = *condition;
        Self { overall: damage, dents, bent_suspension, engine: engine_damage }
    }

    pub fn deal_to(self, condition: &mut Condition) {
        condition.damage = self.overall;
        condition.dents = self.dents;
        condition.bent_suspension = self.bent_suspension;
        condition.engine_damage = self.engine;
    }

    pub fn validate(&self) -> Result<(), Fault> {
        let parts = self.dents.into_iter().chain(self.bent_suspension).map(f64::from);
        parts.chain([self.overall, self.engine]).try_for_each(|share| require_within("damage", share, 0.0..=1.0))
    }
}

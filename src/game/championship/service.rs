//! The service between two stages of a rally: what each repair takes, and what running late costs.

use serde::{Deserialize, Serialize};

use crate::sim::situation::Damage;

/// A car that is worked on for longer than this has time added.
pub const SERVICE_MINUTES: u32 = 15;
const LATE_S_A_MINUTE: f64 = 2.0;
/// For a ruined engine, for each ruined corner, and for each ruined side.
const ENGINE_MINUTES: f64 = 30.0;
const CORNER_MINUTES: f32 = 14.0;
const PANEL_MINUTES: f32 = 9.0;

/// The ones that cost a car most speed come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Repair {
    Engine,
    Suspension,
    Bodywork,
}

impl Repair {
    pub const ALL: [Self; 3] = [Self::Engine, Self::Suspension, Self::Bodywork];

    /// Zero where there is nothing to mend.
    pub fn minutes(self, damage: &Damage) -> u32 {
        let minutes = match self {
            Self::Engine => ENGINE_MINUTES * damage.engine,
            Self::Suspension => (CORNER_MINUTES * damage.bent_suspension.iter().sum::<f32>()).into(),
            Self::Bodywork => (PANEL_MINUTES * damage.dents.iter().sum::<f32>()).into(),
        };
        minutes.ceil() as u32
    }
}

/// A car as it came in, and the work that it gets.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Service {
    pub damage: Damage,
    repairs: Vec<Repair>,
}

impl Service {
    /// As much as there is time for, the most useful first.
    pub(super) fn usual(damage: Damage) -> Self {
        let mut service = Self { damage, repairs: Vec::new() };
        for repair in Repair::ALL {
            service.order(repair, service.minutes() + repair.minutes(&damage) <= SERVICE_MINUTES);
        }
        service
    }

    pub fn includes(&self, repair: Repair) -> bool {
        self.repairs.contains(&repair)
    }

    pub fn order(&mut self, repair: Repair, is_wanted: bool) {
        self.repairs.retain(|other| *other != repair);
        self.repairs.extend(is_wanted.then_some(repair));
    }

    pub fn minutes(&self) -> u32 {
        self.repairs.iter().map(|repair| repair.minutes(&self.damage)).sum()
    }

    /// It is added to the next stage's time.
    pub fn penalty_s(&self) -> f64 {
        f64::from(self.minutes().saturating_sub(SERVICE_MINUTES)) * LATE_S_A_MINUTE
    }

    /// What the car takes to the next stage. The whole car is as much better as the share of the work that is done.
    pub fn damage_left(&self) -> Damage {
        let mut left = self.damage;
        for repair in &self.repairs {
            match repair {
                Repair::Engine => left.engine = 0.0,
                Repair::Suspension => left.bent_suspension = Default::default(),
                Repair::Bodywork => left.dents = Default::default(),
            }
        }
        let work = |damage: &Damage| Repair::ALL.into_iter().map(|repair| repair.minutes(damage)).sum::<u32>();
        left.overall *= f64::from(work(&left)) / f64::from(work(&self.damage).max(1));
        left
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const BATTERED: Damage =
        Damage { overall: 0.5, dents: [1.0, 0.0, 0.0, 0.0], bent_suspension: [0.5, 0.0, 0.0, 0.0], engine: 0.2 };

    #[test]
    fn the_usual_service_is_on_time_and_leaves_what_does_not_fit() {
        let service = Service::usual(BATTERED);
        let left = service.damage_left();
        assert_eq!((service.minutes(), service.penalty_s()), (13, 0.0));
        assert_eq!((left.engine, left.bent_suspension, left.dents), (0.0, [0.0; 4], BATTERED.dents));
        assert!(left.overall > 0.0 && left.overall < BATTERED.overall);
    }

    #[test]
    fn mending_everything_gives_a_whole_car_and_costs_the_minutes_over() {
        let mut service = Service::usual(BATTERED);
        service.order(Repair::Bodywork, true);
        assert_eq!((service.damage_left(), service.penalty_s()), (Damage::default(), 14.0));
    }
}

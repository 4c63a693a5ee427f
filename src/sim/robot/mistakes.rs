//! The errors that less skilled robots make.

use rand::RngExt;
use rand_pcg::Pcg64Mcg;
use serde::{Deserialize, Serialize};

use super::intent::Intent;
use super::traffic::Traffic;
use super::view::DriverView;
use crate::base::math::ramp;
use crate::base::time::ROBOT_PERIOD_S;

/// The rate for a robot of skill 0. Those at `FLAWLESS_SKILL` and above make none.
const MISTAKES_PER_MINUTE: f64 = 1.2;
const FLAWLESS_SKILL: f64 = 95.0;
/// A car close behind makes a mistake this many times likelier.
const PRESSURE: f64 = 2.0;
const CLOSE_M: f64 = 25.0;
/// Overdriving, it counts on this share of the car's real grip.
const OVERDRIVE: std::ops::Range<f64> = 1.0..1.1;
const OVERDRIVE_S: f64 = 2.5;
/// It overdrives only with no car this near ahead, or this near behind, and then in this share of its mistakes.
const CLEAR_AHEAD_M: f64 = 50.0;
const CLEAR_BEHIND_M: f64 = 2.0;
const OVERDRIVE_CHANCE: f64 = 0.6;
/// It hesitates for this long by itself, and for this long after overdriving.
const HESITATION_S: f64 = 0.8;
const FLUSTER_S: f64 = 1.6;
const HESITANT_THROTTLE: f64 = 0.35;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Mistake {
    /// Brakes too late, and runs wide.
    Overdrives { grip_share: f64 },
    /// Lifts, and is slow back on the throttle.
    Hesitates,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Mistakes {
    /// The mistake being made, and the time at which it ends.
    current: Option<(Mistake, f64)>,
}

impl Mistakes {
    pub fn apply(&mut self, view: &DriverView, traffic: &Traffic, random: &mut Pcg64Mcg, intent: &mut Intent) {
        let proneness = ramp(FLAWLESS_SKILL, 0.0, view.entry.character.skill);
        if proneness == 0.0 || view.entry.character.consistency == 1.0 {
            return;
        }
        let crowded =
            traffic.all().any(|other| other.gap_m < if other.ahead_m > 0.0 { CLEAR_AHEAD_M } else { CLEAR_BEHIND_M });
        let pressure = if traffic.behind().any(|other| other.gap_m < CLOSE_M) { PRESSURE } else { 1.0 };
        if self.current.is_none()
            && random.random_bool(proneness * pressure * MISTAKES_PER_MINUTE / 60.0 * ROBOT_PERIOD_S)
        {
            self.current = Some(match !crowded && random.random_bool(OVERDRIVE_CHANCE) {
                true => (Mistake::Overdrives { grip_share: random.random_range(OVERDRIVE) }, view.now_s + OVERDRIVE_S),
                false => (Mistake::Hesitates, view.now_s + HESITATION_S),
            });
        }
        self.current = match self.current {
            Some((Mistake::Overdrives { .. }, until_s)) if view.now_s > until_s || crowded => {
                Some((Mistake::Hesitates, view.now_s + FLUSTER_S))
            }
            current => current.filter(|(_, until_s)| view.now_s <= *until_s),
        };
        match self.current {
            Some((Mistake::Overdrives { grip_share }, _)) => intent.grip = view.car.condition.grip_share * grip_share,
            Some((Mistake::Hesitates, _)) => intent.most_throttle *= HESITANT_THROTTLE,
            None => {}
        }
    }
}

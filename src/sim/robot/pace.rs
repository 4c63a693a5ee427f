//! How hard a robot drives just now, from its skill, its form on this lap, and where its strengths lie.

use rand::RngExt;
use rand_pcg::Pcg64Mcg;
use serde::{Deserialize, Serialize};

use super::character::{Character, RAIN_WORTH};
use super::intent::Intent;
use super::plan::exit_effort;
use super::view::DriverView;
use crate::base::math::{GRAVITY_MPS2, lerp, ramp};

/// The most that one lap differs from another, as a share of its time, for a driver of no consistency.
const LAP_FORM: f64 = 0.03;
/// A full strength in tyre care is worth this share of a lap on worn-out tyres.
const WORN_TYRES_WORTH: f64 = 0.015;
/// On tyres that are wearing, it also holds back this much throttle while they slip, between these wears and slips.
const GENTLE_THROTTLE: f64 = 0.3;
const GENTLE_WEAR: [f64; 2] = [0.1, 0.3];
const GENTLE_SLIP: [f64; 2] = [0.6, 1.0];
/// The grip that a full strength adds under braking, and in the fastest corners. The slowest lose as much.
const BRAKING_GRIP: f64 = 0.03;
const FAST_CORNER_GRIP: f64 = 0.04;
/// Corners go from slow to fast between these shares of the car's top speed.
const FAST_CORNER_SPEEDS: [f64; 2] = [0.3, 0.6];
/// A driver this near the limit can have no strong points, and so has no weak ones.
const FLAWLESS_EFFORTS: [f64; 2] = [0.97, 1.0];
/// However hard it turns, it counts as using no more than this share of its grip.
const MOST_CORNERING_SHARE: f64 = 0.97;
/// The worst starter reacts in the first time and the best in the second, give or take the third.
const REACTION_S: [f64; 3] = [0.28, 0.12, 0.06];
/// A start lasts this long, and the worst starter bogs down to this throttle as it begins.
const START_S: f64 = 6.0;
const BOGGED_THROTTLE: f64 = 0.75;
/// The shares of its effort and throttle under a yellow flag.
const YELLOW_EFFORT: f64 = 0.88;
const YELLOW_THROTTLE: f64 = 0.7;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Pace {
    lap: u32,
    /// Added to this lap's time, as a share.
    lap_form: f64,
}

/// From the green light to the throttle. `luck` runs from 0 to 1.
pub(super) fn reaction_s(character: &Character, luck: f64) -> f64 {
    let [worst_s, best_s, luck_s] = REACTION_S;
    lerp(worst_s, best_s, ramp(-1.0, 1.0, character.strengths.starts)) + lerp(-luck_s, luck_s, luck)
}

impl Pace {
    /// What it would do with the road to itself.
    pub fn intent(&mut self, view: &DriverView, random: &mut Pcg64Mcg) -> Intent {
        let character = &view.entry.character;
        if std::mem::replace(&mut self.lap, view.car.progress.laps) != self.lap {
            let luck = random.random::<f64>() - random.random::<f64>();
            self.lap_form = LAP_FORM * (1.0 - character.consistency) * luck;
        }
        let wear = f64::from(view.car.condition.tyre_wear.into_iter().fold(0.0, f32::max));
        let talent = RAIN_WORTH * character.strengths.rain * view.weather.wetness
            + WORN_TYRES_WORTH * character.strengths.tyre_care * wear;
        let effort = view.plan.effort_for(character.slowdown() + self.lap_form - talent);
        let mut intent = Intent::on_line(view, effort);
        intent.push(strength_here(view, &intent) * ramp(FLAWLESS_EFFORTS[1], FLAWLESS_EFFORTS[0], effort), 1.0);
        intent.most_throttle *= gentle_throttle(view, wear);
        if view.is_race && view.now_s < START_S {
            let bogged = (-character.strengths.starts).max(0.0) * ramp(START_S / 2.0, 0.0, view.now_s);
            intent.most_throttle = lerp(1.0, BOGGED_THROTTLE, bogged);
        } else {
            wait_to_accelerate(view, &mut intent);
        }
        if view.car.progress.yellow_flag {
            intent.grip *= YELLOW_EFFORT;
            intent.most_throttle *= YELLOW_THROTTLE;
        }
        intent
    }
}

/// At the limit the tyres decide this, and below it the driver does.
fn wait_to_accelerate(view: &DriverView, intent: &mut Intent) {
    let turning = (view.car.motion.acceleration.y + view.section.cross_slope * GRAVITY_MPS2).abs();
    let cornering = (turning / (view.limits.lateral_mps2 * view.grip * intent.effort)).min(MOST_CORNERING_SHARE);
    let spare = (1.0 - cornering * cornering).sqrt() * exit_effort(intent.effort, cornering);
    let dared_mps2 = view.limits.traction_mps2 * view.grip * spare - view.limits.coast_mps2;
    let flawless = ramp(FLAWLESS_EFFORTS[0], FLAWLESS_EFFORTS[1], intent.effort);
    intent.limit_accel(lerp(dared_mps2.max(0.0), view.limits.accel_mps2 + GRAVITY_MPS2, flawless * flawless));
}

/// The share of grip that its strengths add in this part of a corner.
fn strength_here(view: &DriverView, intent: &Intent) -> f64 {
    let strengths = &view.entry.character.strengths;
    let [slow, fast] = FAST_CORNER_SPEEDS;
    let fastness = lerp(-1.0, 1.0, ramp(slow, fast, view.speed_mps / view.plan.envelope.top_speed_mps));
    let braking = BRAKING_GRIP * strengths.braking;
    let cornering = FAST_CORNER_GRIP * strengths.fast_corners * fastness;
    lerp(braking, cornering, intent.cornering_share(view))
}

fn gentle_throttle(view: &DriverView, wear: f64) -> f64 {
    let slip = f64::from(view.car.wheels.slip.into_iter().fold(0.0, f32::max));
    let care = view.entry.character.strengths.tyre_care.max(0.0) * ramp(GENTLE_WEAR[0], GENTLE_WEAR[1], wear);
    1.0 - GENTLE_THROTTLE * care * ramp(GENTLE_SLIP[0], GENTLE_SLIP[1], slip)
}

//! What hits and landings break, and what that does to the way that a car drives.

use glam::DVec2;

use super::CarModel;
use super::landing::Landing;
use crate::base::math::{lerp, ramp};
use crate::sim::situation::{CarSituation, Condition, Part, PartState, WHEELS};

/// Impacts slower than this only scuff the paint.
const HARMLESS_MPS: f64 = 3.0;
/// One impact this fast ends a car's race.
const WRECKING_MPS: f64 = 55.0;
/// Damage grows partly in step with an impact's speed, and by the rest with its square.
const HARM_IN_STEP: f64 = 0.35;
/// A flat landing slower than this does no harm, and one that is wholly askew counts as this many times faster.
const HARMLESS_LANDING_MPS: f64 = 7.0;
const ASKEW_LANDING: f64 = 3.0;
/// One landing this fast ends a car's race.
const WRECKING_LANDING_MPS: f64 = 40.0;
/// Bodywork looks this many times worse than the damage is.
const DENT_PER_DAMAGE: f32 = 3.0;
/// A hit reaches a wheel when it is this share of the way from the car's middle to its end, and to its side.
const CORNER_SHARE: f64 = 0.4;
/// The impacts that begin to hurt a wheel's suspension and the engine, and that do their worst at once.
const BENDING_MPS: [f64; 2] = [7.0, 28.0];
const ENGINE_MPS: [f64; 2] = [16.0, 45.0];

/// What full damage costs, whatever was hit.
const GRIP_LOSS: f64 = 0.1;
const DRAG_GAIN: f64 = 0.25;
/// What a wholly bent corner costs: its own grip, drag from the scrubbing tyre, and a pull to its side.
const BENT_GRIP_LOSS: f64 = 0.12;
const BENT_DRAG_GAIN: f64 = 0.1;
const PULL_MPS2: f64 = 1.5;
/// Above this speed the pull is felt alike, as it would otherwise grow past what keys can hold.
const FULL_PULL_MPS: f64 = 15.0;
/// A rear corner pulls by this share of a front one.
const REAR_PULL_SHARE: f64 = 0.5;
const ENGINE_POWER_LOSS: f64 = 0.4;

/// The effects of a car's damage.
pub(super) struct Impairment {
    pub grip_shares: [f64; WHEELS],
    pub power_share: f64,
    pub drag_share: f64,
    pub downforce_share: f64,
    /// Added to the front's share of the downforce.
    pub balance_shift: f64,
    /// A car corners only as well as its weaker axle, so this share of what downforce is left is of any use.
    pub useful_downforce_share: f64,
    /// Added to the steering angle.
    pub pull_rad: f64,
}

impl Impairment {
    const NONE: Self = Self {
        grip_shares: [1.0; WHEELS],
        power_share: 1.0,
        drag_share: 1.0,
        downforce_share: 1.0,
        balance_shift: 0.0,
        useful_downforce_share: 1.0,
        pull_rad: 0.0,
    };

    #[inline]
    pub fn of(car: &CarSituation, model: &CarModel) -> Self {
        let condition = &car.condition;
        if condition.damage == 0.0 {
            return Self::NONE;
        }
        let bends = condition.bent_suspension.map(f64::from);
        let [front_left, front_right, rear_left, rear_right] = bends;
        let leftward = front_left - front_right + REAR_PULL_SHARE * (rear_left - rear_right);
        let speed_squared = car.motion.velocity.length_squared().max(FULL_PULL_MPS * FULL_PULL_MPS);

        let front_wing = wing_share(condition.part(Part::Nose));
        let rear_wing = wing_share(condition.part(Part::Tail));
        let front_share = f64::from(model.aero_front_share);
        let downforce_share = lerp(rear_wing, front_wing, front_share);
        Self {
            grip_shares: bends.map(|bend| (1.0 - GRIP_LOSS * condition.damage) * (1.0 - BENT_GRIP_LOSS * bend)),
            power_share: 1.0 - ENGINE_POWER_LOSS * condition.engine_damage,
            drag_share: 1.0 + DRAG_GAIN * condition.damage + BENT_DRAG_GAIN * bends.iter().sum::<f64>(),
            downforce_share,
            balance_shift: front_share * (front_wing / downforce_share - 1.0),
            useful_downforce_share: front_wing.min(rear_wing) / downforce_share,
            pull_rad: leftward * PULL_MPS2 * model.spec.wheelbase_m / speed_squared,
        }
    }
}

/// What is left of an axle's downforce. The floor and the body make the part that can't be lost.
fn wing_share(state: PartState) -> f64 {
    match state {
        PartState::Whole => 1.0,
        PartState::Bent => 0.96,
        PartState::Hanging => 0.8,
        PartState::Gone => 0.55,
    }
}

fn harm(severity: f64) -> f64 {
    severity * lerp(HARM_IN_STEP, 1.0, severity)
}

/// How hard a landing is, as a share of the hardest that does no harm.
pub fn felt_landing_share(closing_mps: f64, askew: f64) -> f64 {
    closing_mps * lerp(1.0, ASKEW_LANDING, askew) / HARMLESS_LANDING_MPS
}

/// A hard or crooked landing dents the car all round, and strains every spring.
pub fn take_landing(condition: &mut Condition, landing: &Landing) {
    let felt_mps = felt_landing_share(landing.closing_mps, landing.askew) * HARMLESS_LANDING_MPS;
    let harm = harm(ramp(HARMLESS_LANDING_MPS, WRECKING_LANDING_MPS, felt_mps));
    let worsen = |before: f32| (before + harm as f32).min(1.0);
    condition.damage = (condition.damage + harm).min(1.0);
    condition.dents = condition.dents.map(worsen);
    condition.bent_suspension = condition.bent_suspension.map(worsen);
}

/// Dents the side of the car that faces `position`. A harder hit reaches the wheel there, and then the engine.
pub fn take_hit(car: &mut CarSituation, model: &CarModel, position: DVec2, closing_mps: f64) {
    let harm = harm(ramp(HARMLESS_MPS, WRECKING_MPS, closing_mps));
    let severity = |[from_mps, to_mps]: [f64; 2]| ramp(from_mps, to_mps, closing_mps);
    let local = car.motion.local(position - car.motion.position) / model.half_size_m;
    let is_rear = local.x < 0.0;
    let is_right = local.y < 0.0;
    let side = if local.x.abs() >= local.y.abs() { usize::from(is_rear) } else { 2 + usize::from(is_right) };

    let condition = &mut car.condition;
    condition.damage = (condition.damage + harm).min(1.0);
    condition.dents[side] = (condition.dents[side] + DENT_PER_DAMAGE * harm as f32).min(1.0);
    condition.engine_damage = (condition.engine_damage + severity(ENGINE_MPS)).min(1.0);
    if local.abs().min_element() > CORNER_SHARE {
        let bend = &mut condition.bent_suspension[2 * usize::from(is_rear) + usize::from(is_right)];
        *bend = (*bend + severity(BENDING_MPS) as f32).min(1.0);
    }
}

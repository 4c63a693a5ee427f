//! ABS, traction control and stability control. They only ever take energy away.

use glam::Vec3;
use wide::f32x4;

use super::body::Push;
use super::footing::Footing;
use super::lanes::{axles, sum};
use super::level::PhysicsLevel;
use super::model::CarModel;
use super::patches::Patches;
use crate::base::math::GRAVITY_MPS2;
use crate::sim::situation::CarSituation;

/// Where nothing limits it, a wheel's slip stops here: far past the peak, and still quick to recover.
pub(super) const FREE_SLIP: f32 = 12.0;
/// In standard physics an unaided wheel spins only this far, so it keeps some grip and a slide builds gradually.
const STANDARD_SPIN: Spin = Spin { least: 1.3, per_side_slip: 0.9 };
/// A launch may always spin it this fast.
const BURNOUT_MPS: f32 = 3.0;
/// What traction control allows the rear wheels while it holds a slide, and the share that it takes back at the limit.
const HELD_SPIN: Spin = Spin { least: 0.8, per_side_slip: 0.9 };
const HELD_SPIN_CUT: f32 = 0.85;
/// The rear tyres keep a reserve, so that the car stays straight.
const ABS: Allowance = Allowance { combined: [1.05, 0.62], least: [0.6, 0.14] };
const TRACTION_CONTROL: Allowance = Allowance { combined: [1.05, 0.92], least: [0.4, 0.2] };
/// On loose ground the shoulder of the curve gives nearly all the grip, for much less slip.
const LOOSE_ALLOWANCE_SHARE: f32 = 0.8;

const STABILITY_MIN_MPS: f32 = 4.0;
/// On a paved road it catches the tail between these shares of the rear tyres' peak slip.
const CATCH_PEAKS: [f32; 2] = [0.85, 1.7];
const CATCH_FORESIGHT_S: f32 = 0.03;
const CATCH_LOOSE: Leeway = Leeway { from: 0.17, to: 0.36, foresight_s: 0.2 };
const HOLD: Leeway = Leeway { from: 0.56, to: 0.8, foresight_s: 0.35 };
/// Standard physics resists a swing this wide even with no aids, which leaves time to catch it on keys.
const STANDARD_UNAIDED: Leeway = Leeway { from: 0.7, to: 1.5, foresight_s: 0.35 };
/// Stability control stands for braking the outer wheels. These are its yaw torque, as a share of the grip times the
/// axle's width, and the share of the grip that goes to slowing the car. Braking one real wheel won't do: once that
/// wheel is steered into the slide, its force turns the car further round.
const STABILITY_TORQUE: f32 = 0.25;
const STABILITY_DRAG: f32 = 0.12;
/// The torque fades as the car stops turning, below this rate.
const STABILITY_FADE_RPS: f32 = 0.15;

/// The slip that an aid allows the front tyres and the rear, in units of the peak.
struct Allowance {
    combined: [f64; 2],
    /// Lengthwise, however hard the tyre is cornering.
    least: [f64; 2],
}

impl Allowance {
    #[inline]
    fn lengthwise(&self, side_slip: f32x4, share: f32) -> f32x4 {
        let [combined, least] = [self.combined, self.least].map(|[front, rear]| axles(front, rear) * share);
        (combined * combined - side_slip * side_slip).fast_max(least * least).sqrt()
    }
}

/// Wheelspin that grows with the slide, so that the tyre goes on driving however sideways it is.
struct Spin {
    least: f32,
    per_side_slip: f32,
}

impl Spin {
    #[inline]
    fn lengthwise(&self, side_slip: f32x4) -> f32x4 {
        (side_slip.abs() * self.per_side_slip).fast_max(f32x4::splat(self.least))
    }
}

/// Stability control starts and is fully on at these sines of the tail's slide, as it will be a moment later.
struct Leeway {
    from: f32,
    to: f32,
    foresight_s: f32,
}

/// The lengthwise slip that the aids allow each tyre, in units of its peak.
pub(super) struct SlipLimits {
    pub braking: f32x4,
    pub driving: f32x4,
}

/// What the aids make of the car's motion.
pub(super) struct Aids {
    /// How hard stability control acts, from -1 to 1, positive when the car is spinning to the left.
    pub oversteer: f32,
    /// The same for the torque alone, some of which standard physics always gives.
    steadying: f32,
    holds_slides: bool,
    on_loose: bool,
}

impl Aids {
    #[inline(always)]
    pub fn watch(car: &CarSituation, model: &CarModel, footing: &Footing, speed_mps: f32) -> Self {
        let on_loose = car.wheels.is_on_loose();
        let holds_slides = model.holds_slides(car.assists, footing.wheels.road);
        let velocity = footing.attitude.velocity;
        let is_on = car.assists.stability_control;
        let acts = (is_on || model.level == PhysicsLevel::Standard) && !car.controls.handbrake;
        if !acts || speed_mps < STABILITY_MIN_MPS || velocity.x < 0.0 {
            return Self { oversteer: 0.0, steadying: 0.0, holds_slides, on_loose };
        }
        let leeway = match (holds_slides, on_loose) {
            _ if !is_on => STANDARD_UNAIDED,
            (true, _) => HOLD,
            (false, true) => CATCH_LOOSE,
            (false, false) => {
                let [from, to] = CATCH_PEAKS.map(|peaks| peaks * model.paved.peak_slip.rear as f32);
                Leeway { from, to, foresight_s: CATCH_FORESIGHT_S }
            }
        };
        let yaw_rate_rps = footing.attitude.spin_rps.z;
        let per_speed = 1.0 / speed_mps;
        let slide = (yaw_rate_rps * model.rear_axle_m as f32 - velocity.y) * per_speed;
        let path_mps2 = car.motion.acceleration.as_vec2() - footing.attitude.up.truncate() * GRAVITY_MPS2 as f32;
        let growth_rps = yaw_rate_rps - velocity.truncate().perp_dot(path_mps2) * per_speed * per_speed;
        let coming = slide + growth_rps * leeway.foresight_s;
        let excess = coming.abs() - leeway.from;
        let steadying = if excess > 0.0 { (excess / (leeway.to - leeway.from)).min(1.0).copysign(coming) } else { 0.0 };
        Self { oversteer: if is_on { steadying } else { 0.0 }, steadying, holds_slides, on_loose }
    }

    /// Each tyre may use what cornering leaves of its circle of grip.
    #[inline]
    pub fn slip_limits(&self, car: &CarSituation, level: PhysicsLevel, patches: &Patches) -> SlipLimits {
        let side_slip = patches.side_slip;
        let share = if self.on_loose { LOOSE_ALLOWANCE_SHARE } else { 1.0 };
        let free = f32x4::splat(FREE_SLIP);
        let driving = match (car.assists.traction_control, level) {
            (true, _) if self.holds_slides => {
                let held = HELD_SPIN.lengthwise(side_slip) * (1.0 - HELD_SPIN_CUT * self.oversteer.abs());
                TRACTION_CONTROL.lengthwise(side_slip, share) * axles(1.0, 0.0) + held * axles(0.0, 1.0)
            }
            (true, _) => TRACTION_CONTROL.lengthwise(side_slip, share),
            (false, PhysicsLevel::Standard) => {
                STANDARD_SPIN.lengthwise(side_slip).fast_max(f32x4::splat(BURNOUT_MPS) / patches.peak_spin_mps)
            }
            (false, PhysicsLevel::Detailed) => free,
        };
        SlipLimits { braking: if car.assists.abs { ABS.lengthwise(side_slip, share) } else { free }, driving }
    }

    /// The share of the throttle that stability control leaves. Front wheels that pull help to straighten the car.
    #[inline]
    pub fn throttle_share(&self, model: &CarModel) -> f64 {
        let rear_share = 2.0 * model.drive_share.as_array()[2];
        f64::from(1.0 - self.oversteer.abs() * rear_share * rear_share)
    }

    /// What stability control does to the body. It slows a spin, and can't start one the other way.
    #[inline]
    pub fn push(&self, model: &CarModel, footing: &Footing, patches: &Patches) -> Push {
        if self.steadying == 0.0 {
            return Push::default();
        }
        let grip_n = sum(patches.grip_n) as f32;
        let spinning =
            (footing.attitude.spin_rps.z * self.steadying.signum() * (1.0 / STABILITY_FADE_RPS)).clamp(0.0, 1.0);
        let acting_n = self.steadying * spinning * grip_n;
        Push {
            force_n: Vec3::X * (-STABILITY_DRAG * acting_n.abs()),
            torque_nm: Vec3::Z * (-STABILITY_TORQUE * acting_n * model.spec.axle_width_m as f32),
        }
    }
}

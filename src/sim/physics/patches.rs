//! The four contact patches: how each tyre slips over the road, and the force that comes of it.

use glam::DVec2;
use wide::f32x4;

use super::lanes::{axles, sum};
use super::tyre::{self, CRAWL_MPS, PEAK_SLIP_RATIO};
use super::{CarFactors, CarModel};
use crate::sim::situation::{CarSituation, WHEELS, Wheels};

/// Brakes and rolling drag fade out below this speed, so that they never push the car backwards.
const FRICTION_FADE_MPS: f32 = 0.25;
/// The front tyres' trail shrinks as they near their peak, so the wheel goes light before the front slides.
const ROLLING_TRAIL: f32 = 1.25;
const TRAIL_LOSS_PER_SLIP: f32 = 0.6;
const SLIDING_TRAIL: f32 = 0.3;
/// Brings the aligning torque to about 1 at its strongest.
const ALIGNING_SCALE: f32 = 0.4;

/// Slips are in units of their peak, and forces run along and across each wheel.
pub(super) struct Patches {
    /// Of the road under each wheel, along the wheel.
    pub rolling_mps: f32x4,
    /// The spin that gives peak grip.
    pub peak_spin_mps: f32x4,
    /// The sign of `rolling_mps`, faded near rest.
    pub direction: f32x4,
    pub side_slip: f32x4,
    pub grip_n: f32x4,
    pub long_n: f32x4,
    side_n: f32x4,
    slip: f32x4,
    load_n: f32x4,
    rolling_drag: f32x4,
    /// Of each wheel's steering angle.
    sin: f32x4,
    cos: f32x4,
}

impl Patches {
    /// `velocity` is in the car's frame.
    #[inline]
    pub fn under(car: &CarSituation, model: &CarModel, factors: &CarFactors, velocity: DVec2, load_n: f32x4) -> Self {
        let (surface_grip, rolling_drag) = surface_effects(car, model);
        let load_effect = tyre::load_effect(load_n * model.per_resting_load);
        let grip_n = load_n * f32x4::from_array(factors.friction) * surface_grip * load_effect;

        let (sin, cos) = small_sin_cos(car.wheels.steer_rad);
        let (sin, cos) = (axles(sin, 0.0), axles(cos, 1.0));
        let yaw_rate_rps = car.motion.yaw_rate_rps as f32;
        let ahead_mps = f32x4::splat(velocity.x as f32) - model.wheel_left_m * yaw_rate_rps;
        let left_mps = f32x4::splat(velocity.y as f32) + model.wheel_ahead_m * yaw_rate_rps;
        let rolling_mps = ahead_mps * cos + left_mps * sin;
        let reference_mps = rolling_mps.abs().fast_max(f32x4::splat(CRAWL_MPS));
        let per_reference = f32x4::ONE / reference_mps;

        let side_slip = (ahead_mps * sin - left_mps * cos) * per_reference * model.per_peak_slip;
        let long_slip = f32x4::from_array(car.wheels.spin_mps) * per_reference * (1.0 / PEAK_SLIP_RATIO);
        let slip = (side_slip * side_slip + long_slip * long_slip).sqrt();
        let per_slip_n = grip_n * tyre::force_per_slip(slip, tyre::slide_loss(factors.level));
        Self {
            rolling_mps,
            peak_spin_mps: reference_mps * PEAK_SLIP_RATIO,
            direction: (rolling_mps * (1.0 / FRICTION_FADE_MPS)).fast_max(-f32x4::ONE).fast_min(f32x4::ONE),
            side_slip,
            grip_n,
            long_n: long_slip * per_slip_n,
            side_n: side_slip * per_slip_n,
            slip,
            load_n,
            rolling_drag,
            sin,
            cos,
        }
    }

    /// The four tyres' force in the car's frame, and their torque about its centre of mass.
    #[inline]
    pub fn force_and_torque(&self, model: &CarModel) -> (DVec2, f64) {
        let along_n = self.long_n - self.direction * self.load_n * self.rolling_drag;
        let ahead_n = along_n * self.cos - self.side_n * self.sin;
        let left_n = along_n * self.sin + self.side_n * self.cos;
        (DVec2::new(sum(ahead_n), sum(left_n)), sum(left_n * model.wheel_ahead_m - ahead_n * model.wheel_left_m))
    }

    /// Writes what can be seen, heard and felt of the tyres.
    #[inline]
    pub fn report(&self, model: &CarModel, wheels: &mut Wheels) {
        wheels.load_n = self.load_n.to_array();
        wheels.grip_n = self.grip_n.to_array();
        wheels.slip = self.slip.to_array();
        let trail =
            (f32x4::splat(ROLLING_TRAIL) - self.slip * TRAIL_LOSS_PER_SLIP).fast_max(f32x4::splat(SLIDING_TRAIL));
        let [left, right, ..] = (self.side_n * trail * model.per_resting_load).to_array();
        wheels.aligning_torque = (left + right) * -ALIGNING_SCALE;
    }
}

/// Each tyre's share of its grip on asphalt, and its rolling drag.
#[inline]
fn surface_effects(car: &CarSituation, model: &CarModel) -> (f32x4, f32x4) {
    let surfaces = car.wheels.surface;
    if surfaces == [surfaces[0]; WHEELS] {
        return (f32x4::splat(model.grip_on(surfaces[0]) as f32), f32x4::splat(surfaces[0].rolling_drag() as f32));
    }
    (
        f32x4::from_array(surfaces.map(|it| model.grip_on(it) as f32)),
        f32x4::from_array(surfaces.map(|it| it.rolling_drag() as f32)),
    )
}

/// Taylor series, which are exact to a thousandth within the largest steering lock.
#[inline]
fn small_sin_cos(angle_rad: f64) -> (f64, f64) {
    let square = angle_rad * angle_rad;
    (angle_rad * (1.0 - square * (1.0 / 6.0 - square * (1.0 / 120.0))), 1.0 - square * (0.5 - square * (1.0 / 24.0)))
}

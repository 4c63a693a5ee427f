//! The body, with its six degrees of freedom: how forces move it and turn it.

use std::f64::consts::{PI, TAU};

use glam::{DVec2, Vec3};
use wide::f32x4;

use super::attitude::Attitude;
use super::lanes::{Vectors, sums};
use super::model::CarModel;
use crate::base::math::GRAVITY_MPS2;
use crate::base::time::TICK_S;
use crate::sim::situation::Motion;

/// A car never stands on its nose or tail, so it always has a heading.
const STEEPEST_PITCH_RAD: f64 = 1.3;
const FASTEST_SPIN_RPS: f32 = 12.0;
/// A parked body that moves more slowly than this has stopped.
const STILL_PER_S: f32 = 2e-5;

/// A force and a torque about the centre of mass, in the body's axes.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Push {
    pub force_n: Vec3,
    pub torque_nm: Vec3,
}

impl Push {
    #[inline]
    pub fn of(points_m: &Vectors, forces_n: &Vectors) -> Self {
        let [x, y, z, _] = sums([forces_n.x, forces_n.y, forces_n.z, f32x4::ZERO]);
        let [roll, pitch, yaw, _] = sums([
            points_m.y * forces_n.z - points_m.z * forces_n.y,
            points_m.z * forces_n.x - points_m.x * forces_n.z,
            points_m.x * forces_n.y - points_m.y * forces_n.x,
            f32x4::ZERO,
        ]);
        Self { force_n: Vec3::new(x, y, z), torque_nm: Vec3::new(roll, pitch, yaw) }
    }
}

impl std::ops::Add for Push {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self { force_n: self.force_n + other.force_n, torque_nm: self.torque_nm + other.torque_nm }
    }
}

/// In the body's axes.
pub(super) struct Acceleration {
    /// Without gravity's.
    pub felt_mps2: Vec3,
    pub spin_rps2: Vec3,
}

impl Acceleration {
    #[inline]
    pub fn of(push: &Push, model: &CarModel, mass_kg: f64, attitude: &Attitude) -> Self {
        // The wheels go along with the body, but rise and fall by themselves.
        let unsprung = model.springs.unsprung.as_ref();
        let sprung_kg = mass_kg - unsprung.map_or(0.0, |wheels| wheels.total_kg);
        let mut torque_nm = push.torque_nm;
        torque_nm.y += unsprung.map_or(0.0, |wheels| wheels.body_ahead_m * push.force_n.z);
        let per_kg = (DVec2::ONE / DVec2::new(mass_kg, sprung_kg)).as_vec2();
        let share_with_fuel = model.spec.mass_kg as f32 * per_kg.x;
        let gyroscopic_nm = attitude.spin_rps.cross(attitude.spin_rps * model.inertia_kg_m2);
        Self {
            felt_mps2: push.force_n * Vec3::new(per_kg.x, per_kg.x, per_kg.y),
            spin_rps2: torque_nm * (model.per_inertia * share_with_fuel) - gyroscopic_nm * model.per_inertia,
        }
    }

    #[inline]
    fn climb_mps2(&self, attitude: &Attitude) -> f64 {
        f64::from(self.felt_mps2.dot(attitude.up)) - GRAVITY_MPS2
    }

    #[inline]
    pub fn spin_after_rps(&self, attitude: &Attitude) -> Vec3 {
        let most = Vec3::splat(FASTEST_SPIN_RPS);
        (attitude.spin_rps + self.spin_rps2 * TICK_S as f32).max(-most).min(most)
    }
}

/// One tick, at the end of which it spins at `spin_rps`.
#[inline(always)]
pub(super) fn advance(motion: &mut Motion, model: &CarModel, attitude: &Attitude, gain: &Acceleration, spin_rps: Vec3) {
    let felt_mps2 = gain.felt_mps2;
    let level_mps2 = DVec2::new(f64::from(felt_mps2.dot(attitude.ahead)), f64::from(felt_mps2.dot(attitude.left)));
    motion.acceleration = felt_mps2.truncate().as_dvec2();
    motion.velocity += motion.forward.rotate(level_mps2) * TICK_S;
    motion.climb_mps += gain.climb_mps2(attitude) * TICK_S;
    let turn_rps = tilt(motion, attitude, spin_rps);

    // The body turns about its centre of mass, which is not its middle.
    let turn = motion.forward.perp() * (turn_rps * TICK_S);
    motion.position += motion.velocity * TICK_S - turn * model.mass_ahead_m;
    let forward = motion.forward + turn;
    // One Newton step brings it back to unit length.
    motion.forward = forward * (1.5 - 0.5 * forward.length_squared());
}

/// One tick of a parked car, which keeps its position and heading while it settles on its springs.
pub(super) fn advance_parked(motion: &mut Motion, attitude: &Attitude, gain: &Acceleration) {
    let stilled = |rate: f32| if rate.abs() < STILL_PER_S { 0.0 } else { rate };
    motion.acceleration = DVec2::ZERO;
    motion.velocity = DVec2::ZERO;
    motion.climb_mps = f64::from(stilled((motion.climb_mps + gain.climb_mps2(attitude) * TICK_S) as f32));
    tilt(motion, attitude, gain.spin_after_rps(attitude).with_z(0.0).map(stilled));
}

/// Raises, pitches and rolls the body. Returns how fast its heading turns.
#[inline]
fn tilt(motion: &mut Motion, attitude: &Attitude, spin_rps: Vec3) -> f64 {
    let Attitude { pitch, roll, .. } = attitude;
    let turn_rps = (spin_rps.y * roll.y + spin_rps.z * roll.x) * (1.0 / pitch.x);
    motion.roll_rate_rps = f64::from(spin_rps.x);
    motion.pitch_rate_rps = f64::from(-spin_rps.y);
    motion.yaw_rate_rps = f64::from(spin_rps.z);
    motion.z_m += motion.climb_mps * TICK_S;
    motion.roll_rad += f64::from(spin_rps.x - turn_rps * pitch.y) * TICK_S;
    motion.pitch_rad += f64::from(spin_rps.z * roll.y - spin_rps.y * roll.x) * TICK_S;
    if motion.roll_rad.abs() > PI {
        motion.roll_rad -= TAU.copysign(motion.roll_rad);
    }
    if motion.pitch_rad.abs() > STEEPEST_PITCH_RAD {
        motion.pitch_rad = STEEPEST_PITCH_RAD.copysign(motion.pitch_rad);
        motion.pitch_rate_rps = 0.0;
        motion.yaw_rate_rps = 0.0;
    }
    f64::from(turn_rps)
}

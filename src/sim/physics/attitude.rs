//! How the body is tilted and moving, worked out once for a tick.
//!
//! The level axes run along the car's heading, to its left and straight up. The body's axes are those, pitched and then
//! rolled. Angles serve because a car can roll right over, but never points straight up.

use glam::{Vec2, Vec3};
use wide::f32x4;

use super::lanes::Vectors;
use crate::sim::situation::Motion;

#[derive(Clone, Copy, Debug)]
pub(super) struct Attitude {
    /// The cosine and sine of each angle.
    pub pitch: Vec2,
    pub roll: Vec2,
    /// The level axes, in the body's.
    pub ahead: Vec3,
    pub left: Vec3,
    pub up: Vec3,
    /// Of the centre of mass, in the body's axes.
    pub velocity: Vec3,
    /// About the body's axes by the right-hand rule, so y is nose down.
    pub spin_rps: Vec3,
}

impl Attitude {
    #[inline]
    pub fn of(motion: &Motion) -> Self {
        let [pitch, roll] = cos_sin(motion.pitch_rad as f32, motion.roll_rad as f32);
        let ahead = Vec3::new(pitch.x, -roll.y * pitch.y, -roll.x * pitch.y);
        let left = Vec3::new(0.0, roll.x, -roll.y);
        let up = Vec3::new(pitch.y, roll.y * pitch.x, roll.x * pitch.x);
        let level = motion.local_velocity().as_vec2();
        let velocity = ahead * level.x + left * level.y + up * motion.climb_mps as f32;
        let spin_rps =
            Vec3::new(motion.roll_rate_rps as f32, -motion.pitch_rate_rps as f32, motion.yaw_rate_rps as f32);
        Self { pitch, roll, ahead, left, up, velocity, spin_rps }
    }

    /// Of points of the body, given from its centre of mass.
    #[inline]
    pub fn velocity_at(&self, points_m: &Vectors) -> Vectors {
        let spin = self.spin_rps;
        Vectors {
            x: (points_m.z * spin.y + self.velocity.x) - points_m.y * spin.z,
            y: (points_m.x * spin.z + self.velocity.y) - points_m.z * spin.x,
            z: (points_m.y * spin.x + self.velocity.z) - points_m.x * spin.y,
        }
    }
}

/// Of two angles, by Taylor series of the half angles: two lanes for the sines and two for the cosines.
/// The last terms are trimmed to stand for the rest, up to half a turn either way.
#[inline]
fn cos_sin(first_rad: f32, second_rad: f32) -> [Vec2; 2] {
    const SINE: [f32; 5] = [1.0, -1.0 / 6.0, 1.0 / 120.0, -1.0 / 5040.0, 1.0 / 371_000.0];
    const COSINE: [f32; 5] = [1.0, -0.5, 1.0 / 24.0, -1.0 / 720.0, 1.0 / 41_420.0];
    let term = |power: usize| f32x4::from_array([SINE[power], SINE[power], COSINE[power], COSINE[power]]);
    let angle_rad = f32x4::from_array([first_rad, second_rad, first_rad, second_rad]);
    let square = angle_rad * angle_rad * 0.25;
    let fourth = square * square;
    let series = (square * term(1) + term(0)) + fourth * ((square * term(3) + term(2)) + fourth * term(4));

    // Twice the sine of the half angle, times its sine or its cosine.
    let [first, second, ..] = (angle_rad * series).to_array();
    let half = series * f32x4::from_array([first_rad * 0.5, second_rad * 0.5, 1.0, 1.0]);
    let [first_fall, second_fall, first_sin, second_sin] =
        (f32x4::from_array([first, second, first, second]) * half).to_array();
    [Vec2::new(1.0 - first_fall, first_sin), Vec2::new(1.0 - second_fall, second_sin)]
}

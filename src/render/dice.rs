//! Chance for scenery and effects. The same key gives the same rolls, on any thread.

use glam::Vec3;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

#[derive(Clone, Debug)]
pub struct Dice(Pcg64Mcg);

impl Dice {
    pub fn new(key: &[i64]) -> Self {
        Self(Pcg64Mcg::seed_from_u64(xxhash_rust::xxh3::xxh3_64(bytemuck::cast_slice(key))))
    }

    /// From 0 up to 1.
    pub fn share(&mut self) -> f32 {
        self.0.random()
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.share()
    }

    pub fn chance(&mut self, odds: f32) -> bool {
        self.share() < odds
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.0.random_range(0..choices.len())]
    }

    /// Each part from -1 to 1.
    pub fn jitter(&mut self) -> Vec3 {
        Vec3::from_array([(); 3].map(|()| self.between(-1.0, 1.0)))
    }
}

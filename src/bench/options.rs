//! What the benchmark is asked to measure.

use std::time::Duration;

use super::Scene;
use crate::store::Quality;

#[derive(Clone, Debug)]
pub struct Options {
    pub scenes: Vec<Scene>,
    /// How many takes each mode gets of each scene. The modes take turns, and the median counts.
    pub rounds: usize,
    /// How long a take is measured for.
    pub take: Duration,
    pub size: (u32, u32),
    pub quality: Quality,
    /// As if the graphics card were infinitely fast, which leaves the game's own work.
    pub skips_drawing: bool,
}

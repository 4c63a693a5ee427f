//! An electric motor: the whine of its magnets and of its one pair of gears, which rise together with the speed.

use super::dsp::{BLOCK, Noise, Oscillator, glide};
use crate::audio::soundscape::EngineState;

/// Each tone's cycles in a turn of the rotor, and its strength when coasting and when pulling.
const TONES: [(f32, [f32; 2]); 4] =
    [(2.0, [0.05, 0.14]), (4.0, [0.07, 0.24]), (8.0, [0.03, 0.13]), (11.5, [0.05, 0.06])];
/// It is silent at a standstill, and in full voice from this share of its top speed.
const FULL_VOICE_REVS: f32 = 0.08;

pub(super) struct Motor {
    tones: [Oscillator; TONES.len()],
    noise: Noise,
    turns_per_s: f32,
    load: f32,
    level: f32,
    /// A steady tone would sound like a test signal.
    waver: f32,
}

impl Motor {
    pub fn new(state: &EngineState, seed: usize) -> Self {
        let mut noise = Noise::new(seed);
        let tones = TONES.map(|_| Oscillator { phase: noise.next().abs() });
        let turns_per_s = if state.rpm.is_finite() { state.rpm / 60.0 } else { 0.0 };
        Self { tones, noise, turns_per_s, load: 0.0, level: 0.0, waver: 0.0 }
    }

    pub fn render(&mut self, state: &EngineState, pitch: f32, out: &mut [f32; BLOCK]) {
        glide(&mut self.turns_per_s, state.rpm / 60.0 * pitch, 0.025);
        glide(&mut self.load, state.load, 0.05);
        glide(&mut self.waver, self.noise.next(), 0.03);
        let level = if state.running { (state.revs / FULL_VOICE_REVS).min(1.0) } else { 0.0 };
        glide(&mut self.level, level, 0.05);
        out.fill(0.0);
        for (oscillator, (cycles, [coasting, pulling])) in self.tones.iter_mut().zip(TONES) {
            let gain = self.level * (coasting + (pulling - coasting) * self.load) * (1.0 + 0.08 * cycles * self.waver);
            out.iter_mut().for_each(|sample| *sample += gain * oscillator.sine(self.turns_per_s * cycles));
        }
    }
}

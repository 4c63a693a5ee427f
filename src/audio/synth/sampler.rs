//! Plays an engine from its loops: the two nearest to its revs, on the throttle and off it, each at the right pitch.

use super::dsp::{BLOCK, RATE_HZ, glide};
use crate::audio::loops::Loop;
use crate::audio::soundscape::EngineState;
use crate::sim::car::MAX_SOUNDS;

/// Off the throttle, an engine with no loops for that plays the others at this gain.
const COASTING_GAIN: f32 = 0.6;

#[derive(Default)]
pub(super) struct Sampler {
    /// In each loop's samples.
    positions: [f64; MAX_SOUNDS],
    gains: [f32; MAX_SOUNDS],
    rpm: f32,
}

impl Sampler {
    /// Cars begin at different places in the loops by `seed`, or a field would sound as one.
    pub fn new(state: &EngineState, seed: usize) -> Self {
        let rpm = if state.rpm.is_finite() { state.rpm } else { 0.0 };
        Self { positions: [(seed * 7919) as f64; MAX_SOUNDS], rpm, ..Self::default() }
    }

    pub fn render(&mut self, loops: &[Loop], state: &EngineState, pitch: f32, out: &mut [f32; BLOCK]) {
        glide(&mut self.rpm, state.rpm, 0.025);
        let level = if state.running { 0.7 + 0.4 * state.revs } else { 0.0 };
        for ((index, sound), (position, gain)) in
            loops.iter().enumerate().zip(self.positions.iter_mut().zip(&mut self.gains))
        {
            glide(gain, level * share(loops, index, self.rpm, state.load), 0.02);
            let step = f64::from((self.rpm * pitch / sound.rpm * sound.rate_hz / RATE_HZ).max(0.0));
            let length = sound.samples.len();
            for sample in out.iter_mut().filter(|_| *gain > 1e-3) {
                *position = (*position + step) % length as f64;
                let [from, to] = [0, 1].map(|next| sound.samples[(*position as usize + next) % length]);
                *sample += *gain * (from + (to - from) * position.fract() as f32);
            }
        }
    }
}

/// Of equal power, whichever loops share the sound.
fn share(loops: &[Loop], index: usize, rpm: f32, load: f32) -> f32 {
    let own = &loops[index];
    let is_alike = |other: &&Loop| other.is_coasting == own.is_coasting;
    let fade =
        |other: Option<&Loop>| other.map_or(1.0, |other| ((rpm - other.rpm) / (own.rpm - other.rpm)).clamp(0.0, 1.0));
    let by_revs = if rpm < own.rpm {
        fade(loops[..index].iter().rfind(is_alike))
    } else {
        fade(loops[index + 1..].iter().find(is_alike))
    };
    let by_load = match (loops.iter().all(|other| is_alike(&other)), own.is_coasting) {
        (true, _) => COASTING_GAIN + (1.0 - COASTING_GAIN) * load,
        (false, true) => (1.0 - load).max(0.0).sqrt() * COASTING_GAIN,
        (false, false) => load.max(0.0).sqrt(),
    };
    by_revs.sqrt() * by_load
}

//! The parts that the voices are built from.

use std::f32::consts::{PI, TAU};

use crate::platform::SAMPLE_RATE_HZ;

pub(super) const RATE_HZ: f32 = SAMPLE_RATE_HZ as f32;
/// Voices take new values once in this many frames, which is 1.3 ms.
pub(super) const BLOCK: usize = 64;
pub(super) const BLOCK_S: f32 = BLOCK as f32 / RATE_HZ;
/// Added to whatever decays, because subnormal floats are very slow.
const FLOOR: f32 = 1e-18;

pub(super) type Block = [[f32; 2]; BLOCK];

/// Moves `value` one block's way towards `target`, closing most of the gap in `time_s`.
pub(super) fn glide(value: &mut f32, target: f32, time_s: f32) {
    // A value that isn't finite would stay in the filters for ever.
    if target.is_finite() {
        *value += (target - *value) * (BLOCK_S / time_s).min(1.0) + FLOOR;
    }
}

/// The factor for each sample that takes a sound down to 1/e in `time_s`.
pub(super) fn decay(time_s: f32) -> f32 {
    (-1.0 / (time_s * RATE_HZ)).exp()
}

/// Close to `tanh`.
pub(super) fn saturate(value: f32) -> f32 {
    let value = value.clamp(-3.0, 3.0);
    value * (27.0 + value * value) / (27.0 + 9.0 * value * value)
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Noise(u32);

impl Noise {
    pub(super) fn new(seed: usize) -> Self {
        Self((seed as u32).wrapping_add(1).wrapping_mul(0x9e37_79b9) | 1)
    }

    /// From -1 to 1, by xorshift.
    pub(super) fn next(&mut self) -> f32 {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 17;
        self.0 ^= self.0 << 5;
        self.0 as i32 as f32 / i32::MAX as f32
    }

    pub(super) fn chance(&mut self, probability: f32) -> bool {
        self.next().abs() < probability
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct LowPass {
    share: f32,
    value: f32,
}

impl LowPass {
    pub(super) fn new(cutoff_hz: f32) -> Self {
        let mut filter = Self::default();
        filter.tune(cutoff_hz);
        filter
    }

    pub(super) fn tune(&mut self, cutoff_hz: f32) {
        self.share = 1.0 - (-TAU * cutoff_hz / RATE_HZ).exp();
    }

    pub(super) fn pass(&mut self, input: f32) -> f32 {
        self.value += (input - self.value) * self.share + FLOOR;
        self.value
    }

    /// The high-pass: what the filter would take away.
    pub(super) fn reject(&mut self, input: f32) -> f32 {
        input - self.pass(input)
    }
}

/// A band-pass with a gain of 1 at its centre. It is a state-variable filter, so it can be retuned as it rings.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Resonator {
    tangent: f32,
    damping: f32,
    scale: f32,
    state: [f32; 2],
}

impl Resonator {
    pub(super) fn new(centre_hz: f32, quality: f32) -> Self {
        let mut filter = Self { damping: quality.recip(), ..Self::default() };
        filter.tune(centre_hz);
        filter
    }

    pub(super) fn tune(&mut self, centre_hz: f32) {
        self.tangent = (PI * (centre_hz / RATE_HZ).clamp(0.0, 0.45)).tan();
        self.scale = (1.0 + self.tangent * (self.tangent + self.damping)).recip();
    }

    pub(super) fn pass(&mut self, input: f32) -> f32 {
        let band = (self.state[0] + self.tangent * (input + FLOOR - self.state[1])) * self.scale;
        self.state = [2.0 * band - self.state[0] + FLOOR, self.state[1] + 2.0 * self.tangent * band];
        band * self.damping
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Oscillator {
    /// In turns.
    pub(super) phase: f32,
}

impl Oscillator {
    /// Says whether a new cycle has begun.
    pub(super) fn advance(&mut self, frequency_hz: f32) -> bool {
        self.phase += (frequency_hz / RATE_HZ).clamp(0.0, 0.5);
        let wrapped = self.phase >= 1.0;
        self.phase -= f32::from(u8::from(wrapped));
        wrapped
    }

    /// A sine to within 0.1%, from two parabolas.
    pub(super) fn sine(&mut self, frequency_hz: f32) -> f32 {
        self.advance(frequency_hz);
        let across = 1.0 - 2.0 * self.phase;
        let parabola = 4.0 * across * (1.0 - across.abs());
        parabola * (0.775 + 0.225 * parabola.abs())
    }
}

#[derive(Clone, Debug)]
pub(super) struct Delay<const LONGEST: usize> {
    samples: [f32; LONGEST],
    length: usize,
    next: usize,
}

impl<const LONGEST: usize> Delay<LONGEST> {
    pub(super) fn new(time_s: f32) -> Self {
        Self { samples: [0.0; LONGEST], length: ((time_s * RATE_HZ) as usize).clamp(1, LONGEST), next: 0 }
    }

    pub(super) fn oldest(&self) -> f32 {
        self.samples[self.next]
    }

    pub(super) fn push(&mut self, sample: f32) {
        self.samples[self.next] = sample;
        self.next = if self.next + 1 == self.length { 0 } else { self.next + 1 };
    }
}

//! What a turbo diesel adds to its exhaust: the knock of each firing, and the whistle and sigh of the turbo.

use super::dsp::{Noise, Oscillator, Resonator, decay, glide};

const SPOOL_S: f32 = 0.55;
/// With no boost and with all of it.
const WHISTLE_HZ: [f32; 2] = [1300.0, 4300.0];
const KNOCK_S: f32 = 0.0025;

pub(super) struct Turbo {
    noise: Noise,
    /// From 0 to 1.
    boost: f32,
    /// The boost that the engine no longer takes, which escapes.
    vented: f32,
    whistle: Oscillator,
    whistle_hz: f32,
    rush: Resonator,
    knock: f32,
    knock_decay: f32,
    block: Resonator,
}

impl Turbo {
    pub fn new(seed: usize) -> Self {
        Self {
            noise: Noise::new(seed + 77),
            boost: 0.0,
            vented: 0.0,
            whistle: Oscillator::default(),
            whistle_hz: WHISTLE_HZ[0],
            rush: Resonator::new(3400.0, 1.2),
            knock: 0.0,
            knock_decay: decay(KNOCK_S),
            block: Resonator::new(1450.0, 2.0),
        }
    }

    /// Once a block.
    pub fn follow(&mut self, load: f32, revs: f32, pitch: f32) {
        glide(&mut self.boost, load * (0.35 + 0.65 * revs), SPOOL_S);
        glide(&mut self.vented, (self.boost - load).max(0.0), 0.03);
        self.whistle_hz = pitch * (WHISTLE_HZ[0] + (WHISTLE_HZ[1] - WHISTLE_HZ[0]) * self.boost);
        if self.knock < 1e-4 {
            self.knock = 0.0;
        }
    }

    pub fn knock(&mut self, strength: f32) {
        self.knock = strength;
    }

    pub fn next(&mut self) -> f32 {
        let hiss = self.noise.next();
        self.knock *= self.knock_decay;
        let whistle = 0.06 * self.boost * self.whistle.sine(self.whistle_hz);
        let rush = (0.12 * self.boost + 0.7 * self.vented) * self.rush.pass(hiss);
        whistle + rush + 1.6 * self.block.pass(self.knock * hiss)
    }
}

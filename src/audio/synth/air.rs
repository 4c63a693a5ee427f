//! Wind and rain. Each ear has its own noise, so that they surround the listener.

use super::dsp::{Block, LowPass, Noise, RATE_HZ, Resonator, glide};
use crate::audio::soundscape::Air;

const DROPS_PER_S: f32 = 160.0;
const GLIDE_S: f32 = 0.08;
const GUST_S: f32 = 0.35;

struct Ear {
    noise: Noise,
    gust: f32,
    rush: Resonator,
    buffet: LowPass,
    drops: Resonator,
    drizzle: Resonator,
}

pub(super) struct AirVoice {
    now: Air,
    volume: f32,
    ears: [Ear; 2],
}

impl AirVoice {
    pub(super) fn new() -> Self {
        let ears = [101, 202].map(|seed| Ear {
            noise: Noise::new(seed),
            gust: 0.0,
            rush: Resonator::new(500.0, 0.8),
            buffet: LowPass::new(90.0),
            drops: Resonator::new(3000.0, 9.0),
            drizzle: Resonator::new(5200.0, 0.5),
        });
        Self { now: Air::default(), volume: 0.0, ears }
    }

    pub(super) fn add_to(&mut self, air: Air, volume: f32, block: &mut Block) {
        glide(&mut self.now.wind, air.wind, GLIDE_S);
        glide(&mut self.now.rain, air.rain, GLIDE_S);
        glide(&mut self.volume, volume, GLIDE_S);
        let Air { wind, rain } = self.now;
        for (side, ear) in self.ears.iter_mut().enumerate() {
            glide(&mut ear.gust, 10.0 * ear.noise.next(), GUST_S);
            ear.rush.tune((300.0 + 900.0 * wind) * (1.0 + 0.3 * ear.gust));
            ear.drops.tune(3200.0 + 1800.0 * ear.noise.next());
            let wind_gain = 0.9 * wind * wind.sqrt() * (1.0 + 0.6 * ear.gust);
            for frame in block.iter_mut() {
                let noise = ear.noise.next();
                let drop = if ear.noise.chance(DROPS_PER_S * rain / RATE_HZ) { 14.0 * noise } else { 0.0 };
                let raining = rain * (0.16 * ear.drizzle.pass(noise) + ear.drops.pass(drop));
                frame[side] +=
                    self.volume * (wind_gain * (ear.rush.pass(noise) + 1.5 * ear.buffet.pass(noise)) + raining);
            }
        }
    }
}

//! What tyres make of the ground: squeal, roar, the drumming of kerbs, gravel, grass and spray.
//! The grinding of a floor or a roof is here too.

use super::dsp::{BLOCK, LowPass, Noise, Oscillator, RATE_HZ, Resonator, glide, saturate};
use crate::audio::soundscape::TyreState;

/// The front and rear tyres, which squeal at different pitches.
const SQUEAL_HZ: [f32; 2] = [880.0, 1130.0];
const KERB_RIDGE_M: f32 = 0.45;
const STONES_PER_M: f32 = 22.0;
const FULL_ROAR_MPS: f32 = 70.0;
const GLIDE_S: f32 = 0.03;

pub(super) struct Tyres {
    now: TyreState,
    noise: Noise,
    squeals: [Oscillator; 2],
    /// Stick and slip is never steady, in pitch or in strength.
    wobbles: [f32; 2],
    flutter: f32,
    scrub: Resonator,
    ridges: Oscillator,
    drum: [Resonator; 2],
    stones: Resonator,
    rumble: Resonator,
    roar: Resonator,
    hiss: Resonator,
    swish: LowPass,
    metal: [Resonator; 2],
}

impl Tyres {
    pub(super) fn new(seed: usize) -> Self {
        Self {
            now: TyreState::default(),
            noise: Noise::new(!seed),
            squeals: Default::default(),
            wobbles: [0.0; 2],
            flutter: 0.0,
            scrub: Resonator::new(1500.0, 1.6),
            ridges: Oscillator::default(),
            drum: [Resonator::new(105.0, 2.5), Resonator::new(340.0, 3.0)],
            stones: Resonator::new(2400.0, 2.2),
            rumble: Resonator::new(110.0, 1.0),
            roar: Resonator::new(700.0, 0.8),
            hiss: Resonator::new(4200.0, 0.7),
            swish: LowPass::new(1300.0),
            metal: [Resonator::new(640.0, 3.0), Resonator::new(2900.0, 6.0)],
        }
    }

    pub(super) fn render(&mut self, state: &TyreState, pitch: f32, out: &mut [f32; BLOCK]) {
        self.follow(state);
        let TyreState { speed_mps, rolling, squeal, slide, kerb, gravel, grass, spray, grinding } = self.now;
        // A tyre's note rises as it nears its peak, and falls as it slides.
        let note = pitch * (0.9 + 0.14 * squeal - 0.2 * slide);
        let squeal_hz = [0, 1].map(|axle| SQUEAL_HZ[axle] * note * (1.0 + self.wobbles[axle] * (0.1 + 0.12 * slide)));
        let squeal_gain = 0.36 * squeal * (1.0 + 1.6 * self.flutter);
        let roar_gain = 0.22 * rolling * (speed_mps / FULL_ROAR_MPS).min(1.0);
        let stone_chance = STONES_PER_M * speed_mps.min(40.0) * gravel / RATE_HZ;
        let kerb_gain = kerb.sqrt();
        let gravel_gain = gravel.sqrt();
        let grind_gain = 2.4 * grinding * (1.0 + 2.5 * self.flutter);
        let grass_gain = grass.sqrt();
        for sample in out {
            let noise = self.noise.next();
            let [front, rear] = [0, 1].map(|axle| self.squeals[axle].sine(squeal_hz[axle]));
            let tones = saturate(1.3 * front + 0.35 * front * front + 0.7 * rear) - 0.08;
            let squealing = tones * (1.0 - 0.35 * slide) + self.scrub.pass(noise) * (0.8 + 2.6 * slide);

            let ridge = if self.ridges.advance(speed_mps * pitch / KERB_RIDGE_M) { 95.0 + 25.0 * noise } else { 0.0 };
            let drumming = self.drum[0].pass(ridge) + 0.4 * self.drum[1].pass(ridge);

            let stone = if self.noise.chance(stone_chance) { 9.0 * noise * noise * noise } else { 0.0 };
            let rumble = self.rumble.pass(noise);
            let loose = gravel_gain * (self.stones.pass(stone + 0.25 * noise) + 3.5 * rumble)
                + grass_gain * (0.6 * self.swish.pass(noise) + 3.5 * rumble);

            let roaring = roar_gain * self.roar.pass(noise) + 0.25 * spray * self.hiss.pass(noise);
            let scraping = grind_gain * (self.metal[0].pass(noise) + self.metal[1].pass(noise));
            *sample = squeal_gain * squealing + kerb_gain * drumming + loose + roaring + scraping;
        }
    }

    fn follow(&mut self, state: &TyreState) {
        let TyreState { speed_mps, rolling, squeal, slide, kerb, gravel, grass, spray, grinding } = &mut self.now;
        let targets = [state.speed_mps, state.squeal, state.slide, state.kerb, state.gravel, state.grass, state.spray];
        for (value, target) in [speed_mps, squeal, slide, kerb, gravel, grass, spray].into_iter().zip(targets) {
            glide(value, target, GLIDE_S);
        }
        glide(rolling, state.rolling, GLIDE_S);
        glide(grinding, state.grinding, GLIDE_S);
        for wobble in &mut self.wobbles {
            glide(wobble, self.noise.next(), 0.02);
        }
        glide(&mut self.flutter, self.noise.next(), 0.015);
        self.stones.tune(2600.0 + 1400.0 * self.noise.next());
    }
}

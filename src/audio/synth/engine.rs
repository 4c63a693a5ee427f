//! A piston engine, from its firing pulses.
//!
//! Each cylinder sends a pulse down its own header into the pipe of its bank, where it rings. No two headers
//! are alike, which fills in the tones between the firing harmonics and gives each layout its own beat. Load
//! makes the pulses harder and adds the rasp of the gas; lifting off lets unburnt fuel pop in the pipes.

use super::dsp::{BLOCK, BLOCK_S, Delay, LowPass, Noise, Oscillator, RATE_HZ, Resonator, decay, glide, saturate};
use super::turbo::Turbo;
use crate::audio::soundscape::{EngineKind, EngineState};

const MAX_CYLINDERS: usize = 16;
const HOT_GAS_SOUND_MPS: f32 = 480.0;
/// The share of a wave that comes back, inverted, from a pipe's open end.
const REFLECTION: f32 = 0.5;
const REFLECTION_HZ: f32 = 1800.0;
/// Pulses wait in a ring for as long as their headers take.
const HEADER_SAMPLES: usize = 256;
const HUNT_S: f32 = 0.4;
const LIMITER_HZ: f32 = 13.0;
/// The pipes crackle for this long after the throttle shuts.
const OVERRUN_S: f32 = 1.3;
const POPS_PER_S: f32 = 16.0;
const MISFIRE_CHANCE: f32 = 0.55;
const POP_S: f32 = 0.009;
/// Straight-cut gears sing at this many hertz for each metre a second.
const WHINE_HZ_PER_MPS: f32 = 41.0;

/// What sets one kind of engine apart.
struct Layout {
    /// A bit for each firing: the bank that it belongs to.
    banks: u16,
    /// The most by which the headers differ in length, and the cylinders in strength.
    header_spread_m: f32,
    unevenness: f32,
    pipes_m: [f32; 2],
    /// The silencer's boom, and the bark of the tail pipe.
    formants_hz: [f32; 2],
    rasp: f32,
}

impl Layout {
    const ALTERNATE: u16 = 0xaaaa;
    /// A cross-plane crank fires twice running on each bank, which is the burble of a V8.
    const CROSS_PLANE: u16 = 0b1011_0010;

    fn of(kind: EngineKind, cylinders: usize) -> Self {
        let (banks, header_spread_m, unevenness, pipes_m, formants_hz, rasp) = match cylinders {
            // A short expansion chamber, which rings like a tin.
            _ if kind == EngineKind::TwoStroke => (0, 0.05, 0.05, [0.55, 0.55], [950.0, 3100.0], 1.3),
            // Two tall stacks.
            _ if kind == EngineKind::TurboDiesel => (Self::ALTERNATE, 0.7, 0.3, [2.3, 2.5], [85.0, 310.0], 0.5),
            ..=3 => (0, 0.3, 0.2, [0.9, 0.9], [170.0, 820.0], 0.9),
            4 => (0, 0.3, 0.2, [1.5, 1.5], [210.0, 1150.0], 1.0),
            5 => (0, 0.55, 0.36, [1.9, 1.9], [180.0, 900.0], 0.8),
            6 | 7 => (Self::ALTERNATE, 0.2, 0.14, [1.7, 2.05], [240.0, 760.0], 0.65),
            8 | 9 => (Self::CROSS_PLANE, 0.26, 0.22, [1.55, 2.1], [135.0, 620.0], 0.7),
            _ => (Self::ALTERNATE, 0.08, 0.12, [0.72, 0.83], [520.0, 2100.0], 0.45),
        };
        Self { banks, header_spread_m, unevenness, pipes_m, formants_hz, rasp }
    }
}

#[derive(Clone, Copy, Default)]
struct Cylinder {
    bank: usize,
    strength: f32,
    header_samples: f32,
}

struct Bank {
    arriving: [f32; HEADER_SAMPLES],
    /// Two in a row turn an impulse into the quick rise and slow fall of a valve opening.
    valve: [LowPass; 2],
    pipe: Delay<512>,
    open_end: LowPass,
}

impl Bank {
    fn new(length_m: f32) -> Self {
        let pipe = Delay::new(2.0 * length_m / HOT_GAS_SOUND_MPS);
        Self { arriving: [0.0; HEADER_SAMPLES], valve: Default::default(), pipe, open_end: LowPass::new(REFLECTION_HZ) }
    }

    /// Spreads the pulse over three samples, as a spline. Snapping it to one would make high revs gritty.
    fn schedule(&mut self, at: f32, size: f32) {
        let whole = at as usize;
        let part = at.fract();
        let shares = [0.5 * (1.0 - part) * (1.0 - part), 0.5 + part * (1.0 - part), 0.5 * part * part];
        for (step, share) in shares.into_iter().enumerate() {
            self.arriving[(whole + step) % HEADER_SAMPLES] += size * share;
        }
    }

    fn pulse(&mut self, now: usize) -> f32 {
        self.valve.iter_mut().fold(std::mem::take(&mut self.arriving[now]), |wave, filter| filter.pass(wave))
    }

    fn ring(&mut self, input: f32) -> f32 {
        let wave = input - REFLECTION * self.open_end.pass(self.pipe.oldest());
        self.pipe.push(wave);
        wave
    }
}

pub(super) struct Engine {
    kind: EngineKind,
    cylinders: [Cylinder; MAX_CYLINDERS],
    count: usize,
    next: usize,
    firing: Oscillator,
    now: usize,
    banks: [Bank; 2],
    formants: [Resonator; 2],
    gas: Resonator,
    rasp: f32,
    offset: [LowPass; 2],
    whine: Oscillator,
    turbo: Option<Turbo>,
    noise: Noise,
    firing_hz: f32,
    speed_mps: f32,
    revs: f32,
    load: f32,
    level: f32,
    limiter_turns: f32,
    /// An idling engine's revs wander. Without that, a grid of engines at the same revs would be one buzz.
    hunt: f32,
    /// From 1 on full throttle, down to 0 when the pipes have nothing left to burn.
    unburnt: f32,
    pop: f32,
}

impl Engine {
    /// Engines of one layout differ a little by `seed`, so that a field of them is a chorus.
    pub(super) fn new(state: &EngineState, seed: usize) -> Self {
        let count = usize::from(state.cylinders).clamp(1, MAX_CYLINDERS);
        let layout = Layout::of(state.kind, count);
        let mut noise = Noise::new(seed);
        let size = 1.0 + 0.08 * noise.next();
        let cylinders = std::array::from_fn(|index| {
            // Steps of the golden ratio spread the cylinders evenly, and with no pattern.
            let [along, stronger] = [0.618, 0.414].map(|step: f32| (index as f32 * step).fract());
            Cylinder {
                bank: usize::from(layout.banks >> index & 1),
                strength: 1.0 + layout.unevenness * (2.0 * stronger - 1.0),
                header_samples: along * layout.header_spread_m * RATE_HZ / HOT_GAS_SOUND_MPS,
            }
        });
        Self {
            kind: state.kind,
            cylinders,
            count,
            next: seed % count,
            firing: Oscillator { phase: noise.next().abs() },
            now: 0,
            banks: layout.pipes_m.map(|length_m| Bank::new(length_m * size)),
            formants: layout.formants_hz.map(|centre_hz| Resonator::new(centre_hz / size, 2.0)),
            gas: Resonator::new(2000.0, 0.7),
            rasp: layout.rasp,
            offset: [LowPass::new(28.0); 2],
            whine: Oscillator::default(),
            turbo: (state.kind == EngineKind::TurboDiesel).then(|| Turbo::new(seed)),
            noise,
            firing_hz: firing_hz(state.kind, state.rpm, count),
            speed_mps: 0.0,
            revs: 0.0,
            load: 0.0,
            level: 0.0,
            limiter_turns: 0.0,
            hunt: 0.0,
            unburnt: 0.0,
            pop: 0.0,
        }
    }

    pub(super) fn render(&mut self, state: &EngineState, pitch: f32, speed_mps: f32, out: &mut [f32; BLOCK]) {
        let sparking = self.follow(state, pitch);
        glide(&mut self.speed_mps, speed_mps, 0.025);
        let rasp = self.rasp * (0.25 + 0.6 * self.load);
        let drive = 0.55 + 0.3 * self.load;
        let whine = 0.022 * (self.speed_mps / 40.0).min(1.0);
        let pop_decay = decay(POP_S);
        self.turbo.iter_mut().for_each(|turbo| turbo.follow(self.load, self.revs, pitch));
        for sample in out {
            if self.firing.advance(self.firing_hz) {
                self.fire(sparking);
            }
            let hiss = self.noise.next();
            let gas = self.gas.pass(hiss) * rasp;
            let now = self.now;
            let bang = self.pop * (0.6 + hiss);
            let pipes = self.banks.each_mut().map(|bank| {
                let pulse = bank.pulse(now);
                bank.ring(pulse * (1.0 + gas) + bang)
            });
            // The further bank is fainter, or the two would add up to an even beat.
            let exhaust = self.offset[0].reject(pipes[0] + 0.55 * pipes[1]);
            let body = 0.6 * exhaust + 0.9 * self.formants[0].pass(exhaust) + 0.8 * self.formants[1].pass(exhaust);
            let gears = whine * self.whine.sine(self.speed_mps * pitch * WHINE_HZ_PER_MPS);
            let turbo = self.turbo.as_mut().map_or(0.0, Turbo::next);
            *sample = (self.offset[1].reject(saturate(body * drive)) + gears + turbo + 0.1 * bang) * self.level;
            self.pop *= pop_decay;
            self.now = (now + 1) % HEADER_SAMPLES;
        }
    }

    /// Takes this block's values, and says whether the plugs spark in it.
    fn follow(&mut self, state: &EngineState, pitch: f32) -> bool {
        self.limiter_turns = if state.on_limiter { (self.limiter_turns + LIMITER_HZ * BLOCK_S).fract() } else { 0.0 };
        // A diesel has no sparks to cut, and a two-stroke just runs out of breath.
        let cut = self.kind == EngineKind::FourStroke && self.limiter_turns > 0.55;
        glide(&mut self.hunt, self.noise.next(), HUNT_S);
        let idling = (1.0 - self.load) * (1.0 - self.revs).powi(4);
        let wanted_hz = firing_hz(self.kind, state.rpm * pitch * (1.0 + self.hunt * idling), self.count)
            * if cut { 0.965 } else { 1.0 };
        glide(&mut self.firing_hz, wanted_hz, 0.025);
        glide(&mut self.revs, state.revs, 0.025);
        glide(&mut self.load, state.load, 0.02);
        let level = (0.5 + 0.25 * self.revs) * (0.85 + 0.15 * self.load);
        glide(&mut self.level, if state.running { level } else { 0.0 }, 0.05);

        let valve_hz = (260.0 + self.firing_hz * (0.9 + 2.2 * self.load) + 500.0 * self.load).min(5000.0);
        self.banks.iter_mut().for_each(|bank| bank.valve.iter_mut().for_each(|filter| filter.tune(valve_hz)));
        self.gas.tune(1100.0 + 2000.0 * self.revs);
        self.crackle(state);
        !cut
    }

    fn crackle(&mut self, state: &EngineState) {
        self.unburnt = (self.unburnt - BLOCK_S / OVERRUN_S).max(self.load * self.revs).max(0.0);
        let overrun = self.kind != EngineKind::TurboDiesel && state.load < 0.05 && self.revs > 0.3;
        if overrun && self.noise.chance(POPS_PER_S * BLOCK_S * self.unburnt) {
            self.pop = 1.5 + 4.0 * self.noise.next().abs();
        } else if self.pop < 1e-4 {
            self.pop = 0.0;
        }
    }

    fn fire(&mut self, sparking: bool) {
        let cylinder = self.cylinders[self.next];
        self.next = (self.next + 1) % self.count;
        let period = RATE_HZ / self.firing_hz.max(1.0);
        // Burning is least steady at idle.
        let unsteadiness = 0.07 + 0.18 * (1.0 - self.load) * (1.0 - self.revs);
        let burn = if sparking { (0.5 + 0.5 * self.load) * (1.0 + unsteadiness * self.noise.next()) } else { 0.12 };
        // Off the throttle, a two-stroke misses firings at random.
        let misses =
            self.kind == EngineKind::TwoStroke && self.noise.chance(MISFIRE_CHANCE * (1.0 - self.load).powi(2));
        let burn = if misses { 0.15 } else { burn };
        self.turbo.iter_mut().for_each(|turbo| turbo.knock(cylinder.strength));
        let late = (self.firing.phase * period).min(1.0);
        let at = self.now as f32 + 1.0 - late + cylinder.header_samples;
        // Slow pulses stand apart, and must not grow with the gaps between them.
        self.banks[cylinder.bank].schedule(at, burn * cylinder.strength * 14.0 * period.sqrt());
    }
}

fn firing_hz(kind: EngineKind, rpm: f32, cylinders: usize) -> f32 {
    let turns_a_firing = if kind == EngineKind::TwoStroke { 1.0 } else { 2.0 };
    if rpm.is_finite() { (rpm / 60.0 / turns_a_firing * cylinders as f32).clamp(0.0, RATE_HZ / 8.0) } else { 0.0 }
}

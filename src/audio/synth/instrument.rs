//! One note of the music, on one of a few instruments.

use std::f32::consts::TAU;

use super::dsp::{BLOCK, BLOCK_S, LowPass, Noise, Oscillator, RATE_HZ, Resonator};
use crate::audio::music::{Instrument, Note};

const VIBRATO_HZ: f32 = 5.3;
/// Vibrato sets in over this long, as a player's would.
const VIBRATO_ONSET_S: f32 = 0.45;
/// A note is let go at this share of its length, so that two of one pitch are told apart.
const HELD_SHARE: f32 = 0.92;
const INAUDIBLE: f32 = 0.002;

#[derive(Clone, Copy)]
enum Wave {
    /// Two, this far apart in pitch, through a filter that opens between these multiples of the pitch with the note.
    Saws { detune: f32, filter: [f32; 2] },
    /// A sine whose phase is shaken by another at this multiple of its pitch, by this many turns at the loudest.
    Shaken { ratio: f32, depth: f32 },
    /// A tone that falls from the first pitch to the second, mixed with this share of noise round the third.
    Struck { pitches_hz: [f32; 3], noise: f32 },
}

#[derive(Clone, Copy)]
struct Patch {
    wave: Wave,
    gain: f32,
    /// From -1 on the left to 1 on the right.
    pan: f32,
    attack_s: f32,
    decay_s: f32,
    /// The share of its level that it decays to while held.
    sustain: f32,
    release_s: f32,
    /// As a share of the pitch.
    vibrato: f32,
    /// The share of it that goes to the echo.
    echo: f32,
}

const PLAIN: Patch = Patch {
    wave: Wave::Shaken { ratio: 1.0, depth: 0.0 },
    gain: 0.2,
    pan: 0.0,
    attack_s: 0.004,
    decay_s: 0.3,
    sustain: 0.0,
    release_s: 0.06,
    vibrato: 0.0,
    echo: 0.0,
};

fn patch(note: &Note) -> Patch {
    let saws = |detune, filter| Wave::Saws { detune, filter };
    let shaken = |ratio, depth| Wave::Shaken { ratio, depth };
    let sung = Patch { attack_s: 0.02, sustain: 0.72, vibrato: 0.005, echo: 0.32, ..PLAIN };
    match note.instrument {
        Instrument::Lead => Patch { wave: saws(0.004, [2.0, 7.0]), gain: 0.44, ..sung },
        Instrument::Flute => Patch { wave: shaken(2.0, 0.07), gain: 0.26, attack_s: 0.035, pan: 0.1, ..sung },
        Instrument::Brass => Patch { wave: saws(0.002, [1.0, 9.0]), gain: 0.34, attack_s: 0.045, echo: 0.18, ..sung },
        Instrument::Bell => {
            Patch { wave: shaken(4.0, 0.2), gain: 0.24, decay_s: 0.5, release_s: 0.3, pan: -0.3, echo: 0.4, ..PLAIN }
        }
        Instrument::Keys => {
            Patch { wave: shaken(1.0, 0.26), gain: 0.15, decay_s: 0.55, sustain: 0.2, pan: -0.25, echo: 0.15, ..PLAIN }
        }
        Instrument::Pluck => {
            Patch { wave: saws(0.003, [1.2, 12.0]), gain: 0.3, decay_s: 0.16, pan: 0.35, echo: 0.3, ..PLAIN }
        }
        Instrument::Pad => {
            Patch { wave: saws(0.007, [1.5, 4.0]), gain: 0.12, attack_s: 0.3, sustain: 0.85, release_s: 0.2, ..PLAIN }
        }
        Instrument::Bass => {
            Patch { wave: saws(0.0, [1.6, 8.0]), gain: 0.46, decay_s: 0.18, sustain: 0.6, release_s: 0.025, ..PLAIN }
        }
        Instrument::Drums => drum(note.key),
    }
}

/// It rings for its own time, however short the note.
fn drum(key: i32) -> Patch {
    let struck = |pitches_hz, noise, gain, decay_s, pan| Patch {
        wave: Wave::Struck { pitches_hz, noise },
        gain,
        pan,
        attack_s: 0.001,
        decay_s,
        release_s: 9.0,
        ..PLAIN
    };
    match key {
        Note::KICK => struck([150.0, 50.0, 2000.0], 0.03, 0.62, 0.085, 0.0),
        Note::SNARE => struck([250.0, 180.0, 2600.0], 0.78, 0.9, 0.06, 0.05),
        Note::TOM => struck([190.0, 105.0, 900.0], 0.15, 0.42, 0.11, -0.2),
        Note::HAT => struck([0.0, 0.0, 9500.0], 1.0, 0.24, 0.016, 0.3),
        Note::OPEN_HAT => struck([0.0, 0.0, 8500.0], 1.0, 0.2, 0.08, 0.3),
        _ => struck([0.0, 0.0, 6500.0], 1.0, 0.26, 0.45, -0.3),
    }
}

pub(super) struct NoteVoice {
    patch: Patch,
    pitch_hz: f32,
    held_s: f32,
    age_s: f32,
    level: f32,
    oscillators: [Oscillator; 2],
    filters: [LowPass; 2],
    band: Resonator,
    noise: Noise,
}

impl NoteVoice {
    pub fn new(note: &Note, step_s: f32) -> Self {
        let patch = patch(note);
        let band_hz = if let Wave::Struck { pitches_hz: [.., band_hz], .. } = patch.wave { band_hz } else { 0.0 };
        Self {
            patch,
            pitch_hz: 440.0 * ((note.key - 69) as f32 / 12.0).exp2(),
            held_s: note.steps as f32 * step_s * HELD_SHARE,
            age_s: 0.0,
            level: 0.0,
            oscillators: [Oscillator::default(), Oscillator { phase: 0.15 }],
            filters: Default::default(),
            band: Resonator::new(band_hz, 0.8),
            noise: Noise::new(note.step as usize),
        }
    }

    /// One that is still swelling counts as loud.
    pub fn loudness(&self) -> f32 {
        if self.age_s > self.patch.attack_s { self.level } else { 1.0 }
    }

    pub fn has_ended(&self) -> bool {
        self.age_s > self.patch.attack_s && self.level < INAUDIBLE
    }

    /// Adds the next block to the `dry` mix, and its share to what goes to the `echo`.
    pub fn add_to(&mut self, dry: &mut [[f32; 2]; BLOCK], echo: &mut [f32; BLOCK]) {
        let Patch { gain, pan, attack_s, decay_s, sustain, release_s, .. } = self.patch;
        self.age_s += BLOCK_S;
        let decayed = sustain + (1.0 - sustain) * (-(self.age_s - attack_s).max(0.0) / decay_s).exp();
        let released = (-(self.age_s - self.held_s).max(0.0) / release_s).exp();
        let from = std::mem::replace(&mut self.level, (self.age_s / attack_s).min(1.0) * decayed * released);
        let sides = [1.0 - pan, 1.0 + pan].map(f32::sqrt);
        for (index, wave) in self.wave().into_iter().enumerate() {
            let sample = wave * gain * (from + (self.level - from) * index as f32 / BLOCK as f32);
            dry[index] = [dry[index][0] + sample * sides[0], dry[index][1] + sample * sides[1]];
            echo[index] += sample * self.patch.echo;
        }
    }

    fn wave(&mut self) -> [f32; BLOCK] {
        let vibrato =
            self.patch.vibrato * (self.age_s / VIBRATO_ONSET_S).min(1.0) * (TAU * VIBRATO_HZ * self.age_s).sin();
        let pitch_hz = self.pitch_hz * (1.0 + vibrato);
        let [first, second] = &mut self.oscillators;
        match self.patch.wave {
            Wave::Saws { detune, filter: [closed, open] } => {
                let cutoff_hz = pitch_hz * (closed + (open - closed) * self.level * self.level);
                self.filters.iter_mut().for_each(|filter| filter.tune(cutoff_hz));
                std::array::from_fn(|_| {
                    let both = saw(first, pitch_hz * (1.0 - detune)) + saw(second, pitch_hz * (1.0 + detune));
                    self.filters.iter_mut().fold(0.5 * both, |sample, filter| filter.pass(sample))
                })
            }
            Wave::Shaken { ratio, depth } => std::array::from_fn(|_| {
                first.advance(pitch_hz);
                let shaken = first.phase + depth * self.level * second.sine(pitch_hz * ratio) + 1.0;
                Oscillator { phase: shaken.fract() }.sine(0.0)
            }),
            Wave::Struck { pitches_hz: [high_hz, low_hz, _], noise } => {
                let tone_hz = low_hz + (high_hz - low_hz) * self.level.powi(3);
                std::array::from_fn(|_| (1.0 - noise) * first.sine(tone_hz) + noise * self.band.pass(self.noise.next()))
            }
        }
    }
}

/// With its edge rounded over two samples, which keeps high notes from aliasing.
fn saw(oscillator: &mut Oscillator, frequency_hz: f32) -> f32 {
    oscillator.advance(frequency_hz);
    let step = frequency_hz / RATE_HZ;
    let after_edge = (1.0 - oscillator.phase / step).max(0.0);
    let before_edge = (1.0 - (1.0 - oscillator.phase) / step).max(0.0);
    2.0 * oscillator.phase - 1.0 + after_edge * after_edge - before_edge * before_edge
}

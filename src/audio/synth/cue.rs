//! Sounds that play once. Each is a few dying tones and a burst of filtered noise.

use super::dsp::{BLOCK, BLOCK_S, Block, Noise, Oscillator, Resonator};
use crate::audio::soundscape::{Cue, Placement};

const MAX_PARTS: usize = 6;
const ATTACK_S: f32 = 0.002;
/// A part has ended after this many of its decay times.
const DECAYS_HEARD: f32 = 7.0;

#[derive(Clone, Copy)]
struct Part {
    /// A tone, or else noise round this frequency.
    is_tone: bool,
    frequency_hz: f32,
    gain: f32,
    start_s: f32,
    hold_s: f32,
    decay_s: f32,
    /// Chops it, as an impact wrench does. 0 leaves it whole.
    rattle_hz: f32,
}

const fn tone(frequency_hz: f32, gain: f32, decay_s: f32) -> Part {
    Part { is_tone: true, frequency_hz, gain, start_s: 0.0, hold_s: 0.0, decay_s, rattle_hz: 0.0 }
}

const fn noise(frequency_hz: f32, gain: f32, decay_s: f32) -> Part {
    Part { is_tone: false, ..tone(frequency_hz, gain, decay_s) }
}

impl Part {
    const fn after(self, start_s: f32) -> Self {
        Self { start_s, ..self }
    }

    const fn held(self, hold_s: f32) -> Self {
        Self { hold_s, ..self }
    }

    const fn rattling(self, rattle_hz: f32) -> Self {
        Self { rattle_hz, ..self }
    }

    fn envelope(&self, age_s: f32) -> f32 {
        let age_s = (age_s - self.start_s).max(0.0);
        let rattle = 1.0 - (age_s * self.rattle_hz).fract();
        let fade = (-(age_s - ATTACK_S - self.hold_s).max(0.0) / self.decay_s).exp();
        self.gain * (age_s / ATTACK_S).min(1.0) * fade * rattle * rattle
    }

    fn end_s(&self) -> f32 {
        self.start_s + self.hold_s + DECAYS_HEARD * self.decay_s
    }
}

const MENU_MOVE: &[Part] = &[tone(1320.0, 0.16, 0.012), noise(3000.0, 0.15, 0.004)];
const MENU_ACCEPT: &[Part] = &[tone(660.0, 0.22, 0.04), tone(990.0, 0.22, 0.06).after(0.05)];
const MENU_BACK: &[Part] = &[tone(660.0, 0.18, 0.03), tone(440.0, 0.2, 0.05).after(0.05)];
const CHAT: &[Part] = &[tone(880.0, 0.16, 0.03), tone(1318.5, 0.14, 0.06).after(0.06)];
const BUMP: &[Part] =
    &[tone(68.0, 1.6, 0.06), tone(173.0, 0.7, 0.04), noise(420.0, 6.0, 0.04), noise(1900.0, 1.5, 0.02)];
const CRASH: &[Part] = &[
    tone(52.0, 1.8, 0.12),
    noise(260.0, 9.0, 0.1),
    noise(1500.0, 4.0, 0.09).rattling(47.0),
    tone(617.0, 0.25, 0.14),
    tone(1493.0, 0.14, 0.1),
    noise(5200.0, 0.9, 0.2).after(0.04).rattling(23.0),
];
const SCRAPE: &[Part] = &[noise(2700.0, 0.8, 0.05).held(0.04).rattling(71.0), noise(520.0, 1.3, 0.05).held(0.04)];
/// The thud of the body, the clunk of the stops and the chirp of the tyres.
const LANDING: &[Part] = &[
    tone(49.0, 2.0, 0.09),
    noise(150.0, 8.0, 0.06),
    tone(118.0, 0.7, 0.04).after(0.03),
    noise(700.0, 2.2, 0.05).after(0.03).rattling(34.0),
    noise(1250.0, 1.0, 0.04),
];
const SHIFT: &[Part] = &[tone(92.0, 0.5, 0.025), noise(2300.0, 0.9, 0.007), noise(800.0, 1.4, 0.012).after(0.035)];
const LIGHT: &[Part] = &[tone(523.3, 0.6, 0.02).held(0.2), tone(1046.5, 0.2, 0.02).held(0.2)];
const GREEN: &[Part] = &[tone(1046.5, 0.6, 0.08).held(0.55), tone(2093.0, 0.16, 0.08).held(0.55)];
const LAP: &[Part] = &[tone(1174.7, 0.36, 0.12)];
const BEST_LAP: &[Part] = &[tone(1174.7, 0.36, 0.12), tone(1568.0, 0.36, 0.2).after(0.1)];
const WARNING: &[Part] = &[
    tone(440.0, 0.4, 0.02).held(0.1),
    tone(1320.0, 0.14, 0.02).held(0.1),
    tone(349.2, 0.4, 0.04).after(0.16).held(0.16),
    tone(1047.6, 0.14, 0.04).after(0.16).held(0.16),
];
const FINISH: &[Part] = &[
    tone(523.3, 0.3, 0.4),
    tone(659.3, 0.3, 0.4).after(0.13),
    tone(784.0, 0.3, 0.4).after(0.26),
    tone(1046.5, 0.36, 0.6).after(0.39),
];
/// Several guns, a moment apart.
const WHEEL_GUN: &[Part] = &[
    noise(1900.0, 2.0, 0.03).held(0.38).rattling(38.0),
    tone(1450.0, 0.12, 0.08).held(0.35),
    noise(2300.0, 1.6, 0.03).after(0.08).held(0.36).rattling(43.0),
    noise(1500.0, 1.6, 0.03).after(0.18).held(0.34).rattling(33.0),
    tone(1720.0, 0.1, 0.1).after(0.18).held(0.3),
];
/// The front jack's clank and then the rear's, over the creak of the springs.
const JACK_UP: &[Part] = &[
    tone(210.0, 0.6, 0.04),
    noise(1100.0, 2.6, 0.025),
    tone(180.0, 0.6, 0.04).after(0.15),
    noise(950.0, 2.4, 0.025).after(0.15),
    noise(600.0, 1.2, 0.05).held(0.25).rattling(26.0),
];
const JACK_DOWN: &[Part] = &[tone(62.0, 1.3, 0.07), noise(220.0, 5.0, 0.05), noise(1300.0, 1.6, 0.03).after(0.06)];
const HAMMER: &[Part] = &[tone(410.0, 0.4, 0.04), tone(1130.0, 0.22, 0.06), noise(2400.0, 1.6, 0.012)];
/// A panel tears off, and bounces twice.
const CLATTER: &[Part] = &[
    noise(3100.0, 1.6, 0.06).rattling(58.0),
    noise(900.0, 2.4, 0.05).after(0.85).rattling(31.0),
    tone(340.0, 0.25, 0.05).after(0.85),
    noise(1100.0, 1.4, 0.09).after(1.3).rattling(19.0),
];
/// Pace notes: the slower the corner, the more beeps and the lower.
const FAST_CORNER: &[Part] = &[tone(1396.9, 0.3, 0.025).held(0.05)];
const CORNER: &[Part] = &[tone(932.3, 0.34, 0.015).held(0.05), tone(932.3, 0.34, 0.025).held(0.05).after(0.13)];
const SLOW_CORNER: &[Part] = &[
    tone(622.3, 0.42, 0.012).held(0.05),
    tone(622.3, 0.42, 0.012).held(0.05).after(0.11),
    tone(622.3, 0.42, 0.03).held(0.09).after(0.22),
];
const CREST: &[Part] =
    &[tone(784.0, 0.28, 0.04), tone(1046.5, 0.28, 0.04).after(0.07), tone(784.0, 0.28, 0.05).after(0.14)];
const JUMP: &[Part] =
    &[tone(784.0, 0.3, 0.04), tone(1174.7, 0.3, 0.04).after(0.07), tone(1760.0, 0.3, 0.09).after(0.14)];

fn parts(cue: Cue) -> &'static [Part] {
    match cue {
        Cue::MenuMove => MENU_MOVE,
        Cue::MenuAccept => MENU_ACCEPT,
        Cue::MenuBack => MENU_BACK,
        Cue::Chat => CHAT,
        Cue::Bump => BUMP,
        Cue::Crash => CRASH,
        Cue::Scrape => SCRAPE,
        Cue::Landing => LANDING,
        Cue::Shift => SHIFT,
        Cue::Light => LIGHT,
        Cue::Green => GREEN,
        Cue::Lap => LAP,
        Cue::BestLap => BEST_LAP,
        Cue::Warning => WARNING,
        Cue::Finish => FINISH,
        Cue::WheelGun => WHEEL_GUN,
        Cue::JackUp => JACK_UP,
        Cue::JackDown => JACK_DOWN,
        Cue::Hammer => HAMMER,
        Cue::Clatter => CLATTER,
        Cue::FastCorner => FAST_CORNER,
        Cue::Corner => CORNER,
        Cue::SlowCorner => SLOW_CORNER,
        Cue::Crest => CREST,
        Cue::Jump => JUMP,
    }
}

pub(super) struct CueVoice {
    pub(super) cue: Cue,
    pub(super) age_s: f32,
    pub(super) place: Placement,
    /// No two knocks are quite alike.
    pitch: f32,
    noise: Noise,
    sources: [(Oscillator, Resonator); MAX_PARTS],
}

impl CueVoice {
    pub(super) fn new(cue: Cue, place: Placement, seed: usize) -> Self {
        let mut noise = Noise::new(seed);
        let is_knock = matches!(
            cue,
            Cue::Bump | Cue::Crash | Cue::Scrape | Cue::Landing | Cue::Shift | Cue::Hammer | Cue::Clatter
        );
        let pitch = if is_knock { 1.0 + 0.15 * noise.next() } else { 1.0 };
        let band = |part: &Part| Resonator::new(part.frequency_hz * pitch, 1.5);
        let sources =
            std::array::from_fn(|index| (Oscillator::default(), parts(cue).get(index).map(band).unwrap_or_default()));
        Self { cue, age_s: 0.0, place, pitch, noise, sources }
    }

    pub(super) fn has_ended(&self) -> bool {
        parts(self.cue).iter().all(|part| self.age_s > part.end_s())
    }

    pub(super) fn add_to(&mut self, volume: f32, block: &mut Block) {
        let gains = self.place.gains();
        for (part, (oscillator, band)) in parts(self.cue).iter().zip(&mut self.sources) {
            if self.age_s > part.end_s() {
                continue;
            }
            let [from, to] = [self.age_s, self.age_s + BLOCK_S].map(|age_s| part.envelope(age_s) * volume);
            for (index, frame) in block.iter_mut().enumerate() {
                let wave = if part.is_tone {
                    oscillator.sine(part.frequency_hz * self.pitch)
                } else {
                    band.pass(self.noise.next())
                };
                let sample = wave * (from + (to - from) * index as f32 / BLOCK as f32);
                *frame = [frame[0] + sample * gains[0], frame[1] + sample * gains[1]];
            }
        }
        self.age_s += BLOCK_S;
    }
}

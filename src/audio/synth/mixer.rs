//! Plays the latest soundscape: a voice for each car and cue, the air, an echo, the music, and a limiter so that
//! nothing clips.

use crossbeam_channel::Receiver;
use triple_buffer::Output;

use super::air::AirVoice;
use super::band::Band;
use super::cue::CueVoice;
use super::dsp::{BLOCK, BLOCK_S, Block, Delay, LowPass, decay, glide};
use super::engine::Engine;
use super::motor::Motor;
use super::sampler::Sampler;
use super::tyres::Tyres;
use crate::audio::loops::Loop;
use crate::audio::music::Stereo;
use crate::audio::soundscape::{Air, CAR_VOICES, CarSound, Cue, EngineKind, Placement, Soundscape};
use crate::store::Volumes;

const CUE_VOICES: usize = 16;
/// The same cue again within this time is dropped as a repeat, unless it is louder.
const CUE_GAP_S: f32 = 0.03;
/// Leaves room above one car for the field, the tyres and a crash.
const HEADROOM: f32 = 0.42;
/// Compared with the player's own engine, at the same distance.
const OTHER_CARS_GAIN: f32 = 0.7;
/// The tyres must be heard through it.
const MUSIC_IN_RACE_GAIN: f32 = 0.75;
const CEILING: f32 = 0.92;
const LIMITER_RELEASE_S: f32 = 0.25;
const FADE_S: f32 = 0.02;
const INAUDIBLE: f32 = 0.002;
/// The race falls silent when the frames stop for this long.
const SOUNDSCAPE_LIFE_S: f32 = 1.5;
/// The delays of the echoes off the barriers on either side.
const ECHOES_S: [f32; 2] = [0.043, 0.067];
const ECHO_GAIN: f32 = 0.17;

pub(in crate::audio) struct Mixer {
    soundscapes: Output<Soundscape>,
    soundscape_age_s: f32,
    cars: [Option<CarVoice>; CAR_VOICES],
    air: AirVoice,
    band: Band,
    cues: [Option<CueVoice>; CUE_VOICES],
    cues_seen: usize,
    echoes: [(Delay<4096>, LowPass); 2],
    master: f32,
    peak: f32,
    block: Block,
    /// How much of `block` has been played.
    played: usize,
}

impl Mixer {
    pub(in crate::audio) fn new(soundscapes: Output<Soundscape>, files: Receiver<Stereo>) -> Self {
        Self {
            soundscapes,
            soundscape_age_s: 0.0,
            cars: Default::default(),
            air: AirVoice::new(),
            band: Band::new(files),
            cues: Default::default(),
            cues_seen: 0,
            echoes: ECHOES_S.map(|time_s| (Delay::new(time_s), LowPass::new(2400.0))),
            master: 0.0,
            peak: CEILING,
            block: [[0.0; 2]; BLOCK],
            played: BLOCK,
        }
    }

    pub(in crate::audio) fn fill(&mut self, frames: &mut [[f32; 2]]) {
        if self.soundscapes.updated() {
            self.soundscape_age_s = 0.0;
        }
        let soundscape = self.soundscapes.read().clone();
        for (cue, place) in soundscape.cues.since(std::mem::replace(&mut self.cues_seen, soundscape.cues.count)) {
            self.start_cue(cue, place);
        }
        for frame in frames {
            if self.played == BLOCK {
                self.mix_block(&soundscape);
                self.played = 0;
            }
            *frame = self.block[self.played];
            self.played += 1;
        }
    }

    fn start_cue(&mut self, cue: Cue, place: Placement) {
        let covers = |voice: &CueVoice| voice.cue == cue && voice.age_s < CUE_GAP_S && voice.place.gain >= place.gain;
        let is_repeat = self.cues.iter().flatten().any(covers);
        let age_s = |voice: &Option<CueVoice>| voice.as_ref().map_or(f32::MAX, |voice| voice.age_s);
        if let Some(oldest) = self.cues.iter_mut().max_by(|a, b| age_s(a).total_cmp(&age_s(b))).filter(|_| !is_repeat) {
            *oldest = Some(CueVoice::new(cue, place, self.cues_seen));
        }
    }

    fn mix_block(&mut self, soundscape: &Soundscape) {
        self.block = [[0.0; 2]; BLOCK];
        self.soundscape_age_s += BLOCK_S;
        let live = self.soundscape_age_s < SOUNDSCAPE_LIFE_S;
        let cars = soundscape.cars.map(|car| car.filter(|_| live));
        for ((voice, wanted), loops) in self.cars.iter_mut().zip(cars).zip(&soundscape.loops) {
            // A voice fades its old car out before it takes a new one.
            voice.take_if(|voice| !voice.follow(wanted, &soundscape.volumes));
            *voice = voice.take().or_else(|| wanted.map(CarVoice::new));
            voice.iter_mut().for_each(|voice| voice.add_to(loops.as_deref(), &mut self.block));
        }
        self.air.add_to(
            if live { soundscape.air } else { Air::default() },
            loudness(soundscape.volumes.ambience),
            &mut self.block,
        );
        for voice in &mut self.cues {
            voice.take_if(|voice| voice.has_ended());
            voice.iter_mut().for_each(|voice| voice.add_to(loudness(soundscape.volumes.effects), &mut self.block));
        }
        self.echo();
        let is_racing = soundscape.cars.iter().flatten().any(|car| car.own && car.place.gain > 0.5);
        let gain = loudness(soundscape.volumes.music) * if is_racing { MUSIC_IN_RACE_GAIN } else { 1.0 };
        self.band.add_to(soundscape.music, gain, &mut self.block);
        self.limit(soundscape.volumes.master);
    }

    fn echo(&mut self) {
        for frame in &mut self.block {
            let returns = self.echoes.each_mut().map(|(delay, wall)| ECHO_GAIN * wall.pass(delay.oldest()));
            *frame = [frame[0] + returns[1], frame[1] + returns[0]];
            self.echoes.iter_mut().zip(*frame).for_each(|((delay, _), sample)| delay.push(sample));
        }
    }

    /// Turns the whole mix down at once for a peak, and back up slowly.
    fn limit(&mut self, master: f32) {
        glide(&mut self.master, HEADROOM * loudness(master), FADE_S);
        let release = decay(LIMITER_RELEASE_S);
        for frame in &mut self.block {
            let [left, right] = frame.map(|sample| sample * self.master);
            self.peak = (self.peak * release).max(CEILING).max(left.abs()).max(right.abs());
            *frame = [left, right].map(|sample| sample * CEILING / self.peak);
        }
    }
}

/// A volume's gain. The ear hears even steps along this curve, and the default volume gives 1.
fn loudness(volume: f32) -> f32 {
    volume * (0.5 + 0.5 * volume) / 0.72
}

#[expect(clippy::large_enum_variant, reason = "the audio thread must not allocate")]
enum PowerVoice {
    Engine(Engine),
    Motor(Motor),
}

struct CarVoice {
    sound: CarSound,
    engine: PowerVoice,
    sampler: Sampler,
    tyres: Tyres,
    /// Air takes the treble out of a distant sound.
    distance: LowPass,
    engine_gain: f32,
    tyre_gain: f32,
    pitch: f32,
    sides: [f32; 2],
}

impl CarVoice {
    fn new(sound: CarSound) -> Self {
        let engine = match sound.engine.kind {
            EngineKind::Electric => PowerVoice::Motor(Motor::new(&sound.engine, sound.id)),
            _ => PowerVoice::Engine(Engine::new(&sound.engine, sound.id)),
        };
        let tyres = Tyres::new(sound.id);
        Self {
            sound,
            engine,
            sampler: Sampler::new(&sound.engine, sound.id),
            tyres,
            distance: LowPass::default(),
            engine_gain: 0.0,
            tyre_gain: 0.0,
            pitch: 1.0,
            sides: [0.0; 2],
        }
    }

    /// Says whether it is still to be heard.
    fn follow(&mut self, wanted: Option<CarSound>, volumes: &Volumes) -> bool {
        let identity = |sound: &CarSound| (sound.id, sound.engine.kind, sound.engine.cylinders);
        let wanted = wanted.filter(|sound| identity(sound) == identity(&self.sound));
        self.sound = wanted.unwrap_or(self.sound);
        let others = OTHER_CARS_GAIN * loudness(volumes.other_cars);
        let [engine, tyres] =
            if self.sound.own { [volumes.engine, volumes.effects].map(loudness) } else { [others; 2] };
        glide(&mut self.engine_gain, engine, FADE_S);
        glide(&mut self.tyre_gain, tyres, FADE_S);
        glide(&mut self.pitch, self.sound.pitch, FADE_S);
        for (side, gain) in self.sides.iter_mut().zip(wanted.map_or([0.0; 2], |sound| sound.place.gains())) {
            glide(side, gain, FADE_S);
        }
        let nearness = (self.sides[0] + self.sides[1]) / 2.0;
        self.distance.tune(900.0 + 11_000.0 * nearness * nearness.sqrt());
        wanted.is_some() || nearness > INAUDIBLE
    }

    fn add_to(&mut self, loops: Option<&[Loop]>, block: &mut Block) {
        let mut engine = [0.0; BLOCK];
        let mut tyres = [0.0; BLOCK];
        let state = &self.sound.engine;
        match (loops, &mut self.engine) {
            (Some(loops), _) => self.sampler.render(loops, state, self.pitch, &mut engine),
            (None, PowerVoice::Engine(voice)) => {
                voice.render(state, self.pitch, self.sound.tyres.speed_mps, &mut engine)
            }
            (None, PowerVoice::Motor(voice)) => voice.render(state, self.pitch, &mut engine),
        }
        self.tyres.render(&self.sound.tyres, self.pitch, &mut tyres);
        for ((frame, engine), tyres) in block.iter_mut().zip(engine).zip(tyres) {
            let sample = self.distance.pass(engine * self.engine_gain + tyres * self.tyre_gain);
            *frame = [frame[0] + sample * self.sides[0], frame[1] + sample * self.sides[1]];
        }
    }
}

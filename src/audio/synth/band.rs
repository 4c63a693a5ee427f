//! Plays the music: a song note by note, or the frames of the player's own files. One fades out before another begins.

use crossbeam_channel::Receiver;

use super::dsp::{BLOCK, BLOCK_S, Block, Delay, LowPass, glide};
use super::instrument::NoteVoice;
use crate::audio::music::{Song, Stereo};
use crate::audio::soundscape::Music;

const VOICES: usize = 28;
const FADE_S: f32 = 0.18;
const SILENT: f32 = 0.01;
/// The echo comes this many sixteenths later, on each side in turn.
const ECHO_STEPS: f32 = 3.0;
const ECHO_FEEDBACK: f32 = 0.45;
const LONGEST_ECHO: usize = 24_000;

pub(super) struct Band {
    playing: Music,
    /// From 0 to 1.
    fade: f32,
    gain: f32,
    /// In the song's steps.
    position: f64,
    next_note: usize,
    voices: [Option<NoteVoice>; VOICES],
    echoes: [(Delay<LONGEST_ECHO>, LowPass); 2],
    files: Receiver<Stereo>,
}

impl Band {
    pub fn new(files: Receiver<Stereo>) -> Self {
        Self {
            playing: Music::Silence,
            fade: 0.0,
            gain: 0.0,
            position: 0.0,
            next_note: 0,
            voices: Default::default(),
            echoes: std::array::from_fn(|_| (Delay::new(0.0), LowPass::new(3000.0))),
            files,
        }
    }

    pub fn add_to(&mut self, wanted: Music, gain: f32, block: &mut Block) {
        let is_wanted = match (self.playing, wanted) {
            (Music::Song(playing), Music::Song(wanted)) => std::ptr::eq(playing, wanted),
            (playing, wanted) => std::mem::discriminant(&playing) == std::mem::discriminant(&wanted),
        };
        glide(&mut self.fade, f32::from(is_wanted), FADE_S);
        glide(&mut self.gain, gain, FADE_S);
        if !is_wanted && (self.fade < SILENT || matches!(self.playing, Music::Silence)) {
            self.begin(wanted);
        }
        let played: Block = match self.playing {
            Music::Silence => return,
            Music::Song(song) => self.play(song),
            Music::Files => std::array::from_fn(|_| self.files.try_recv().unwrap_or_default()),
        };
        for (frame, [left, right]) in block.iter_mut().zip(played) {
            *frame = [frame[0] + left * self.fade * self.gain, frame[1] + right * self.fade * self.gain];
        }
    }

    fn begin(&mut self, music: Music) {
        self.playing = music;
        self.fade = 1.0;
        self.position = 0.0;
        self.next_note = 0;
        self.voices = Default::default();
        if let Music::Song(song) = music {
            self.echoes.iter_mut().for_each(|(delay, _)| *delay = Delay::new(ECHO_STEPS * song.step_s));
        }
    }

    fn play(&mut self, song: &Song) -> Block {
        self.position += f64::from(BLOCK_S / song.step_s);
        if self.position >= song.steps.into() {
            self.position -= f64::from(song.steps);
            self.next_note = 0;
        }
        while let Some(note) = song.notes.get(self.next_note).filter(|note| f64::from(note.step) <= self.position) {
            self.next_note += 1;

            let worth = |voice: &Option<NoteVoice>| voice.as_ref().map_or(0.0, NoteVoice::loudness);
            if let Some(spare) = self.voices.iter_mut().min_by(|a, b| worth(a).total_cmp(&worth(b))) {
                *spare = Some(NoteVoice::new(note, song.step_s));
            }
        }
        let mut dry = [[0.0; 2]; BLOCK];
        let mut sent = [0.0; BLOCK];
        for voice in &mut self.voices {
            voice.take_if(|voice| voice.has_ended());
            voice.iter_mut().for_each(|voice| voice.add_to(&mut dry, &mut sent));
        }
        for (frame, sent) in dry.iter_mut().zip(sent) {
            let [left, right] = self.echoes.each_mut().map(|(delay, wall)| wall.pass(delay.oldest()));
            self.echoes[0].0.push(sent + ECHO_FEEDBACK * right);
            self.echoes[1].0.push(ECHO_FEEDBACK * left);
            *frame = [frame[0] + left, frame[1] + right];
        }
        dry
    }
}

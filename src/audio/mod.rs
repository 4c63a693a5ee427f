//! Sounds a situation.
//!
//! Each frame, the main thread works out what the listeners hear and passes it as a soundscape through a triple
//! buffer. SDL's audio callback synthesises the latest soundscape, with no lock and no allocation.

mod hearing;
mod loops;
mod music;
mod pace_notes;
mod pit_work;
mod soundscape;
mod synth;
#[cfg(test)]
mod tests;

pub use hearing::Listener;
pub use loops::read_loops;
pub use music::Piece;
pub use soundscape::Cue;

use std::path::Path;

use self::hearing::Hearing;
use self::loops::Loops;
use self::music::Jukebox;
use self::soundscape::{Air, Music, Placement, Soundscape};
use self::synth::Mixer;
use crate::base::FileError;
use crate::language::{Text, text};
use crate::platform::{JobPool, Speaker};
use crate::sim::car::CarSpec;
use crate::sim::race::PreparedRace;
use crate::sim::situation::{Event, Situation};
use crate::sim::track::Call;
use crate::store::Volumes;

const SUBDUED_GAIN: f32 = 0.3;

pub struct Audio {
    soundscape: Soundscape,
    soundscapes: triple_buffer::Input<Soundscape>,
    /// Whether a race has been heard in this frame.
    racing: bool,
    /// The cars of the last race that have their own sounds.
    engines: Vec<(CarSpec, Loops)>,
    jukebox: Jukebox,
    speaker: Result<Speaker, String>,
}

impl Audio {
    /// Without a sound device everything here does nothing, and [`Self::warning`] says why.
    pub fn start(music_folder: &Path) -> Self {
        let (frames, files) = crossbeam_channel::bounded(Jukebox::FRAMES_AHEAD);
        let (soundscapes, output) = triple_buffer::triple_buffer(&Soundscape::default());
        let mut mixer = Box::new(Mixer::new(output, files));
        let speaker = Speaker::open(move |frames| mixer.fill(frames));
        Self {
            soundscape: Soundscape::default(),
            soundscapes,
            racing: false,
            engines: Vec::new(),
            jukebox: Jukebox::new(music_folder, frames),
            speaker,
        }
    }

    pub fn warning(&self) -> Option<Text> {
        self.speaker.as_ref().err().map(|cause| text!("no-sound-device", cause = cause))
    }

    /// Reads the engine sounds of a race's cars. One whose files are at fault is synthesised.
    pub fn fit_engines(&mut self, cars: &[CarSpec]) -> Vec<FileError> {
        self.engines.clear();
        let mut problems = Vec::new();
        for car in cars.iter().filter(|car| !car.engine.sounds.is_empty()) {
            match read_loops(car) {
                Ok(loops) => self.engines.push((car.clone(), loops)),
                Err(problem) => problems.push(problem),
            }
        }
        problems
    }

    /// A race is heard for as long as this is called in every frame, so a pause just stops calling it.
    pub fn hear(&mut self, prepared: &PreparedRace, situation: &Situation, events: &[Event], listeners: &[Listener]) {
        self.racing = self.speaker.is_ok();
        if !self.racing {
            return;
        }
        Hearing { situation, listeners, engine_of: &|car| &prepared.spec_of(car).engine }
            .describe(events, &mut self.soundscape);
        for (loops, car) in self.soundscape.loops.iter_mut().zip(self.soundscape.cars) {
            if let Some(car) = car {
                *loops = loops_of(&self.engines, prepared.spec_of(car.id));
            }
        }
    }

    /// Muffles the race that was just heard, for when it is behind a menu.
    pub fn subdue(&mut self) {
        self.soundscape.cars.iter_mut().flatten().for_each(|car| car.place.gain *= SUBDUED_GAIN);
        self.soundscape.air =
            Air { wind: self.soundscape.air.wind * SUBDUED_GAIN, rain: self.soundscape.air.rain * SUBDUED_GAIN };
    }

    /// Call it once a frame. The player's own files stand in for every piece but the fanfare.
    pub fn play_music(&mut self, piece: Piece, volumes: Volumes, jobs: &JobPool) -> Result<(), FileError> {
        self.soundscape.music = match piece {
            _ if volumes.music == 0.0 || self.speaker.is_err() => Music::Silence,
            Piece::Menu | Piece::Race(_) if volumes.own_music && self.jukebox.has_files() => Music::Files,
            _ => Music::Song(piece.song()),
        };
        if matches!(self.soundscape.music, Music::Files) { self.jukebox.update(jobs) } else { Ok(()) }
    }

    pub fn play(&mut self, cue: Cue) {
        self.soundscape.cues.push(cue, Placement::CENTRE);
    }

    pub fn call(&mut self, call: Call) {
        let (cue, place) = pace_notes::cue(call);
        self.soundscape.cues.push(cue, place);
    }

    /// Hands the frame's sounds to the mixer.
    pub fn end_frame(&mut self, volumes: Volumes) {
        if !std::mem::take(&mut self.racing) {
            self.soundscape.cars = Default::default();
            self.soundscape.air = Air::default();
        }
        self.soundscape.volumes = volumes;
        self.soundscapes.write(self.soundscape.clone());
    }
}

/// A car's own sounds, if it has any.
fn loops_of(engines: &[(CarSpec, Loops)], car: &CarSpec) -> Option<Loops> {
    let own = engines.iter().find(|(other, _)| other.files == car.files && other.engine.sounds == car.engine.sounds);
    own.map(|(_, loops)| Loops::clone(loops))
}

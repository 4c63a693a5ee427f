//! Plays the files in the player's `music` folder, in order of name. Jobs decode them a little ahead of the mixer.

use std::fs::File;
use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};

use crossbeam_channel::Sender;
use rodio::conversions::{ChannelCountConverter, SampleRateConverter};
use rodio::{ChannelCount, Decoder, SampleRate, Source};

use super::song::Stereo;
use crate::base::math::ring;
use crate::base::{Failure, FileError, has_extension, is_hidden};
use crate::language::text;
use crate::platform::{JobPool, Priority, SAMPLE_RATE_HZ, Ticket, one_step};

const EXTENSIONS: [&str; 5] = ["flac", "mp3", "oga", "ogg", "wav"];
/// One job decodes no more than this, which is a fifth of a second.
const FRAMES_PER_JOB: usize = SAMPLE_RATE_HZ as usize / 5;

type Samples = Box<dyn Iterator<Item = f32> + Send>;

pub struct Jukebox {
    files: Vec<PathBuf>,
    next_file: usize,
    frames: Sender<Stereo>,
    deck: Deck,
}

enum Deck {
    Empty,
    Waiting(Samples),
    /// It gives the file back, unless that has ended.
    Decoding(Ticket<Result<Option<Samples>, FileError>>),
}

impl Jukebox {
    /// How much the channel should hold, so that a slow frame leaves no gap.
    pub const FRAMES_AHEAD: usize = 2 * SAMPLE_RATE_HZ as usize;

    pub fn new(folder: &Path, frames: Sender<Stereo>) -> Self {
        let paths = folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
        let mut files: Vec<PathBuf> = paths.filter(|path| is_music(path)).collect();
        files.sort();
        // Each launch begins somewhere else.
        let next_file = RandomState::new().hash_one(0) as usize % files.len().max(1);
        Self { files, next_file, frames, deck: Deck::Empty }
    }

    pub fn has_files(&self) -> bool {
        !self.files.is_empty()
    }

    /// Call it in each frame that it should play. A file that can't be played is told of once, and left out from then on.
    pub fn update(&mut self, jobs: &JobPool) -> Result<(), FileError> {
        if let Deck::Decoding(ticket) = &self.deck {
            let Some(outcome) = ticket.take() else { return Ok(()) };
            self.deck = Deck::Empty;
            let outcome = outcome.unwrap_or_else(|panic| Err(unplayable(&self.files[self.playing()], panic)));
            match outcome {
                Ok(rest) => self.deck = rest.map_or(Deck::Empty, Deck::Waiting),
                Err(problem) => {
                    self.next_file = self.playing();
                    self.files.remove(self.next_file);
                    return Err(problem);
                }
            }
        }
        if self.has_files() && self.frames.len() + FRAMES_PER_JOB <= Self::FRAMES_AHEAD {
            self.decode_more(jobs);
        }
        Ok(())
    }

    fn playing(&self) -> usize {
        ring(self.next_file, -1, self.files.len())
    }

    fn decode_more(&mut self, jobs: &JobPool) {
        let open = match std::mem::replace(&mut self.deck, Deck::Empty) {
            Deck::Waiting(samples) => Some(samples),
            Deck::Empty | Deck::Decoding(_) => None,
        };
        self.next_file = (self.next_file + usize::from(open.is_none())) % self.files.len();
        let file = self.files[self.playing()].clone();
        let frames = self.frames.clone();
        self.deck = Deck::Decoding(jobs.submit(Priority::LOADING, one_step(move || decode(&file, open, &frames))));
    }
}

fn is_music(path: &Path) -> bool {
    has_extension(path, &EXTENSIONS) && path.is_file() && !is_hidden(path)
}

/// Carries on with `open`, or else begins the file.
fn decode(file: &Path, open: Option<Samples>, frames: &Sender<Stereo>) -> Result<Option<Samples>, FileError> {
    let is_beginning = open.is_none();
    let mut samples = open.map_or_else(|| begin(file).map_err(|cause| unplayable(file, cause)), Ok)?;
    let finite = |sample: f32| if sample.is_finite() { sample } else { 0.0 };
    for count in 0..FRAMES_PER_JOB {
        match samples.next().zip(samples.next()) {
            Some((left, right)) => drop(frames.try_send([left, right].map(finite))),
            None if is_beginning && count == 0 => return Err(unplayable(file, text!("music-empty"))),
            None => return Ok(None),
        }
    }
    Ok(Some(samples))
}

fn begin(file: &Path) -> Result<Samples, Failure> {
    const STEREO: ChannelCount = ChannelCount::new(2).expect("two is not zero");
    const RATE: SampleRate = SampleRate::new(SAMPLE_RATE_HZ).expect("the rate is not zero");
    let decoder = Decoder::try_from(File::open(file)?)?;
    let (channels, rate) = (decoder.channels(), decoder.sample_rate());
    // rodio's `UniformSourceIterator` ends at the empty packet that every Ogg Vorbis file begins with.
    let resampled = SampleRateConverter::new(decoder, rate, RATE, channels);
    Ok(Box::new(ChannelCountConverter::new(resampled, channels, STEREO)))
}

fn unplayable(file: &Path, cause: impl ToString) -> FileError {
    FileError::new(file.display(), text!("music-unplayable", cause = cause.to_string()))
}

//! A mod's own recordings of its engine.

use std::io::Cursor;
use std::sync::Arc;

use rodio::{Decoder, Source as _};

use crate::base::{FileError, Files};
use crate::language::{Text, text};
use crate::sim::car::{CarSpec, SoundSpec};

const LENGTH_S: std::ops::RangeInclusive<f32> = 0.05..=20.0;
const MAX_SAMPLES: usize = 8_000_000;
/// Every loop is brought to this, which is about the synthesiser's.
const LEVEL: f32 = 0.4;
/// Its end is faded into its beginning over this long, so that a rough cut doesn't click.
const JOIN_S: f32 = 0.02;

#[derive(Debug)]
pub struct Loop {
    pub(super) samples: Vec<f32>,
    pub(super) rate_hz: f32,
    pub(super) rpm: f32,
    pub(super) is_coasting: bool,
}

/// From low revs to high.
pub type Loops = Arc<[Loop]>;

pub fn read_loops(car: &CarSpec) -> Result<Loops, FileError> {
    let read = |sound: &SoundSpec| Loop::read(&car.files, sound);
    let mut loops: Vec<Loop> = car.engine.sounds.iter().map(read).collect::<Result<_, _>>()?;
    loops.sort_by(|a, b| a.rpm.total_cmp(&b.rpm));
    Ok(loops.into())
}

impl Loop {
    fn read(files: &Files, sound: &SoundSpec) -> Result<Self, FileError> {
        let (samples, rate_hz) = decode(files.read(&sound.file)?).map_err(|cause| files.error(&sound.file, cause))?;
        Ok(Self {
            samples: levelled(joined(samples, rate_hz)),
            rate_hz,
            rpm: sound.rpm as f32,
            is_coasting: sound.coasting,
        })
    }
}

/// In one channel.
fn decode(bytes: Vec<u8>) -> Result<(Vec<f32>, f32), Text> {
    let decoder =
        Decoder::new(Cursor::new(bytes)).map_err(|cause| text!("sound-unplayable", cause = cause.to_string()))?;
    let channels = usize::from(decoder.channels().get());
    let rate_hz = decoder.sample_rate().get() as f32;
    let mixed: Vec<f32> = decoder
        .take(MAX_SAMPLES)
        .map(|sample| if sample.is_finite() { sample.clamp(-4.0, 4.0) } else { 0.0 })
        .collect();
    let samples: Vec<f32> = mixed.chunks(channels).map(|frame| frame.iter().sum()).collect();
    if mixed.len() == MAX_SAMPLES || !LENGTH_S.contains(&(samples.len() as f32 / rate_hz)) {
        return Err(text!("sound-length", least_s = LENGTH_S.start().to_string(), most_s = LENGTH_S.end().to_string()));
    }
    Ok((samples, rate_hz))
}

fn joined(mut samples: Vec<f32>, rate_hz: f32) -> Vec<f32> {
    let tail = samples.split_off(samples.len() - (JOIN_S * rate_hz) as usize);
    for (index, (sample, last)) in samples.iter_mut().zip(&tail).enumerate() {
        *sample = last + (*sample - last) * index as f32 / tail.len() as f32;
    }
    samples
}

fn levelled(mut samples: Vec<f32>) -> Vec<f32> {
    const SILENCE: f32 = 1e-3;
    let level = (samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32).sqrt();
    samples.iter_mut().for_each(|sample| *sample *= LEVEL / level.max(SILENCE));
    samples
}

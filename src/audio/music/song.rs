//! A piece as the synthesiser takes it: every note, in order.

use serde::Deserialize;

/// Left and right.
pub type Stereo = [f32; 2];

pub const STEPS_PER_BEAT: u32 = 4;
pub const STEPS_PER_BAR: u32 = 4 * STEPS_PER_BEAT;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
pub enum Instrument {
    Lead,
    Flute,
    Brass,
    Bell,
    Keys,
    Pluck,
    Pad,
    Bass,
    Drums,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Note {
    pub step: u32,
    pub steps: u32,
    pub instrument: Instrument,
    /// As in MIDI, where 69 is the A at 440 Hz, and each drum has a key.
    pub key: i32,
}

#[derive(Debug, PartialEq)]
pub struct Song {
    pub step_s: f32,
    pub steps: u32,
    pub notes: Vec<Note>,
}

impl Note {
    pub const KICK: i32 = 36;
    pub const SNARE: i32 = 38;
    pub const HAT: i32 = 42;
    pub const TOM: i32 = 45;
    pub const OPEN_HAT: i32 = 46;
    pub const CRASH: i32 = 49;
}

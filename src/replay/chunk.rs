//! A few seconds of a recording, packed and unpacked.

use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec_with_limit;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::pose::PoseRow;
use crate::base::time::Tick;
use crate::platform::{Spool, Stash};
use crate::sim::situation::{Command, Event};

/// Both are part of the format.
pub const FRAME_TICKS: Tick = 50;
pub const CHUNK_TICKS: Tick = 40 * FRAME_TICKS;

/// The quickest, since this runs between two steps.
const COMPRESSION_LEVEL: u8 = 1;
const MAX_UNPACKED_BYTES: usize = 64 << 20;

#[derive(Debug, Serialize, Deserialize)]
pub struct Chunk {
    pub last_tick: Tick,
    /// Of the whole race state at `last_tick`, after this chunk's commands.
    pub state_hash: u64,
    footage: Stash,
    /// Laid out as this physics version's [`Command`].
    commands: Stash,
}

/// The half that is for watching.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Footage {
    /// One every [`FRAME_TICKS`] and one at the end, so that neighbouring chunks share a frame.
    pub frames: Vec<PoseRow>,
    /// The tick that each step reached, and an event of it as JSON, which a later version can read or skip.
    pub events: Vec<(Tick, String)>,
}

impl Footage {
    pub fn events(&self) -> impl Iterator<Item = (Tick, Event)> {
        self.events.iter().filter_map(|(tick, json)| Some((*tick, serde_json::from_str(json).ok()?)))
    }
}

/// Each channel's changes from frame to frame, one channel after another. Most are zero, so they pack well.
#[derive(Serialize, Deserialize)]
struct Columns {
    frames: usize,
    changes: Vec<i64>,
    events: Vec<(Tick, String)>,
}

impl Chunk {
    pub fn pack(footage: &Footage, commands: &[(Tick, Command)], last_tick: Tick, state_hash: u64) -> Self {
        let frames = &footage.frames;
        let mut changes = Vec::with_capacity(frames.len() * frames[0].len());
        for channel in 0..frames[0].len() {
            let mut last = 0;
            changes.extend(
                frames.iter().map(|frame| frame[channel].wrapping_sub(std::mem::replace(&mut last, frame[channel]))),
            );
        }
        let columns = Columns { frames: frames.len(), changes, events: footage.events.clone() };
        Self { last_tick, state_hash, footage: squeeze(&columns), commands: squeeze(commands) }
    }

    /// `None` if it is damaged. Otherwise it has at least one frame.
    pub fn footage(&self) -> Option<Footage> {
        let Columns { frames: count, changes, events } = expand(&self.footage)?;
        if !(1..=changes.len()).contains(&count) {
            return None;
        }
        let mut frames = vec![PoseRow::new(); count];
        for column in changes.chunks_exact(count) {
            let mut value = 0_i64;
            for (frame, change) in frames.iter_mut().zip(column) {
                value = value.wrapping_add(*change);
                frame.push(value);
            }
        }
        Some(Footage { frames, events })
    }

    /// Each with the tick before whose step it applied.
    pub fn commands(&self) -> Option<Vec<(Tick, Command)>> {
        expand(&self.commands)
    }

    pub fn bytes(&self) -> usize {
        self.footage.length() + self.commands.length()
    }

    pub fn move_to(&self, spool: &Spool) {
        spool.take(&self.footage);
        spool.take(&self.commands);
    }
}

fn squeeze(value: &(impl Serialize + ?Sized)) -> Stash {
    Stash::new(compress_to_vec(&postcard::to_stdvec(value).expect("plain data always encodes"), COMPRESSION_LEVEL))
}

fn expand<T: DeserializeOwned>(packed: &Stash) -> Option<T> {
    postcard::from_bytes(&decompress_to_vec_with_limit(&packed.read().ok()?, MAX_UNPACKED_BYTES).ok()?).ok()
}

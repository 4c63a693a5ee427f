//! A few seconds of a recording, packed and unpacked.

use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec_with_limit;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};

use super::pose::PoseRow;
use super::version_1;
use crate::base::time::Tick;
use crate::platform::{Spool, Stash};
use crate::sim::race::Race;
use crate::sim::situation::{Command, Event};

/// Both are part of the format.
pub const ROW_TICKS: Tick = 50;
pub const CHUNK_TICKS: Tick = 40 * ROW_TICKS;

/// The quickest, since this runs between two steps.
const COMPRESSION_LEVEL: u8 = 1;
const MAX_UNPACKED_BYTES: usize = 64 << 20;

#[derive(Debug, Serialize, Deserialize)]
pub struct Chunk {
    pub last_tick: Tick,
    /// Of the whole race state at `last_tick`, after this chunk's commands.
    pub state_hash: u64,
    /// An index into the replay's layouts.
    pub layout: usize,
    poses_and_events: Stash,
    /// Laid out as [`Command`] was in the simulation version that recorded them.
    commands: Stash,
}

impl From<version_1::Chunk> for Chunk {
    fn from(version_1::Chunk { last_tick, state_hash, poses_and_events, commands }: version_1::Chunk) -> Self {
        Self { last_tick, state_hash, layout: 0, poses_and_events, commands }
    }
}

/// The half of a chunk that is for watching.
#[derive(Clone, Debug, Default)]
pub struct PosesAndEvents {
    /// One every [`ROW_TICKS`] and one at the end, so that neighbouring chunks share a row.
    pub rows: Vec<PoseRow>,
    /// The tick that each step reached, and an event of it as JSON, which a later version can read or skip.
    pub events: Vec<(Tick, String)>,
}

impl PosesAndEvents {
    pub fn add_event(&mut self, tick: Tick, event: &Event) {
        self.events.extend(serde_json::to_string(event).ok().map(|json| (tick, json)));
    }

    pub fn events(&self) -> impl Iterator<Item = (Tick, Event)> {
        self.events.iter().filter_map(|(tick, json)| Some((*tick, serde_json::from_str(json).ok()?)))
    }

    /// Whether it has this many rows and columns, and its events are JSON, known to this game or not.
    pub fn is_whole(&self, rows: usize, columns: usize) -> bool {
        self.rows.len() == rows
            && self.rows.iter().all(|row| row.len() == columns)
            && self.events.iter().all(|(_, json)| serde_json::from_str::<IgnoredAny>(json).is_ok())
    }
}

/// Each column's changes from row to row, one column after another. Most are zero, so they pack well.
#[derive(Serialize, Deserialize)]
struct ColumnChanges {
    row_count: usize,
    changes: Vec<i64>,
    events: Vec<(Tick, String)>,
}

impl Chunk {
    /// Ends at the tick that `race` has reached.
    pub fn pack(watched: &PosesAndEvents, commands: &[(Tick, Command)], layout: usize, race: &mut Race) -> Self {
        let rows = &watched.rows;
        let mut changes = Vec::with_capacity(rows.len() * rows[0].len());
        for column in 0..rows[0].len() {
            let mut last = 0;
            changes.extend(rows.iter().map(|row| row[column].wrapping_sub(std::mem::replace(&mut last, row[column]))));
        }
        Self {
            last_tick: race.situation().tick,
            state_hash: race.state().hash(),
            layout,
            poses_and_events: compress(&ColumnChanges {
                row_count: rows.len(),
                changes,
                events: watched.events.clone(),
            }),
            commands: compress(commands),
        }
    }

    /// `None` if it is damaged. Otherwise it has at least one row.
    pub fn poses_and_events(&self) -> Option<PosesAndEvents> {
        let ColumnChanges { row_count, changes, events } = expand(&self.poses_and_events)?;
        if !(1..=rows_between(0, CHUNK_TICKS).min(changes.len())).contains(&row_count) {
            return None;
        }
        let mut rows = vec![PoseRow::new(); row_count];
        for column in changes.chunks_exact(row_count) {
            let mut value = 0_i64;
            for (row, change) in rows.iter_mut().zip(column) {
                value = value.wrapping_add(*change);
                row.push(value);
            }
        }
        Some(PosesAndEvents { rows, events })
    }

    /// Each with the tick before whose step it applied.
    pub fn commands(&self) -> Option<Vec<(Tick, Command)>> {
        expand(&self.commands)
    }

    pub fn bytes(&self) -> usize {
        self.poses_and_events.length() + self.commands.length()
    }

    pub fn move_to(&self, spool: &Spool) {
        spool.take(&self.poses_and_events);
        spool.take(&self.commands);
    }
}

/// How many of the ticks from `first` to `last` have a row, where `first` has one.
pub fn rows_between(first: Tick, last: Tick) -> usize {
    ((last - first) / ROW_TICKS) as usize + 1
}

fn compress(value: &(impl Serialize + ?Sized)) -> Stash {
    Stash::new(compress_to_vec(&postcard::to_stdvec(value).expect("plain data always encodes"), COMPRESSION_LEVEL))
}

fn expand<T: DeserializeOwned>(packed: &Stash) -> Option<T> {
    postcard::from_bytes(&decompress_to_vec_with_limit(&packed.read().ok()?, MAX_UNPACKED_BYTES).ok()?).ok()
}

//! Writes a race down as it is stepped.

use std::sync::Arc;

use super::chunk::{CHUNK_TICKS, Chunk, FRAME_TICKS, Footage};
use super::{RecordedSetup, Replay, pose};
use crate::base::time::{self, Tick};
use crate::platform::Spool;
use crate::sim::race::Race;
use crate::sim::situation::{Command, Event};

/// How far back a rewind can go.
pub const REWIND_REACH_TICKS: Tick = time::ticks(30.0);
/// A recording stops at this size, so that an endless session can't fill the disk, or the memory of whoever opens it.
const MAX_BYTES: usize = 64 << 20;
/// The newest chunks stay in memory, so that a rewind never waits for the disk.
const CHUNKS_IN_MEMORY: usize = (REWIND_REACH_TICKS / CHUNK_TICKS) as usize + 2;

pub struct Recorder {
    sealed: Replay,
    sealed_bytes: usize,
    footage: Footage,
    commands: Vec<(Tick, Command)>,
    spool: Option<Spool>,
}

impl Recorder {
    /// `None` if the race has begun, since verifying starts from the grid.
    pub fn new(race: &Race) -> Option<Self> {
        (race.situation().tick == 0).then(|| Self {
            sealed: Replay {
                recorded: Arc::new(RecordedSetup::new(race.prepared().setup.clone())),
                chunks: Vec::new(),
            },
            sealed_bytes: 0,
            footage: Footage { frames: vec![pose::write(race.situation())], events: Vec::new() },
            commands: Vec::new(),
            spool: None,
        })
    }

    /// Carries on from what [`Recorder::replay`] gave at `tick`. `None` if that is damaged or ends elsewhere.
    pub fn resume(mut sealed: Replay, tick: Tick) -> Option<Self> {
        let mut sealed_bytes = sealed.chunks.iter().map(|chunk| chunk.bytes()).sum();
        let (mut footage, mut commands) = (Footage::default(), Vec::new());
        let whole_ticks = sealed.chunks.len() as Tick * CHUNK_TICKS;
        if let Some(open) = sealed.chunks.pop_if(|chunk| chunk.last_tick == tick && tick < whole_ticks) {
            sealed_bytes -= open.bytes();
            footage = open.footage()?;
            footage.frames.truncate(frames_between(sealed.last_tick(), tick));
            // Another physics version's commands may not read, but its recording can't be verified anyway.
            commands = open.commands().unwrap_or_default();
        } else if sealed_bytes < MAX_BYTES {
            return None;
        }
        Some(Self { sealed, sealed_bytes, footage, commands, spool: None })
    }

    /// From now on, keeps all but the newest chunks in `spool`.
    pub fn spill_to(&mut self, spool: Spool) {
        self.sealed.chunks.iter().rev().skip(CHUNKS_IN_MEMORY).for_each(|chunk| chunk.move_to(&spool));
        self.spool = Some(spool);
    }

    pub fn note_command(&mut self, tick: Tick, command: Command) {
        if !self.is_full() {
            self.commands.push((tick, command));
        }
    }

    /// Called after every step, with that step's events.
    pub fn note_step(&mut self, race: &mut Race, events: &[Event]) {
        let tick = race.situation().tick;
        if self.is_full() {
            return;
        }
        self.footage.events.extend(events.iter().filter_map(|event| Some((tick, serde_json::to_string(event).ok()?))));
        if tick.is_multiple_of(FRAME_TICKS) {
            self.footage.frames.push(pose::write(race.situation()));
        }
        if tick.is_multiple_of(CHUNK_TICKS) {
            let chunk = Chunk::pack(&self.footage, &self.commands, tick, race.state().hash());
            self.sealed_bytes += chunk.bytes();
            self.sealed.chunks.push(Arc::new(chunk));
            if let Some((old, spool)) = self.sealed.chunks.iter().nth_back(CHUNKS_IN_MEMORY).zip(self.spool.as_ref()) {
                old.move_to(spool);
            }
            self.footage.frames.drain(..self.footage.frames.len() - 1);
            self.footage.events.clear();
            self.commands.clear();
        }
    }

    /// The recording up to now. It can go on afterwards.
    pub fn replay(&self, race: &mut Race) -> Replay {
        let mut replay = self.sealed.clone();
        if !self.is_full() {
            let (tick, mut footage) = (race.situation().tick, self.footage.clone());
            if !tick.is_multiple_of(FRAME_TICKS) {
                footage.frames.push(pose::write(race.situation()));
            }
            replay.chunks.push(Arc::new(Chunk::pack(&footage, &self.commands, tick, race.state().hash())));
        }
        replay
    }

    /// Forgets everything after the step that reached `tick`, but for the first `kept` commands given at it.
    pub fn cut_back_to(&mut self, tick: Tick, kept: usize) {
        while let Some(chunk) = self.sealed.chunks.pop_if(|chunk| chunk.last_tick > tick) {
            self.sealed_bytes -= chunk.bytes();
            (self.footage, self.commands) = chunk.footage().zip(chunk.commands()).expect("its own chunk unpacks");
        }
        self.footage.frames.truncate(frames_between(self.sealed.last_tick(), tick));
        self.footage.events.retain(|(reached, _)| *reached <= tick);
        self.commands.truncate(self.commands.partition_point(|(given, _)| *given < tick) + kept);
    }

    /// How many commands have been given at `tick`.
    pub fn commands_at(&self, tick: Tick) -> usize {
        self.commands.iter().filter(|(given, _)| *given == tick).count()
    }

    /// Whether it has reached its size limit, and records no more.
    pub fn is_full(&self) -> bool {
        self.sealed_bytes >= MAX_BYTES
    }
}

/// Those at both ends count, if they fall on a frame.
fn frames_between(first: Tick, last: Tick) -> usize {
    ((last - first) / FRAME_TICKS) as usize + 1
}

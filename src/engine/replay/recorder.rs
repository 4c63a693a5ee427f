//! Writes a race down as it is stepped.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::chunk::{CHUNK_TICKS, Chunk, FRAME_TICKS, Footage};
use super::{Origin, Replay, pose};
use crate::base::time::Tick;
use crate::race::Race;
use crate::situation::{Command, Event};

/// A recording stops at this size, so that an endless session can't fill the memory.
const MAX_BYTES: usize = 64 << 20;

#[derive(Clone, Serialize, Deserialize)]
pub struct Recorder {
    sealed: Replay,
    sealed_bytes: usize,
    footage: Footage,
    commands: Vec<(Tick, Command)>,
}

impl Recorder {
    /// `None` if the race has begun, since verifying starts from the grid.
    pub fn new(race: &Race) -> Option<Self> {
        (race.situation().tick == 0).then(|| Self {
            sealed: Replay { origin: Arc::new(Origin::new(race.fixture().setup.clone())), chunks: Vec::new() },
            sealed_bytes: 0,
            footage: Footage { frames: vec![pose::write(race.situation())], events: Vec::new() },
            commands: Vec::new(),
        })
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
    pub(in crate::engine) fn cut_back_to(&mut self, tick: Tick, kept: usize) {
        while let Some(chunk) = self.sealed.chunks.pop_if(|chunk| chunk.last_tick > tick) {
            self.sealed_bytes -= chunk.bytes();
            (self.footage, self.commands) = chunk.footage().zip(chunk.commands()).expect("its own chunk unpacks");
        }
        self.footage.frames.truncate(((tick - self.sealed.last_tick()) / FRAME_TICKS) as usize + 1);
        self.footage.events.retain(|(reached, _)| *reached <= tick);
        self.commands.truncate(self.commands.partition_point(|(given, _)| *given < tick) + kept);
    }

    /// How many commands have been given at `tick`.
    pub(in crate::engine) fn commands_at(&self, tick: Tick) -> usize {
        self.commands.iter().filter(|(given, _)| *given == tick).count()
    }

    fn is_full(&self) -> bool {
        self.sealed_bytes >= MAX_BYTES
    }
}

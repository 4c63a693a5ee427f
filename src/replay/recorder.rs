//! Writes a race down as it is stepped.

use std::sync::Arc;

use super::chunk::{CHUNK_TICKS, Chunk, PosesAndEvents, ROW_TICKS, rows_between};
use super::layout::Layout;
use super::pose;
use super::recorded_setup::RecordedSetup;
use super::replay_file::Replay;
use crate::base::time::{self, Tick};
use crate::platform::Spool;
use crate::sim::race::Race;
use crate::sim::situation::{Command, Event};

/// How far back a rewind can go.
pub const REWIND_REACH_TICKS: Tick = time::ticks(30.0);
/// A recording stops at this size, so that an endless session can't fill the disk, or the memory of whoever opens it.
pub const MAX_RECORDING_MIB: usize = 64;
/// The newest chunks stay in memory, so that a rewind never waits for the disk.
const CHUNKS_IN_MEMORY: usize = (REWIND_REACH_TICKS / CHUNK_TICKS) as usize + 2;

pub struct Recorder {
    /// The finished chunks. Its last layout is the one being written.
    sealed: Replay,
    sealed_bytes: usize,
    max_bytes: usize,
    /// Of the chunk being written, as are the commands.
    watched: PosesAndEvents,
    commands: Vec<(Tick, Command)>,
    spool: Option<Spool>,
}

impl Recorder {
    /// `None` if the race has begun, since verifying starts from the grid.
    pub fn new(race: &Race) -> Option<Self> {
        (race.situation().tick == 0).then(|| {
            let mut recorder = Self::after(Replay {
                recorded: Arc::new(RecordedSetup::new(race.prepared().setup.clone())),
                was_rebuilt: false,
                layouts: vec![Arc::new(Layout::current(&race.prepared().track))],
                chunks: Vec::new(),
            });
            recorder.watched.rows.push(pose::write(race.situation(), race.prepared()));
            recorder
        })
    }

    /// Carries on from what [`Recorder::replay`] gave when `race` was saved. `None` if that is damaged or ends elsewhere.
    pub(super) fn resume(mut replay: Replay, race: &Race) -> Option<Self> {
        let tick = race.situation().tick;
        let layout = Layout::current(&race.prepared().track);
        if !replay.layouts.last()?.is_same_as(&layout) {
            replay.layouts.push(Arc::new(layout));
        }
        let whole_ticks = replay.chunks.len() as Tick * CHUNK_TICKS;
        let open = replay.chunks.pop_if(|chunk| chunk.last_tick == tick && tick < whole_ticks);
        let mut recorder = Self::after(replay);
        let Some(open) = open else { return recorder.is_full().then_some(recorder) };
        recorder.watched = recorder.in_current_layout(&open, race)?;
        recorder.watched.rows.truncate(rows_between(recorder.sealed.last_tick(), tick));
        // Another simulation version's commands may not read, but its recording can't be verified anyway.
        recorder.commands = open.commands().unwrap_or_default();
        Some(recorder)
    }

    fn after(sealed: Replay) -> Self {
        Self {
            sealed_bytes: sealed.chunks.iter().map(|chunk| chunk.bytes()).sum(),
            sealed,
            max_bytes: MAX_RECORDING_MIB << 20,
            watched: PosesAndEvents::default(),
            commands: Vec::new(),
            spool: None,
        }
    }

    /// A chunk's rows share one layout, so those from before a save are written again if the layout has changed.
    fn in_current_layout(&self, chunk: &Chunk, race: &Race) -> Option<PosesAndEvents> {
        let stored = chunk.poses_and_events()?;
        if chunk.layout == self.current_layout() {
            return Some(stored);
        }
        let unpacked = self.sealed.layout_of(chunk).unpack(&stored, race.prepared());
        let mut rewritten = PosesAndEvents {
            rows: unpacked.situations.iter().map(|shown| pose::write(shown, race.prepared())).collect(),
            events: Vec::new(),
        };
        unpacked.events.iter().for_each(|(tick, event)| rewritten.add_event(*tick, event));
        Some(rewritten)
    }

    fn current_layout(&self) -> usize {
        self.sealed.layouts.len() - 1
    }

    #[cfg(feature = "internals")]
    pub fn cap_at(&mut self, max_bytes: usize) {
        self.max_bytes = max_bytes;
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
        events.iter().for_each(|event| self.watched.add_event(tick, event));
        if tick.is_multiple_of(ROW_TICKS) {
            self.watched.rows.push(pose::write(race.situation(), race.prepared()));
        }
        if tick.is_multiple_of(CHUNK_TICKS) {
            let chunk = Chunk::pack(&self.watched, &self.commands, self.current_layout(), race);
            self.sealed_bytes += chunk.bytes();
            self.sealed.chunks.push(Arc::new(chunk));
            if let Some((old, spool)) = self.sealed.chunks.iter().nth_back(CHUNKS_IN_MEMORY).zip(self.spool.as_ref()) {
                old.move_to(spool);
            }
            self.watched.rows.drain(..self.watched.rows.len() - 1);
            self.watched.events.clear();
            self.commands.clear();
        }
    }

    /// The recording up to now. It can go on afterwards.
    pub fn replay(&self, race: &mut Race) -> Replay {
        let mut replay = self.sealed.clone();
        if !self.is_full() {
            let mut watched = self.watched.clone();
            if !race.situation().tick.is_multiple_of(ROW_TICKS) {
                watched.rows.push(pose::write(race.situation(), race.prepared()));
            }
            replay.chunks.push(Arc::new(Chunk::pack(&watched, &self.commands, self.current_layout(), race)));
        }
        replay
    }

    /// Forgets everything after the step that reached `tick`, but for the first `kept` commands given at it.
    pub fn cut_back_to(&mut self, tick: Tick, kept: usize) {
        while let Some(chunk) = self.sealed.chunks.pop_if(|chunk| chunk.last_tick > tick) {
            self.sealed_bytes -= chunk.bytes();
            self.watched = chunk.poses_and_events().expect("its own chunk unpacks");
            self.commands = chunk.commands().expect("its own chunk unpacks");
        }
        self.watched.rows.truncate(rows_between(self.sealed.last_tick(), tick));
        self.watched.events.retain(|(reached, _)| *reached <= tick);
        self.commands.truncate(self.commands.partition_point(|(given, _)| *given < tick) + kept);
    }

    /// How many commands have been given at `tick`.
    pub fn commands_at(&self, tick: Tick) -> usize {
        self.commands.iter().filter(|(given, _)| *given == tick).count()
    }

    /// Whether it has reached its size limit, and records no more.
    pub fn is_full(&self) -> bool {
        self.sealed_bytes >= self.max_bytes
    }
}

/// Gives a race a command, and writes that down if the race has a recorder.
pub fn apply_and_record(race: &mut Race, recorder: Option<&mut Recorder>, command: Command) {
    if let Some(recorder) = recorder {
        recorder.note_command(race.situation().tick, command);
    }
    race.apply(command);
}

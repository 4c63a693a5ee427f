//! Plays a replay from its poses, at any speed and from any moment.

use std::sync::Arc;

use super::chunk::{CHUNK_TICKS, PosesAndEvents};
use super::ghost::Ghost;
use super::ghost_pose::GhostPose;
use super::layout::UnpackedChunk;
use super::replay_file::Replay;
use crate::base::time::{self, TICK_S, Tick};
use crate::sim::race::PreparedRace;
use crate::sim::situation::{CarId, Event, EventKind, Situation};

pub struct Playback {
    pub paused: bool,
    /// Negative plays backwards, without events.
    pub speed: f64,
    replay: Replay,
    prepared: Arc<PreparedRace>,
    chunk: UnpackedChunk,
    chunk_index: usize,
    tick: f64,
    situation: Situation,
    events: Vec<Event>,
}

impl Playback {
    /// `prepared` comes from [`Replay::preparation`].
    pub fn new(replay: Replay, prepared: Arc<PreparedRace>) -> Self {
        let chunk = unpack(&replay, 0, &prepared);
        let situation = chunk.situations[0].clone();
        Self {
            paused: false,
            speed: 1.0,
            replay,
            prepared,
            chunk,
            chunk_index: 0,
            tick: 0.0,
            situation,
            events: Vec::new(),
        }
    }

    pub fn situation(&self) -> &Situation {
        &self.situation
    }

    /// What the last [`Playback::advance`] passed.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    pub fn time_s(&self) -> f64 {
        self.tick * TICK_S
    }

    pub fn duration_s(&self) -> f64 {
        self.replay.duration_s()
    }

    /// Called once a frame, with the wall time since the last. It stops at either end.
    pub fn advance(&mut self, elapsed_s: f64) {
        let from = self.tick;
        let to = self.within(if self.paused { from } else { from + elapsed_s * self.speed / TICK_S });
        self.events.clear();
        for index in self.chunk_at(from)..=self.chunk_at(to) {
            self.load(index);
            let passed = self.chunk.events.iter().filter(|(tick, _)| from < *tick as f64 && *tick as f64 <= to);
            self.events.extend(passed.map(|(_, event)| *event));
        }
        self.show(to);
    }

    pub fn seek(&mut self, time_s: f64) {
        self.events.clear();
        self.show(self.within(time_s / TICK_S));
    }

    /// A car's lap, counted from 1, if it was finished.
    pub fn lap(&self, car: CarId, lap: u32) -> Option<Ghost> {
        let laps_in = |situation: &Situation| situation.cars.get(car).map_or(0, |own| own.progress.laps);
        let chunk_at = |index: usize| unpack(&self.replay, index, &self.prepared);
        let indices: Vec<usize> = (0..self.replay.chunks.len()).collect();
        let first = indices.partition_point(|&index| chunk_at(index).situations.iter().all(|at| laps_in(at) + 1 < lap));
        let mut trace = Vec::new();
        let mut ending = None;
        for chunk in
            indices[first..].iter().map(|&index| chunk_at(index)).take_while(|_| car < self.situation.cars.len())
        {
            ending = ending.or(chunk.events.iter().find_map(|(tick, event)| match event.kind {
                EventKind::Lap { car: whose, lap: which, time, .. } if (whose, which) == (car, lap) => {
                    Some((*tick, time))
                }
                _ => None,
            }));
            for situation in &chunk.situations {
                trace.push(GhostPose::of(situation, car, &self.prepared));
                if let Some((tick, time)) = ending.filter(|(tick, _)| situation.tick >= *tick) {
                    trace.dedup();
                    let ended_s = time::seconds(tick.saturating_sub(situation.green_tick));
                    return Ghost::from_trace(&trace, time, ended_s, &self.prepared.track);
                }
            }
        }
        None
    }

    fn within(&self, tick: f64) -> f64 {
        tick.max(0.0).min(self.replay.last_tick() as f64)
    }

    fn chunk_at(&self, tick: f64) -> usize {
        ((tick as Tick / CHUNK_TICKS) as usize).min(self.replay.chunks.len() - 1)
    }

    fn load(&mut self, index: usize) {
        if self.chunk_index != index {
            self.chunk_index = index;
            self.chunk = unpack(&self.replay, index, &self.prepared);
        }
    }

    fn show(&mut self, tick: f64) {
        self.tick = tick;
        self.load(self.chunk_at(tick));
        let situations = &self.chunk.situations;
        let index = situations.partition_point(|situation| situation.tick as f64 <= tick).saturating_sub(1);
        let before = &situations[index];
        let after = situations.get(index + 1).unwrap_or(before);
        let span = after.tick.saturating_sub(before.tick).max(1) as f64;
        // Blending backwards keeps laps, lights and standings from changing before their time.
        self.situation.copy_from(after);
        self.situation.blend_towards(before, (1.0 - (tick - before.tick as f64) / span).max(0.0), -span * TICK_S);
        self.situation.tick = tick as Tick;
    }
}

/// It has at least one situation. A damaged chunk, which the file's checksum all but rules out, shows as one still.
fn unpack(replay: &Replay, index: usize, prepared: &PreparedRace) -> UnpackedChunk {
    let chunk = &replay.chunks[index];
    let blank = || PosesAndEvents { rows: vec![Vec::new()], events: Vec::new() };
    replay.layout_of(chunk).unpack(&chunk.poses_and_events().unwrap_or_else(blank), prepared)
}

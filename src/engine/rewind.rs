//! The last half minute of a race, as whole states that it can drive on from.

use std::collections::VecDeque;

use crate::base::time::{self, TICK_S, Tick};
use crate::replay::REWIND_REACH_TICKS;
use crate::sim::race::{Race, RaceState};
use crate::sim::situation::Situation;

/// How many times faster than the clock a rewind runs.
pub(super) const REWIND_SPEED: f64 = 2.5;
const STATE_PERIOD_TICKS: Tick = time::ticks(0.1);
/// Larger fields keep states less often, which bounds the memory.
const CARS_AT_FULL_RATE: usize = 32;

pub(super) struct History {
    /// Oldest first, and never empty. Each is from just after a step, before that tick's commands.
    states: VecDeque<RaceState>,
    period_ticks: Tick,
    shown: Situation,
}

impl History {
    pub fn new(race: &mut Race) -> Self {
        let period_ticks = STATE_PERIOD_TICKS * race.situation().cars.len().div_ceil(CARS_AT_FULL_RATE) as Tick;
        Self { states: [race.state().clone()].into(), period_ticks, shown: Situation::default() }
    }

    pub fn note_step(&mut self, race: &mut Race) {
        let tick = race.situation().tick;
        if tick.is_multiple_of(self.period_ticks) {
            self.states.push_back(race.state().clone());
            while self.states[0].situation().tick + REWIND_REACH_TICKS < tick {
                self.states.pop_front();
            }
        }
    }

    pub fn earliest_tick(&self) -> Tick {
        self.states[0].situation().tick
    }

    /// What to show while the rewind passes `tick`.
    pub fn situation_at(&mut self, tick: f64) -> &Situation {
        let index = self.index_at(tick);
        let before = self.states[index].situation();
        let after = self.states.get(index + 1).map_or(before, RaceState::situation);
        let span = (after.tick - before.tick).max(1) as f64;
        self.shown.copy_from(after);
        self.shown.blend_towards(before, 1.0 - (tick - before.tick as f64) / span, -span * TICK_S);
        &self.shown
    }

    /// Forgets what came after the last state at or before `tick`, and returns that state.
    pub fn go_back_to(&mut self, tick: f64) -> &RaceState {
        let index = self.index_at(tick);
        self.states.truncate(index + 1);
        &self.states[index]
    }

    fn index_at(&self, tick: f64) -> usize {
        self.states.partition_point(|state| state.situation().tick as f64 <= tick).saturating_sub(1)
    }
}

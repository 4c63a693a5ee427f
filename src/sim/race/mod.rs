//! The tick, the rules, the standings and the pits.
//!
//! A [`Race`] is a [`PreparedRace`], which never changes, and a [`RaceState`], which clones, serialises and
//! hashes. It knows no window, clock or thread: the same set-up and commands give the same bits.

mod commands;
mod conduct;
mod executor;
mod finish;
mod incidents;
mod inspect;
mod lineup;
mod pits;
mod prepared;
mod setup;
mod standings;
mod start;
mod state;
mod test_drive;
mod tick;
mod timing;
mod versions;
mod weather;

#[cfg(test)]
mod tests;

pub use executor::RobotExecutor;
pub use lineup::{GridOrder, Lineup};
pub use prepared::{Preparation, PreparedRace};
pub use setup::{Entrant, Forecast, MAX_LAPS, RaceSetup, Rules, Session};
pub use state::RaceState;
pub use test_drive::{TestDrive, test_drive};
pub use versions::Versions;

use std::sync::Arc;

use crate::base::Fault;
use crate::base::time::ROBOT_PERIOD_TICKS;
use crate::sim::situation::{Command, Event, Situation};

pub struct Race {
    prepared: Arc<PreparedRace>,
    state: RaceState,
    executor: Box<dyn RobotExecutor>,
    /// Whether the executor has been given the robots and not yet asked for them back.
    thinking: bool,
}

impl Race {
    /// The cars on the grid, with robots that think on the caller's thread.
    pub fn new(prepared: Arc<PreparedRace>) -> Self {
        let state = RaceState::new(&prepared);
        Self { prepared, state, executor: Box::new(executor::Inline), thinking: false }
    }

    pub fn restore(prepared: Arc<PreparedRace>, state: RaceState) -> Result<Self, Fault> {
        inspect::inspect(&state, &prepared)?;
        Ok(Self { prepared, state, executor: Box::new(executor::Inline), thinking: false })
    }

    pub fn set_executor(&mut self, executor: Box<dyn RobotExecutor>) {
        self.await_robots();
        self.executor = executor;
    }

    pub fn prepared(&self) -> &Arc<PreparedRace> {
        &self.prepared
    }

    pub fn situation(&self) -> &Situation {
        &self.state.situation
    }

    /// Waits for the robots if they are thinking, which they never are on a tenth tick.
    pub fn state(&mut self) -> &RaceState {
        self.await_robots();
        &self.state
    }

    /// Any events that it causes come out with those of the next step.
    pub fn apply(&mut self, command: Command) {
        commands::apply(&mut self.state, &self.prepared, command);
    }

    /// Runs one 2 ms tick, and appends what happened to `events`.
    pub fn step(&mut self, events: &mut Vec<Event>) {
        if self.state.situation.tick.is_multiple_of(ROBOT_PERIOD_TICKS) {
            tick::obey_robots(&mut self.state, &self.prepared);
            tick::slow_tick(&mut self.state, &self.prepared);
            self.executor.begin(&mut self.state.robots, &self.prepared, &self.state.situation);
            self.thinking = true;
        }
        tick::tick(&mut self.state, &self.prepared);
        if self.state.situation.tick.is_multiple_of(ROBOT_PERIOD_TICKS) {
            self.await_robots();
        }
        events.append(&mut self.state.outbox);
    }

    fn await_robots(&mut self) {
        if std::mem::take(&mut self.thinking) {
            self.executor.finish(&mut self.state.robots);
        }
    }
}

//! The tick, the rules, the standings and the pits.
//!
//! A [`Race`] is a [`Fixture`], which never changes, and a [`RaceState`], which clones, serialises and
//! hashes. It knows no window, clock or thread: the same set-up and commands give the same bits.

mod commands;
mod conduct;
mod crew;
mod finish;
mod fixture;
mod incidents;
mod inspect;
mod lineup;
mod pits;
mod setup;
mod standings;
mod start;
mod state;
mod test_drive;
mod tick;
mod timing;
mod weather;

#[cfg(test)]
mod tests;

pub use crew::Crew;
pub use fixture::{Fixture, Preparation};
pub use lineup::{GridOrder, Lineup};
pub use setup::{Entrant, Forecast, MAX_LAPS, RaceSetup, Rules, Session};
pub use state::RaceState;
pub use test_drive::{TestDrive, test_drive};

use std::sync::Arc;

use crate::base::Fault;
use crate::base::time::ROBOT_PERIOD_TICKS;
use crate::situation::{Command, Event, Situation};

/// Raise it with any change that makes the same set-up and commands give another race.
pub const PHYSICS_VERSION: u32 = 1;

pub struct Race {
    fixture: Arc<Fixture>,
    state: RaceState,
    crew: Box<dyn Crew>,
    /// Whether the crew has been given the robots and not yet asked for them back.
    thinking: bool,
}

impl Race {
    /// The cars on the grid, with robots that think on the caller's thread.
    pub fn new(fixture: Arc<Fixture>) -> Self {
        let state = RaceState::new(&fixture);
        Self { fixture, state, crew: Box::new(crew::Inline), thinking: false }
    }

    pub fn restore(fixture: Arc<Fixture>, state: RaceState) -> Result<Self, Fault> {
        inspect::inspect(&state, &fixture)?;
        Ok(Self { fixture, state, crew: Box::new(crew::Inline), thinking: false })
    }

    pub fn set_crew(&mut self, crew: Box<dyn Crew>) {
        self.await_robots();
        self.crew = crew;
    }

    pub fn fixture(&self) -> &Arc<Fixture> {
        &self.fixture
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
        commands::apply(&mut self.state, &self.fixture, command);
    }

    /// Runs one 2 ms tick, and appends what happened to `events`.
    pub fn step(&mut self, events: &mut Vec<Event>) {
        if self.state.situation.tick.is_multiple_of(ROBOT_PERIOD_TICKS) {
            tick::obey_robots(&mut self.state, &self.fixture);
            tick::slow_tick(&mut self.state, &self.fixture);
            self.crew.begin(&mut self.state.robots, &self.fixture, &self.state.situation);
            self.thinking = true;
        }
        tick::tick(&mut self.state, &self.fixture);
        if self.state.situation.tick.is_multiple_of(ROBOT_PERIOD_TICKS) {
            self.await_robots();
        }
        events.append(&mut self.state.outbox);
    }

    fn await_robots(&mut self) {
        if std::mem::take(&mut self.thinking) {
            self.crew.finish(&mut self.state.robots);
        }
    }
}

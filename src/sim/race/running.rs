//! A race under way: commands go in, it steps, and events come out.

use std::sync::Arc;

use super::executor::InlineExecutor;
use super::{LastingState, PreparedRace, RaceState, RobotExecutor, commands, inspect, rebuild, start, tick};
use crate::base::Fault;
use crate::base::time::ROBOT_PERIOD_TICKS;
use crate::sim::robot::Decision;
use crate::sim::situation::{CarId, Command, Event, Situation};

pub struct Race {
    pub(super) prepared: Arc<PreparedRace>,
    pub(super) state: RaceState,
    executor: Box<dyn RobotExecutor>,
    /// Whether the executor has been given the robots and not yet asked for them back.
    thinking: bool,
}

impl Race {
    /// The cars on the grid, with robots that think on the caller's thread.
    pub fn new(prepared: Arc<PreparedRace>) -> Self {
        let state = start::first_state(&prepared);
        Self { prepared, state, executor: Box::new(InlineExecutor), thinking: false }
    }

    pub fn restore(prepared: Arc<PreparedRace>, state: RaceState) -> Result<Self, Fault> {
        inspect::inspect(&state, &prepared)?;
        Ok(Self { prepared, state, executor: Box::new(InlineExecutor), thinking: false })
    }

    /// Carries on from another game's state, with new robots. Its cars must already stand on this track, whose lap is
    /// `lap_ratio` times as long as the one that they were saved on.
    pub fn rebuild(prepared: Arc<PreparedRace>, state: LastingState, lap_ratio: f64) -> Result<Self, Fault> {
        let state = rebuild::rebuild(state, &prepared, lap_ratio)?;
        Self::restore(prepared, state)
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

    /// Waits for the robots if they are thinking, which they never are when the tick is a multiple of ten.
    pub fn state(&mut self) -> &RaceState {
        self.await_robots();
        &self.state
    }

    /// Takes up a state that a race of the same set-up has been in.
    pub fn return_to(&mut self, state: &RaceState) {
        self.await_robots();
        self.state.clone_from(state);
    }

    pub fn is_driven_by_player(&self, car: CarId) -> bool {
        self.state.records[car].is_driven_by_player()
    }

    /// What a car's robot has last decided, whoever drives it.
    pub fn robot_decision(&mut self, car: CarId) -> Decision {
        *self.state().robots[car].decision()
    }

    /// Any events that it causes come out with those of the next step.
    pub fn apply(&mut self, command: Command) {
        commands::apply(&mut self.state, &self.prepared, command);
    }

    /// Runs one 2 ms tick, and appends what happened to `events`.
    pub fn step(&mut self, events: &mut Vec<Event>) {
        if self.state.situation.tick.is_multiple_of(ROBOT_PERIOD_TICKS) {
            tick::apply_robot_decisions(&mut self.state, &self.prepared);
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

//! All that players do to a race in ten ticks, and a race that is driven by such frames.

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::bits::{BitReader, BitWriter};
use super::fault::{PeerFault, require};
use super::input::Input;
use super::limits::MAX_COMMANDS_PER_FRAME;
use crate::base::time::{ROBOT_PERIOD_TICKS, TICKS_PER_SECOND, Tick};
use crate::sim::race::{PreparedRace, Race};
use crate::sim::situation::{CarId, Command, Event, Phase};

/// Counts from 0 on the grid.
pub(super) type FrameNumber = u32;

/// The robots' period, so that none is thinking when a frame ends and the state is copied.
pub(super) const FRAME_TICKS: Tick = ROBOT_PERIOD_TICKS;
pub(super) const FRAME: Duration = Duration::from_millis(1_000 * FRAME_TICKS / TICKS_PER_SECOND);

/// The tick at which a frame's inputs and commands are applied.
pub(super) fn first_tick(frame: FrameNumber) -> Tick {
    Tick::from(frame) * FRAME_TICKS
}

pub(super) fn frame_at(tick: Tick) -> FrameNumber {
    (tick / FRAME_TICKS).try_into().unwrap_or(FrameNumber::MAX)
}

/// The car of a command that a player may give, with numbers that compare. Such a command is an order.
pub(super) fn ordered_car(command: Command) -> Option<CarId> {
    match command {
        Command::ShiftUp(car)
        | Command::ShiftDown(car)
        | Command::Reset(car)
        | Command::Assists(car, _)
        | Command::VoidLap(car)
        | Command::Retire(car) => Some(car),
        Command::Setup(car, setup) => (setup == setup.limited()).then_some(car),
        Command::PitOrder(car, order) => order.fill_to_share.is_finite().then_some(car),
        _ => None,
    }
}

/// Whether a frame of a race of this many cars may hold the command.
pub(super) fn is_allowed(command: Command, cars: usize) -> bool {
    match command {
        Command::Conclude => true,
        Command::Autopilot(car, _) | Command::TakeOver(car) | Command::Lagging(car, _) => car < cars,
        _ => ordered_car(command).is_some_and(|car| car < cars),
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Frame {
    /// Indexed by `CarId`.
    pub inputs: Vec<Input>,
    pub commands: Vec<Command>,
}

/// A frame, as far as it differs from the one before.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct PackedFrame {
    inputs: Vec<u8>,
    commands: Vec<Command>,
}

impl Frame {
    pub fn pack(&self, before: &[Input]) -> PackedFrame {
        let mut bits = BitWriter::default();
        self.inputs.iter().zip(before).for_each(|(input, before)| input.write(*before, &mut bits));
        PackedFrame { inputs: bits.finish(), commands: self.commands.clone() }
    }

    /// What to tell a race that holds the inputs `before`.
    pub fn commands_after(&self, before: &[Input]) -> impl Iterator<Item = Command> {
        let changed = self.inputs.iter().enumerate().filter(|(car, input)| **input != before[*car]);
        self.commands.iter().copied().chain(changed.map(|(car, input)| Command::Input(car, (*input).into())))
    }
}

impl PackedFrame {
    pub fn unpack(&self, before: &[Input]) -> Result<Frame, PeerFault> {
        require(self.commands.len() <= MAX_COMMANDS_PER_FRAME, "too-many-commands-in-frame")?;
        require(self.commands.iter().all(|command| is_allowed(*command, before.len())), "command-for-no-car")?;
        let mut bits = BitReader::new(&self.inputs);
        let inputs = before.iter().map(|before| Input::read(*before, &mut bits)).collect::<Result<_, _>>()?;
        bits.finish()?;
        Ok(Frame { inputs, commands: self.commands.clone() })
    }
}

/// A race, and the inputs that hold in it.
pub(super) struct FramedRace {
    pub race: Race,
    pub held: Vec<Input>,
}

impl FramedRace {
    pub fn on_grid(prepared: Arc<PreparedRace>) -> Self {
        Self { held: vec![Input::default(); prepared.setup.entrants.len()], race: Race::new(prepared) }
    }

    pub fn tick(&self) -> Tick {
        self.race.situation().tick
    }

    /// The frame that it is in, or is about to begin.
    pub fn frame(&self) -> FrameNumber {
        frame_at(self.tick())
    }

    pub fn is_over(&self) -> bool {
        self.race.situation().phase == Phase::Over
    }

    pub fn begin(&mut self, frame: &Frame) {
        frame.commands_after(&self.held).for_each(|command| self.race.apply(command));
        self.held.clone_from(&frame.inputs);
    }

    pub fn play(&mut self, frame: &Frame, events: &mut Vec<Event>) {
        self.begin(frame);
        (0..FRAME_TICKS).for_each(|_| self.race.step(events));
    }
}

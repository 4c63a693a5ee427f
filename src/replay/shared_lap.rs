//! One lap as a small file for a friend. It holds no time that must be trusted, and no poses: only the set-up and what
//! the driver did from the start of the session, which the friend's game drives again.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::ghost::Ghost;
use super::lap_tracer::LapTracer;
use super::replay_file::Replay;
use crate::base::time::Tick;
use crate::base::{Fault, MIB, require_within, time};
use crate::language::{Text, text};
use crate::sim::car::DriverInput;
use crate::sim::race::{PreparedRace, Race, RaceSetup, Versions};
use crate::sim::situation::{CarId, Command, EventKind};
use crate::store::{Encoding, Format};

/// A lap that ends later in its session than this is not shared, which bounds the work of checking one.
const LAST_TICK: Tick = time::ticks(2.0 * 3600.0);
const CAR: CarId = 0;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SharedLap {
    pub driver: String,
    pub lap_s: f64,
    pub handling_version: u32,
    #[serde(with = "crate::replay::as_ron")]
    pub setup: RaceSetup,
    /// At which the lap ended.
    last_tick: Tick,
    /// Each with the ticks since the one before.
    pub deeds: Vec<(u32, Deed)>,
}

/// Something that the driver did. Unlike a [`Command`], its layout is part of the format.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Deed {
    /// The flags of a [`DriverInput`] in the order of its fields, from the lowest bit, and then its axes.
    Input(u8, [f32; 3]),
    Other(#[serde(with = "crate::replay::as_ron")] Command),
}

impl Format for SharedLap {
    const NAME: &str = "lap";
    const VERSION: u32 = 1;
    const ENCODING: Encoding = Encoding::Sealed;
    const MAX_BYTES: usize = 32 * MIB;

    fn validate(&self) -> Result<(), Fault> {
        require_within("last_tick", self.last_tick as f64, 1.0..=LAST_TICK as f64)
    }
}

impl Deed {
    /// `None` for a command that changes nothing in a lap that a person drives alone.
    fn of(command: Command) -> Option<Self> {
        let Command::Input(_, input) = command else { return is_drivers_own(command).then_some(Self::Other(command)) };
        let DriverInput { left, right, accelerate, brake, handbrake, steer_is_wheel, never_reverses, .. } = input;
        let flags = [left, right, accelerate, brake, handbrake, steer_is_wheel, never_reverses];
        let bits = flags.into_iter().rev().fold(0, |bits, flag| bits << 1 | u8::from(flag));
        Some(Self::Input(bits, [input.steer_axis, input.throttle_axis, input.brake_axis]))
    }

    fn command(&self) -> Option<Command> {
        match *self {
            Self::Input(bits, [steer_axis, throttle_axis, brake_axis]) => {
                let [left, right, accelerate, brake, handbrake, steer_is_wheel, never_reverses] =
                    std::array::from_fn(|bit| bits >> bit & 1 == 1);
                let keys = DriverInput { left, right, accelerate, brake, handbrake, ..DriverInput::default() };
                let input =
                    DriverInput { steer_axis, throttle_axis, brake_axis, steer_is_wheel, never_reverses, ..keys };
                Some(Command::Input(CAR, input))
            }
            Self::Other(command) => is_drivers_own(command).then_some(command),
        }
    }
}

fn is_drivers_own(command: Command) -> bool {
    use Command::{Assists, PitOrder, Reset, Setup, ShiftDown, ShiftUp, VoidLap};
    matches!(command, ShiftUp(_) | ShiftDown(_) | Reset(_) | Assists(..) | Setup(..) | PitOrder(..) | VoidLap(_))
}

impl SharedLap {
    /// The lap that took `lap_s`, in a replay of one car. `None` if that can't be driven again from its start.
    pub fn cut_from(replay: &Replay, lap_s: f64, driver: &str, versions: Versions) -> Option<Self> {
        let is_it = |kind| matches!(kind, EventKind::Lap { time, .. } if (time.time_s - lap_s).abs() < 1e-9);
        let mut commands = Vec::new();
        for chunk in replay.chunks.iter().take_while(|_| replay.caveat(versions).is_none()) {
            commands.extend(chunk.commands()?);
            let Some((last_tick, _)) = chunk.poses_and_events()?.events().find(|(_, event)| is_it(event.kind)) else {
                continue;
            };
            let given = commands.into_iter().take_while(|(tick, _)| *tick < last_tick);
            let deeds = given.filter_map(|(tick, command)| Some((tick, Deed::of(command)?)));
            let mut before = 0;
            let deeds =
                deeds.map(|(tick, deed)| ((tick - std::mem::replace(&mut before, tick)) as u32, deed)).collect();
            let setup = replay.setup().clone();
            let lap =
                Self { driver: driver.into(), lap_s, handling_version: versions.handling, setup, last_tick, deeds };
            return lap.validate().is_ok().then_some(lap);
        }
        None
    }

    /// Drives it again, and gives its ghost if the lap is valid and takes the very time that it claims.
    pub fn drive(&self) -> Result<Ghost, Text> {
        let prepared = PreparedRace::prepare(self.setup.clone())?;
        let mut tracer = LapTracer::for_players(&self.setup);
        let mut race = Race::new(Arc::clone(&prepared));
        let mut deeds = self.deeds.iter().peekable();
        let mut last_deed_tick = 0;
        let mut events = Vec::new();
        let mut laps = Vec::new();
        for tick in 0..self.last_tick {
            while let Some((_, deed)) = deeds.next_if(|(after, _)| last_deed_tick + Tick::from(*after) <= tick) {
                last_deed_tick = tick;
                race.apply(deed.command().ok_or_else(|| text!("lap-altered"))?);
            }
            events.clear();
            race.step(&mut events);
            laps = tracer.note_step(race.situation(), &events, &prepared);
        }
        let ghost = laps.pop().map(|(_, ghost)| ghost);
        ghost.filter(|ghost| ghost.lap_s == self.lap_s && deeds.peek().is_none()).ok_or_else(|| text!("lap-altered"))
    }
}

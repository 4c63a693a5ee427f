//! The simulation's part in a race that is shared with other computers, whose pace and commands come from outside.

use std::io;
use std::sync::Arc;
use std::time::Duration;

use crossbeam_channel::{Receiver, unbounded};

use super::clock::Clock;
use super::extras::Extras;
use super::handoff::{self, Effort, EngineStatus, Notice, Publisher, Report, Subscriber};
use super::histogram::Histogram;
use super::order::{Order, SimuParts};
use super::pacer::Timeline;
use super::remote::Remote;
use super::robot_threads;
use super::simulation::Simulation;
use crate::base::time::{self, ROBOT_PERIOD_TICKS, Tick};
use crate::platform::ThreadPlan;
use crate::replay::{LapTracer, Recorder, Recording, apply_and_record};
use crate::sim::race::{PreparedRace, Race};
use crate::sim::situation::{CarId, Command, Event, Situation};

/// A recording that is behind, as a late joiner's is, catches up for this share of the time, within these limits.
const CATCHING_UP_SHARE: f64 = 0.2;
const LEAST_CATCHING_UP: Duration = Duration::from_micros(500);
const MOST_CATCHING_UP: Duration = Duration::from_millis(4);

/// A race that something else keeps in step with other computers. A frame of it is ten ticks. None of it may block.
pub trait SharedRace: Send {
    fn command(&mut self, command: Command);
    /// Returns the events that are new.
    fn advance(&mut self, now: Duration) -> Vec<Event>;
    /// When it must next be advanced, at the latest. This and `timeline` are given the time of the last advance.
    fn next_due(&self, now: Duration) -> Duration;
    fn timeline(&self, now: Duration) -> Timeline;
    fn show(&mut self) -> &Situation;
    /// Laps that ended before this weren't driven here.
    fn joined_tick(&self) -> Option<Tick>;
    /// The commands of each frame that is settled, in turn, from the grid on.
    fn take_past_frame(&mut self) -> Option<Vec<Command>>;
}

pub(super) struct SharedSimu {
    shared: Box<dyn SharedRace>,
    /// It is raced only to be recorded, from the grid, so that the replay verifies whatever becomes of the shown race.
    recorded: Race,
    recording: Recording,
    lateness: Histogram,
    clock: Arc<dyn Clock>,
    orders: Receiver<(Tick, Order)>,
    publisher: Publisher,
    advanced_at: Duration,
    shown_tick: Tick,
    effort: Effort,
    stopped: bool,
}

impl SharedSimu {
    /// Also returns the two ends that the graphics thread holds.
    pub fn new(
        shared: Box<dyn SharedRace>,
        prepared: Arc<PreparedRace>,
        local_cars: &[CarId],
        plan: &ThreadPlan,
        extras: Extras,
        clock: Arc<dyn Clock>,
    ) -> io::Result<(Self, Remote, Subscriber)> {
        let mut recorded = Race::new(prepared);
        robot_threads::attach(&mut recorded, plan)?;
        let mut recorder = Recorder::new(&recorded).filter(|_| extras.record);
        if let Some((recorder, spool)) = recorder.as_mut().zip(extras.spool) {
            recorder.spill_to(spool);
        }
        let now = clock.now();
        let report = Report { status: status(false), timeline: shared.timeline(now), effort: Effort::default() };
        let (publisher, subscriber) = handoff::channel(recorded.situation(), report);
        let (queue, orders) = unbounded();
        let simu = Self {
            shared,
            recorded,
            recording: Recording { recorder, tracer: LapTracer::for_cars(local_cars.iter().copied()) },
            lateness: Histogram::default(),
            clock,
            orders,
            publisher,
            advanced_at: now,
            shown_tick: 0,
            effort: Effort::default(),
            stopped: false,
        };
        Ok((simu, Remote::new(queue), subscriber))
    }

    /// Returns whether there was a frame to record.
    fn record_frame(&mut self) -> bool {
        let Some(commands) = self.shared.take_past_frame() else { return false };
        let race = &mut self.recorded;
        let tick = race.situation().tick;
        for command in commands {
            apply_and_record(race, self.recording.recorder.as_mut(), command);
        }
        let has_joined = self.shared.joined_tick().is_some_and(|joined| tick >= joined);
        let driven_here: Vec<CarId> =
            self.recording.tracer.cars().filter(|car| has_joined && race.is_driven_by_player(*car)).collect();
        for _ in 0..ROBOT_PERIOD_TICKS {
            let mut events = Vec::new();
            race.step(&mut events);
            let laps = self.recording.note_step(race, &events);
            for (car, ghost) in laps.into_iter().filter(|(car, _)| driven_here.contains(car)) {
                self.publisher.notify(Notice::Lap(car, Box::new(ghost)));
            }
        }
        true
    }
}

impl Simulation for SharedSimu {
    fn advance(&mut self, now: Duration, _: Duration) {
        self.obey_orders();
        let elapsed = now.saturating_sub(std::mem::replace(&mut self.advanced_at, now));
        for event in self.shared.advance(now) {
            self.publisher.notify(Notice::Event(event));
        }
        let catching_up = elapsed.mul_f64(CATCHING_UP_SHARE).clamp(LEAST_CATCHING_UP, MOST_CATCHING_UP);
        let deadline = self.clock.now() + catching_up;
        // Every frame that has passed is recorded, however slow the machine, so the recording never loses ground.
        let mut owed_ticks = time::ticks(elapsed.min(Duration::from_secs(1)).as_secs_f64());
        while self.record_frame() && (owed_ticks > 0 || self.clock.now() < deadline) {
            owed_ticks = owed_ticks.saturating_sub(ROBOT_PERIOD_TICKS);
        }

        let timeline = self.shared.timeline(now);
        let situation = self.shared.show();
        self.effort.steps += situation.tick.saturating_sub(std::mem::replace(&mut self.shown_tick, situation.tick));
        self.effort.stepping += self.clock.now().saturating_sub(now);
        let status = status(self.recording.recorder.as_ref().is_some_and(Recorder::is_full));
        self.publisher.publish(situation, Report { status, timeline, effort: self.effort });
    }

    fn obey_orders(&mut self) {
        while let Ok((_, order)) = self.orders.try_recv() {
            match order {
                Order::Race(command) => self.shared.command(command),
                Order::Pause(_) | Order::Speed(_) | Order::Rewind(_) | Order::Attend(_) => {}
                Order::Call(call) => {
                    while self.record_frame() {}
                    let Self { recorded, recording, lateness, .. } = self;
                    call(SimuParts { race: recorded, recording, lateness });
                }
                Order::Stop => self.stopped = true,
            }
        }
    }

    fn has_stopped(&self) -> bool {
        self.stopped
    }

    fn rest_after(&mut self, woke_at: Duration) {
        let wake_at = self.shared.next_due(woke_at).min(woke_at + self.publisher.period());
        self.clock.sleep(wake_at.saturating_sub(self.clock.now()));
    }
}

fn status(recording_full: bool) -> EngineStatus {
    EngineStatus { speed: 1.0, recording_full, ..EngineStatus::default() }
}

//! The owner of the race: obeys orders, steps what is due, and publishes the result. The same in every mode.

use std::collections::{BTreeMap, VecDeque};
use std::io;
use std::sync::Arc;
use std::time::Duration;

use crossbeam_channel::{Receiver, Select, unbounded};

use super::attendant::Attendant;
use super::clock::Clock;
use super::extras::Extras;
use super::handoff::{self, Effort, EngineStatus, MIN_PERIOD, Notice, Publisher, Report, Subscriber};
use super::histogram::Histogram;
use super::order::{Order, SimuParts};
use super::pacer::Pacer;
use super::remote::Remote;
use super::rewind::{History, REWIND_SPEED};
use super::robot_threads;
use super::simulation::Simulation;
use crate::base::time::{TICK_S, Tick};
use crate::platform::ThreadPlan;
use crate::replay::{Recorder, Recording, apply_and_record};
use crate::sim::race::Race;
use crate::sim::situation::{CarId, Command, Event};

pub(super) struct Simu {
    pub race: Race,
    recording: Recording,
    lateness: Histogram,
    pub clock: Arc<dyn Clock>,
    orders: Receiver<(Tick, Order)>,
    /// Orders for later ticks, earliest first.
    postponed: VecDeque<(Tick, Order)>,
    publisher: Publisher,
    pacer: Pacer,
    history: Option<History>,
    attendant: Option<Box<dyn Attendant>>,
    first_tick: Tick,
    /// How many commands a resumed race had already obeyed at its first tick. A rewind to there keeps them.
    first_tick_commands: usize,
    /// The keys and axes as they stand, which a rewind must not take back.
    held_inputs: BTreeMap<CarId, Command>,
    events: Vec<Event>,
    status: EngineStatus,
    effort: Effort,
    was_ordered: bool,
    stopped: bool,
}

impl Simu {
    /// Also returns the two ends that the graphics thread holds.
    pub fn new(
        mut race: Race,
        mut recording: Recording,
        extras: Extras,
        paused: bool,
        plan: &ThreadPlan,
        clock: Arc<dyn Clock>,
    ) -> io::Result<(Self, Remote, Subscriber)> {
        robot_threads::attach(&mut race, plan)?;
        if let Some((recorder, spool)) = recording.recorder.as_mut().zip(extras.spool) {
            recorder.spill_to(spool);
        }
        let status = EngineStatus { paused, speed: 1.0, ..EngineStatus::default() };
        let tick = race.situation().tick;
        let pacer = Pacer::new(tick, clock.now());
        let report = Report { status, timeline: pacer.timeline(), effort: Effort::default() };
        let (publisher, subscriber) = handoff::channel(race.situation(), report);
        let (queue, orders) = unbounded();
        let mut simu = Self {
            pacer,
            first_tick: tick,
            first_tick_commands: recording.recorder.as_ref().map_or(0, |recorder| recorder.commands_at(tick)),
            history: extras.rewind.then(|| History::new(&mut race)),
            race,
            recording,
            lateness: Histogram::default(),
            clock,
            orders,
            postponed: VecDeque::new(),
            publisher,
            held_inputs: BTreeMap::new(),
            attendant: None,
            events: Vec::new(),
            status,
            effort: Effort::default(),
            was_ordered: false,
            stopped: false,
        };
        simu.set_pace();
        Ok((simu, Remote::new(queue), subscriber))
    }
}

impl Simulation for Simu {
    fn advance(&mut self, now: Duration, budget: Duration) {
        self.pacer.run_to(now);
        self.obey_orders();
        let mut reached = self.clock.now();
        while self.is_running() && self.pacer.is_due(self.tick() + 1) && reached.saturating_sub(now) < budget {
            if self.attendant.as_mut().is_some_and(|attendant| !attendant.is_ready()) {
                self.pacer.jump_to(self.tick() as f64);
                break;
            }
            let lateness_s = self.pacer.timeline().lateness_s(self.tick() + 1, reached);
            self.lateness.add(Duration::from_secs_f64(lateness_s.max(0.0)));
            self.step();
            self.obey_orders();
            let began = std::mem::replace(&mut reached, self.clock.now());
            self.effort = Effort { steps: self.effort.steps + 1, stepping: self.effort.stepping + (reached - began) };
        }
        if self.is_running() {
            self.pacer.bound_backlog(self.tick());
        }
        self.publish();
    }

    fn obey_orders(&mut self) {
        let tick = self.tick();
        while let Some((_, order)) = self.postponed.pop_front_if(|(earliest, _)| *earliest <= tick) {
            self.obey(order);
        }
        while let Ok((earliest, order)) = self.orders.try_recv() {
            if earliest <= self.tick() {
                self.obey(order);
            } else {
                let place = self.postponed.partition_point(|(other, _)| *other <= earliest);
                self.postponed.insert(place, (earliest, order));
            }
        }
    }

    fn has_stopped(&self) -> bool {
        self.stopped
    }

    fn rest_after(&mut self, woke_at: Duration) {
        // While a wheel or stick is moving, each of its readings should land on its own tick.
        let period = if std::mem::take(&mut self.was_ordered) { MIN_PERIOD } else { self.publisher.period() };
        if self.status.paused {
            // Only an order brings more work.
            let mut select = Select::new();
            select.recv(&self.orders);
            select.ready();
        } else {
            self.clock.sleep((woke_at + period).saturating_sub(self.clock.now()));
        }
    }
}

impl Simu {
    fn tick(&self) -> Tick {
        self.race.situation().tick
    }

    fn is_running(&self) -> bool {
        !(self.status.paused || self.status.rewinding || self.stopped)
    }

    fn obey(&mut self, order: Order) {
        self.was_ordered = true;
        match order {
            Order::Race(command) => self.apply(command),
            Order::Pause(paused) => self.status.paused = paused,
            Order::Speed(speed) => self.status.speed = speed,
            Order::Rewind(true) => self.status.rewinding = self.history.is_some(),
            Order::Rewind(false) => self.end_rewind(),
            Order::Call(call) => {
                call(SimuParts { race: &mut self.race, recording: &mut self.recording, lateness: &mut self.lateness })
            }
            Order::Attend(attendant) => self.attendant = Some(attendant),
            Order::Stop => self.stopped = true,
        }
        self.set_pace();
    }

    fn set_pace(&mut self) {
        let EngineStatus { paused, rewinding, speed, .. } = self.status;
        if paused && !rewinding {
            self.pacer.jump_to(self.tick() as f64);
        }
        self.pacer.set_speed(match (paused, rewinding) {
            (true, _) => 0.0,
            (false, true) => -REWIND_SPEED,
            (false, false) => speed,
        });
    }

    fn apply(&mut self, command: Command) {
        if let Command::Input(car, _) = command {
            self.held_inputs.insert(car, command);
        }
        apply_and_record(&mut self.race, self.recording.recorder.as_mut(), command);
    }

    fn step(&mut self) {
        for command in self.attendant.as_mut().map(|attendant| attendant.commands(&self.race)).unwrap_or_default() {
            self.apply(command);
        }
        self.race.step(&mut self.events);
        if let Some(history) = &mut self.history {
            history.note_step(&mut self.race);
        }
        for (car, ghost) in self.recording.note_step(&mut self.race, &self.events) {
            self.publisher.notify(Notice::Lap(car, Box::new(ghost)));
        }
        for event in self.events.drain(..) {
            self.publisher.notify(Notice::Event(event));
        }
    }

    fn end_rewind(&mut self) {
        let Some(history) = self.history.as_mut().filter(|_| self.status.rewinding) else { return };
        self.status.rewinding = false;
        self.race.return_to(history.go_back_to(self.pacer.timeline().due));
        let tick = self.tick();
        self.pacer.jump_to(tick as f64);
        if let Some(recorder) = &mut self.recording.recorder {
            recorder.cut_back_to(tick, if tick == self.first_tick { self.first_tick_commands } else { 0 });
        }
        self.recording.tracer.cut_back_to(self.race.situation().race_s());
        self.publisher.notify(Notice::RewoundTo(tick));
        let void_laps = self.recording.tracer.cars().map(Command::VoidLap);
        for command in void_laps.chain(self.held_inputs.values().copied()).collect::<Vec<_>>() {
            self.apply(command);
        }
    }

    fn publish(&mut self) {
        let mut situation = self.race.situation();
        if let Some(history) = &mut self.history {
            let earliest = history.earliest_tick() as f64;
            let due = self.pacer.timeline().due.max(earliest);
            self.status.rewind_left_s = (due - earliest) * TICK_S;
            if self.status.rewinding {
                self.pacer.jump_to(due);
                situation = history.situation_at(due);
            }
        }
        self.status.overloaded = self.pacer.is_overloaded();
        self.status.recording_full = self.recording.recorder.as_ref().is_some_and(Recorder::is_full);
        let report = Report { status: self.status, timeline: self.pacer.timeline(), effort: self.effort };
        self.publisher.publish(situation, report);
    }
}

//! One computer's part in a race.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::time::Duration;

use super::confirmed::{ConfirmedRace, Step};
use super::figures::{Corrections, Figures};
use super::heard::{Heard, likeness};
use super::history::History;
use super::lead::Lead;
use super::players::Players;
use super::prediction::{Prediction, Rollback};
use super::shown::Shown;
use crate::base::time::{self, Tick, ticks};
use crate::net::allowance::Allowance;
use crate::net::race::early;
use crate::net::race::fault::PeerFault;
use crate::net::race::frame::{FRAME, FrameNumber, first_tick, frame_at};
use crate::net::race::limits::{INPUTS_PER_DATAGRAM, MAX_LEAD_FRAMES, MESSAGES_FROM_SERVER};
use crate::net::race::message::{Packet, ToClient, ToServer, Update};
use crate::sim::race::PreparedRace;
use crate::sim::situation::{CarId, CarSituation, Command, Event, Situation};

/// One call races twice the confirmed frames that have passed since the last, and this many more. So what piles up
/// in a stall of the network is spread over several calls, and holds up no frame of graphics.
const CATCHING_UP_FRAMES: u128 = 8;
const MOST_FRAMES_AT_ONCE: u128 = 100;
/// Inputs that are overdue by more than this many frames would only be late, and are skipped.
const MOST_OVERDUE_FRAMES: FrameNumber = 40;
/// A frame takes new inputs for this long after its first tick, so that none waits a whole frame to be felt.
const OPEN_TICKS: Tick = 3;
/// With no input to send, a datagram still goes this often, to measure the delay.
const PROBE_PERIOD: Duration = Duration::from_millis(40);
/// Rollbacks may simulate this many cars for a tick, for each tick that passes. So deep ones come less often.
const ROLLBACK_CAR_TICKS_PER_TICK: u64 = 400;
/// Corrections are counted for cars this near to a local one.
const NEAR_M: f64 = 50.0;
const ROLLBACK_SHOWN_TICKS: Tick = ticks(1.0);

pub struct RaceClient {
    cars: Vec<CarId>,
    players: Players,
    lead: Lead,
    confirmed: ConfirmedRace,
    prediction: Prediction,
    history: History,
    heard: Heard,
    shown: Shown,
    /// Of the newest update.
    heard_frame: Option<FrameNumber>,
    advanced_at: Duration,
    has_begun: bool,
    has_said_done: bool,
    /// The tick that must be due before the next rollback.
    next_rollback: Tick,
    /// The tick of the last rollback, and its depth.
    last_rollback: (Tick, Tick),
    corrections: Corrections,
    inputs_settled: u32,
    inputs_late: u32,
    message_allowance: Allowance,
    packets: Vec<Packet>,
    fault: Option<PeerFault>,
    /// Long sweeps save time on most of their clients.
    #[cfg(test)]
    pub(in crate::net::race) predicts: bool,
}

impl RaceClient {
    /// `cars` are those that the server has given this peer, in the same order.
    pub fn new(prepared: Arc<PreparedRace>, cars: &[CarId]) -> Self {
        let prediction = Prediction::new(Arc::clone(&prepared));
        Self {
            cars: cars.to_vec(),
            players: Players::new(cars, &prepared.setup),
            lead: Lead::default(),
            history: History::new(prepared.setup.entrants.len()),
            heard: Heard::default(),
            shown: Shown::new(prediction.framed.race.situation()),
            confirmed: ConfirmedRace::new(prepared),
            prediction,
            heard_frame: None,
            advanced_at: Duration::ZERO,
            has_begun: false,
            has_said_done: false,
            next_rollback: 0,
            last_rollback: (0, 0),
            corrections: Corrections::default(),
            inputs_settled: 0,
            inputs_late: 0,
            message_allowance: Allowance::new(MESSAGES_FROM_SERVER),
            packets: Vec::new(),
            fault: None,
            #[cfg(test)]
            predicts: true,
        }
    }

    /// It takes effect within 14 ms. `Autopilot` puts a robot at this computer's controls. Others' cars are out of reach.
    pub fn command(&mut self, command: Command) {
        if !self.confirmed.has_ended() {
            self.players.command(command);
        }
    }

    /// After a fault, this and [`Self::advance`] do nothing but repeat it.
    pub fn receive(&mut self, arrived_at: Duration, packet: Packet) -> Result<(), PeerFault> {
        self.guarded(|client| client.read(arrived_at, &packet))
    }

    /// Races what has been confirmed, corrects the prediction, and brings that up to `now`.
    pub fn advance(&mut self, now: Duration) -> Result<(), PeerFault> {
        self.guarded(|client| {
            client.run_to(now);
            Ok(())
        })
    }

    /// When the next frame is to be opened or settled.
    pub fn next_due(&self, now: Duration) -> Duration {
        let next_tick = (self.next_turn() + 1) as f64;
        let wait_s = self.lead.due().map_or(0.0, |due| (next_tick - due) / self.lead.ticks_per_s());
        // Rounded up, so that a sleep doesn't end just before it.
        let wait = Duration::from_micros((wait_s * 1e6).ceil() as u64);
        now + if wait.is_zero() { FRAME } else { wait.min(FRAME) }
    }

    pub fn take_packets(&mut self) -> Vec<Packet> {
        std::mem::take(&mut self.packets)
    }

    /// Each comes once. Sounds and sparks are the prediction's, and all that counts is the confirmed race's.
    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.heard.events)
    }

    /// Whether the race has ended as the server's has, and all of it has come.
    pub fn is_over(&self) -> bool {
        self.confirmed.has_ended() && !self.history.has_gap()
    }

    /// For drawing.
    pub fn show(&mut self) -> &Situation {
        let is_over = self.is_over();
        self.shown.update(self.prediction.framed.race.situation(), self.confirmed.framed.race.situation(), is_over)
    }

    /// The tick, with its fraction, that was due at the last advance, and how many follow each second.
    pub fn pace(&self) -> Option<(f64, f64)> {
        Some((self.lead.due()?, self.lead.ticks_per_s()))
    }

    /// The tick of the first snapshot.
    pub fn joined_tick(&self) -> Option<Tick> {
        self.confirmed.joined_tick
    }

    /// The commands of each frame in turn, from the grid on, whenever this client joined.
    pub fn take_past_frame(&mut self) -> Result<Option<Vec<Command>>, PeerFault> {
        self.history.take_frame().inspect_err(|fault| self.fault = Some(fault.clone()))
    }

    pub fn figures(&self) -> Figures {
        let (rolled_back_at, depth) = self.last_rollback;
        let is_recent = self.prediction.framed.tick() < rolled_back_at + ROLLBACK_SHOWN_TICKS;
        Figures {
            ping_ms: self.lead.ping_ms(),
            loss_share: self.lead.loss_share(),
            rollback_ticks: if is_recent { depth } else { 0 },
            resyncs: self.confirmed.resyncs,
            late_input_share: f64::from(self.inputs_late) / f64::from(self.inputs_settled.max(1)),
            correction_p99_m: self.corrections.p99_m(),
            confirmed_tick: self.confirmed.framed.tick(),
            state_hash: self.confirmed.agreed_hash,
        }
    }

    #[cfg(test)]
    pub(in crate::net::race) fn confirmed_race(&mut self) -> &mut crate::sim::race::Race {
        &mut self.confirmed.framed.race
    }

    #[cfg(test)]
    pub(in crate::net::race) fn predicted(&self) -> &Situation {
        self.prediction.framed.race.situation()
    }

    /// No check can cover every number of a snapshot, so one that trips the simulation is the server's fault too.
    fn guarded(&mut self, work: impl FnOnce(&mut Self) -> Result<(), PeerFault>) -> Result<(), PeerFault> {
        if self.fault.is_none() {
            let tripped = |_| Err(PeerFault::Malformed("state-trips-simulation"));
            self.fault = catch_unwind(AssertUnwindSafe(|| work(self))).unwrap_or_else(tripped).err();
        }
        self.fault.clone().map_or(Ok(()), Err)
    }

    fn read(&mut self, arrived_at: Duration, packet: &Packet) -> Result<(), PeerFault> {
        if !self.message_allowance.take(arrived_at) {
            return Err(PeerFault::Flooding);
        }
        match ToClient::decode(packet)? {
            ToClient::Update(update) => self.read_update(arrived_at, &update)?,
            ToClient::Confirmed(confirmed) => {
                let frame = confirmed.frame.clone();
                self.confirmed.receive_frame(confirmed)?;
                self.history.add(&frame);
            }
            ToClient::Snapshot(snapshot) => {
                if self.confirmed.receive_snapshot(&snapshot)? {
                    self.history.expect(snapshot.history_bytes);
                }
            }
            ToClient::History(bytes) => self.history.add_past(&bytes)?,
        }
        Ok(())
    }

    fn read_update(&mut self, arrived_at: Duration, update: &Update) -> Result<(), PeerFault> {
        let runs = early::unpack(&update.early, update.frame, self.confirmed.framed.held.len())?;
        if !self.lead.note_received(update.number) {
            return Ok(());
        }
        self.heard_frame = self.heard_frame.max(Some(update.frame));
        update.echo.into_iter().for_each(|echo| self.lead.note_echo(echo, arrived_at));
        for run in runs.into_iter().filter(|run| !self.cars.contains(&run.car)) {
            for (frame, input) in (run.first..FrameNumber::MAX).zip(run.inputs) {
                self.prediction.learn(frame, run.car, input);
            }
        }
        Ok(())
    }

    fn run_to(&mut self, now: Duration) {
        self.lead.run_to(now);
        let due = self.lead.due().map(|due| due as Tick);
        self.heard.note_present(due.unwrap_or(0));
        let elapsed = now.saturating_sub(std::mem::replace(&mut self.advanced_at, now));
        self.race_confirmed_frames(elapsed);
        if self.is_over() && !std::mem::replace(&mut self.has_said_done, true) {
            self.packets.push(ToServer::Done.encode());
        }
        let has_joined = self.confirmed.joined_tick.is_some();
        if has_joined && !self.confirmed.is_behind() {
            self.correct_prediction(due.unwrap_or(0));
        }
        if has_joined && !(self.confirmed.is_behind() && self.prediction.is_overtaken()) {
            match due {
                Some(due) if self.confirmed.has_ended() => self.cool_down(due),
                Some(due) => self.play_frames(now, due),
                None => {}
            }
        }
        if !self.confirmed.has_ended() && self.lead.last_sent_at().is_none_or(|at| now >= at + PROBE_PERIOD) {
            self.send_inputs(now, OPEN_TICKS);
        }
    }

    fn race_confirmed_frames(&mut self, elapsed: Duration) {
        let mut events = Vec::new();
        let frames = 2 * elapsed.as_millis() / FRAME.as_millis() + CATCHING_UP_FRAMES;
        for _ in 0..frames.min(MOST_FRAMES_AT_ONCE) {
            let Some(step) = self.confirmed.step(&mut events) else { break };
            let Step::Raced { number, frame, was_on_time, orders_done, has_come_to_disagree } = step else {
                self.prediction.start_over_at(self.confirmed.framed.frame());
                continue;
            };
            if self.cars.first().is_some_and(|car| self.prediction.knows(number, *car)) {
                self.inputs_settled += 1;
                self.inputs_late += u32::from(!was_on_time);
            }
            self.players.confirm_orders(orders_done.into());
            if has_come_to_disagree {
                self.packets.push(ToServer::Disagree.encode());
            }
            // The prediction will start again after this frame, and so would never meet its sounds.
            let tick = self.confirmed.framed.tick();
            if !self.prediction.confirm(&frame) {
                self.heard.roll_back_to(first_tick(number));
                events.iter().for_each(|event| self.heard.offer(*event, tick));
            }
            self.heard.events.extend(events.drain(..).filter(|event| likeness(event.kind).is_none()));
            self.heard.forget_before(tick);
        }
    }

    fn correct_prediction(&mut self, due: Tick) {
        let is_affordable = due >= self.next_rollback || self.prediction.is_overtaken() || self.confirmed.has_ended();
        if !(is_affordable && self.predicts()) {
            return;
        }
        let rollback = self.prediction.correct(&mut self.confirmed.framed, self.players.unconfirmed(), &mut self.heard);
        let Some(Rollback { before, ticks }) = rollback else { return };
        let after = self.prediction.framed.race.situation();
        self.next_rollback = due.saturating_add(ticks * before.len() as u64 / ROLLBACK_CAR_TICKS_PER_TICK);
        self.last_rollback = (after.tick, ticks);
        self.shown.note_correction(&before, after);
        self.corrections.add(furthest_move_m(&before, &after.cars, &self.cars));
    }

    /// Settles and sends the local inputs of each frame that has begun by the tick `due`, and predicts up to it.
    fn play_frames(&mut self, now: Duration, due: Tick) {
        let confirmed_frame = self.confirmed.framed.frame();
        let target = due.min(first_tick(confirmed_frame + MAX_LEAD_FRAMES));
        let is_far_behind = self.players.next_frame() + MOST_OVERDUE_FRAMES < frame_at(target);
        if !std::mem::replace(&mut self.has_begun, true) || is_far_behind {
            self.players.skip_to(frame_at(target));
        }
        self.players.skip_to(confirmed_frame);
        let mut unsent = 0;
        loop {
            if !self.players.is_open() && self.next_turn() < target {
                self.predict_to(self.next_turn());
                self.players.open_frame(&mut self.prediction.framed.race);
            }
            if self.players.is_open() {
                self.revise_open_frame(now);
            }
            if self.next_turn() >= target {
                break;
            }
            self.players.settle_frame();
            unsent += 1;
            // After a long frame of graphics, each datagram still overlaps the one before.
            if unsent == INPUTS_PER_DATAGRAM as FrameNumber / 2
                || first_tick(self.players.next_frame()) + OPEN_TICKS >= target
            {
                let oldest = self.players.next_frame() - std::mem::take(&mut unsent);
                self.send_inputs(now, target - first_tick(oldest));
            }
        }
        self.predict_to(target);
    }

    /// Once this tick has passed, the next frame is opened, or settled if it is open.
    fn next_turn(&self) -> Tick {
        first_tick(self.players.next_frame()) + if self.players.is_open() { OPEN_TICKS } else { 0 }
    }

    fn revise_open_frame(&mut self, now: Duration) {
        let orders = self.players.take_orders(now);
        self.packets.extend(orders.into_iter().map(|order| ToServer::Order(order).encode()));
        let players = &self.players;
        self.prediction.revise(players.next_frame(), players.inputs(), players.unconfirmed(), &mut self.heard);
    }

    fn predict_to(&mut self, tick: Tick) {
        if self.predicts() {
            self.prediction.run_to(tick, self.players.unconfirmed(), &mut self.heard);
        }
    }

    fn cool_down(&mut self, due: Tick) {
        let furthest = self.prediction.framed.tick() + first_tick(MOST_OVERDUE_FRAMES);
        if self.predicts() {
            self.prediction.cool_down_to(due.min(furthest), &mut self.heard);
            self.heard.forget_before(self.prediction.framed.tick());
        }
    }

    /// `waited` is the time since the start of the oldest frame that is new in the datagram.
    fn send_inputs(&mut self, now: Duration, waited: Tick) {
        let number = self.lead.note_sent(now, time::seconds(waited));
        self.packets.push(ToServer::Inputs(self.players.datagram(number, self.heard_frame)).encode());
    }

    fn predicts(&self) -> bool {
        #[cfg(test)]
        return self.predicts;
        #[cfg(not(test))]
        true
    }
}

/// Among the cars near a local one, or among all for a spectator.
fn furthest_move_m(before: &[CarSituation], after: &[CarSituation], local_cars: &[CarId]) -> f64 {
    let apart_m = |one: &CarSituation, other: &CarSituation| one.motion.position.distance(other.motion.position);
    let is_near = |car| local_cars.is_empty() || local_cars.iter().any(|own| apart_m(car, &after[*own]) <= NEAR_M);
    let near = before.iter().zip(after).filter(|(before, after)| is_near(*before) || is_near(*after));
    near.map(|(before, after)| apart_m(before, after)).fold(0.0, f64::max)
}

//! The race that counts.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;
use std::time::Duration;

use super::peer::Peer;
use crate::net::race::early;
use crate::net::race::fault::PeerFault;
use crate::net::race::frame::{FRAME, Frame, FrameNumber, FramedRace, is_allowed};
use crate::net::race::limits::{MAX_CARS_PER_PEER, MAX_COMMANDS_PER_FRAME, MAX_DRIVEN_CARS, MAX_HISTORY_BYTES};
use crate::net::race::message::{Confirmed, Packet, ToClient, Update};
use crate::net::race::snapshot::Snapshot;
use crate::sim::race::{PreparedRace, Race};
use crate::sim::situation::{CarId, CarStatus, Command, Event};

const FRAMES_PER_HASH: FrameNumber = 10;
/// The race may fall this far behind the clock and still catch up. Beyond it, the race loses the time.
const MAX_BACKLOG: Duration = Duration::from_millis(250);
/// A late joiner gets this much of the history with each frame, which leaves room for the race itself.
const HISTORY_BYTES_PER_FRAME: usize = 300;
const HISTORY_BYTES_PER_FRAME_AFTER_THE_END: usize = 2_000;
/// With the players' orders, it stays within what a client accepts.
const OWN_COMMANDS_PER_FRAME: usize = MAX_COMMANDS_PER_FRAME / 2;

pub type PeerId = u64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SeatError {
    NotFree(CarId),
    /// For one peer, or for the race.
    TooMany,
}

pub struct RaceServer {
    framed: FramedRace,
    peers: BTreeMap<PeerId, Peer>,
    /// The moment of tick 0.
    origin: Duration,
    /// It goes on counting after the end, when frames no longer do.
    beats: u32,
    updates_sent: u32,
    commands: VecDeque<Command>,
    /// Every frame so far, packed, until there are too many.
    history: Vec<u8>,
    is_history_whole: bool,
    packets: Vec<(PeerId, Packet)>,
    events: Vec<Event>,
}

impl RaceServer {
    /// The race begins `now`. Robots drive every car that no peer does.
    pub fn new(prepared: Arc<PreparedRace>, now: Duration) -> Self {
        Self {
            framed: FramedRace::on_grid(prepared),
            peers: BTreeMap::new(),
            origin: now,
            beats: 0,
            updates_sent: 0,
            commands: VecDeque::new(),
            history: Vec::new(),
            is_history_whole: true,
            packets: Vec::new(),
            events: Vec::new(),
        }
    }

    /// Lets a new [`RaceClient`](crate::net::race::RaceClient) drive these cars, or watch. It replaces one of that id.
    pub fn join(&mut self, id: PeerId, cars: &[CarId]) -> Result<(), SeatError> {
        let others = self.peers.iter().filter(|(other, _)| **other != id);
        let mut taken: Vec<CarId> = others.flat_map(|(_, peer)| peer.cars.iter().copied()).collect();
        if cars.len() > MAX_CARS_PER_PEER || taken.len() + cars.len() > MAX_DRIVEN_CARS {
            return Err(SeatError::TooMany);
        }
        for &car in cars {
            if car >= self.framed.held.len() || taken.contains(&car) {
                return Err(SeatError::NotFree(car));
            }
            taken.push(car);
        }
        self.leave(id);
        let history_bytes = self.is_history_whole.then_some(self.history.len());
        self.peers.insert(id, Peer::new(cars, self.framed.frame(), history_bytes.unwrap_or(0)));
        self.packets.push((id, ToClient::Snapshot(Snapshot::of(&mut self.framed, history_bytes)).encode()));
        Ok(())
    }

    /// Robots drive its cars from the next frame.
    pub fn leave(&mut self, id: PeerId) {
        self.commands.extend(self.peers.remove(&id).into_iter().flat_map(Peer::into_orders));
        self.packets.retain(|(to, _)| *to != id);
    }

    /// A faulty peer has left. What comes from one that isn't in the race is ignored.
    pub fn receive(&mut self, now: Duration, id: PeerId, packet: Packet) -> Result<(), PeerFault> {
        let Some(peer) = self.peers.get_mut(&id) else { return Ok(()) };
        let outcome = peer.receive(&packet, now.saturating_sub(self.origin), self.framed.frame());
        if outcome.is_err() {
            self.peers.remove(&id);
        }
        outcome
    }

    /// The host's own, for the next frame.
    pub fn command(&mut self, command: Command) {
        if is_allowed(command, self.framed.held.len()) {
            self.commands.push_back(command);
        }
    }

    pub fn next_due(&self) -> Duration {
        self.origin + FRAME * self.beats
    }

    /// Races the frames that are due, with whatever inputs have come.
    pub fn advance(&mut self, now: Duration) {
        let Some(backlog) = now.checked_sub(self.next_due()) else { return };
        self.origin += backlog.saturating_sub(MAX_BACKLOG);
        let was_over = self.is_over();
        while self.next_due() <= now {
            self.beats += 1;
            if !self.is_over() {
                self.race_frame();
            }
        }
        self.send_what_is_owed(now - self.origin);
        if !was_over {
            self.send_updates(now - self.origin);
        }
    }

    pub fn take_packets(&mut self) -> Vec<(PeerId, Packet)> {
        std::mem::take(&mut self.packets)
    }

    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    /// It stops with the frame in which the race ends, so that everyone ends on one hash.
    pub fn is_over(&self) -> bool {
        self.framed.is_over()
    }

    /// Whether every peer has said that it holds the whole race.
    pub fn has_told_everyone(&self) -> bool {
        self.is_over() && self.peers.values().all(|peer| peer.is_done)
    }

    pub fn race(&self) -> &Race {
        &self.framed.race
    }

    /// For reading its state. Whatever changes it makes every client disagree.
    pub fn race_mut(&mut self) -> &mut Race {
        &mut self.framed.race
    }

    pub fn state_hash(&mut self) -> u64 {
        self.framed.race.state().hash()
    }

    fn race_frame(&mut self) {
        let number = self.framed.frame();
        let mut frame = Frame { inputs: self.framed.held.clone(), commands: Vec::new() };
        self.peers.values_mut().for_each(|peer| peer.give_inputs(number, &mut frame));
        let own = self.handovers().into_iter().chain(std::iter::from_fn(|| self.commands.pop_front()));
        frame.commands.extend(own.take(OWN_COMMANDS_PER_FRAME));
        self.peers.values_mut().for_each(|peer| peer.give_orders(number, &mut frame));

        let packed = frame.pack(&self.framed.held);
        self.framed.play(&frame, &mut self.events);
        let bytes = postcard::to_stdvec(&packed).expect("plain data always serialises");
        self.is_history_whole &= self.history.len() + bytes.len() <= MAX_HISTORY_BYTES;
        if self.is_history_whole {
            self.history.extend(bytes);
        }
        let hash = (number.is_multiple_of(FRAMES_PER_HASH) || self.is_over()).then(|| self.state_hash());
        for (id, &Peer { was_on_time, orders_done, .. }) in &self.peers {
            let confirmed = Confirmed { frame: packed.clone(), hash, was_on_time, orders_done };
            self.packets.push((*id, ToClient::Confirmed(confirmed).encode()));
        }
    }

    /// The commands that give each car to its player or its robot, and make it a ghost or solid.
    fn handovers(&self) -> Vec<Command> {
        let race = &self.framed.race;
        let mut commands = Vec::new();
        for (id, car) in race.situation().cars.iter().enumerate() {
            let is_running = car.progress.status == CarStatus::Running;
            let driver = self.peers.values().find(|peer| is_running && peer.cars.contains(&id));
            let is_driven = driver.is_some_and(|peer| !peer.presence.is_away());
            if is_running && is_driven != race.is_driven_by_player(id) {
                commands.push(if is_driven { Command::TakeOver(id) } else { Command::Autopilot(id, true) });
            }
            let is_lagging = driver.is_some_and(|peer| peer.presence.is_lagging());
            if is_lagging != car.lagging {
                commands.push(Command::Lagging(id, is_lagging));
            }
        }
        commands
    }

    fn send_what_is_owed(&mut self, race_time: Duration) {
        let portion = if self.is_over() { HISTORY_BYTES_PER_FRAME_AFTER_THE_END } else { HISTORY_BYTES_PER_FRAME };
        let mut snapshot = None;
        for (id, peer) in &mut self.peers {
            if peer.take_snapshot_turn(race_time) {
                let pack = || ToClient::Snapshot(Snapshot::of(&mut self.framed, None)).encode();
                self.packets.push((*id, snapshot.get_or_insert_with(pack).clone()));
            }
            let owed = &mut peer.history_owed;
            let part = &self.history[owed.start..owed.end.min(owed.start + portion)];
            if !part.is_empty() {
                owed.start += part.len();
                self.packets.push((*id, ToClient::History(part.to_vec()).encode()));
            }
        }
    }

    fn send_updates(&mut self, race_time: Duration) {
        let frame = self.framed.frame();
        let mut runs: Vec<_> = self.peers.values_mut().flat_map(|peer| peer.pass_on(&self.framed.held)).collect();
        runs.sort_by_key(|run| run.car);
        let early = early::pack(&runs, frame);
        for (id, peer) in &mut self.peers {
            let echo = peer.take_echo(race_time);
            let update = Update { number: self.updates_sent, frame, echo, early: early.clone() };
            self.packets.push((*id, ToClient::Update(update).encode()));
        }
        self.updates_sent += 1;
    }
}

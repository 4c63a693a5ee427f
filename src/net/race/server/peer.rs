//! One client, as the server knows it: what it has sent, and what it is owed.

use std::collections::{BTreeMap, VecDeque};
use std::ops::Range;
use std::time::Duration;

use super::presence::Presence;
use crate::net::allowance::Allowance;
use crate::net::race::early::{LONGEST_RUN, Run};
use crate::net::race::fault::{PeerFault, require};
use crate::net::race::frame::{Frame, FrameNumber, ordered_car};
use crate::net::race::input::Input;
use crate::net::race::limits::{
    MAX_LEAD_FRAMES, MAX_WAITING_ORDERS, MESSAGES_FROM_CLIENT, ORDERS_ACCEPTED, ORDERS_PER_FRAME, SNAPSHOTS,
};
use crate::net::race::message::{Echo, Inputs, Order, Packet, ToServer};
use crate::sim::situation::{CarId, Command};

/// An input is passed on in this many datagrams, and then comes once more with its frame.
const TIMES_PASSED_ON: u8 = 2;

/// The inputs of a frame that is still to come.
struct Waiting {
    /// One for each of the peer's cars.
    inputs: Vec<Input>,
    times_passed_on: u8,
}

pub(super) struct Peer {
    pub cars: Vec<CarId>,
    pub presence: Presence,
    /// The part of the server's history that it still lacks.
    pub history_owed: Range<usize>,
    pub is_done: bool,
    /// Of the frame last raced.
    pub was_on_time: bool,
    pub orders_done: u8,
    inputs: BTreeMap<FrameNumber, Waiting>,
    /// Inputs of earlier frames than this have been used or overtaken.
    first_unused: FrameNumber,
    orders: VecDeque<Order>,
    next_order: u32,
    /// The number of its last datagram, and the race time at which that came.
    to_echo: Option<(u32, Duration)>,
    disagrees: bool,
    message_allowance: Allowance,
    order_allowance: Allowance,
    snapshot_allowance: Allowance,
}

impl Peer {
    pub fn new(cars: &[CarId], frame: FrameNumber, history_bytes: usize) -> Self {
        Self {
            cars: cars.to_vec(),
            presence: Presence::new(frame == 0),
            history_owed: 0..history_bytes,
            is_done: false,
            was_on_time: false,
            orders_done: 0,
            inputs: BTreeMap::new(),
            first_unused: frame,
            orders: VecDeque::new(),
            next_order: 0,
            to_echo: None,
            disagrees: false,
            message_allowance: Allowance::new(MESSAGES_FROM_CLIENT),
            order_allowance: Allowance::new(ORDERS_ACCEPTED),
            snapshot_allowance: Allowance::new(SNAPSHOTS),
        }
    }

    /// `frame` is the next that the server will race.
    pub fn receive(&mut self, packet: &Packet, race_time: Duration, frame: FrameNumber) -> Result<(), PeerFault> {
        if !self.message_allowance.take(race_time) {
            return Err(PeerFault::Flooding);
        }
        match ToServer::decode(packet)? {
            ToServer::Inputs(inputs) => self.receive_inputs(&inputs, race_time, frame)?,
            ToServer::Order(order) => {
                require(order.number <= self.next_order, "orders-out-of-turn")?;
                self.receive_order(order, race_time, frame)?;
            }
            ToServer::Disagree => self.disagrees = true,
            ToServer::Done => self.is_done = true,
        }
        Ok(())
    }

    fn receive_inputs(&mut self, sent: &Inputs, race_time: Duration, frame: FrameNumber) -> Result<(), PeerFault> {
        let runs = sent.unpack(self.cars.len())?;
        let usable = self.first_unused.max(frame.saturating_sub(MAX_LEAD_FRAMES))..=frame + MAX_LEAD_FRAMES;
        let numbers = sent.first_frame..sent.first_frame + FrameNumber::from(sent.frames);
        for (index, number) in numbers.enumerate().filter(|(_, number)| usable.contains(number)) {
            // The first copy stands, since others may have been told of it.
            let waiting = || Waiting { inputs: runs.iter().map(|run| run[index]).collect(), times_passed_on: 0 };
            self.inputs.entry(number).or_insert_with(waiting);
        }
        if let Some(heard) = sent.heard_frame {
            self.presence.note_round_trip(frame.saturating_sub(heard));
        }
        self.to_echo = Some((sent.number, race_time));
        sent.orders.iter().try_for_each(|order| self.receive_order(*order, race_time, frame))
    }

    /// Takes only the order that is next in turn. The stream brings each of them, whatever becomes of the copies.
    fn receive_order(&mut self, order: Order, race_time: Duration, frame: FrameNumber) -> Result<(), PeerFault> {
        let is_its_own = ordered_car(order.command).is_some_and(|car| self.cars.contains(&car));
        require(is_its_own, "command-not-its-to-give")?;
        if order.number != self.next_order {
            return Ok(());
        }
        if !self.order_allowance.take(race_time) || self.orders.len() >= MAX_WAITING_ORDERS {
            return Err(PeerFault::Flooding);
        }
        self.next_order += 1;
        self.orders.push_back(Order { frame: order.frame.min(frame + MAX_LEAD_FRAMES), ..order });
        Ok(())
    }

    /// Puts its newest inputs in the frame. A late one is better than the one before it.
    pub fn give_inputs(&mut self, number: FrameNumber, frame: &mut Frame) {
        let newest = self.inputs.extract_if(..=number, |_, _| true).last();
        self.was_on_time = newest.as_ref().is_some_and(|(stamp, _)| *stamp == number);
        self.presence.note_frame(newest.is_some(), self.was_on_time);
        if let Some((stamp, waiting)) = newest {
            self.first_unused = stamp + 1;
            self.cars.iter().zip(waiting.inputs).for_each(|(car, input)| frame.inputs[*car] = input);
        }
    }

    /// Puts its due orders in the frame. They wait while a robot drives, which would ignore some of them.
    pub fn give_orders(&mut self, number: FrameNumber, frame: &mut Frame) {
        let is_due = |order: &mut Order| order.frame <= number && !self.presence.is_away();
        let due = std::iter::from_fn(|| self.orders.pop_front_if(is_due)).take(ORDERS_PER_FRAME);
        let before = frame.commands.len();
        frame.commands.extend(due.map(|order| order.command));
        self.orders_done = (frame.commands.len() - before) as u8;
    }

    pub fn into_orders(self) -> impl Iterator<Item = Command> {
        self.orders.into_iter().map(|order| order.command)
    }

    /// The newest inputs that the others should hear of, unless they are what `held` already makes them expect.
    pub fn pass_on(&mut self, held: &[Input]) -> Vec<Run> {
        let fresh = self.inputs.iter().rev().filter(|(_, waiting)| waiting.times_passed_on < TIMES_PASSED_ON);
        let mut numbers: Vec<FrameNumber> = fresh.map(|(number, _)| *number).take(LONGEST_RUN).collect();
        let successive = numbers.chunk_by(|later, earlier| *later == earlier + 1).next().map_or(0, <[_]>::len);
        numbers.truncate(successive);
        numbers.reverse();
        self.inputs
            .values_mut()
            .for_each(|waiting| waiting.times_passed_on = waiting.times_passed_on.saturating_add(1));
        let Some(&first) = numbers.first() else { return Vec::new() };
        let moves =
            |(seat, car): &(usize, &CarId)| self.inputs.values().any(|frame| frame.inputs[*seat] != held[**car]);
        let run = |(seat, car): (usize, &CarId)| {
            let inputs = numbers.iter().map(|number| self.inputs[number].inputs[seat]);
            Run { car: *car, first, inputs: inputs.collect() }
        };
        self.cars.iter().enumerate().filter(moves).map(run).collect()
    }

    pub fn take_echo(&mut self, race_time: Duration) -> Option<Echo> {
        let (number, arrived) = self.to_echo.take()?;
        let held = race_time.saturating_sub(arrived);
        Some(Echo { number, arrived_ms: arrived.as_millis() as u32, held_ms: held.as_millis() as u32 })
    }

    /// Whether it should have a snapshot now.
    pub fn take_snapshot_turn(&mut self, race_time: Duration) -> bool {
        let is_due = self.disagrees && self.snapshot_allowance.take(race_time);
        self.disagrees &= !is_due;
        is_due
    }
}

//! What a server and a client say to each other in a race, and its bytes.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::bits::BitReader;
use super::fault::{PeerFault, require};
use super::frame::{FrameNumber, PackedFrame};
use super::input::Input;
use super::limits::{
    INPUTS_PER_DATAGRAM, MAX_DATAGRAM_BYTES, MAX_ORDER_BYTES, MAX_RELIABLE_BYTES, ORDERS_PER_DATAGRAM,
};
use super::snapshot::Snapshot;
use crate::sim::situation::Command;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delivery {
    /// Once, whole and in order.
    Reliable,
    /// It may be lost, repeated or overtaken.
    Unreliable,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Packet {
    pub delivery: Delivery,
    pub bytes: Vec<u8>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum ToServer {
    Inputs(Inputs),
    Order(Order),
    /// The confirmed race has another hash than the server's.
    Disagree,
    /// The client holds the whole race, to its end.
    Done,
}

/// A client's datagram. A spectator's only measures the delay.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Inputs {
    pub number: u32,
    /// Of the newest [`Update`] that has come, from which the server knows the round trip.
    pub heard_frame: Option<FrameNumber>,
    pub first_frame: FrameNumber,
    pub frames: u8,
    /// A run for each of the client's cars.
    pub runs: Vec<u8>,
    /// Copies of the newest orders, so that one lost packet doesn't make them late.
    pub orders: Vec<Order>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Order {
    /// Counts a client's orders from 0, so that a copy is known as one.
    pub number: u32,
    /// It is carried out in this frame, or as soon after as it can be.
    pub frame: FrameNumber,
    pub command: Command,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum ToClient {
    Update(Update),
    Confirmed(Confirmed),
    /// The next confirmed frame follows from it.
    Snapshot(Snapshot),
    /// More of the frames before the first snapshot, for the replay.
    History(Vec<u8>),
}

/// A server's datagram.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Update {
    pub number: u32,
    /// The next that the server will race.
    pub frame: FrameNumber,
    pub echo: Option<Echo>,
    pub early: Vec<u8>,
}

/// When one of the client's datagrams came.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Echo {
    pub number: u32,
    /// By the server's race, since its tick 0.
    pub arrived_ms: u32,
    /// From then until this was sent.
    pub held_ms: u32,
}

/// The next frame, as the server raced it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Confirmed {
    pub frame: PackedFrame,
    /// Of the state after it.
    pub hash: Option<u64>,
    /// Whether this client's input had come.
    pub was_on_time: bool,
    /// How many of this client's orders it holds.
    pub orders_done: u8,
}

impl ToServer {
    pub fn encode(&self) -> Packet {
        encode(self, self.delivery())
    }

    pub fn decode(packet: &Packet) -> Result<Self, PeerFault> {
        decode(packet, MAX_ORDER_BYTES, Self::delivery)
    }

    fn delivery(&self) -> Delivery {
        if matches!(self, Self::Inputs(_)) { Delivery::Unreliable } else { Delivery::Reliable }
    }
}

impl ToClient {
    pub fn encode(&self) -> Packet {
        encode(self, self.delivery())
    }

    pub fn decode(packet: &Packet) -> Result<Self, PeerFault> {
        decode(packet, MAX_RELIABLE_BYTES, Self::delivery)
    }

    fn delivery(&self) -> Delivery {
        if matches!(self, Self::Update(_)) { Delivery::Unreliable } else { Delivery::Reliable }
    }
}

impl Inputs {
    /// The run of each of the client's cars.
    pub fn unpack(&self, cars: usize) -> Result<Vec<Vec<Input>>, PeerFault> {
        require(usize::from(self.frames) <= INPUTS_PER_DATAGRAM, "too-many-inputs-at-once")?;
        require(self.orders.len() <= ORDERS_PER_DATAGRAM, "too-many-orders-at-once")?;
        require(self.first_frame.checked_add(self.frames.into()).is_some(), "inputs-of-no-frame")?;
        let mut bits = BitReader::new(&self.runs);
        let runs = (0..cars).map(|_| Input::read_run(self.frames.into(), &mut bits)).collect::<Result<_, _>>()?;
        bits.finish()?;
        Ok(runs)
    }
}

fn encode(message: &impl Serialize, delivery: Delivery) -> Packet {
    Packet { delivery, bytes: postcard::to_stdvec(message).expect("plain data always serialises") }
}

fn decode<M: DeserializeOwned>(
    packet: &Packet,
    max_reliable_bytes: usize,
    delivery_of: fn(&M) -> Delivery,
) -> Result<M, PeerFault> {
    let max_bytes = match packet.delivery {
        Delivery::Reliable => max_reliable_bytes,
        Delivery::Unreliable => MAX_DATAGRAM_BYTES,
    };
    require(packet.bytes.len() <= max_bytes, "too-large-message")?;
    match postcard::take_from_bytes(&packet.bytes) {
        Ok((message, [])) if delivery_of(&message) == packet.delivery => Ok(message),
        _ => Err(PeerFault::Malformed("message-makes-no-sense")),
    }
}

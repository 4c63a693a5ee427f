//! How the packets of `race` travel: each behind the number of its ticket.

use bytes::Bytes;

use super::messages::{Message, TicketNumber};
use crate::base::Fault;
use crate::language::text;
use crate::net::race::{Delivery, Packet};
use crate::net::transport::{Endpoint, LinkId};

pub fn unwrap_datagram(datagram: &[u8]) -> Result<(TicketNumber, Packet), Fault> {
    let (ticket, bytes) = datagram.split_first().ok_or_else(|| Fault::new("datagram", text!("peer-value-empty")))?;
    Ok((*ticket, Packet { delivery: Delivery::Unreliable, bytes: bytes.to_vec() }))
}

/// A race's packet, ready for a link.
pub enum Wrapped {
    Message(Bytes),
    Datagram(Bytes),
}

impl Wrapped {
    /// `as_message` is the `Race` variant of the sender's messages.
    pub fn new<M: Message>(ticket: TicketNumber, packet: Packet, as_message: fn(TicketNumber, Vec<u8>) -> M) -> Self {
        match packet.delivery {
            Delivery::Reliable => Self::Message(as_message(ticket, packet.bytes).encode()),
            Delivery::Unreliable => Self::Datagram([&[ticket], packet.bytes.as_slice()].concat().into()),
        }
    }

    pub fn send(self, endpoint: &mut Endpoint, link: LinkId) {
        match (endpoint.link_mut(link), self) {
            (Some(link), Self::Message(message)) => link.send(message),
            (Some(link), Self::Datagram(datagram)) => link.send_datagram(datagram),
            (None, _) => {}
        }
    }
}

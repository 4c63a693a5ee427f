//! An end of a link that sends whatever a test gives it.

use std::net::SocketAddr;
use std::time::Instant;

use bytes::Bytes;

use crate::net::lobby::Refusal;
use crate::net::transport::{Closure, Endpoint, Identity, Limits, LinkEvent, LinkId, Node, UdpPacket};
use crate::net::wire::{FROM_A_SERVER, MAX_CONTENT_BYTES, Message, ToClient};

const LIMITS: Limits = Limits { backlog_bytes: 2 * MAX_CONTENT_BYTES, ..FROM_A_SERVER };

pub struct Bare {
    endpoint: Endpoint,
    link: Option<LinkId>,
    pub events: Vec<LinkEvent>,
}

impl Bare {
    pub fn client(now: Instant, server: SocketAddr) -> Self {
        let mut endpoint = Endpoint::client(LIMITS);
        Self { link: endpoint.connect(now, server), endpoint, events: Vec::new() }
    }

    pub fn server(identity: &Identity) -> Self {
        Self { endpoint: Endpoint::server(identity, LIMITS).unwrap(), link: None, events: Vec::new() }
    }

    pub fn is_connected(&self) -> bool {
        self.events.contains(&LinkEvent::Connected)
    }

    pub fn say(&mut self, message: &impl Message) {
        self.send(message.encode());
    }

    pub fn send(&mut self, bytes: impl Into<Bytes>) {
        self.endpoint.link_mut(self.link.unwrap()).unwrap().send(bytes.into());
    }

    /// Nothing comes of it once the link is gone.
    pub fn send_datagram(&mut self, bytes: Vec<u8>) {
        if let Some(link) = self.endpoint.link_mut(self.link.unwrap()) {
            link.send_datagram(bytes.into());
        }
    }

    /// Why the server has sent it away, if it has.
    pub fn farewell(&self) -> Option<Refusal> {
        self.events.iter().find_map(|event| {
            let (LinkEvent::Message(bytes) | LinkEvent::Ended(Closure::Said(bytes))) = event else { return None };
            if let Ok(ToClient::Farewell(refusal)) = ToClient::decode(bytes) { Some(refusal) } else { None }
        })
    }
}

impl Node for Bare {
    fn receive(&mut self, now: Instant, packet: UdpPacket) {
        self.link = self.endpoint.receive(now, packet).or(self.link);
    }

    fn advance(&mut self, now: Instant) -> Vec<UdpPacket> {
        self.events.extend(self.endpoint.take_events(now).into_iter().map(|(_, event)| event));
        self.endpoint.take_packets(now)
    }

    fn next_due(&self, now: Instant) -> Instant {
        now
    }
}

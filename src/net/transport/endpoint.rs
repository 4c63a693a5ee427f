//! All the links of one port.

use std::collections::BTreeMap;
use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::sync::Arc;
use std::time::Instant;

use quinn_proto::{Connection, ConnectionHandle, DatagramEvent, EndpointConfig, Incoming, Transmit};

use super::identity::{Identity, SERVER_NAME};
use super::link::{Limits, Link, LinkEvent};
use super::node::UdpPacket;
use super::quic_config;
use crate::net::allowance::{Allowance, Rate};

const MAX_LINKS: usize = 192;
/// A whole grid may sit behind one router.
const MAX_LINKS_FROM_ONE_ADDRESS: usize = 64;
const CALLS_FROM_ONE_ADDRESS: Rate = Rate { per_s: 2.0, burst: 64.0 };
/// How many addresses' calls are counted at once. Further addresses wait until some of those have calmed down.
const MAX_CALLERS: usize = 4096;

/// Never used twice by one endpoint.
pub type LinkId = u64;

pub struct Endpoint {
    quic: quinn_proto::Endpoint,
    limits: Limits,
    links: BTreeMap<LinkId, Link>,
    links_made: u64,
    callers: BTreeMap<IpAddr, Allowance<Instant>>,
    outbox: Vec<UdpPacket>,
}

/// What counts as one address for limits and bans. In IPv6 each home has a whole /64.
pub fn neighbourhood(ip: IpAddr) -> IpAddr {
    match ip.to_canonical() {
        IpAddr::V6(ip) if !ip.is_loopback() => Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into(),
        ip => ip,
    }
}

impl Endpoint {
    pub fn server(identity: &Identity, limits: Limits) -> Result<Self, rustls::Error> {
        Ok(Self::new(Some(Arc::new(quic_config::server(identity)?)), limits))
    }

    pub fn client(limits: Limits) -> Self {
        Self::new(None, limits)
    }

    fn new(server: Option<Arc<quinn_proto::ServerConfig>>, limits: Limits) -> Self {
        let quic = quinn_proto::Endpoint::new(Arc::new(EndpointConfig::default()), server, false, None);
        Self { quic, limits, links: BTreeMap::new(), links_made: 0, callers: BTreeMap::new(), outbox: Vec::new() }
    }

    /// `None` for an address that can't be called.
    pub fn connect(&mut self, now: Instant, address: SocketAddr) -> Option<LinkId> {
        let (handle, connection) = self.quic.connect(now, quic_config::client(), address, SERVER_NAME).ok()?;
        Some(self.add(now, handle, connection))
    }

    /// A link is forgotten a little while after it has closed.
    pub fn link(&self, id: LinkId) -> Option<&Link> {
        self.links.get(&id)
    }

    pub fn link_mut(&mut self, id: LinkId) -> Option<&mut Link> {
        self.links.get_mut(&id)
    }

    /// Those that are not closed, and so also those still in their handshake.
    pub fn open_links(&self) -> impl Iterator<Item = LinkId> {
        self.links.iter().filter(|(_, link)| !link.connection.is_closed()).map(|(id, _)| *id)
    }

    /// Returns the link that the packet has begun, if it has begun one.
    pub fn receive(&mut self, now: Instant, packet: UdpPacket) -> Option<LinkId> {
        let UdpPacket { remote, local_ip, bytes } = packet;
        let mut answer = Vec::new();
        match self.quic.handle(now, remote, local_ip, None, bytes.as_slice().into(), &mut answer)? {
            DatagramEvent::ConnectionEvent(handle, event) => {
                self.links.values_mut().find(|link| link.handle == handle)?.receive(now, event, bytes.len());
            }
            DatagramEvent::NewConnection(call) => return self.answer_call(now, call),
            DatagramEvent::Response(transmit) => self.post(&transmit, answer),
        }
        None
    }

    fn answer_call(&mut self, now: Instant, call: Incoming) -> Option<LinkId> {
        let mut answer = Vec::new();
        // A caller first proves that its address is its own, so that nothing is kept for a forged one.
        let transmit = if !call.remote_address_validated() {
            self.quic.retry(call, &mut answer).map_err(|error| self.quic.ignore(error.into_incoming())).ok()?
        } else if self.has_room_for(now, neighbourhood(call.remote_address().ip())) {
            match self.quic.accept(call, now, &mut answer, None) {
                Ok((handle, connection)) => return Some(self.add(now, handle, connection)),
                Err(error) => error.response?,
            }
        } else {
            self.quic.refuse(call, &mut answer)
        };
        self.post(&transmit, answer);
        None
    }

    fn has_room_for(&mut self, now: Instant, caller: IpAddr) -> bool {
        self.callers.retain(|_, calls| !calls.is_full(now));
        let from_there = self.links.values().filter(|link| neighbourhood(link.address().ip()) == caller).count();
        if self.links.len() >= MAX_LINKS
            || from_there >= MAX_LINKS_FROM_ONE_ADDRESS
            || self.callers.len() >= MAX_CALLERS
        {
            return false;
        }
        self.callers.entry(caller).or_insert_with(|| Allowance::new(CALLS_FROM_ONE_ADDRESS)).take(now)
    }

    fn add(&mut self, now: Instant, handle: ConnectionHandle, connection: Connection) -> LinkId {
        self.links_made += 1;
        self.links.insert(self.links_made, Link::new(handle, connection, self.limits, now));
        self.links_made
    }

    fn post(&mut self, transmit: &Transmit, bytes: Vec<u8>) {
        self.outbox.push(UdpPacket { remote: transmit.destination, local_ip: transmit.src_ip, bytes });
    }

    pub fn take_events(&mut self, now: Instant) -> Vec<(LinkId, LinkEvent)> {
        let mut events = Vec::new();
        for (id, link) in &mut self.links {
            link.take_events(now, |event| events.push((*id, event)));
        }
        events
    }

    pub fn take_packets(&mut self, now: Instant) -> Vec<UdpPacket> {
        let mut packets = std::mem::take(&mut self.outbox);
        self.links.retain(|_, link| {
            if link.transmit(now, &mut packets) {
                while let Some(event) = link.connection.poll_endpoint_events() {
                    if let Some(answer) = self.quic.handle_event(link.handle, event) {
                        link.connection.handle_event(answer);
                    }
                }
            }
            !link.connection.is_drained()
        });
        packets
    }

    pub fn next_due(&self) -> Option<Instant> {
        self.links.values().filter_map(|link| link.due_at).min()
    }
}

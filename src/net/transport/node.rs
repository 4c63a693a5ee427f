//! What a network, real or fake, needs of a server or a client.

use std::net::{IpAddr, SocketAddr};
use std::time::Instant;

#[derive(Clone, Debug)]
pub struct UdpPacket {
    /// Where it came from, or where it goes.
    pub remote: SocketAddr,
    /// A computer with several addresses must answer from the one that was asked.
    pub local_ip: Option<IpAddr>,
    pub bytes: Vec<u8>,
}

pub trait Node {
    fn receive(&mut self, now: Instant, packet: UdpPacket);

    /// Acts on what has been received and on the time, and returns what is to be sent.
    fn advance(&mut self, now: Instant) -> Vec<UdpPacket>;

    /// When to advance again, if nothing arrives first.
    fn next_due(&self, now: Instant) -> Instant;
}

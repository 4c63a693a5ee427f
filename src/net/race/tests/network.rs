//! One direction of a connection that delays, loses, repeats and reorders packets.

use std::collections::BTreeMap;
use std::time::Duration;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use crate::net::race::{Delivery, MAX_DATAGRAM_BYTES, Packet};

/// QUIC, UDP and IP for each packet of at most so many bytes, and framing for each message in it.
const HEADER_BYTES: usize = 60;
const PACKET_BYTES: usize = 1_200;
const FRAMING_BYTES: usize = 6;
/// Beyond a round trip, this passes before a loss is noticed.
const LOSS_NOTICED_MS: f64 = 60.0;

#[derive(Clone, Copy, Debug, Default)]
pub struct Route {
    /// Each way.
    pub delay_ms: f64,
    /// Each packet's delay is up to this much more or less.
    pub jitter_ms: f64,
    pub loss_share: f64,
    pub repeat_share: f64,
}

impl Route {
    /// 150 ms there and back.
    pub const POOR: Self = Self { delay_ms: 75.0, jitter_ms: 20.0, loss_share: 0.03, repeat_share: 0.0 };

    pub fn clean(round_trip_ms: f64) -> Self {
        Self { delay_ms: round_trip_ms / 2.0, ..Self::default() }
    }
}

pub struct Pipe {
    pub route: Route,
    /// All that has been sent, with headers, and again for what the stream had to repeat.
    pub wire_bytes: usize,
    random: Pcg64Mcg,
    in_flight: BTreeMap<(Duration, u64), Packet>,
    sent: u64,
    /// Nothing on the stream overtakes what arrives then.
    stream_clear_at: Duration,
}

impl Pipe {
    pub fn new(route: Route, seed: u64) -> Self {
        let random = Pcg64Mcg::seed_from_u64(seed);
        Self { route, wire_bytes: 0, random, in_flight: BTreeMap::new(), sent: 0, stream_clear_at: Duration::ZERO }
    }

    /// What is sent together shares a packet, and its fate.
    pub fn send(&mut self, now: Duration, packets: Vec<Packet>) {
        if packets.is_empty() {
            return;
        }
        let bytes: usize = packets.iter().map(|packet| packet.bytes.len() + FRAMING_BYTES).sum();
        self.wire_bytes += bytes + HEADER_BYTES * bytes.div_ceil(PACKET_BYTES);
        let is_lost = self.random.random_bool(self.route.loss_share);
        let arrival = now + self.delay();
        for packet in packets {
            match packet.delivery {
                Delivery::Reliable => self.send_on_stream(packet, arrival, is_lost),
                Delivery::Unreliable if is_lost => {}
                Delivery::Unreliable => {
                    assert!(packet.bytes.len() <= MAX_DATAGRAM_BYTES);
                    if self.random.random_bool(self.route.repeat_share) {
                        let later = arrival + self.delay();
                        self.deliver_at(later, packet.clone());
                    }
                    self.deliver_at(arrival, packet);
                }
            }
        }
    }

    /// The next packet that has arrived by `now`, and when it did.
    pub fn receive(&mut self, now: Duration) -> Option<(Duration, Packet)> {
        let ((arrival, _), packet) = self.in_flight.first_entry().filter(|first| first.key().0 <= now)?.remove_entry();
        Some((arrival, packet))
    }

    fn send_on_stream(&mut self, packet: Packet, mut arrival: Duration, mut is_lost: bool) {
        let pieces = packet.bytes.len().div_ceil(PACKET_BYTES);
        is_lost |= (1..pieces).any(|_| self.random.random_bool(self.route.loss_share));
        while is_lost {
            arrival += self.delay() + self.delay() + Duration::from_secs_f64(LOSS_NOTICED_MS / 1e3);
            self.wire_bytes += packet.bytes.len().min(PACKET_BYTES) + HEADER_BYTES;
            is_lost = self.random.random_bool(self.route.loss_share);
        }
        self.stream_clear_at = self.stream_clear_at.max(arrival);
        self.deliver_at(self.stream_clear_at, packet);
    }

    fn deliver_at(&mut self, arrival: Duration, packet: Packet) {
        self.sent += 1;
        self.in_flight.insert((arrival, self.sent), packet);
    }

    fn delay(&mut self) -> Duration {
        let jitter_ms = self.route.jitter_ms * self.random.random_range(-1.0..1.0);
        Duration::from_secs_f64((self.route.delay_ms + jitter_ms).max(0.0) / 1e3)
    }
}

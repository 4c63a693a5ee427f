//! Cubic, with a floor under its window.
//!
//! Cubic takes every loss for congestion. On a link that loses a few packets in a hundred it would shrink the window
//! below what a race needs, and inputs would queue. The floor is small, so a download still gives way to other traffic.
//!
//! After an outage the window is full of lost packets, and QUIC's probes have backed off for as long as that lasted. So
//! once the peer is heard again, which makes this end send acknowledgements, the window opens by a packet or two.

use std::any::Any;
use std::sync::Arc;
use std::time::{Duration, Instant};

use quinn_proto::RttEstimator;
use quinn_proto::congestion::{Controller, ControllerFactory, CubicConfig};

/// A second of a full race.
const LEAST_WINDOW_BYTES: u64 = 32_000;
/// While nothing is acknowledged, the window grows by this much at most this often.
const NUDGE_BYTES: u64 = 2_400;
const NUDGE_PERIOD: Duration = Duration::from_millis(500);

pub(super) struct FlooredCubic;

impl ControllerFactory for FlooredCubic {
    fn build(self: Arc<Self>, now: Instant, mtu: u16) -> Box<dyn Controller> {
        let cubic = Arc::new(CubicConfig::default()).build(now, mtu);
        Box::new(Floored { cubic, nudged_bytes: 0, waiting_since: None })
    }
}

struct Floored {
    cubic: Box<dyn Controller>,
    nudged_bytes: u64,
    /// For an acknowledgement, or since the last nudge.
    waiting_since: Option<Instant>,
}

impl Controller for Floored {
    fn on_sent(&mut self, now: Instant, _bytes: u64, _last_packet_number: u64) {
        if now >= *self.waiting_since.get_or_insert(now) + NUDGE_PERIOD {
            self.nudged_bytes += NUDGE_BYTES;
            self.waiting_since = Some(now);
        }
    }

    fn on_ack(&mut self, now: Instant, sent: Instant, bytes: u64, is_app_limited: bool, rtt: &RttEstimator) {
        self.nudged_bytes = 0;
        self.waiting_since = None;
        self.cubic.on_ack(now, sent, bytes, is_app_limited, rtt);
    }

    fn on_congestion_event(&mut self, now: Instant, sent: Instant, is_persistent: bool, lost_bytes: u64) {
        self.cubic.on_congestion_event(now, sent, is_persistent, lost_bytes);
    }

    fn on_mtu_update(&mut self, mtu: u16) {
        self.cubic.on_mtu_update(mtu);
    }

    fn window(&self) -> u64 {
        self.cubic.window().max(LEAST_WINDOW_BYTES) + self.nudged_bytes
    }

    fn clone_box(&self) -> Box<dyn Controller> {
        Box::new(Self { cubic: self.cubic.clone_box(), ..*self })
    }

    fn initial_window(&self) -> u64 {
        self.cubic.initial_window().max(LEAST_WINDOW_BYTES)
    }

    fn into_any(self: Box<Self>) -> Box<dyn Any> {
        self
    }
}

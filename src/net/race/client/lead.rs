//! How far ahead of the server a client runs, so that its inputs arrive just in time.
//!
//! The server says at what time of its race each datagram came. Less the local time at which that was due to be sent,
//! this is the offset between the two clocks plus the delay, and only that sum is needed. It is measured all the time,
//! so the lead follows a changing route and a drifting clock alike.

use std::collections::{BTreeSet, VecDeque};
use std::time::Duration;

use crate::base::math::{lerp, ramp};
use crate::base::time::{ROBOT_PERIOD_S, TICKS_PER_SECOND};
use crate::net::race::message::Echo;

const SAMPLES: usize = 100;
/// This share of datagrams should arrive with the whole margin to spare.
const PUNCTUAL_SHARE: f64 = 0.9;
/// The margin is this and a frame, so that the next datagram can stand in for a lost one.
const SPARE_S: f64 = 0.004;
/// Between these shares of loss, it grows by another frame.
const HEAVY_LOSS: [f64; 2] = [0.04, 0.12];
/// Divided by the number of samples, it is added while they say little about the jitter.
const DOUBT_S: f64 = 0.05;
/// An error is made good at this rate, by running up to this much faster or slower.
const CLOSING_PER_S: f64 = 1.5;
const MOST_HASTE: f64 = 0.05;
/// Further behind than this, the race jumps ahead. Further ahead, it runs at half speed, and never back.
const FAR_BEHIND_S: f64 = 0.1;
const FAR_AHEAD_S: f64 = 0.25;
const PING_SMOOTHING: f64 = 0.1;
/// Enough for the longest round trip.
const REMEMBERED_DATAGRAMS: usize = 256;
/// Loss is counted over this many of the server's datagrams, but not the newest, which may only have been overtaken.
const LOSS_WINDOW: u32 = 250;
const OVERTAKEN_WINDOW: u32 = 10;

struct Sent {
    number: u32,
    at: Duration,
    /// How long its oldest new input had been due.
    waited_s: f64,
}

#[derive(Default)]
pub(super) struct Lead {
    sent: VecDeque<Sent>,
    next_number: u32,
    received: BTreeSet<u32>,
    samples_s: VecDeque<f64>,
    /// Race time less local time: as it should be, and as it is. Absent until the first echo.
    wanted_offset_s: Option<f64>,
    offset_s: Option<f64>,
    haste: f64,
    at: Duration,
    ping_s: Option<f64>,
}

impl Lead {
    /// Returns the number of the datagram.
    pub fn note_sent(&mut self, at: Duration, waited_s: f64) -> u32 {
        if self.sent.len() == REMEMBERED_DATAGRAMS {
            self.sent.pop_front();
        }
        self.sent.push_back(Sent { number: self.next_number, at, waited_s });
        self.next_number += 1;
        self.next_number - 1
    }

    pub fn last_sent_at(&self) -> Option<Duration> {
        self.sent.back().map(|sent| sent.at)
    }

    /// Returns whether this datagram of the server's is new.
    pub fn note_received(&mut self, number: u32) -> bool {
        let is_new = self.received.insert(number);
        let oldest = self.received.last().map_or(0, |newest| newest.saturating_sub(LOSS_WINDOW));
        self.received = self.received.split_off(&oldest);
        is_new
    }

    pub fn note_echo(&mut self, echo: Echo, arrived_at: Duration) {
        let Some(sent) = self.sent.iter().rfind(|sent| sent.number == echo.number) else { return };
        let ping_s = (arrived_at.saturating_sub(sent.at).as_secs_f64() - f64::from(echo.held_ms) / 1e3).max(0.0);
        self.ping_s = Some(lerp(self.ping_s.unwrap_or(ping_s), ping_s, PING_SMOOTHING));
        if self.samples_s.len() == SAMPLES {
            self.samples_s.pop_front();
        }
        self.samples_s.push_back(f64::from(echo.arrived_ms) / 1e3 - sent.at.as_secs_f64() + sent.waited_s);

        let mut samples_s = Vec::from(self.samples_s.clone());
        let count = samples_s.len() as f64;
        let (_, punctual_s, _) = samples_s.select_nth_unstable_by((count * PUNCTUAL_SHARE) as usize, f64::total_cmp);
        let spare_frames = 1.0 + ramp(HEAVY_LOSS[0], HEAVY_LOSS[1], self.loss_share());
        self.wanted_offset_s = Some(*punctual_s + spare_frames * ROBOT_PERIOD_S + SPARE_S + DOUBT_S / count);
    }

    /// Lets time pass.
    pub fn run_to(&mut self, now: Duration) {
        let elapsed_s = now.saturating_sub(self.at).as_secs_f64();
        self.at = self.at.max(now);
        let Some(wanted_s) = self.wanted_offset_s else { return };
        let behind_s = wanted_s - self.offset_s.unwrap_or(wanted_s);
        let made_good_s = (self.haste * elapsed_s).clamp(-behind_s.abs(), behind_s.abs());
        let behind_s = if behind_s > FAR_BEHIND_S { 0.0 } else { behind_s - made_good_s };
        self.offset_s = Some(wanted_s - behind_s);
        self.haste =
            if behind_s < -FAR_AHEAD_S { -0.5 } else { (behind_s * CLOSING_PER_S).clamp(-MOST_HASTE, MOST_HASTE) };
    }

    /// The tick, with its fraction, that the predicted race should have reached.
    pub fn due(&self) -> Option<f64> {
        Some((self.at.as_secs_f64() + self.offset_s?) * TICKS_PER_SECOND as f64)
    }

    pub fn ticks_per_s(&self) -> f64 {
        (1.0 + self.haste) * TICKS_PER_SECOND as f64
    }

    pub fn ping_ms(&self) -> f64 {
        self.ping_s.unwrap_or(0.0) * 1e3
    }

    pub fn loss_share(&self) -> f64 {
        let Some((&oldest, newest)) = self.received.first().zip(self.received.last()) else { return 0.0 };
        let settled = oldest..newest.saturating_sub(OVERTAKEN_WINDOW);
        if settled.is_empty() {
            return 0.0;
        }
        let came = self.received.len() - self.received.range(settled.end..).count();
        1.0 - came as f64 / settled.len() as f64
    }
}

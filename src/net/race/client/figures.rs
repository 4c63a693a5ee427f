//! How well a race is crossing the network.

use std::collections::BTreeMap;

use crate::base::time::Tick;

/// Larger corrections count as this.
const LARGEST_MM: f64 = 100_000.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Figures {
    pub ping_ms: f64,
    /// Of the server's datagrams in the last few seconds.
    pub loss_share: f64,
    /// How far back the last rollback went, or zero if there has been none for a second.
    pub rollback_ticks: Tick,
    /// Snapshots needed after the first.
    pub resyncs: u32,
    /// Of this client's inputs, those that reached the server after their frame.
    pub late_input_share: f64,
    /// The furthest that a rollback moved any car near a local one, at the 99th percentile of rollbacks.
    pub correction_p99_m: f64,
    pub confirmed_tick: Tick,
    /// Of the last confirmed state that agreed with the server's.
    pub state_hash: u64,
}

/// How many rollbacks moved a car by each number of millimetres.
#[derive(Default)]
pub(super) struct Corrections {
    counts: BTreeMap<u32, u64>,
    total: u64,
}

impl Corrections {
    pub fn add(&mut self, moved_m: f64) {
        *self.counts.entry((moved_m * 1e3).min(LARGEST_MM).ceil() as u32).or_default() += 1;
        self.total += 1;
    }

    pub fn p99_m(&self) -> f64 {
        let mut larger = 0;
        let percentile = self.counts.iter().rev().find(|(_, count)| {
            larger += **count;
            larger > self.total / 100
        });
        percentile.map_or(0.0, |(mm, _)| f64::from(*mm) / 1e3)
    }
}

//! Holds something to a rate.

use std::time::Duration;

#[derive(Clone, Copy)]
pub(super) struct Rate {
    pub per_s: f64,
    pub burst: f64,
}

pub(super) struct Allowance {
    rate: Rate,
    left: f64,
    at: Duration,
}

impl Allowance {
    pub fn new(rate: Rate) -> Self {
        Self { rate, left: rate.burst, at: Duration::ZERO }
    }

    /// Whether one more is allowed.
    pub fn take(&mut self, now: Duration) -> bool {
        let earned = now.saturating_sub(self.at).as_secs_f64() * self.rate.per_s;
        self.at = self.at.max(now);
        self.left = (self.left + earned).min(self.rate.burst);
        let is_allowed = self.left >= 1.0;
        self.left -= f64::from(is_allowed);
        is_allowed
    }
}

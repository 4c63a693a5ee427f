//! Limits on how fast a peer may do something.

use std::ops::Sub;
use std::time::Duration;

#[derive(Clone, Copy, Debug)]
pub struct Rate {
    pub per_s: f64,
    /// How much can be saved up and spent at once.
    pub burst: f64,
}

/// It begins full. A `Moment` is an `Instant`, or the time since a race began.
#[derive(Clone, Copy, Debug)]
pub struct Allowance<Moment = Duration> {
    rate: Rate,
    left: f64,
    counted_at: Option<Moment>,
}

impl<Moment: Copy + Ord + Sub<Output = Duration>> Allowance<Moment> {
    pub fn new(rate: Rate) -> Self {
        Self { rate, left: rate.burst, counted_at: None }
    }

    /// Whether one more is allowed.
    pub fn take(&mut self, now: Moment) -> bool {
        self.spend(1.0, now)
    }

    /// False, with nothing spent, where there isn't enough.
    pub fn spend(&mut self, amount: f64, now: Moment) -> bool {
        self.left = self.left_at(now);
        self.counted_at = self.counted_at.max(Some(now));
        let is_enough = amount <= self.left;
        if is_enough {
            self.left -= amount;
        }
        is_enough
    }

    pub fn is_full(&self, now: Moment) -> bool {
        self.left_at(now) >= self.rate.burst
    }

    fn left_at(&self, now: Moment) -> f64 {
        let since = self.counted_at.map_or(Duration::ZERO, |counted_at| now.max(counted_at) - counted_at);
        (self.left + since.as_secs_f64() * self.rate.per_s).min(self.rate.burst)
    }
}

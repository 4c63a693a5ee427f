//! Wall time, behind a trait so that timing can be tested with a fake, and the frame limiter that waits on it.

use std::sync::Arc;
use std::time::{Duration, Instant};

pub trait Clock: Send + Sync {
    /// Since any fixed moment. It never goes back.
    fn now(&self) -> Duration;
    fn sleep(&self, duration: Duration);
}

struct SystemClock(Instant);

impl Clock for SystemClock {
    fn now(&self) -> Duration {
        self.0.elapsed()
    }

    fn sleep(&self, duration: Duration) {
        std::thread::sleep(duration);
    }
}

pub fn system_clock() -> Arc<dyn Clock> {
    Arc::new(SystemClock(Instant::now()))
}

/// Holds frames to a rate. Each deadline follows from the last, so oversleeping never lowers the rate.
pub struct FrameLimiter {
    clock: Arc<dyn Clock>,
    period: Duration,
    deadline: Duration,
}

impl FrameLimiter {
    /// A rate of 0 is no limit.
    pub fn new(max_fps: u32) -> Self {
        Self::with_clock(max_fps, system_clock())
    }

    pub fn with_clock(max_fps: u32, clock: Arc<dyn Clock>) -> Self {
        let mut limiter = Self { period: Duration::ZERO, deadline: clock.now(), clock };
        limiter.set_max_fps(max_fps);
        limiter
    }

    pub fn set_max_fps(&mut self, max_fps: u32) {
        self.period = Duration::from_secs(1).checked_div(max_fps).unwrap_or_default();
    }

    /// Sleeps out the rest of this frame.
    pub fn wait(&mut self) {
        let now = self.clock.now();
        self.deadline += self.period;
        if self.deadline > now {
            self.clock.sleep(self.deadline - now);
        } else if now - self.deadline > self.period {
            // Lost frames are not made up for in a burst.
            self.deadline = now;
        }
    }
}

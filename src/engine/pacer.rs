//! Turns wall time into ticks that are due, with bounded catch-up.

use std::time::Duration;

use crate::base::time::{TICKS_PER_SECOND, Tick};

/// The race may fall this far behind the clock and still catch up. Beyond it, the race slows down.
const MAX_BACKLOG: Duration = Duration::from_millis(250);
/// Frames may come this far apart, if they do so regularly, before a gap counts as a suspend.
const MAX_REGULAR_GAP: Duration = Duration::from_millis(1500);
/// Long enough for the HUD's notice to be read.
const OVERLOAD_NOTICE: Duration = Duration::from_secs(1);

/// Where the race should be at any moment, while nothing changes.
#[derive(Clone, Copy, Debug, Default)]
pub struct Timeline {
    /// The tick, with its fraction, that was due `at`.
    pub due: f64,
    pub at: Duration,
    pub ticks_per_s: f64,
}

impl Timeline {
    pub fn due_at(&self, now: Duration) -> f64 {
        self.due + now.saturating_sub(self.at).as_secs_f64() * self.ticks_per_s
    }

    /// How long before `now` the tick fell due: negative if it is still to come. Only for a timeline that runs.
    pub fn lateness_s(&self, tick: Tick, now: Duration) -> f64 {
        (self.due_at(now) - tick as f64) / self.ticks_per_s
    }
}

pub struct Pacer {
    timeline: Timeline,
    last_gap: Duration,
    overloaded_until: Duration,
}

impl Pacer {
    pub fn new(tick: Tick, now: Duration) -> Self {
        let timeline = Timeline { due: tick as f64, at: now, ticks_per_s: 0.0 };
        Self { timeline, last_gap: Duration::ZERO, overloaded_until: Duration::ZERO }
    }

    pub fn timeline(&self) -> Timeline {
        self.timeline
    }

    /// Lets time pass. A gap far longer than the one before is a suspend or a stopped process, and doesn't count.
    pub fn run_to(&mut self, now: Duration) {
        let gap = now.saturating_sub(self.timeline.at);
        if gap <= MAX_REGULAR_GAP.min(MAX_BACKLOG + 2 * self.last_gap) {
            self.timeline.due = self.timeline.due_at(now);
        }
        let is_regular = gap <= MAX_REGULAR_GAP && self.timeline.ticks_per_s != 0.0;
        self.last_gap = if is_regular { gap } else { Duration::ZERO };
        self.timeline.at = now;
    }

    /// Zero stops time, and a negative speed runs it back.
    pub fn set_speed(&mut self, speed: f64) {
        self.timeline.ticks_per_s = speed * TICKS_PER_SECOND as f64;
    }

    /// Forgets any backlog.
    pub fn jump_to(&mut self, tick: f64) {
        self.timeline.due = tick;
    }

    pub fn is_due(&self, tick: Tick) -> bool {
        tick as f64 <= self.timeline.due
    }

    /// Gives up the time that a race now at `tick` is too far behind to make good.
    pub fn bound_backlog(&mut self, tick: Tick) {
        let furthest = (tick + 1) as f64 + MAX_BACKLOG.as_secs_f64() * self.timeline.ticks_per_s;
        if self.timeline.due > furthest {
            self.timeline.due = furthest;
            self.overloaded_until = self.timeline.at + OVERLOAD_NOTICE;
        }
    }

    pub fn is_overloaded(&self) -> bool {
        self.timeline.ticks_per_s > 0.0 && self.timeline.at < self.overloaded_until
    }
}

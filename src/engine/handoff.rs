//! How the race reaches graphics: the newest situation by a triple buffer, and every event by a queue.
//!
//! Neither side ever waits. A snapshot counts the notices sent before it, so events never run ahead of the
//! situation that they belong to.
//!
//! Waking simu costs as much as stepping dozens of cars, so it publishes only a few times a frame. Graphics shows
//! the race as it was a little more than one such period ago, and so always has a newer situation to move towards.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use crossbeam_channel::{Receiver, Sender, unbounded};

use super::pacer::Timeline;
use crate::base::math::approach;
use crate::base::time::{TICK_S, Tick};
use crate::replay::Ghost;
use crate::sim::situation::{CarId, Destination, Event, Situation};

const SNAPSHOTS_PER_FRAME: f64 = 4.0;
pub(super) const MIN_PERIOD: Duration = Duration::from_millis(2);
const MAX_PERIOD: Duration = Duration::from_millis(8);
/// The period follows the frame rate by at most this share of each frame, which is too gently to see.
const PERIOD_SLEW: f64 = 0.005;
/// How late simu may wake before a frame has nothing newer to show.
const SLACK_S: f64 = 0.002;
/// In a field of up to this many, every car is placed for the frame's moment, whether it is in sight or not.
const MOST_CARS_ALL_GLIDING: usize = 64;

/// How the race is running.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct EngineStatus {
    pub paused: bool,
    pub speed: f64,
    /// The machine can't keep up, so the race runs slower than `speed`.
    pub overloaded: bool,
    pub rewinding: bool,
    /// How much further back a rewind can go.
    pub rewind_left_s: f64,
    /// The recording has reached its size limit, so the replay ends before the race does.
    pub recording_full: bool,
}

/// What the simulation has done since the start.
#[derive(Clone, Copy, Debug, Default)]
pub struct Effort {
    pub steps: u64,
    /// The wall time that those steps took.
    pub stepping: Duration,
}

/// What goes with each situation.
#[derive(Clone, Copy, Default)]
pub(super) struct Report {
    pub status: EngineStatus,
    pub timeline: Timeline,
    pub effort: Effort,
}

#[derive(Clone, Default)]
struct Snapshot {
    situation: Situation,
    report: Report,
    notices: u64,
}

pub(super) enum Notice {
    Event(Event),
    Lap(CarId, Box<Ghost>),
    RewoundTo(Tick),
}

/// How often graphics wants a snapshot. It is all that graphics ever tells simu outside the order queue, and it
/// decides only how steps are batched.
struct Period(AtomicU64);

impl Period {
    fn seconds(&self) -> f64 {
        f64::from_bits(self.0.load(Ordering::Relaxed))
    }

    fn follow(&self, frame_s: f64) {
        let wanted_s = (frame_s / SNAPSHOTS_PER_FRAME).clamp(MIN_PERIOD.as_secs_f64(), MAX_PERIOD.as_secs_f64());
        self.0.store(approach(self.seconds(), wanted_s, frame_s * PERIOD_SLEW).to_bits(), Ordering::Relaxed);
    }
}

pub(super) fn channel(situation: &Situation, report: Report) -> (Publisher, Subscriber) {
    let (input, output) = triple_buffer::triple_buffer(&Snapshot { situation: situation.clone(), report, notices: 0 });
    let (sender, receiver) = unbounded();
    let period = Arc::new(Period(AtomicU64::new(MAX_PERIOD.as_secs_f64().to_bits())));
    let subscriber = Subscriber {
        period: Arc::clone(&period),
        updated_at: report.timeline.at,
        snapshots: output,
        notices: receiver,
        received: 0,
        held_rewind: None,
        shown_tick: situation.tick as f64,
        situation: situation.clone(),
        destination: Destination::of(situation),
        gliding: (0..situation.cars.len()).collect(),
        report,
        events: Vec::new(),
        laps: Vec::new(),
        rewound_to: None,
    };
    (Publisher { snapshots: input, notices: sender, sent: 0, period }, subscriber)
}

pub(super) struct Publisher {
    snapshots: triple_buffer::Input<Snapshot>,
    notices: Sender<Notice>,
    sent: u64,
    period: Arc<Period>,
}

impl Publisher {
    pub fn period(&self) -> Duration {
        Duration::from_secs_f64(self.period.seconds())
    }

    pub fn notify(&mut self, notice: Notice) {
        self.notices.send(notice).ok();
        self.sent += 1;
    }

    pub fn publish(&mut self, situation: &Situation, report: Report) {
        let snapshot = self.snapshots.input_buffer_mut();
        snapshot.situation.copy_from(situation);
        snapshot.report = report;
        snapshot.notices = self.sent;
        self.snapshots.publish();
    }
}

/// The graphics end, which holds what the current frame shows.
pub(super) struct Subscriber {
    snapshots: triple_buffer::Output<Snapshot>,
    notices: Receiver<Notice>,
    received: u64,
    /// A rewind waits a frame if events came before it, so that a frame's events always follow its rewind.
    held_rewind: Option<Tick>,
    period: Arc<Period>,
    updated_at: Duration,
    shown_tick: f64,
    /// The cars that are placed for each frame's moment. The others are as the newest snapshot has them.
    gliding: Vec<CarId>,
    destination: Destination,
    pub situation: Situation,
    pub report: Report,
    pub events: Vec<Event>,
    pub laps: Vec<(CarId, Ghost)>,
    pub rewound_to: Option<Tick>,
}

impl Subscriber {
    /// Moves on to the frame that is shown at `now`.
    pub fn update(&mut self, now: Duration) {
        self.period.follow(now.saturating_sub(std::mem::replace(&mut self.updated_at, now)).as_secs_f64());
        if self.snapshots.update() {
            let newest = self.snapshots.output_buffer_mut();
            self.destination = self.situation.swap_for(&mut newest.situation, &self.gliding);
            self.report = newest.report;
        }
        self.receive_notices();
        let timeline = self.report.timeline;
        let newest_tick = self.situation.tick as f64;
        let span = newest_tick - self.shown_tick;
        let runs_on = timeline.ticks_per_s > 0.0 && span > 0.0 && self.rewound_to.is_none();
        let share = if runs_on {
            let wanted_tick = timeline.due_at(now) - 1.0 - (self.period.seconds() + SLACK_S) * timeline.ticks_per_s;
            ((wanted_tick - self.shown_tick) / span).clamp(0.0, 1.0)
        } else {
            1.0
        };
        self.situation.glide_towards(&self.destination, share, span * TICK_S);
        self.shown_tick = newest_tick - span * (1.0 - share);
    }

    pub fn set_cars_in_sight(&mut self, cars: impl Iterator<Item = CarId>) {
        if self.situation.cars.len() > MOST_CARS_ALL_GLIDING {
            self.gliding.clear();
            self.gliding.extend(cars);
        }
    }

    fn receive_notices(&mut self) {
        self.events.clear();
        self.rewound_to = self.held_rewind.take();
        while self.received < self.snapshots.output_buffer().notices && self.held_rewind.is_none() {
            self.received += 1;
            match self.notices.try_recv().expect("a notice is sent before the snapshot that counts it") {
                Notice::Event(event) => self.events.push(event),
                Notice::Lap(car, ghost) => self.laps.push((car, *ghost)),
                Notice::RewoundTo(tick) if self.events.is_empty() && self.rewound_to.is_none() => {
                    self.rewound_to = Some(tick);
                }
                Notice::RewoundTo(tick) => self.held_rewind = Some(tick),
            }
        }
    }
}

//! The command queue, as any thread sees it.

use std::ops::RangeInclusive;

use crossbeam_channel::Sender;

use super::attendant::Attendant;
use super::order::Order;
use crate::base::time::Tick;
use crate::sim::situation::Command;

/// How many times faster than the clock a race can run. The step stays 2 ms.
pub const SPEEDS: RangeInclusive<f64> = 0.125..=16.0;

/// Queues orders, which are obeyed between steps and in order. Sending never blocks, and is harmless once the
/// race has gone.
#[derive(Clone, Debug)]
pub struct Remote {
    queue: Sender<(Tick, Order)>,
    earliest: Tick,
}

impl Remote {
    pub(super) fn new(queue: Sender<(Tick, Order)>) -> Self {
        Self { queue, earliest: 0 }
    }

    /// A remote whose orders wait until the race has reached `tick`, for tests that must repeat exactly.
    #[cfg(feature = "internals")]
    pub fn at(&self, tick: Tick) -> Self {
        Self { queue: self.queue.clone(), earliest: tick }
    }

    pub fn send(&self, command: Command) {
        self.order(Order::Race(command));
    }

    pub fn attach(&self, attendant: impl Attendant + 'static) {
        self.order(Order::Attend(Box::new(attendant)));
    }

    pub fn set_paused(&self, paused: bool) {
        self.order(Order::Pause(paused));
    }

    /// Takes the nearest of [`SPEEDS`].
    pub fn set_speed(&self, speed: f64) {
        self.order(Order::Speed(speed.max(*SPEEDS.start()).min(*SPEEDS.end())));
    }

    /// While this is on the race runs backwards, and when it goes off the race drives on from there.
    pub fn set_rewinding(&self, rewinding: bool) {
        self.order(Order::Rewind(rewinding));
    }

    /// Makes the simulation panic, so that a test can see what becomes of the window.
    #[cfg(feature = "internals")]
    pub fn fail(&self) {
        self.order(Order::Call(Box::new(|_| panic!("a test asked for it"))));
    }

    pub(super) fn order(&self, order: Order) {
        self.queue.send((self.earliest, order)).ok();
    }
}

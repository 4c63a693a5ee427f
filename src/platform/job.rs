//! Work for the [`JobPool`](super::JobPool), and the handles through which its results come back.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::time::{Duration, Instant};

use crossbeam_channel::{Receiver, Sender, bounded};

use super::Panic;
use super::job_pool::Queue;

/// Work that owns its input and returns its output.
pub trait Job: Send + 'static {
    type Output: Send + 'static;

    /// Does a millisecond or two of work, and returns the output once it is whole.
    /// Between steps a job may be cancelled, overtaken, or left until the next frame.
    fn step(&mut self) -> Option<Self::Output>;

    /// From 0 to 1.
    fn progress(&self) -> f64 {
        0.0
    }
}

/// A job that is short enough to need no slicing.
pub fn one_step<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> impl Job<Output = T> {
    OneStep(Some(work))
}

struct OneStep<F>(Option<F>);

impl<T: Send + 'static, F: FnOnce() -> T + Send + 'static> Job for OneStep<F> {
    type Output = T;

    fn step(&mut self) -> Option<T> {
        self.0.take().map(|work| work())
    }
}

/// Higher runs first, and equals run in the order of submission.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Priority(pub i32);

impl Priority {
    /// For work that the player is waiting on.
    pub const LOADING: Self = Self(1_000_000);
    pub const NORMAL: Self = Self(0);
}

#[derive(Default)]
struct JobState {
    cancelled: AtomicBool,
    progress_bits: AtomicU64,
}

/// The claim on one job's result. Dropping it cancels the job.
pub struct Ticket<T> {
    status: Arc<JobState>,
    result: Receiver<Result<T, Panic>>,
}

impl<T> Ticket<T> {
    /// The result, once.
    pub fn take(&self) -> Option<Result<T, Panic>> {
        self.result.try_recv().ok()
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        f64::from_bits(self.status.progress_bits.load(Ordering::Relaxed))
    }
}

impl<T> Drop for Ticket<T> {
    fn drop(&mut self) {
        self.status.cancelled.store(true, Ordering::Relaxed);
    }
}

/// A job of any type, as the pool holds it.
pub(super) trait Task: Send {
    /// Returns whether there is more to do.
    fn advance(&mut self) -> bool;
    fn is_cancelled(&self) -> bool;
}

struct Submitted<J: Job> {
    job: J,
    status: Arc<JobState>,
    result: Sender<Result<J::Output, Panic>>,
}

impl<J: Job> Task for Submitted<J> {
    fn advance(&mut self) -> bool {
        let stepped = Panic::catch("a job", || self.job.step().ok_or_else(|| self.job.progress()));
        let (progress, outcome) = match stepped {
            Ok(Err(progress)) => (progress, None),
            Ok(Ok(output)) => (1.0, Some(Ok(output))),
            Err(panic) => (1.0, Some(Err(panic))),
        };
        self.status.progress_bits.store(progress.to_bits(), Ordering::Relaxed);
        outcome.map(|outcome| self.result.send(outcome).ok()).is_none()
    }

    fn is_cancelled(&self) -> bool {
        self.status.cancelled.load(Ordering::Relaxed)
    }
}

pub(super) fn submit<J: Job>(queue: &Queue, priority: Priority, job: J) -> Ticket<J::Output> {
    let (status, (sender, result)) = (Arc::<JobState>::default(), bounded(1));
    queue.push(priority, Box::new(Submitted { job, status: Arc::clone(&status), result: sender }));
    Ticket { status, result }
}

/// Many jobs of one kind, each under a key. Dropping it cancels them all.
pub struct Jobs<K, T> {
    queue: Arc<Queue>,
    tickets: Vec<(K, Ticket<T>)>,
}

impl<K: PartialEq, T> Jobs<K, T> {
    pub(super) fn new(queue: Arc<Queue>) -> Self {
        Self { queue, tickets: Vec::new() }
    }

    /// Does nothing if `key` is already waiting.
    pub fn submit(&mut self, key: K, priority: Priority, job: impl Job<Output = T>) {
        if !self.is_waiting(&key) {
            self.tickets.push((key, submit(&self.queue, priority, job)));
        }
    }

    pub fn is_waiting(&self, key: &K) -> bool {
        self.tickets.iter().any(|(waiting, _)| waiting == key)
    }

    /// How many are submitted and not yet collected.
    pub fn waiting(&self) -> usize {
        self.tickets.len()
    }

    /// Cancels the jobs that are no longer `wanted`. Their results are never delivered.
    pub fn retain(&mut self, mut wanted: impl FnMut(&K) -> bool) {
        self.tickets.retain(|(key, _)| wanted(key));
    }

    /// Hands finished results to `receive`, oldest first, until `budget` is spent. One always fits.
    pub fn collect(&mut self, budget: Duration, mut receive: impl FnMut(K, Result<T, Panic>)) {
        let started = Instant::now();
        let mut index = 0;
        while let Some((_, ticket)) = self.tickets.get(index) {
            let Some(result) = ticket.take() else {
                index += 1;
                continue;
            };
            receive(self.tickets.remove(index).0, result);
            if started.elapsed() >= budget {
                return;
            }
        }
    }
}

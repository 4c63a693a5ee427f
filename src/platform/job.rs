//! Work for the [`JobPool`](super::JobPool), and the handles through which its results come back.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

use crossbeam_channel::{Receiver, Sender, bounded};

use super::Panic;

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
    state: Arc<JobState>,
    result: Receiver<Result<T, Panic>>,
}

impl<T> Ticket<T> {
    /// The result, once.
    pub fn take(&self) -> Option<Result<T, Panic>> {
        self.result.try_recv().ok()
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        f64::from_bits(self.state.progress_bits.load(Ordering::Relaxed))
    }
}

impl<T> Drop for Ticket<T> {
    fn drop(&mut self) {
        self.state.cancelled.store(true, Ordering::Relaxed);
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
    state: Arc<JobState>,
    result: Sender<Result<J::Output, Panic>>,
}

impl<J: Job> Task for Submitted<J> {
    fn advance(&mut self) -> bool {
        let stepped = Panic::catch("job", || self.job.step().ok_or_else(|| self.job.progress()));
        let (progress, outcome) = match stepped {
            Ok(Err(progress)) => (progress, None),
            Ok(Ok(output)) => (1.0, Some(Ok(output))),
            Err(panic) => (1.0, Some(Err(panic))),
        };
        self.state.progress_bits.store(progress.to_bits(), Ordering::Relaxed);
        outcome.map(|outcome| self.result.send(outcome).ok()).is_none()
    }

    fn is_cancelled(&self) -> bool {
        self.state.cancelled.load(Ordering::Relaxed)
    }
}

/// Splits a job into the task that the pool runs, and the ticket that its owner keeps.
pub(super) fn task_and_ticket<J: Job>(job: J) -> (Box<dyn Task>, Ticket<J::Output>) {
    let state = Arc::<JobState>::default();
    let (sender, result) = bounded(1);
    let task = Submitted { job, state: Arc::clone(&state), result: sender };
    (Box::new(task), Ticket { state, result })
}

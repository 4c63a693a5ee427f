//! The jobs that are waiting, in order of priority, as the workers share them.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

use super::job::{Task, task_and_ticket};
use super::{CpuMeter, Job, Priority, Ticket};
use crate::base::lock;

/// Priority, then order of submission.
type Rank = (Reverse<Priority>, u64);

#[derive(Default)]
struct Backlog {
    tasks: BTreeMap<Rank, Box<dyn Task>>,
    submitted: u64,
    running: usize,
    dismissed: bool,
}

#[derive(Default)]
pub(super) struct Queue {
    backlog: Mutex<Backlog>,
    changed: Condvar,
}

impl Queue {
    pub fn submit<J: Job>(&self, priority: Priority, job: J) -> Ticket<J::Output> {
        let (task, ticket) = task_and_ticket(job);
        let mut backlog = lock(&self.backlog);
        backlog.submitted += 1;
        let rank = (Reverse(priority), backlog.submitted);
        backlog.tasks.insert(rank, task);
        self.changed.notify_all();
        ticket
    }

    /// Runs one step of the first job on the calling thread. Returns false if there is none.
    pub fn step_first(&self) -> bool {
        self.step(lock(&self.backlog))
    }

    pub fn wait_until_idle(&self) {
        drop(self.wait_until(|backlog| backlog.tasks.is_empty() && backlog.running == 0));
    }

    /// How many jobs are queued or running.
    pub fn waiting(&self) -> usize {
        let backlog = lock(&self.backlog);
        backlog.running + backlog.tasks.values().filter(|task| !task.is_cancelled()).count()
    }

    /// While this is on, every worker returns from [`Self::work`] after the step that it is on.
    pub fn set_dismissed(&self, dismissed: bool) {
        lock(&self.backlog).dismissed = dismissed;
        self.changed.notify_all();
    }

    fn wait_until(&self, ready: impl Fn(&Backlog) -> bool) -> MutexGuard<'_, Backlog> {
        self.changed.wait_while(lock(&self.backlog), |backlog| !ready(backlog)).unwrap_or_else(PoisonError::into_inner)
    }

    /// Runs one step of the first job, without the lock. Returns false if there is none.
    fn step(&self, mut backlog: MutexGuard<'_, Backlog>) -> bool {
        let Some((rank, mut task)) = backlog.tasks.pop_first() else { return false };
        backlog.running += 1;
        drop(backlog);
        let unfinished = (!task.is_cancelled() && task.advance()).then_some(task);
        let mut backlog = lock(&self.backlog);
        backlog.running -= 1;
        match unfinished {
            Some(task) => drop(backlog.tasks.insert(rank, task)),
            None => self.changed.notify_all(),
        }
        true
    }

    /// A worker thread's loop.
    pub fn work(&self, meter: &CpuMeter) {
        loop {
            let backlog = self.wait_until(|backlog| backlog.dismissed || !backlog.tasks.is_empty());
            if backlog.dismissed {
                return;
            }
            self.step(backlog);
            meter.update();
        }
    }
}

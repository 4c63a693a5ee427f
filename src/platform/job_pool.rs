//! Runs [`Job`]s on `job-N` threads, or in time slices on the main thread where there are none.
//!
//! A job goes back in the queue after each step, so one of higher priority never waits longer than a step.

use std::io;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::job_queue::Queue;
use super::{Job, Jobs, Priority, Role, Thread, ThreadPlan, Ticket};

/// What jobs may take of each frame when they have no thread of their own.
pub const MENU_JOB_SLICE: Duration = Duration::from_millis(8);
pub const RACE_JOB_SLICE: Duration = Duration::from_micros(500);

/// Dropping it joins the workers, each after the step that it is on.
pub struct JobPool {
    queue: Arc<Queue>,
    workers: Vec<Thread>,
}

impl JobPool {
    pub fn start(plan: &ThreadPlan) -> io::Result<Self> {
        let mut pool = Self { queue: Arc::default(), workers: Vec::new() };
        pool.replan(plan)?;
        Ok(pool)
    }

    /// Replaces the workers with those of another plan. Waiting jobs carry on.
    pub fn replan(&mut self, plan: &ThreadPlan) -> io::Result<()> {
        self.dismiss_workers();
        for number in 1..=plan.job_threads() {
            let queue = Arc::clone(&self.queue);
            self.workers.push(plan.spawn(&format!("job-{number}"), Role::Background, move |meter| queue.work(meter))?);
        }
        Ok(())
    }

    pub fn submit<J: Job>(&self, priority: Priority, job: J) -> Ticket<J::Output> {
        self.queue.submit(priority, job)
    }

    /// An empty set of keyed jobs that will run on this pool.
    pub fn jobs<K: PartialEq, T>(&self) -> Jobs<K, T> {
        Jobs::new(Arc::clone(&self.queue))
    }

    /// Called once a frame. Without workers it runs steps until `budget` is spent, and with them it does nothing.
    pub fn run_slice(&self, budget: Duration) {
        let started = Instant::now();
        while self.workers.is_empty() && self.queue.step_first() && started.elapsed() < budget {}
    }

    /// Returns when every job has its result.
    pub fn finish_all(&self) {
        self.run_slice(Duration::MAX);
        self.queue.wait_until_idle();
    }

    /// How many jobs are queued or running.
    pub fn waiting(&self) -> usize {
        self.queue.waiting()
    }

    fn dismiss_workers(&mut self) {
        self.queue.set_dismissed(true);
        self.workers.clear();
        self.queue.set_dismissed(false);
    }
}

impl Drop for JobPool {
    fn drop(&mut self) {
        self.dismiss_workers();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::platform::{Threading, one_step};

    struct Count {
        at: u32,
        to: u32,
    }

    impl Job for Count {
        type Output = u32;

        fn step(&mut self) -> Option<u32> {
            self.at += 1;
            (self.at == self.to).then_some(self.at)
        }

        fn progress(&self) -> f64 {
            f64::from(self.at) / f64::from(self.to)
        }
    }

    fn pool(threading: Threading) -> JobPool {
        JobPool::start(&ThreadPlan::for_cores(threading, false, 6)).unwrap()
    }

    #[test]
    fn an_urgent_job_overtakes_one_that_has_begun() {
        let pool = pool(Threading::Mono);
        let slow = pool.submit(Priority::NORMAL, Count { at: 0, to: 4 });
        pool.run_slice(Duration::ZERO);
        let urgent = pool.submit(Priority::LOADING, Count { at: 0, to: 1 });
        pool.run_slice(Duration::ZERO);
        assert_eq!((urgent.take(), slow.take(), slow.progress()), (Some(Ok(1)), None, 0.25));
    }

    #[test]
    fn a_panic_is_reported_and_an_endless_job_is_cancelled() {
        for threading in [Threading::Mono, Threading::Dual, Threading::Multi] {
            let pool = pool(threading);
            drop(pool.submit(Priority::LOADING, Count { at: 0, to: u32::MAX }));
            let broken: Ticket<()> = pool.submit(Priority::NORMAL, one_step(|| panic!("no road")));
            let sound = pool.submit(Priority::NORMAL, Count { at: 0, to: 9 });
            pool.finish_all();
            assert_eq!(broken.take().unwrap().unwrap_err().message, "no road");
            assert_eq!((sound.take(), pool.waiting()), (Some(Ok(9)), 0));
        }
    }

    #[test]
    fn keyed_jobs_run_once_survive_a_replan_and_are_collected_within_the_budget() {
        let mut pool = pool(Threading::Mono);
        let mut jobs = pool.jobs();
        for key in [1, 2, 2, 3, 4] {
            jobs.submit(key, Priority::NORMAL, Count { at: 0, to: key * 10 });
        }
        pool.replan(&ThreadPlan::for_cores(Threading::Multi, false, 6)).unwrap();
        pool.finish_all();
        jobs.retain(|&key| key != 3);
        let mut results = Vec::new();
        jobs.collect(Duration::ZERO, |key, result| results.push((key, result.unwrap())));
        assert_eq!(results, [(1, 10)]);
        jobs.collect(Duration::MAX, |key, result| results.push((key, result.unwrap())));
        assert_eq!(results, [(1, 10), (2, 20), (4, 40)]);
    }
}

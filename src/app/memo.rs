//! Answers that a screen can ask for on every frame, though each is worked out once, by a job.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use crate::platform::{Job, JobPool, Jobs, Priority};

/// The most answers that are remembered.
const CAPACITY: usize = 256;
const COLLECT_BUDGET: Duration = Duration::from_millis(1);

/// A job that gives nothing, or panics, isn't tried again.
pub(super) struct Memo<K, T> {
    jobs: RefCell<Jobs<K, Option<T>>>,
    known: RefCell<Vec<(K, Option<Rc<T>>)>>,
}

impl<K: PartialEq, T> Memo<K, T> {
    pub fn new(pool: &JobPool) -> Self {
        Self { jobs: RefCell::new(pool.jobs()), known: RefCell::default() }
    }

    pub fn get<J: Job<Output = Option<T>>>(&self, key: K, job: impl FnOnce() -> J) -> Option<Rc<T>> {
        let (mut jobs, mut known) = (self.jobs.borrow_mut(), self.known.borrow_mut());
        jobs.collect(COLLECT_BUDGET, |key, answer| known.push((key, answer.ok().flatten().map(Rc::new))));
        let excess = known.len().saturating_sub(CAPACITY);
        known.drain(..excess);
        let answer = known.iter().find(|(asked, _)| *asked == key);
        if answer.is_none() && !jobs.is_waiting(&key) {
            jobs.submit(key, Priority::NORMAL, job());
        }
        answer?.1.clone()
    }
}

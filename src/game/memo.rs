//! Answers that a screen can ask for on every frame, though each is worked out once, by a job.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use crate::platform::{Job, JobPool, Jobs, Priority};

/// The most answers that are remembered.
const CAPACITY: usize = 256;
const COLLECT_BUDGET: Duration = Duration::from_millis(1);

/// A job that gives nothing, or panics, isn't tried again.
pub struct Memo<K, T> {
    jobs: RefCell<Jobs<K, Option<T>>>,
    known: RefCell<Vec<(K, Option<Rc<T>>)>>,
    /// What was asked for on this frame, and is not known yet.
    awaited: RefCell<Vec<K>>,
}

impl<K: Clone + PartialEq, T> Memo<K, T> {
    pub fn new(pool: &JobPool) -> Self {
        Self { jobs: RefCell::new(pool.jobs()), known: RefCell::default(), awaited: RefCell::default() }
    }

    /// Call it once a frame. It drops the jobs for rows that have scrolled away, so that those on show come first.
    pub fn cancel_unwanted(&mut self) {
        let awaited = self.awaited.take();
        self.jobs.get_mut().retain(|key| awaited.contains(key));
    }

    pub fn get<J: Job<Output = Option<T>>>(&self, key: K, job: impl FnOnce() -> J) -> Option<Rc<T>> {
        let mut jobs = self.jobs.borrow_mut();
        let mut known = self.known.borrow_mut();
        jobs.collect(COLLECT_BUDGET, |key, answer| known.push((key, answer.ok().flatten().map(Rc::new))));
        let excess = known.len().saturating_sub(CAPACITY);
        known.drain(..excess);
        let answer = known.iter().find(|(asked, _)| *asked == key);
        if answer.is_none() {
            self.awaited.borrow_mut().push(key.clone());
            if !jobs.is_waiting(&key) {
                jobs.submit(key, Priority::NORMAL, job());
            }
        }
        answer?.1.clone()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::platform::{ThreadPlan, Threading, one_step};

    #[test]
    fn only_what_is_still_asked_for_is_worked_out() {
        let pool = JobPool::start(&ThreadPlan::new(Threading::Mono, false)).unwrap();
        let mut doubles = Memo::new(&pool);
        let ask = |doubles: &Memo<u32, u32>, key| doubles.get(key, || one_step(move || Some(2 * key)));
        for key in 1..=3 {
            assert_eq!(ask(&doubles, key), None);
            doubles.cancel_unwanted();
        }
        pool.finish_all();
        assert_eq!([1, 2, 3].map(|key| ask(&doubles, key)), [None, None, Some(Rc::new(6))]);
    }
}

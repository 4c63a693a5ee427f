//! Prepares a race on the job pool.

use std::sync::Arc;

use crate::base::Fault;
use crate::platform::Job;
use crate::sim::race::{Preparation, PreparedRace};

pub struct Preparing(pub Preparation);

impl Job for Preparing {
    type Output = Result<Arc<PreparedRace>, Fault>;

    fn step(&mut self) -> Option<Self::Output> {
        self.0.advance().transpose()
    }

    fn progress(&self) -> f64 {
        self.0.progress()
    }
}

//! Sets of jobs that are submitted, cancelled and collected by key.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::job_queue::Queue;
use super::{Job, Panic, Priority, Ticket};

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
            self.tickets.push((key, self.queue.submit(priority, job)));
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

    /// Hands finished results to `receive`, oldest first, until `budget` is spent. At least one is always handed over.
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

//! A named SDL thread whose panic is caught, and which is always joined.

use std::any::Any;
use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use crossbeam_channel::{Receiver, bounded};

#[cfg(not(feature = "desktop"))]
use super::plain_thread::Handle;
#[cfg(feature = "desktop")]
use super::sdl_thread::Handle;
use crate::language::text;

/// A panic that was caught on a thread or in a job.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", text!("internal-error", place = place, cause = message))]
pub struct Panic {
    /// A thread's name, or `simulation`, `job` or `save`.
    pub place: String,
    pub message: String,
}

impl Panic {
    /// Runs `work`, and returns its panic if it has one. What `work` was changing must not be used after that.
    pub fn catch<T>(place: &str, work: impl FnOnce() -> T) -> Result<T, Self> {
        catch_unwind(AssertUnwindSafe(work)).map_err(|payload| Self::from_payload(place, payload.as_ref()))
    }

    /// Carries on unwinding in this thread, so that the next [`Panic::catch`] reports the first cause.
    pub fn resume(self) -> ! {
        std::panic::resume_unwind(Box::new(self))
    }

    fn from_payload(place: &str, payload: &(dyn Any + Send)) -> Self {
        payload.downcast_ref::<Self>().cloned().unwrap_or_else(|| {
            let text = payload.downcast_ref::<&str>().copied();
            let text = text.or_else(|| payload.downcast_ref::<String>().map(String::as_str));
            Self {
                place: place.into(),
                message: text.map_or_else(|| text!("internal-error-unexplained").into(), String::from),
            }
        })
    }
}

/// The CPU time that one thread has used, as it last reported.
#[derive(Debug)]
pub struct CpuMeter {
    pub(super) name: String,
    used_ns: AtomicU64,
}

impl CpuMeter {
    pub(super) fn new(name: &str) -> Self {
        Self { name: name.into(), used_ns: AtomicU64::new(0) }
    }

    /// The thread itself calls this after each piece of work.
    pub fn update(&self) {
        self.used_ns.store(cpu_time::ThreadTime::now().as_duration().as_nanos() as u64, Ordering::Relaxed);
    }

    pub fn used(&self) -> Duration {
        Duration::from_nanos(self.used_ns.load(Ordering::Relaxed))
    }
}

/// Dropping it waits for the thread, so its owner must first tell it to end, usually by closing a channel.
pub struct Thread<T = ()> {
    handle: Handle,
    outcome: Receiver<Result<T, Panic>>,
    meter: Arc<CpuMeter>,
}

impl<T: Send + 'static> Thread<T> {
    pub(super) fn spawn(meter: Arc<CpuMeter>, work: impl FnOnce(&CpuMeter) -> T + Send + 'static) -> io::Result<Self> {
        let (report, outcome) = bounded(1);
        let own_meter = Arc::clone(&meter);
        let entry = move || {
            report.send(Panic::catch(&own_meter.name, || work(&own_meter))).ok();
        };
        Ok(Self { handle: Handle::create(&meter.name, Box::new(entry))?, outcome, meter })
    }

    pub fn has_ended(&self) -> bool {
        !self.outcome.is_empty()
    }

    pub fn cpu_time(&self) -> Duration {
        self.meter.used()
    }

    pub fn join(self) -> Result<T, Panic> {
        drop(self.handle);
        self.outcome.recv().expect("a thread reports before it ends")
    }
}

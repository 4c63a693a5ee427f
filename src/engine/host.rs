//! Where the simulation runs: between frames on the main thread, or on the `simu` thread.

use std::io;
use std::sync::Arc;
use std::time::Duration;

use cpu_time::ThreadTime;
use crossbeam_channel::bounded;

use super::clock::Clock;
use super::order::{Order, SimuParts};
use super::remote::Remote;
use super::simulation::Simulation;
use crate::language::text;
use crate::platform::{CpuMeter, Panic, Role, Thread, ThreadMode, ThreadPlan};

/// Overloaded, the simu thread still publishes this often.
const THREAD_BATCH: Duration = Duration::from_millis(8);
/// In `Mono`, steps may take this many times as long as the rest of the frame, within the limits below.
const MONO_STEP_RATIO: u32 = 4;
const MIN_MONO_BATCH: Duration = Duration::from_millis(30);
const MAX_MONO_BATCH: Duration = Duration::from_millis(400);
const INLINE_PLACE: &str = "simulation";

enum Place {
    Inline { simu: Box<dyn Simulation>, clock: Arc<dyn Clock>, cpu_time: Duration, left_at: Duration },
    Threaded(Thread),
    Failed(Panic),
}

pub(super) struct Host {
    place: Place,
    remote: Remote,
}

impl Host {
    pub fn start(
        simu: Box<dyn Simulation>,
        clock: Arc<dyn Clock>,
        remote: Remote,
        plan: &ThreadPlan,
    ) -> io::Result<Self> {
        let place = match plan.mode() {
            ThreadMode::Mono => Place::Inline { left_at: clock.now(), simu, clock, cpu_time: Duration::ZERO },
            ThreadMode::Dual | ThreadMode::Multi => {
                Place::Threaded(plan.spawn("simu", Role::Simu, move |meter| run(simu, &*clock, meter))?)
            }
        };
        Ok(Self { place, remote })
    }

    pub fn update(&mut self, now: Duration) -> Result<(), Panic> {
        match &mut self.place {
            Place::Inline { simu, clock, cpu_time, left_at } => {
                let budget = (now.saturating_sub(*left_at) * MONO_STEP_RATIO).clamp(MIN_MONO_BATCH, MAX_MONO_BATCH);
                let started = ThreadTime::now();
                let stepped = Panic::catch(INLINE_PLACE, || simu.advance(now, budget));
                *cpu_time += started.elapsed();
                *left_at = clock.now();
                stepped.map_err(|panic| self.fail(panic))
            }
            Place::Threaded(thread) if !thread.has_ended() => Ok(()),
            Place::Threaded(_) | Place::Failed(_) => Err(self.cause_of_end()),
        }
    }

    /// Puts a question to the simulation, after the orders that are already queued.
    pub fn ask<T: Send + 'static>(
        &mut self,
        question: impl FnOnce(SimuParts) -> T + Send + 'static,
    ) -> Result<T, Panic> {
        let (answer, reply) = bounded(1);
        self.remote.order(Order::Call(Box::new(move |simu| drop(answer.send(question(simu))))));
        if let Place::Inline { simu, .. } = &mut self.place {
            Panic::catch(INLINE_PLACE, || simu.obey_orders()).map_err(|panic| self.fail(panic))?;
        }
        // A queue whose receiver has gone drops what is in it, so this can't wait for ever.
        reply.recv().map_err(|_| self.cause_of_end())
    }

    pub fn cpu_time(&self) -> Duration {
        match &self.place {
            Place::Inline { cpu_time, .. } => *cpu_time,
            Place::Threaded(thread) => thread.cpu_time(),
            Place::Failed(_) => Duration::ZERO,
        }
    }

    fn cause_of_end(&mut self) -> Panic {
        let unexplained = Panic { place: INLINE_PLACE.into(), message: text!("internal-error-ended").into() };
        let panic = match std::mem::replace(&mut self.place, Place::Failed(unexplained.clone())) {
            Place::Threaded(thread) => thread.join().err(),
            Place::Failed(panic) => Some(panic),
            Place::Inline { .. } => None,
        };
        self.fail(panic.unwrap_or(unexplained))
    }

    fn fail(&mut self, panic: Panic) -> Panic {
        self.place = Place::Failed(panic.clone());
        panic
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        self.remote.order(Order::Stop);
    }
}

/// The simu thread.
fn run(mut simu: Box<dyn Simulation>, clock: &dyn Clock, meter: &CpuMeter) {
    loop {
        let woke_at = clock.now();
        simu.advance(woke_at, THREAD_BATCH);
        meter.update();
        if simu.has_stopped() {
            return;
        }
        simu.rest_after(woke_at);
    }
}

//! Runs a race against the clock, on the threads that a [`ThreadPlan`] calls for, and records it.
//!
//! ```text
//!  graphics                          simu
//!  Remote     --- order queue --->   obeyed between steps
//!  situation  <-- triple buffer --   physics, rules      <--> robots-N
//!  events     <-- event queue ----
//! ```
//!
//! `Mono` keeps the same queues, and calls the same [`Simu::advance`] from [`Engine::update`].

mod clock;
mod handoff;
mod headless;
mod histogram;
mod host;
mod pacer;
mod remote;
mod rewind;
mod robot_threads;
mod simu;

pub use clock::{Clock, FrameLimiter};
pub use handoff::{Effort, EngineStatus};
pub use headless::run_headless;
pub use histogram::Histogram;
pub use remote::{Remote, SPEEDS};

use std::io;
use std::sync::Arc;
use std::time::Duration;

use crate::base::Fault;
use crate::base::time::Tick;
use crate::platform::{Panic, Spool, ThreadPlan};
use crate::replay::{Ghost, LapTracer, Recorder, Recording, Replay, SavedRace};
use crate::sim::race::{PreparedRace, Race, Versions};
use crate::sim::situation::{CarId, Event, Situation};
use handoff::Subscriber;
use host::Host;
use simu::Simu;

#[derive(Debug, thiserror::Error)]
pub enum EngineError {
    #[error(transparent)]
    Thread(#[from] io::Error),
    #[error(transparent)]
    Panic(#[from] Panic),
    #[error("this race can't be resumed: {}", .0.cause)]
    Unusable(#[from] Fault),
}

/// What an engine does beside racing.
#[derive(Clone, Debug, Default)]
pub struct Extras {
    pub record: bool,
    /// Where the recording goes as it grows. Without one it stays in memory.
    pub spool: Option<Spool>,
    pub rewind: bool,
}

/// The graphics thread's end of a running race. Dropping it stops the race and joins its threads.
pub struct Engine {
    host: Host,
    remote: Remote,
    frame: Subscriber,
    prepared: Arc<PreparedRace>,
    clock: Arc<dyn Clock>,
}

impl Engine {
    /// Sets the race running, and places the calling thread as the graphics thread.
    pub fn start(race: Race, plan: &ThreadPlan, extras: Extras) -> io::Result<Self> {
        Self::start_with_clock(race, plan, extras, clock::system_clock())
    }

    pub fn start_with_clock(race: Race, plan: &ThreadPlan, extras: Extras, clock: Arc<dyn Clock>) -> io::Result<Self> {
        let recording = Recording {
            recorder: if extras.record { Recorder::new(&race) } else { None },
            tracer: LapTracer::for_players(&race.prepared().setup),
        };
        Self::launch(Simu::new(race, recording, extras, false, plan, clock)?, plan)
    }

    /// Carries on from a save, paused. `prepared` comes from [`SavedRace::preparation`].
    pub fn resume(
        saved: SavedRace,
        prepared: Arc<PreparedRace>,
        plan: &ThreadPlan,
        extras: Extras,
    ) -> Result<Self, EngineError> {
        Self::resume_with_versions(saved, prepared, plan, extras, Versions::CURRENT)
    }

    /// Resumes as a game of these `versions` would.
    pub fn resume_with_versions(
        saved: SavedRace,
        prepared: Arc<PreparedRace>,
        plan: &ThreadPlan,
        extras: Extras,
        versions: Versions,
    ) -> Result<Self, EngineError> {
        let (state, mut recording) = saved.into_parts(versions);
        recording.recorder.take_if(|_| !extras.record);
        let race = Race::restore(prepared, state)?;
        Ok(Self::launch(Simu::new(race, recording, extras, true, plan, clock::system_clock())?, plan)?)
    }

    fn launch((simu, remote, frame): (Simu, Remote, Subscriber), plan: &ThreadPlan) -> io::Result<Self> {
        let (prepared, clock) = (Arc::clone(simu.race.prepared()), Arc::clone(&simu.clock));
        plan.place_graphics();
        Ok(Self { host: Host::start(simu, remote.clone(), plan)?, remote, frame, prepared, clock })
    }

    /// Moves on to a new frame. In `Mono` it first steps the race, and otherwise it never waits.
    pub fn update(&mut self) -> Result<(), Panic> {
        let now = self.clock.now();
        self.host.update(now)?;
        self.frame.update(now);
        Ok(())
    }

    pub fn prepared(&self) -> &Arc<PreparedRace> {
        &self.prepared
    }

    pub fn remote(&self) -> &Remote {
        &self.remote
    }

    /// The newest situation, with the cars placed for this frame's moment.
    pub fn situation(&self) -> &Situation {
        &self.frame.situation
    }

    /// What has happened since the last frame.
    pub fn events(&self) -> &[Event] {
        &self.frame.events
    }

    /// Set for one frame when a rewind ends: earlier frames' events after this tick no longer happened.
    pub fn rewound_to(&self) -> Option<Tick> {
        self.frame.rewound_to
    }

    /// The valid laps that players have finished since the last call.
    pub fn take_laps(&mut self) -> Vec<(CarId, Ghost)> {
        std::mem::take(&mut self.frame.laps)
    }

    pub fn status(&self) -> EngineStatus {
        self.frame.report.status
    }

    pub fn effort(&self) -> Effort {
        self.frame.report.effort
    }

    /// How long ago the simulation set out to reach this frame's situation.
    pub fn situation_age(&self) -> Duration {
        self.clock.now().saturating_sub(self.frame.report.timeline.at)
    }

    /// The CPU time of the simu thread, or in `Mono` of the same work on this one.
    pub fn simu_cpu_s(&self) -> f64 {
        self.host.cpu_time().as_secs_f64()
    }

    /// How late each step since the last call began. This and the calls below wait for the current step to end.
    pub fn take_lateness(&mut self) -> Result<Histogram, Panic> {
        self.host.ask(|simu| std::mem::take(&mut simu.lateness))
    }

    #[cfg(feature = "internals")]
    pub fn state_hash(&mut self) -> Result<u64, Panic> {
        self.host.ask(|simu| simu.race.state().hash())
    }

    /// The recording so far, if there is one.
    pub fn replay(&mut self) -> Result<Option<Replay>, Panic> {
        self.host.ask(Simu::replay)
    }

    pub fn save(&mut self) -> Result<SavedRace, Panic> {
        self.host.ask(|simu| SavedRace::of(&mut simu.race, &simu.recording))
    }
}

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

mod as_ron;
mod clock;
mod crew;
mod ghost;
mod handoff;
mod headless;
mod histogram;
mod host;
mod pacer;
mod remote;
mod replay;
mod rewind;
mod saved;
mod simu;

pub use clock::{Clock, FrameLimiter};
pub use ghost::{Ghost, GhostPose};
pub use handoff::{Effort, Status};
pub use headless::run_headless;
pub use histogram::Histogram;
pub use remote::{Remote, SPEEDS};
pub use replay::{Playback, Recorder, Replay, ReplayShelf};
pub use saved::SavedRace;

use std::io;
use std::sync::Arc;
use std::time::Duration;

use crate::base::Fault;
use crate::base::time::Tick;
use crate::platform::{Panic, Spool, ThreadPlan};
use crate::race::{Fixture, Race};
use crate::situation::{CarId, Event, Situation};
use ghost::LapTracer;
use handoff::Subscriber;
use host::Host;
use simu::{Journal, Simu};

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
    fixture: Arc<Fixture>,
    clock: Arc<dyn Clock>,
}

impl Engine {
    /// Sets the race running, and places the calling thread as the graphics thread.
    pub fn start(race: Race, plan: &ThreadPlan, extras: Extras) -> io::Result<Self> {
        Self::start_with_clock(race, plan, extras, clock::system_clock())
    }

    pub fn start_with_clock(race: Race, plan: &ThreadPlan, extras: Extras, clock: Arc<dyn Clock>) -> io::Result<Self> {
        let journal = Journal {
            recorder: if extras.record { Recorder::new(&race) } else { None },
            tracer: LapTracer::for_players(&race.fixture().setup),
        };
        Self::launch(Simu::new(race, journal, extras, false, plan, clock)?, plan)
    }

    /// Carries on from a save, paused. `fixture` is prepared from [`SavedRace::setup`].
    pub fn resume(
        saved: SavedRace,
        fixture: Arc<Fixture>,
        plan: &ThreadPlan,
        extras: Extras,
    ) -> Result<Self, EngineError> {
        let (state, mut journal) = saved.into_parts();
        journal.recorder.take_if(|_| !extras.record);
        let race = Race::restore(fixture, state)?;
        Ok(Self::launch(Simu::new(race, journal, extras, true, plan, clock::system_clock())?, plan)?)
    }

    fn launch((simu, remote, frame): (Simu, Remote, Subscriber), plan: &ThreadPlan) -> io::Result<Self> {
        let (fixture, clock) = (Arc::clone(simu.race.fixture()), Arc::clone(&simu.clock));
        plan.place_graphics();
        Ok(Self { host: Host::start(simu, remote.clone(), plan)?, remote, frame, fixture, clock })
    }

    /// Moves on to a new frame. In `Mono` it first steps the race, and otherwise it never waits.
    pub fn update(&mut self) -> Result<(), Panic> {
        let now = self.clock.now();
        self.host.update(now)?;
        self.frame.update(now);
        Ok(())
    }

    pub fn fixture(&self) -> &Arc<Fixture> {
        &self.fixture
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

    pub fn status(&self) -> Status {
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
        self.host.ask(SavedRace::of)
    }
}

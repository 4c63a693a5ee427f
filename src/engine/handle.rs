//! The graphics thread's end of a running race.

use std::io;
use std::sync::Arc;
use std::time::Duration;

use super::clock::{self, Clock};
use super::error::EngineError;
use super::extras::Extras;
use super::handoff::{Effort, EngineStatus, Subscriber};
use super::histogram::Histogram;
use super::host::Host;
use super::remote::Remote;
use super::shared::{SharedRace, SharedSimu};
use super::simu::Simu;
use crate::base::time::Tick;
use crate::platform::{Panic, ThreadPlan};
use crate::replay::{Ghost, LapTracer, Recorder, Recording, Replay, SavedRace};
use crate::sim::race::{PreparedRace, Race, Versions};
use crate::sim::situation::{CarId, Event, Situation};

/// Dropping it stops the race and joins its threads.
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
    /// `versions` are this game's own.
    pub fn resume(
        saved: SavedRace,
        prepared: Arc<PreparedRace>,
        plan: &ThreadPlan,
        extras: Extras,
        versions: Versions,
    ) -> Result<Self, EngineError> {
        let (race, mut recording) = saved.resume(prepared, versions)?;
        recording.recorder.take_if(|_| !extras.record);
        Ok(Self::launch(Simu::new(race, recording, extras, true, plan, clock::system_clock())?, plan)?)
    }

    /// Shows and records a race that is shared with other computers. It ignores pause, speed and rewind.
    pub fn share(
        shared: Box<dyn SharedRace>,
        prepared: Arc<PreparedRace>,
        local_cars: &[CarId],
        plan: &ThreadPlan,
        extras: Extras,
        clock: Arc<dyn Clock>,
    ) -> io::Result<Self> {
        let (simu, remote, frame) =
            SharedSimu::new(shared, Arc::clone(&prepared), local_cars, plan, extras, Arc::clone(&clock))?;
        plan.place_graphics();
        let host = Host::start(Box::new(simu), Arc::clone(&clock), remote.clone(), plan)?;
        Ok(Self { host, remote, frame, prepared, clock })
    }

    fn launch((simu, remote, frame): (Simu, Remote, Subscriber), plan: &ThreadPlan) -> io::Result<Self> {
        let prepared = Arc::clone(simu.race.prepared());
        let clock = Arc::clone(&simu.clock);
        plan.place_graphics();
        Ok(Self {
            host: Host::start(Box::new(simu), Arc::clone(&clock), remote.clone(), plan)?,
            remote,
            frame,
            prepared,
            clock,
        })
    }

    /// Moves on to a new frame. In `Mono` it first steps the race, and otherwise it never waits.
    pub fn update(&mut self) -> Result<(), Panic> {
        let now = self.clock.now();
        self.host.update(now)?;
        self.frame.update(now);
        Ok(())
    }

    /// Of a large field, only these cars, each named once, will be placed for a frame's moment. The others are then up to
    /// a snapshot ahead.
    pub fn set_cars_in_sight(&mut self, cars: impl Iterator<Item = CarId>) {
        self.frame.set_cars_in_sight(cars);
    }

    pub fn prepared(&self) -> &Arc<PreparedRace> {
        &self.prepared
    }

    pub fn remote(&self) -> &Remote {
        &self.remote
    }

    /// The newest situation, with the cars in sight placed for this frame's moment.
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
        self.host.ask(|simu| std::mem::take(simu.lateness))
    }

    #[cfg(feature = "internals")]
    pub fn state_hash(&mut self) -> Result<u64, Panic> {
        self.host.ask(|simu| simu.race.state().hash())
    }

    #[cfg(feature = "internals")]
    pub fn cap_recording_at(&mut self, max_bytes: usize) -> Result<(), Panic> {
        self.host.ask(move |simu| simu.recording.recorder.iter_mut().for_each(|recorder| recorder.cap_at(max_bytes)))
    }

    /// The recording so far, if there is one.
    pub fn replay(&mut self) -> Result<Option<Replay>, Panic> {
        self.host.ask(|simu| simu.recording.recorder.as_ref().map(|recorder| recorder.replay(simu.race)))
    }

    pub fn save(&mut self) -> Result<SavedRace, Panic> {
        self.host.ask(|simu| SavedRace::of(simu.race, simu.recording))
    }
}

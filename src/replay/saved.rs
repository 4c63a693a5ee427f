//! A race saved part-way. It resumes bit for bit, and under a later physics version it still resumes.

use serde::{Deserialize, Serialize};

use super::RecordedSetup;
use super::ghost::LapTracer;
use super::{Recorder, Replay};
use crate::base::Fault;
use crate::sim::race::{Preparation, Race, RaceSetup, RaceState, Versions};
use crate::store::{Encoding, Format};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SavedRace {
    recorded: RecordedSetup,
    /// Whatever the game needs beside the race, such as the mode that it belongs to.
    pub note: String,
    /// A field that a later version adds to the state must have a default.
    #[serde(with = "super::as_ron")]
    state: RaceState,
    recording: Option<Replay>,
    tracer: LapTracer,
}

impl Format for SavedRace {
    const NAME: &str = "saved race";
    const VERSION: u32 = 1;
    const ENCODING: Encoding = Encoding::Packed;

    fn validate(&self) -> Result<(), Fault> {
        self.tracer.validate(self.setup())?;
        self.recording.as_ref().map_or(Ok(()), Replay::validate)
    }
}

/// What is written down as the race goes on.
pub struct Recording {
    pub recorder: Option<Recorder>,
    pub tracer: LapTracer,
}

impl SavedRace {
    pub fn setup(&self) -> &RaceSetup {
        &self.recorded.setup
    }

    /// Of the race that it carries on in.
    pub fn preparation(&self) -> Preparation {
        Preparation::new(self.setup().clone())
    }

    pub fn of(race: &mut Race, recording: &Recording) -> Self {
        Self {
            recorded: RecordedSetup::new(race.prepared().setup.clone()),
            note: String::new(),
            state: race.state().clone(),
            recording: recording.recorder.as_ref().map(|recorder| recorder.replay(race)),
            tracer: recording.tracer.clone(),
        }
    }

    pub fn into_parts(self, versions: Versions) -> (RaceState, Recording) {
        let tick = self.state.situation().tick;
        let _ = versions;
        let recorder = self.recording.and_then(|recording| Recorder::resume(recording, tick));
        (self.state, Recording { recorder, tracer: self.tracer })
    }
}

//! A race saved part-way. It resumes bit for bit, and under a later physics version it still resumes.

use serde::{Deserialize, Serialize};

use super::ghost::LapTracer;
use super::replay::Origin;
use super::simu::{Journal, Simu};
use super::{Recorder, Replay};
use crate::base::Fault;
use crate::race::{RaceSetup, RaceState};
use crate::store::{Encoding, Format};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SavedRace {
    origin: Origin,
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

impl SavedRace {
    pub fn setup(&self) -> &RaceSetup {
        &self.origin.setup
    }

    pub(super) fn of(simu: &mut Simu) -> Self {
        Self {
            origin: Origin::new(simu.race.fixture().setup.clone()),
            note: String::new(),
            state: simu.race.state().clone(),
            recording: simu.replay(),
            tracer: simu.journal.tracer.clone(),
        }
    }

    pub(super) fn into_parts(self) -> (RaceState, Journal) {
        let tick = self.state.situation().tick;
        let recorder = self.recording.and_then(|recording| Recorder::resume(recording, tick));
        (self.state, Journal { recorder, tracer: self.tracer })
    }
}

//! A race saved part-way.
//!
//! The game that saved it resumes it bit for bit. Any other takes only its [`LastingState`], carries the cars onto
//! today's road, and rebuilds the rest, so the robots and the physics are free to change what they remember.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::lap_tracer::LapTracer;
use super::recorded_setup::RecordedSetup;
use super::recorder::Recorder;
use super::recording::Recording;
use super::replay_file::Replay;
use super::road::{CentreLine, RoadChange};
use super::version_1;
use crate::base::{Fault, FileError};
use crate::language::text;
use crate::sim::race::{LastingState, Preparation, PreparedRace, Race, RaceSetup, Versions};
use crate::store::{Contents, Encoding, Format};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SavedRace {
    recorded: RecordedSetup,
    road: CentreLine,
    /// Whatever the game needs beside the race, such as the mode that it belongs to.
    pub note: String,
    /// The whole `RaceState` as RON, which names its fields.
    pub(super) state: String,
    replay: Option<Replay>,
    tracer: LapTracer,
}

impl Format for SavedRace {
    const NAME: &str = "saved race";
    const VERSION: u32 = 2;
    const ENCODING: Encoding = Encoding::Packed;

    fn upgrade(older: &Contents) -> Result<Self, FileError> {
        let old: version_1::SavedRace = older.read()?;
        Ok(Self {
            road: version_1::centre_line(&old.recorded.setup),
            recorded: old.recorded.into(),
            note: old.note,
            state: old.state,
            replay: old.recording.map(Replay::from),
            tracer: old.tracer.into(),
        })
    }

    fn validate(&self) -> Result<(), Fault> {
        self.road.validate()?;
        self.lasting_state()?;
        self.tracer.validate(self.setup())?;
        self.replay.as_ref().map_or(Ok(()), Replay::validate)
    }
}

impl SavedRace {
    pub fn of(race: &mut Race, recording: &Recording) -> Self {
        Self {
            recorded: RecordedSetup::new(race.prepared().setup.clone()),
            road: CentreLine::of(&race.prepared().track),
            note: String::new(),
            state: ron::to_string(race.state()).expect("plain data always serialises"),
            replay: recording.recorder.as_ref().map(|recorder| recorder.replay(race)),
            tracer: recording.tracer.clone(),
        }
    }

    pub fn setup_mut(&mut self) -> &mut RaceSetup {
        &mut self.recorded.setup
    }

    pub fn setup(&self) -> &RaceSetup {
        &self.recorded.setup
    }

    /// Of the race that it carries on in.
    pub fn preparation(&self) -> Preparation {
        Preparation::new(self.setup().clone())
    }

    /// The race up to the save, if it was being recorded.
    pub fn replay(&self) -> Option<&Replay> {
        self.replay.as_ref()
    }

    /// Carries on as a game of these `versions` does. `prepared` comes from [`Self::preparation`].
    pub fn resume(mut self, prepared: Arc<PreparedRace>, versions: Versions) -> Result<(Race, Recording), Fault> {
        let change = RoadChange::between(&self.road, &prepared.track);
        let is_same_game = self.recorded.simulation_version == versions.simulation && !change.moves_the_road();
        let whole_state = if is_same_game { ron::from_str(&self.state).ok() } else { None };
        let is_rebuilt = whole_state.is_none();
        let race = match whole_state {
            Some(state) => Race::restore(prepared, state)?,
            None => {
                let mut state = self.lasting_state()?;
                state.situation.cars.iter_mut().for_each(|car| change.carry(car, &prepared.track));
                Race::rebuild(prepared, state, change.lap_ratio)?
            }
        };
        if self.recorded.handling_version != versions.handling || change.moves_the_road() {
            // A lap that was driven half one way and half the other compares with no record.
            self.tracer.forget_laps_under_way();
        }
        let replay = self.replay.map(|replay| Replay { was_rebuilt: replay.was_rebuilt || is_rebuilt, ..replay });
        let recorder = replay.and_then(|replay| Recorder::resume(replay, &race));
        Ok((race, Recording { recorder, tracer: self.tracer }))
    }

    fn lasting_state(&self) -> Result<LastingState, Fault> {
        ron::from_str(&self.state).map_err(|error| Fault::new("state", text!("quoted", cause = error.code.to_string())))
    }
}

//! The replay and the ghosts of a race under way.

use super::ghost::Ghost;
use super::lap_tracer::LapTracer;
use super::recorder::Recorder;
use crate::sim::race::Race;
use crate::sim::situation::{CarId, Event};

/// What is written down as a race goes on.
pub struct Recording {
    pub recorder: Option<Recorder>,
    pub tracer: LapTracer,
}

impl Recording {
    /// Called after every step, with that step's events. Returns the valid laps that the traced cars have ended.
    pub fn note_step(&mut self, race: &mut Race, events: &[Event]) -> Vec<(CarId, Ghost)> {
        if let Some(recorder) = &mut self.recorder {
            recorder.note_step(race, events);
        }
        self.tracer.note_step(race.situation(), events, race.prepared())
    }
}

//! A file that is being imported: what the player has chosen in it, and the track that a job makes of that.

use std::sync::Arc;

use glam::DVec2;

use super::facts::TrackFacts;
use crate::base::describe;
use crate::content::{CandidateKind, ImportOptions, Imported, Importer, Spec};
use crate::language::{Text, text};
use crate::platform::{JobPool, Priority, Ticket, one_step};
use crate::sim::track::validate::MIN_LENGTH_M;
use crate::sim::track::{Sketch, Track};

pub struct ImportPreview {
    importer: Arc<Importer>,
    /// Of each candidate, as the file has it.
    lengths_m: Vec<f64>,
    options: ImportOptions,
    /// The latest answer, with the options that it is for.
    made: Option<(ImportOptions, Result<MadeTrack, Text>)>,
    /// One at a time, so that a held key leaves no queue.
    making: Option<(ImportOptions, Ticket<Result<MadeTrack, Text>>)>,
}

pub struct MadeTrack {
    pub imported: Imported,
    pub facts: TrackFacts,
    /// Beside the road, and empty where there is none.
    pub pit_lane: Vec<DVec2>,
    sketch: Sketch,
}

impl ImportPreview {
    pub fn new(importer: Importer) -> Self {
        let lengths_m = importer.candidates().iter().map(|candidate| candidate.length_m().unwrap_or(0.0)).collect();
        Self { importer: Arc::new(importer), lengths_m, options: ImportOptions::default(), made: None, making: None }
    }

    pub fn importer(&self) -> &Importer {
        &self.importer
    }

    pub fn length_m(&self, candidate: usize) -> f64 {
        self.lengths_m[candidate]
    }

    pub fn picked(&self) -> usize {
        self.importer.pick(&self.options)
    }

    /// Another candidate begins with its own direction and start.
    pub fn pick(&mut self, candidate: usize) {
        if candidate != self.picked() {
            self.options = ImportOptions { pick: Some(candidate), ..ImportOptions::default() };
        }
    }

    pub fn is_reversed(&self) -> bool {
        self.options.reverse
    }

    /// A circuit's start stays where it is.
    pub fn turn_round(&mut self) {
        self.options.reverse ^= true;
        self.move_start_to(if self.is_stage() { 0.0 } else { -self.start_m() });
    }

    /// How far along the road the start has been moved.
    pub fn start_m(&self) -> f64 {
        self.options.start_m.unwrap_or(0.0)
    }

    /// The least and the most that [`Self::start_m`] may be.
    pub fn start_range_m(&self) -> [f64; 2] {
        let length_m = self.length_m(self.picked());
        // Tidying shortens a road a little.
        if self.is_stage() {
            [0.0, (0.95 * length_m - MIN_LENGTH_M).max(0.0)]
        } else {
            [-length_m / 2.0, length_m / 2.0]
        }
    }

    pub fn move_start_to(&mut self, start_m: f64) {
        let [least_m, most_m] = self.start_range_m();
        self.options.start_m = Some(start_m.clamp(least_m, most_m)).filter(|start_m| *start_m != 0.0);
    }

    /// To where the road on show comes nearest to a place.
    pub fn move_start_near(&mut self, position: DVec2) {
        let Some(Ok(MadeTrack { sketch, .. })) = self.current() else { return };
        let start_m = self.start_m() + sketch.distance_to_m(position);
        let laps = if self.is_stage() { 0.0 } else { (start_m / sketch.length_m).round() };
        self.move_start_to((start_m - laps * sketch.length_m).round());
    }

    /// Call it once a frame.
    pub fn update(&mut self, pool: &JobPool) {
        if let Some(answer) = self.making.as_ref().and_then(|(_, ticket)| ticket.take()) {
            let answer = answer.unwrap_or_else(|panic| Err(describe(&panic)));
            self.made = self.making.take().map(|(options, _)| (options, answer));
        }
        if self.making.is_none() && self.current().is_none() {
            let (importer, options) = (Arc::clone(&self.importer), self.options.clone());
            let ticket = pool.submit(Priority::LOADING, one_step(move || MadeTrack::of(&importer, &options)));
            self.making = Some((self.options.clone(), ticket));
        }
    }

    /// The answer to the choices as they stand.
    pub fn current(&self) -> Option<&Result<MadeTrack, Text>> {
        self.made.as_ref().filter(|(options, _)| *options == self.options).map(|(_, answer)| answer)
    }

    /// The latest answer for the picked candidate, which may be behind on its direction and start.
    pub fn shown(&self) -> Option<&Result<MadeTrack, Text>> {
        self.made.as_ref().filter(|(options, _)| options.pick == self.options.pick).map(|(_, answer)| answer)
    }

    fn is_stage(&self) -> bool {
        self.importer.candidates()[self.picked()].kind() == CandidateKind::Stage
    }
}

impl MadeTrack {
    fn of(importer: &Importer, options: &ImportOptions) -> Result<Self, Text> {
        let imported = importer.make(options).map_err(|error| error.cause)?;
        let Spec::Track(spec) = &imported.spec else { return Err(text!("preview-no-track")) };
        let track = Track::build(spec, false).map_err(|fault| fault.cause)?;
        let sketch = Sketch::of(spec).ok_or_else(|| text!("preview-no-track"))?;
        let beside = track.pit_lane.iter().flat_map(|lane| {
            let sections = track.sections_along(lane.entry_m, lane.length_m);
            sections.map(|index| track.sections[index].edge(lane.side).barrier)
        });
        Ok(Self { pit_lane: beside.collect(), facts: TrackFacts::of(&track), sketch, imported })
    }
}

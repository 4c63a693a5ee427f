//! What is being edited, and its history.
//!
//! The history holds whole copies, so undo is exact whatever an edit did.

use std::collections::VecDeque;
use std::path::PathBuf;

use glam::DVec2;
use serde::{Deserialize, Serialize};

use crate::sim::track::TrackSpec;

/// About 80 MB: thousands of steps of a drawn track, and hundreds of an imported one.
const MAX_POINTS_IN_HISTORY: usize = 500_000;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Sheet {
    pub track: TrackSpec,
    pub tracing: Option<Tracing>,
}

/// A picture that lies under the track, north up.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tracing {
    pub file: PathBuf,
    pub centre: DVec2,
    pub width_m: f64,
    pub height_per_width: f64,
    pub opacity: f64,
}

impl Tracing {
    pub const WIDTH_M: std::ops::RangeInclusive<f64> = 20.0..=50_000.0;

    /// Clockwise from the north-west.
    pub fn corners(&self) -> [DVec2; 4] {
        let half = DVec2::new(1.0, self.height_per_width) * self.width_m / 2.0;
        [(-1.0, 1.0), (1.0, 1.0), (1.0, -1.0), (-1.0, -1.0)].map(|corner| self.centre + half * DVec2::from(corner))
    }
}

pub struct Document {
    sheet: Sheet,
    /// The sheet as it was before the preview, while there is one.
    settled: Option<Sheet>,
    past: VecDeque<Sheet>,
    future: Vec<Sheet>,
    revision: u64,
}

impl Document {
    pub fn new(sheet: Sheet) -> Self {
        Self { sheet, settled: None, past: VecDeque::new(), future: Vec::new(), revision: 0 }
    }

    pub fn sheet(&self) -> &Sheet {
        &self.sheet
    }

    pub fn track(&self) -> &TrackSpec {
        &self.sheet.track
    }

    /// Rises whenever the sheet changes.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Makes one step of the history, unless nothing changes.
    pub fn change(&mut self, edit: impl FnOnce(&mut Sheet)) {
        self.settle();
        self.preview(edit);
        self.settle();
    }

    /// Shows an edit in place of the last preview. A drag is a run of these, and leaves no trace of its way.
    pub fn preview(&mut self, edit: impl FnOnce(&mut Sheet)) {
        let mut edited = self.settled.get_or_insert_with(|| self.sheet.clone()).clone();
        edit(&mut edited);
        if edited != self.sheet {
            self.show(edited);
        }
    }

    pub fn is_previewing(&self) -> bool {
        self.settled.is_some()
    }

    /// Makes the preview a step of the history.
    pub fn settle(&mut self) {
        let Some(before) = self.settled.take().filter(|before| *before != self.sheet) else { return };
        self.future.clear();
        let mut points = self.past.iter().map(|sheet| sheet.track.points.len()).sum::<usize>();
        while points > MAX_POINTS_IN_HISTORY {
            points -= self.past.pop_front().map_or(points, |oldest| oldest.track.points.len());
        }
        self.past.push_back(before);
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo(&mut self) {
        self.settle();
        if let Some(earlier) = self.past.pop_back() {
            let undone = self.show(earlier);
            self.future.push(undone);
        }
    }

    pub fn redo(&mut self) {
        self.settle();
        if let Some(later) = self.future.pop() {
            let earlier = self.show(later);
            self.past.push_back(earlier);
        }
    }

    /// Returns the sheet that it replaces.
    fn show(&mut self, sheet: Sheet) -> Sheet {
        self.revision += 1;
        std::mem::replace(&mut self.sheet, sheet)
    }
}

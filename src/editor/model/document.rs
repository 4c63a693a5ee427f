//! A sheet and its history.
//!
//! The history holds whole copies, so undo is exact whatever an edit did. An edit that could not be written and read
//! back is refused.

use std::collections::VecDeque;

use super::Sheet;
use crate::base::{MAX_TEXT_BYTES, MIB};
use crate::content::Racing;
use crate::language::{Text, text};
use crate::sim::track::TrackSpec;

/// About 80 MB: thousands of steps of a drawn track, and hundreds of an imported one.
const MAX_POINTS_IN_HISTORY: usize = 500_000;

pub struct Document {
    sheet: Sheet,
    /// The sheet as it was before the preview, while there is one.
    committed: Option<Sheet>,
    past: VecDeque<Sheet>,
    future: Vec<Sheet>,
    revision: u64,
    refusal: Option<Text>,
}

impl Document {
    pub fn new(sheet: Sheet) -> Self {
        Self { sheet, committed: None, past: VecDeque::new(), future: Vec::new(), revision: 0, refusal: None }
    }

    /// Shows a draft, with one undo back to `original`. It may be past the limits, so that it can be cut down.
    pub fn restored(original: Sheet, draft: Sheet) -> Self {
        let past = VecDeque::from_iter((original != draft).then_some(original));
        Self { past, ..Self::new(draft) }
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
        self.commit();
        self.preview(edit);
        self.commit();
    }

    /// Shows an edit in place of the last preview. A drag is a run of these, and only the last one counts.
    pub fn preview(&mut self, edit: impl FnOnce(&mut Sheet)) {
        let mut edited = self.committed.get_or_insert_with(|| self.sheet.clone()).clone();
        edit(&mut edited);
        if edited != self.sheet {
            self.show(edited);
        }
    }

    pub fn is_previewing(&self) -> bool {
        self.committed.is_some()
    }

    /// Makes the preview a step of the history, or takes it back if it is refused.
    pub fn commit(&mut self) {
        let Some(before) = self.committed.take().filter(|before| *before != self.sheet) else { return };
        if let Some(refusal) = refusal(&before, &self.sheet) {
            self.refusal = Some(refusal);
            self.show(before);
            return;
        }
        self.future.clear();
        let size = |sheet: &Sheet| sheet.track.points.len() + sheet.track.objects.len();
        let mut points: usize = self.past.iter().map(size).sum();
        while points > MAX_POINTS_IN_HISTORY {
            points -= self.past.pop_front().map_or(points, |oldest| size(&oldest));
        }
        self.past.push_back(before);
    }

    /// Why an edit was refused, if one has been since the last call.
    pub fn take_refusal(&mut self) -> Option<Text> {
        self.refusal.take()
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo(&mut self) {
        self.commit();
        if let Some(earlier) = self.past.pop_back() {
            let undone = self.show(earlier);
            self.future.push(undone);
        }
    }

    pub fn redo(&mut self) {
        self.commit();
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

/// A track that is too large already may still be changed in any way that doesn't make it larger.
fn refusal(before: &Sheet, after: &Sheet) -> Option<Text> {
    if after.require_editable().is_err() {
        return Some(text!("editor-refused-far"));
    }
    let bytes = after.track.to_ron().len();
    let is_too_large = bytes > MAX_TEXT_BYTES && bytes > before.track.to_ron().len();
    is_too_large.then(|| text!("editor-refused-large", limit = MAX_TEXT_BYTES / MIB))
}

//! Tells the player when a save has reached the disk, and when the replay has no more room.

use crate::game::{Profile, RunningRace};
use crate::language::text;
use crate::platform::Receipt;
use crate::ui::{Tone, Ui};

#[derive(Default)]
pub(super) struct DiskNews {
    saving: Vec<Receipt>,
    /// Whether the player has been told that the replay is full.
    is_recording_full: bool,
}

impl DiskNews {
    pub fn save(&mut self, ui: &mut Ui, race: &mut RunningRace, profile: &Profile) {
        match race.save(profile) {
            Ok(receipt) => self.saving.push(receipt),
            Err(failure) => ui.complain(failure),
        }
    }

    /// A save that fails is reported by the disk itself.
    pub fn report(&mut self, ui: &mut Ui, race: &RunningRace) {
        self.saving.retain(|receipt| {
            let outcome = receipt.take();
            if outcome == Some(true) {
                ui.toast(Tone::Good, text!("race-saved"));
            }
            outcome.is_none()
        });
        let was_full = std::mem::replace(&mut self.is_recording_full, race.engine().status().recording_full);
        if self.is_recording_full && !was_full {
            ui.toast(Tone::Warning, text!("race-recording-full"));
        }
    }
}

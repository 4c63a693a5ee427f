//! Tells the player when a save has reached the disk, and when the replay has no more room.

use crate::base::time::Tick;
use crate::game::{Profile, RunningRace};
use crate::language::text;
use crate::platform::Receipt;
use crate::ui::{Tone, Ui};

#[derive(Default)]
pub(super) struct DiskNews {
    /// Each with the moment of the race that it holds.
    saving: Vec<(Receipt, Tick)>,
    /// Whether the player has been told that the replay is full.
    is_recording_full: bool,
}

impl DiskNews {
    pub fn save(&mut self, ui: &mut Ui, race: &mut RunningRace, profile: &Profile) {
        match race.save(profile) {
            Ok(receipt) => self.saving.push((receipt, race.engine().situation().tick)),
            Err(failure) => ui.complain(failure),
        }
    }

    /// Says whether the race, as it stands, has just reached the disk. The disk itself reports a save that fails.
    pub fn report(&mut self, ui: &mut Ui, race: &RunningRace) -> bool {
        let mut is_saved = false;
        self.saving.retain(|(receipt, tick)| {
            let outcome = receipt.take();
            if outcome == Some(true) {
                ui.toast(Tone::Good, text!("race-saved"));
                is_saved |= *tick == race.engine().situation().tick;
            }
            outcome.is_none()
        });
        let was_full = std::mem::replace(&mut self.is_recording_full, race.engine().status().recording_full);
        if self.is_recording_full && !was_full {
            ui.toast(Tone::Warning, text!("race-recording-full"));
        }
        is_saved
    }
}

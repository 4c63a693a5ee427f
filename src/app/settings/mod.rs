//! The settings screen.

use super::{App, Go, Screen};
use crate::view::ui::style::ROW;
use crate::view::ui::{Layout, Ui};

#[derive(Default)]
pub(super) struct SettingsScreen {}

impl Screen for SettingsScreen {
    fn name(&self) -> &'static str {
        "settings"
    }

    fn frame(&mut self, app: &mut App, ui: &mut Ui) -> Go {
        let mut room = ui.page("Settings", "");
        let mut braking_guide = app.settings.settings().braking_guide;
        if ui.toggle(room.cut_top(ROW), "Braking guide", &mut braking_guide) {
            app.settings.change(&app.disk, |settings| settings.braking_guide = braking_guide);
        }
        if ui.footer("") { Go::Back } else { Go::Stay }
    }
}

//! The settings screen, and the screens for keys and controllers behind it. Each change is saved at once.

mod capture;
mod device;
mod form;
mod keys;
mod monitor;
mod pages;

use macroquad::math::Rect;

use self::device::DeviceScreen;
use self::form::Form;
use self::keys::KeysScreen;
use super::{App, Go, Screen};
use crate::ui::style::{self, BODY, CAPTION, GAP, HEADING, ROW, SMALL};
use crate::ui::{Layout, Scroll, Ui};

const TABS: [&str; 5] = ["Graphics", "Sound", "Driving", "Controls", "Threads"];
const HELP_WIDTH: f32 = 360.0;
const HELP_HEIGHT: f32 = 7.0 * ROW;

#[derive(Default)]
pub(super) struct SettingsScreen {
    tab: usize,
    controllers: Scroll,
}

impl Screen for SettingsScreen {
    fn name(&self) -> &'static str {
        "settings"
    }

    fn frame(&mut self, app: &mut App, ui: &mut Ui) -> Go {
        let mut room = ui.page("Settings", "");
        ui.tabs(room.cut_top(ROW), &TABS, &mut self.tab);
        room.cut_top(GAP);
        let help_room = room.cut_right(HELP_WIDTH).cut_top(HELP_HEIGHT);
        room.cut_right(GAP);

        let mut settings = app.settings.settings().clone();
        let (mut form, mut go) = (Form::new(ui, room), None);
        match self.tab {
            0 => pages::graphics(&mut form, &mut settings.graphics),
            1 => pages::sound(&mut form, &mut settings.sound),
            2 => pages::driving(&mut form, &mut settings),
            3 => go = self.controls(&mut form, app),
            _ => pages::threads(&mut form, &mut settings),
        }
        let help = form.help;
        app.settings.change(&app.disk, |saved| *saved = settings);

        ui.panel(help_room);
        self.explain(ui, help_room.inset(24.0, 20.0), help, app);
        let saving = match app.settings.problem() {
            Some(_) => "Changes aren't saved while settings.ron has an error.",
            None => "Changes are saved as you make them.",
        };
        if ui.footer(saving) { Go::Back } else { go.unwrap_or(Go::Stay) }
    }
}

impl SettingsScreen {
    fn controls(&mut self, form: &mut Form, app: &App) -> Option<Go> {
        let mut go = None;
        let sets = [
            ("Keyboard", "The first player's keys."),
            ("Keyboard, second player", "For split screen. When you race alone, these keys work too."),
        ];
        for (set, (label, help)) in sets.into_iter().enumerate() {
            if form.link(label, "Change keys", help) {
                go = Some(Go::push(KeysScreen::new(set)));
            }
        }
        let controllers = app.input.controllers();
        if controllers.is_empty() {
            form.note("Plug in a pad, a wheel or pedals, and it appears here.");
        }
        form.list(&mut self.controllers, controllers.len(), |form, index| {
            let controller = &controllers[index];
            let state = if controller.settings.bindings.is_empty() { "Not set up yet" } else { "Bind and tune" };
            if form.link(&controller.state.info.name, state, "Its bindings, calibration, dead zones and feedback.") {
                go = Some(Go::push(DeviceScreen::new(controller)));
            }
        });
        go
    }

    fn explain(&self, ui: &mut Ui, mut room: Rect, help: Option<&str>, app: &App) {
        let heading = help.map_or(TABS[self.tab], |_| ui.focused_id()).to_owned();
        ui.text(room.cut_top(36.0), &heading, HEADING.size(20.0));
        if let Some(help) = help {
            ui.paragraph(room, help, BODY.colour(style::MIST));
            return;
        }
        let (caption, text, colour) = match app.settings.problem() {
            Some(problem) => ("The settings file has an error", problem.to_string(), style::RED),
            None => ("Also yours to edit by hand", app.settings.path().display().to_string(), style::MIST),
        };
        let used = ui.paragraph(
            room,
            "Left and right change the page. Move down to choose a setting.",
            BODY.colour(style::MIST),
        );
        room.cut_top(used + GAP);
        ui.text(room.cut_top(24.0), caption, CAPTION.colour(colour));
        ui.paragraph(room, &text, SMALL);
    }
}

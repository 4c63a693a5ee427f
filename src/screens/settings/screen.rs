//! The settings' tabs, with help beside them.

use std::sync::Arc;

use macroquad::math::Rect;

use super::form::Form;
use super::pages;
use crate::game::Profile;
use crate::input::Controller;
use crate::language::{Text, text};
use crate::screens::route::{Go, Route};
use crate::store::{Languages, Settings, SettingsFile, Telemetry};
use crate::ui::style::{self, BODY, CAPTION, GAP, HEADING, ROW, SMALL};
use crate::ui::{Layout, Scroll, Tone, Ui};

const MAX_ADDRESS_LETTERS: usize = 48;
const HELP_WIDTH: f32 = 360.0;
const HELP_HEIGHT: f32 = 7.0 * ROW;

#[derive(Default)]
pub struct SettingsScreen {
    tab: usize,
    controllers: Scroll,
    /// While it is being typed.
    telemetry_address: Option<String>,
}

impl SettingsScreen {
    pub fn frame(
        &mut self,
        ui: &mut Ui,
        file: &mut SettingsFile,
        profile: &mut Profile,
        controllers: &[Controller],
        languages: &Languages,
    ) -> Go {
        let mut room = ui.page(&text!("settings"), "");
        let tabs = [
            text!("settings-graphics"),
            text!("settings-sound"),
            text!("settings-driving"),
            text!("settings-controls"),
            text!("settings-accessibility"),
            text!("settings-threads"),
            text!("settings-language"),
        ];
        ui.tabs(room.cut_top(ROW), &tabs, &mut self.tab);
        room.cut_top(GAP);
        let help_room = room.cut_right(HELP_WIDTH).cut_top(HELP_HEIGHT);
        room.cut_right(GAP);

        let mut driver = profile.identity().clone();
        let mut settings =
            Settings { assists: driver.assists.unwrap_or(file.settings().assists), ..file.settings().clone() };
        let mut form = Form::new(ui, room);
        let mut go = Go::Stay;
        match self.tab {
            0 => pages::graphics(&mut form, &mut settings.graphics),
            1 => pages::sound(&mut form, &mut settings.sound),
            2 => pages::driving(&mut form, &mut settings),
            3 => go = self.controls(&mut form, controllers, &mut settings.telemetry),
            4 => pages::accessibility(&mut form, &mut settings),
            5 => pages::threads(&mut form, &mut settings),
            _ => pages::language(&mut form, &mut settings.language, languages),
        }
        let focused = form.focused;
        if let Some(own) = &mut driver.assists {
            *own = std::mem::replace(&mut settings.assists, file.settings().assists);
        }
        profile.put_identity(driver);
        file.change(profile.disk(), |saved| *saved = settings);

        ui.panel(help_room);
        let mut inside = help_room.inset(24.0, 20.0);
        ui.text(inside.cut_top(36.0), focused.as_ref().unwrap_or(&tabs[self.tab]), HEADING.size(20.0));
        match ui.focused_help() {
            Some(help) => drop(ui.paragraph(inside, &help, BODY.colour(style::MIST))),
            None => describe_file(ui, inside, file),
        }
        let saving = match file.problem() {
            Some(_) => text!("settings-not-saved"),
            None => text!("settings-saved"),
        };
        go.or_back(ui.footer(&saving))
    }

    fn telemetry(&mut self, form: &mut Form, telemetry: &mut Telemetry) {
        form.toggle(&text!("settings-telemetry"), &mut telemetry.enabled);
        if telemetry.enabled {
            let label = text!("settings-telemetry-address");
            let typed = self.telemetry_address.get_or_insert_with(|| telemetry.address.to_string());
            let is_entered = form.field(&label, MAX_ADDRESS_LETTERS, typed);
            // A half-typed address may be a stranger's, so it counts only once it is entered or left.
            if is_entered || form.focused.as_ref().is_none_or(|focused| focused.id() != label.id()) {
                match typed.trim().replace("localhost", "127.0.0.1").parse() {
                    Ok(address) => telemetry.address = address,
                    Err(_) => form.ui.toast(Tone::Bad, text!("telemetry-bad-address", address = typed.as_str())),
                }
                self.telemetry_address = None;
            }
        }
    }

    fn controls(&mut self, form: &mut Form, controllers: &[Controller], telemetry: &mut Telemetry) -> Go {
        let mut go = Go::Stay;
        let sets = [text!("settings-keyboard"), text!("settings-second-keyboard")];
        for (set, label) in sets.iter().enumerate() {
            if form.link(label, &text!("settings-change-keys")) {
                go = Go::Push(Route::Keys(set));
            }
        }
        self.telemetry(form, telemetry);
        if controllers.is_empty() {
            form.note(&text!("settings-no-controller"));
        }
        form.list(&mut self.controllers, controllers.len(), |form, index| {
            let controller = &controllers[index];
            let label = Text::verbatim(text!("controller").id(), &controller.state.info.name);
            let state = if controller.settings.bindings.is_empty() {
                text!("settings-not-set-up")
            } else {
                text!("settings-bind-and-tune")
            };
            if form.link(&label, &state) {
                go = Go::Push(Route::Controller(Arc::clone(&controller.state.info)));
            }
        });
        go
    }
}

fn describe_file(ui: &mut Ui, mut room: Rect, file: &SettingsFile) {
    let (caption, detail, colour) = match file.problem() {
        Some(problem) => (text!("settings-file-error"), problem.to_string(), style::RED),
        None => (text!("settings-file"), file.path().display().to_string(), style::MIST),
    };
    let used = ui.paragraph(room, &text!("settings-how-to"), BODY.colour(style::MIST));
    room.cut_top(used + GAP);
    ui.text(room.cut_top(24.0), &caption, CAPTION.colour(colour));
    ui.paragraph(room, &detail, SMALL);
}

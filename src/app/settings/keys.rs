//! One set of keys, and their rebinding.

use crate::app::{App, Go, Screen};
use crate::input::key_name;
use crate::store::{Action, ControlSettings, Key};
use crate::ui::style::{self, BODY, GAP, ROW, SMALL};
use crate::ui::{Layout, Tone, Ui};

const CAPS_WIDTH: f32 = 210.0;

pub(super) struct KeysScreen {
    set: usize,
    /// The action whose new key is awaited.
    asking: Option<Action>,
    is_asking_to_restore: bool,
}

impl Screen for KeysScreen {
    fn name(&self) -> &'static str {
        "keys"
    }

    fn frame(&mut self, app: &mut App, ui: &mut Ui) -> Go {
        let mut controls = app.settings.settings().controls.clone();
        let mut room = ui.page("Keyboard", ["First player", "Second player"][self.set]);
        let rows = Action::all().count().div_ceil(2);
        let mut columns: [_; 2] = room.cut_top(rows as f32 * ROW).columns(GAP);
        let mut chosen = None;
        for (index, action) in Action::all().enumerate() {
            let (response, mut inside) = ui.row(columns[index / rows].cut_top(ROW), action.label());
            let (mut caps, keys) = (inside.cut_right(CAPS_WIDTH), controls.keys_for(self.set, action));
            ui.text(inside, action.label(), BODY.colour(response.ink()));
            if response.focused {
                // Pale caps would be lost on the pale bar.
                ui.slab(caps.inset(-14.0, 4.0), style::SLATE);
            }
            if keys.is_empty() {
                ui.text(caps, "None", SMALL);
            }
            keys.into_iter().for_each(|key| ui.key_cap(&mut caps, &key_name(key)));
            chosen = chosen.or(response.pressed.then_some(action));
        }
        self.is_asking_to_restore |= ui.button(room.cut_top(ROW).column(0, 2, GAP), "Restore the usual keys");
        let leaving = ui.footer("Choose an action, and then press its new key.");
        let loss = "The keys that you have chosen for this player will be lost.";
        if ui.confirm(&mut self.is_asking_to_restore, "Restore the usual keys?", loss, ["Keep mine", "Restore"]) {
            controls.key_set_mut(self.set).clear();
        }
        self.asking =
            self.asking.filter(|action| !self.ask(*action, app.input.key_pressed(), &mut controls, ui)).or(chosen);
        app.settings.change(&app.disk, |settings| settings.controls = controls);
        if leaving { Go::Back } else { Go::Stay }
    }
}

impl KeysScreen {
    pub fn new(set: usize) -> Self {
        Self { set, asking: None, is_asking_to_restore: false }
    }

    /// Says whether the question is settled.
    fn ask(&self, action: Action, pressed: Option<Key>, controls: &mut ControlSettings, ui: &mut Ui) -> bool {
        let escape = Key::named("Escape");
        if let Some(key) = pressed {
            ui.discard_presses();
            if pressed != escape || action == Action::Pause {
                self.bind(action, key, controls, ui);
            }
            return true;
        }
        let message = if action == Action::Pause {
            "Press its new key."
        } else {
            "Press its new key, or Esc to leave it as it is."
        };
        let answer = ui.dialog(action.label(), message, &["Cancel", "No key"]);
        if answer == Some(1) {
            controls.bind_key(self.set, action, None);
        }
        answer.is_some()
    }

    fn bind(&self, action: Action, key: Key, controls: &mut ControlSettings, ui: &mut Ui) {
        let loser = Action::all().find(|other| *other != action && controls.keys_for(self.set, *other).contains(&key));
        if let Some(loser) = loser {
            ui.toast(Tone::Warning, format!("{} was taken from “{}”.", key_name(key), loser.label()));
        }
        controls.bind_key(self.set, action, Some(key));
    }
}

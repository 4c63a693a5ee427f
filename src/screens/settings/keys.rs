//! One set of keys, and their rebinding.

use crate::input::key_name;
use crate::language::text;
use crate::platform::Disk;
use crate::screens::route::Go;
use crate::store::{Action, ControlSettings, Key, SettingsFile};
use crate::ui::style::{self, BODY, GAP, ROW, SMALL};
use crate::ui::{Layout, Tone, Ui};

const CAPS_WIDTH: f32 = 210.0;

pub struct KeysScreen {
    set: usize,
    /// The action whose new key is awaited.
    asking: Option<Action>,
    is_asking_to_restore: bool,
}

impl KeysScreen {
    pub fn new(set: usize) -> Self {
        Self { set, asking: None, is_asking_to_restore: false }
    }

    /// `pressed` is whichever key went down on this frame.
    pub fn frame(&mut self, ui: &mut Ui, file: &mut SettingsFile, disk: &Disk, pressed: Option<Key>) -> Go {
        let mut controls = file.settings().controls.clone();
        let whose = if self.set == 0 { text!("keys-first-player") } else { text!("keys-second-player") };
        let mut room = ui.page(&text!("settings-keyboard"), &whose);
        let rows = Action::all().count().div_ceil(2);
        let row_height = (room.h / (rows + 1) as f32).min(ROW);
        let mut columns: [_; 2] = room.cut_top(rows as f32 * row_height).columns(GAP);
        let mut chosen = None;
        for (index, action) in Action::all().enumerate() {
            let (response, mut inside) = ui.row(columns[index / rows].cut_top(row_height), &action.label());
            let mut caps = inside.cut_right(CAPS_WIDTH);
            let keys = controls.keys_for(self.set, action);
            ui.text(inside, &action.label(), BODY.colour(response.ink()));
            if response.focused {
                // Pale caps would be lost on the pale bar.
                ui.slab(caps.inset(-14.0, 4.0), style::SLATE);
            }
            if keys.is_empty() {
                ui.text(caps, &text!("none"), SMALL);
            }
            keys.into_iter().for_each(|key| ui.key_cap(&mut caps, &key_name(key)));
            chosen = chosen.or(response.pressed.then_some(action));
        }
        self.is_asking_to_restore |= ui.button(room.cut_top(ROW).column(0, 2, GAP), &text!("keys-restore"));
        let leaving = ui.footer(&text!("keys-help"));
        if ui.ask(&mut self.is_asking_to_restore, &text!("ask-restore-keys")) {
            controls.key_set_mut(self.set).clear();
        }
        self.asking = self.asking.filter(|action| !self.ask(*action, pressed, &mut controls, ui)).or(chosen);
        file.change(disk, |settings| settings.controls = controls);
        Go::Stay.or_back(leaving)
    }

    /// Says whether the question is settled.
    fn ask(&self, action: Action, pressed: Option<Key>, controls: &mut ControlSettings, ui: &mut Ui) -> bool {
        let escape = Key::named("escape");
        if let Some(key) = pressed {
            ui.discard_presses();
            if pressed != escape || action == Action::Pause {
                self.bind(action, key, controls, ui);
            }
            return true;
        }
        let message = if action == Action::Pause { text!("keys-press") } else { text!("keys-press-or-escape") };
        let answer = ui.dialog(&action.label(), &message, &[text!("cancel"), text!("keys-no-key")]);
        if answer == Some(1) {
            controls.bind_key(self.set, action, None);
        }
        answer.is_some()
    }

    fn bind(&self, action: Action, key: Key, controls: &mut ControlSettings, ui: &mut Ui) {
        let loser = Action::all().find(|other| *other != action && controls.keys_for(self.set, *other).contains(&key));
        if let Some(loser) = loser {
            ui.toast(Tone::Warning, text!("keys-taken", key = key_name(key), action = loser.label()));
        }
        controls.bind_key(self.set, action, Some(key));
    }
}

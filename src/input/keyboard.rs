//! Follows the window's key and focus events.

use macroquad::input::KeyCode;
use macroquad::miniquad::{EventHandler, KeyMods};

use crate::store::{Key, MenuAction};

/// X11 sends a character just before its key. Windows and macOS send it after, so there it belongs to another key.
const CHARACTER_COMES_FIRST: bool = cfg!(not(any(windows, target_os = "macos")));

#[derive(Debug, Default)]
pub(super) struct Keyboard {
    /// In the order of pressing. Keys that macroquad can't name are all `KeyCode::Unknown`.
    down: Vec<(KeyCode, Key)>,
    /// The character that the next key event types, where the platform sends it first.
    typed: Option<char>,
    pub(super) unfocused: bool,
    pub(super) frame: KeyFrame,
}

/// What happened since the last frame.
#[derive(Debug, Default)]
pub(super) struct KeyFrame {
    pub(super) pressed: Vec<Key>,
    pub(super) menu: Vec<MenuAction>,
    pub(super) focus_lost: bool,
}

impl Keyboard {
    /// A tap that began and ended between two frames counts as held for one.
    pub(super) fn held(&self) -> Vec<Key> {
        self.down.iter().map(|(_, key)| key).chain(&self.frame.pressed).copied().collect()
    }

    /// The release of an unknown key doesn't say which it was. The latest is the best guess, because the
    /// throttle is held while steering is tapped.
    fn release(&mut self, code: KeyCode) {
        if let Some(index) = self.down.iter().rposition(|(held, _)| *held == code) {
            self.down.remove(index);
        }
    }

    /// For when the window changes in a way that can lose a key's release.
    pub(super) fn release_all(&mut self) {
        self.down.clear();
        self.frame.pressed.clear();
    }
}

fn named_key(code: KeyCode) -> Option<Key> {
    Key::named(format!("{code:?}").trim_start_matches("Key"))
}

impl EventHandler for Keyboard {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn char_event(&mut self, character: char, _: KeyMods, _repeat: bool) {
        self.typed = CHARACTER_COMES_FIRST.then_some(character);
    }

    fn key_down_event(&mut self, code: KeyCode, _: KeyMods, repeat: bool) {
        self.unfocused = false;
        let typed = self.typed.take();
        let Some(key) = named_key(code).or(typed.map(Key::typing)) else { return };
        if !repeat {
            self.frame.pressed.push(key);
        }
        if !self.down.contains(&(code, key)) {
            // A held key may repeat as another character, once Shift is down. It must not then count twice.
            if repeat {
                self.release(code);
            }
            self.down.push((code, key));
        }
        self.frame.menu.extend(MenuAction::of_key(code).filter(|action| !repeat || action.repeats()));
    }

    fn key_up_event(&mut self, code: KeyCode, _: KeyMods) {
        self.typed = None;
        self.release(code);
    }

    /// Despite its name, this is the loss of focus.
    fn window_minimized_event(&mut self) {
        self.release_all();
        self.unfocused = true;
        self.frame.focus_lost = true;
    }

    fn window_restored_event(&mut self) {
        self.unfocused = false;
    }
}

//! Follows the window's key and focus events.

use std::ops::RangeInclusive;

use macroquad::input::KeyCode;
use macroquad::miniquad::{EventHandler, KeyMods};

use crate::store::{Key, Keystroke, MenuAction};

/// X11 sends a character just before its key. Windows and macOS send it after, so there it belongs to another key.
const CHARACTER_COMES_FIRST: bool = cfg!(not(any(windows, target_os = "macos")));
/// macOS sends these characters for arrows and function keys.
const MAC_SPECIAL_KEYS: RangeInclusive<char> = '\u{f700}'..='\u{f8ff}';

#[derive(Debug, Default)]
pub(super) struct Keyboard {
    /// In the order of pressing. Keys that macroquad can't name are all `KeyCode::Unknown`.
    down: Vec<(KeyCode, Key)>,
    /// The keys whose press has been seen since releases could last be lost.
    followed: Vec<KeyCode>,
    /// A repeat of a key that is not followed. X11 sends one for the next press of a key whose release it lost, so if
    /// the release comes before a second repeat, this was a tap.
    doubtful: Option<(KeyCode, Key)>,
    /// The character that the next key event types, where the platform sends it first.
    typed: Option<char>,
    pub(super) unfocused: bool,
    /// Whether a text field has the keys, which then neither drive nor act.
    pub(super) is_typing: bool,
    pub(super) frame: KeyFrame,
}

/// What happened since the last frame.
#[derive(Debug, Default)]
pub(super) struct KeyFrame {
    pub(super) pressed: Vec<Key>,
    pub(super) menu: Vec<MenuAction>,
    pub(super) strokes: Vec<Keystroke>,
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
    pub(super) fn lose_track(&mut self) {
        self.release_all();
        self.followed.clear();
        self.doubtful = None;
    }

    /// Its repeat has been acted on already, where the key has any use for repeats.
    fn count_as_tapped(&mut self, code: KeyCode, key: Key) {
        if !self.is_typing {
            self.frame.menu.extend(MenuAction::of_key(code).filter(|action| !action.repeats()));
        }
        if !self.is_typing || is_function_key(key) {
            self.frame.pressed.push(key);
        }
    }

    pub(super) fn release_all(&mut self) {
        self.down.clear();
        self.frame.pressed.clear();
    }
}

fn named_key(code: KeyCode) -> Option<Key> {
    Key::named(format!("{code:?}").trim_start_matches("Key"))
}

fn is_function_key(key: Key) -> bool {
    key.to_string().strip_prefix('F').is_some_and(|number| !number.is_empty())
}

/// Windows reports AltGr, with which many layouts type, as Control and Alt.
pub(super) fn is_shortcut(mods: KeyMods) -> bool {
    mods.logo || (mods.ctrl && !mods.alt)
}

fn keystroke(code: KeyCode, mods: KeyMods, repeat: bool) -> Option<Keystroke> {
    Some(match code {
        KeyCode::Backspace => Keystroke::Backspace,
        KeyCode::Delete => Keystroke::Delete,
        KeyCode::Home => Keystroke::Home,
        KeyCode::End => Keystroke::End,
        KeyCode::V if is_shortcut(mods) => Keystroke::Paste,
        KeyCode::Insert if mods.shift => Keystroke::Paste,
        KeyCode::Enter | KeyCode::KpEnter if !repeat => Keystroke::Enter,
        _ => return None,
    })
}

impl EventHandler for Keyboard {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn char_event(&mut self, character: char, mods: KeyMods, _repeat: bool) {
        self.typed = CHARACTER_COMES_FIRST.then_some(character);
        if !(character.is_control() || is_shortcut(mods) || MAC_SPECIAL_KEYS.contains(&character)) {
            self.frame.strokes.push(Keystroke::Letter(character));
        }
    }

    fn key_down_event(&mut self, code: KeyCode, mods: KeyMods, repeat: bool) {
        self.unfocused = false;
        self.frame.strokes.extend(keystroke(code, mods, repeat));
        let typed = self.typed.take();
        let Some(key) = named_key(code).or(typed.map(Key::typing)) else { return };
        let is_followed = self.followed.contains(&code);
        self.doubtful = (repeat && !is_followed).then_some((code, key));
        if !is_followed {
            self.followed.push(code);
        }
        if code != KeyCode::Space || !self.is_typing {
            self.frame.menu.extend(MenuAction::of_key(code).filter(|action| !repeat || action.repeats()));
        }
        if self.is_typing && !is_function_key(key) {
            return;
        }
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
    }

    fn key_up_event(&mut self, code: KeyCode, _: KeyMods) {
        self.typed = None;
        self.followed.retain(|followed| *followed != code);
        if let Some((_, key)) = self.doubtful.take_if(|(doubtful, _)| *doubtful == code) {
            self.count_as_tapped(code, key);
        }
        self.release(code);
    }

    /// Despite its name, this is the loss of focus.
    fn window_minimized_event(&mut self) {
        self.lose_track();
        self.unfocused = true;
        self.frame.focus_lost = true;
    }

    fn window_restored_event(&mut self) {
        self.unfocused = false;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How many presses the game sees after the focus has been away, from so many repeats and then a release.
    fn presses_after_a_lost_release(code: KeyCode, repeats: usize) -> [usize; 2] {
        let mut keyboard = Keyboard::default();
        keyboard.key_down_event(code, KeyMods::default(), false);
        keyboard.window_minimized_event();
        keyboard.frame = KeyFrame::default();
        (0..repeats).for_each(|_| keyboard.key_down_event(code, KeyMods::default(), true));
        keyboard.key_up_event(code, KeyMods::default());
        [keyboard.frame.pressed.len(), keyboard.frame.menu.len()]
    }

    #[test]
    fn a_tap_that_looks_like_a_repeat_counts_once_and_a_key_held_throughout_does_not() {
        assert_eq!(presses_after_a_lost_release(KeyCode::F11, 1), [1, 0]);
        assert_eq!(presses_after_a_lost_release(KeyCode::Escape, 1), [1, 1]);
        assert_eq!(presses_after_a_lost_release(KeyCode::Down, 1), [1, 1]);
        assert_eq!(presses_after_a_lost_release(KeyCode::F11, 5), [0, 0]);
    }
}

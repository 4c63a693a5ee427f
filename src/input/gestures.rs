//! The mouse and typing, in the order that they happened, so that a slow frame misplaces no click.

use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::input::{KeyCode, MouseButton};
use macroquad::math::{Vec2, vec2};
use macroquad::miniquad::{EventHandler, KeyMods};
use macroquad::window::screen_dpi_scale;

use super::keyboard::is_shortcut;

/// How far miniquad says that one notch of the wheel is. A trackpad sends many smaller amounts.
const WHEEL_NOTCH: f32 = if cfg!(windows) {
    120.0
} else if cfg!(target_os = "macos") {
    10.0
} else {
    1.0
};

/// Places are in macroquad's screen coordinates.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    Move(Vec2),
    Press {
        button: MouseButton,
        at: Vec2,
        shift: bool,
    },
    Release,
    /// Up to one notch, positive away from the player.
    Wheel {
        notches: f32,
        at: Vec2,
    },
    /// `command` is Ctrl, or Cmd on a Mac.
    Key {
        code: KeyCode,
        command: bool,
        shift: bool,
        repeat: bool,
    },
    Type(char),
}

#[derive(Default)]
pub(super) struct Gestures {
    pub(super) frame: Vec<Gesture>,
    subscriber: Option<usize>,
    pointer: Vec2,
    shift: bool,
}

impl Gestures {
    pub(super) fn poll(&mut self) {
        self.frame.clear();
        let subscriber = *self.subscriber.get_or_insert_with(register_input_subscriber);
        repeat_all_miniquad_input(self, subscriber);
    }
}

fn is_shift(code: KeyCode) -> bool {
    matches!(code, KeyCode::LeftShift | KeyCode::RightShift)
}

impl EventHandler for Gestures {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.frame.pop_if(|last| matches!(last, Gesture::Move(_)));
        self.pointer = vec2(x, y) / screen_dpi_scale();
        self.frame.push(Gesture::Move(self.pointer));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.frame.push(Gesture::Press { button, at: vec2(x, y) / screen_dpi_scale(), shift: self.shift });
    }

    fn mouse_button_up_event(&mut self, _: MouseButton, _: f32, _: f32) {
        self.frame.push(Gesture::Release);
    }

    fn mouse_wheel_event(&mut self, _: f32, y: f32) {
        self.frame.push(Gesture::Wheel { notches: (y / WHEEL_NOTCH).clamp(-1.0, 1.0), at: self.pointer });
    }

    fn char_event(&mut self, character: char, modifiers: KeyMods, _repeat: bool) {
        if !character.is_control() && !is_shortcut(modifiers) {
            self.frame.push(Gesture::Type(character));
        }
    }

    fn key_down_event(&mut self, code: KeyCode, modifiers: KeyMods, repeat: bool) {
        self.shift |= is_shift(code);
        self.frame.push(Gesture::Key { code, command: is_shortcut(modifiers), shift: modifiers.shift, repeat });
    }

    fn key_up_event(&mut self, code: KeyCode, _: KeyMods) {
        self.shift &= !is_shift(code);
    }

    /// The loss of focus, after which no release arrives.
    fn window_minimized_event(&mut self) {
        self.shift = false;
        self.frame.push(Gesture::Release);
    }
}

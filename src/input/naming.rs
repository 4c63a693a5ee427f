//! Keys and the parts of controllers, as a player would call them.

use crate::language::{Text, text};
use crate::platform::devices::DeviceKind;
use crate::store::{Binding, HatDirection, Key, pad};

// SDL's numbers for the parts of a pad that nothing is bound to by default.
const GUIDE: u8 = 5;
const RIGHT_STICK_X: u8 = 2;
const RIGHT_STICK_Y: u8 = 3;

/// `Equal` becomes "=", `LeftShift` "Left Shift", and `Kp4` "Num 4".
pub fn key_name(key: Key) -> String {
    let spelling = key.to_string();
    match spelling.strip_prefix("Kp") {
        Some(rest) => text!("key-numpad", key = key_cap(rest)).into(),
        None => key_cap(&spelling),
    }
}

/// What is printed on a key. Marks, letters, digits and function keys need no translating.
fn key_cap(spelling: &str) -> String {
    let mark = match spelling {
        "Apostrophe" => "'",
        "Comma" => ",",
        "Minus" | "Subtract" => "-",
        "Period" | "Decimal" => ".",
        "Slash" | "Divide" => "/",
        "Semicolon" => ";",
        "Equal" => "=",
        "LeftBracket" => "[",
        "Backslash" => "\\",
        "RightBracket" => "]",
        "GraveAccent" => "`",
        "Multiply" => "*",
        "Add" => "+",
        other => other,
    };
    key_word(spelling).map_or_else(|| mark.into(), String::from)
}

fn key_word(spelling: &str) -> Option<Text> {
    Some(match spelling {
        "Up" => text!("key-up"),
        "Down" => text!("key-down"),
        "Left" => text!("key-left"),
        "Right" => text!("key-right"),
        "Space" => text!("key-space"),
        "Escape" => text!("key-escape"),
        "Enter" => text!("key-enter"),
        "Tab" => text!("key-tab"),
        "Backspace" => text!("key-backspace"),
        "Insert" => text!("key-insert"),
        "Delete" => text!("key-delete"),
        "PageUp" => text!("key-page-up"),
        "PageDown" => text!("key-page-down"),
        "Home" => text!("key-home"),
        "End" => text!("key-end"),
        "LeftShift" => text!("key-left-shift"),
        "LeftControl" => text!("key-left-control"),
        "LeftAlt" => text!("key-left-alt"),
        "LeftSuper" => text!("key-left-super"),
        "RightShift" => text!("key-right-shift"),
        "RightControl" => text!("key-right-control"),
        "RightAlt" => text!("key-right-alt"),
        "RightSuper" => text!("key-right-super"),
        "Menu" => text!("key-menu"),
        "CapsLock" => text!("key-caps-lock"),
        "ScrollLock" => text!("key-scroll-lock"),
        "NumLock" => text!("key-num-lock"),
        "PrintScreen" => text!("key-print-screen"),
        "Pause" => text!("key-pause"),
        "World1" => text!("key-world", number = 1),
        "World2" => text!("key-world", number = 2),
        _ => return None,
    })
}

/// Numbers count from 0, as they do in `settings.ron`.
pub fn binding_name(binding: Binding, kind: DeviceKind) -> String {
    let on_pad = match binding {
        Binding::Button(index) if kind == DeviceKind::Pad => pad_button(index),
        Binding::Axis { index, rest, full } if kind == DeviceKind::Pad => pad_axis(index, full > rest),
        _ => None,
    };
    on_pad.unwrap_or_else(|| numbered(binding)).into()
}

/// As [`binding_name`], but the D-pad's buttons go by their direction alone.
pub(super) fn short_binding_name(binding: Binding, kind: DeviceKind) -> String {
    match (kind, binding) {
        (DeviceKind::Pad, Binding::Button(pad::UP)) => text!("pad-up.short").into(),
        (DeviceKind::Pad, Binding::Button(pad::DOWN)) => text!("pad-down.short").into(),
        (DeviceKind::Pad, Binding::Button(pad::LEFT)) => text!("pad-left.short").into(),
        (DeviceKind::Pad, Binding::Button(pad::RIGHT)) => text!("pad-right.short").into(),
        _ => binding_name(binding, kind),
    }
}

fn pad_button(index: u8) -> Option<Text> {
    Some(match index {
        pad::A => text!("pad-a"),
        pad::B => text!("pad-b"),
        pad::X => text!("pad-x"),
        pad::Y => text!("pad-y"),
        pad::BACK => text!("pad-back"),
        GUIDE => text!("pad-guide"),
        pad::START => text!("pad-start"),
        pad::LEFT_STICK => text!("pad-left-stick-press"),
        pad::RIGHT_STICK => text!("pad-right-stick-press"),
        pad::LEFT_SHOULDER => text!("pad-left-shoulder"),
        pad::RIGHT_SHOULDER => text!("pad-right-shoulder"),
        pad::UP => text!("pad-up"),
        pad::DOWN => text!("pad-down"),
        pad::LEFT => text!("pad-left"),
        pad::RIGHT => text!("pad-right"),
        _ => return None,
    })
}

fn pad_axis(index: u8, is_high_end: bool) -> Option<Text> {
    Some(match (index, is_high_end) {
        (pad::STICK_X, false) => text!("pad-stick-left"),
        (pad::STICK_X, true) => text!("pad-stick-right"),
        (pad::STICK_Y, false) => text!("pad-stick-up"),
        (pad::STICK_Y, true) => text!("pad-stick-down"),
        (RIGHT_STICK_X, false) => text!("pad-right-stick-left"),
        (RIGHT_STICK_X, true) => text!("pad-right-stick-right"),
        (RIGHT_STICK_Y, false) => text!("pad-right-stick-up"),
        (RIGHT_STICK_Y, true) => text!("pad-right-stick-down"),
        (pad::LEFT_TRIGGER, false) => text!("pad-left-trigger-inverted"),
        (pad::LEFT_TRIGGER, true) => text!("pad-left-trigger"),
        (pad::RIGHT_TRIGGER, false) => text!("pad-right-trigger-inverted"),
        (pad::RIGHT_TRIGGER, true) => text!("pad-right-trigger"),
        _ => return None,
    })
}

fn numbered(binding: Binding) -> Text {
    match binding {
        Binding::Button(index) => text!("controller-button", number = index),
        Binding::Axis { index, rest, full } if full > rest => text!("controller-axis-high", number = index),
        Binding::Axis { index, .. } => text!("controller-axis-low", number = index),
        Binding::Hat(index, HatDirection::Up) => text!("controller-hat-up", number = index),
        Binding::Hat(index, HatDirection::Down) => text!("controller-hat-down", number = index),
        Binding::Hat(index, HatDirection::Left) => text!("controller-hat-left", number = index),
        Binding::Hat(index, HatDirection::Right) => text!("controller-hat-right", number = index),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_is_named_as_it_is_marked() {
        let name = |spelling| key_name(Key::named(spelling).unwrap());
        assert_eq!(["Equal", "F11", "é"].map(name), ["=", "F11", "É"]);
        assert_eq!(name("LeftShift"), *text!("key-left-shift"));
        assert_eq!(name("KpAdd"), *text!("key-numpad", key = "+"));
        assert_eq!(name("KpEnter"), *text!("key-numpad", key = text!("key-enter")));
    }

    #[test]
    fn only_a_pad_has_names_for_its_buttons() {
        let up = Binding::Button(pad::UP);
        assert_eq!(binding_name(up, DeviceKind::Pad), *text!("pad-up"));
        assert_eq!(short_binding_name(up, DeviceKind::Pad), *text!("pad-up.short"));
        assert_eq!(short_binding_name(up, DeviceKind::Wheel), *text!("controller-button", number = pad::UP));
    }
}

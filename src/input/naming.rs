//! Keys and the parts of controllers, as a player would call them.

use crate::platform::devices::DeviceKind;
use crate::store::{Binding, Key};

const PAD_BUTTONS: [&str; 15] = [
    "A",
    "B",
    "X",
    "Y",
    "Back",
    "Guide",
    "Start",
    "Left stick press",
    "Right stick press",
    "LB",
    "RB",
    "D-pad up",
    "D-pad down",
    "D-pad left",
    "D-pad right",
];

/// The low and the high end of each axis.
const PAD_AXES: [[&str; 2]; 6] = [
    ["Stick left", "Stick right"],
    ["Stick up", "Stick down"],
    ["Right stick left", "Right stick right"],
    ["Right stick up", "Right stick down"],
    ["LT inverted", "LT"],
    ["RT inverted", "RT"],
];

/// `LeftShift` becomes "Left Shift", and `Kp4` "Keypad 4".
pub fn key_name(key: Key) -> String {
    let mut name = String::new();
    for letter in key.to_string().chars() {
        if !name.is_empty() && (letter.is_uppercase() || name == "Kp") {
            name.push(' ');
        }
        name.push(letter);
    }
    name.replace("Kp ", "Keypad ")
}

/// Numbers count from 0, as they do in `settings.ron`.
pub fn binding_name(binding: Binding, kind: DeviceKind) -> String {
    let (on_pad, plain) = match binding {
        Binding::Button(index) => (PAD_BUTTONS.get(usize::from(index)).copied(), format!("Button {index}")),
        Binding::Axis { index, rest, full } => (
            PAD_AXES.get(usize::from(index)).map(|ends| ends[usize::from(full > rest)]),
            format!("Axis {index} {}", if full > rest { '+' } else { '−' }),
        ),
        Binding::Hat(index, way) => (None, format!("Hat {index} {}", format!("{way:?}").to_lowercase())),
    };
    on_pad.filter(|_| kind == DeviceKind::Pad).map_or(plain, str::to_owned)
}

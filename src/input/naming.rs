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

/// What is printed on each key that `settings.ron` has a word for.
const KEY_CAPS: [(&str, &str); 20] = [
    ("Apostrophe", "'"),
    ("Comma", ","),
    ("Minus", "-"),
    ("Period", "."),
    ("Slash", "/"),
    ("Semicolon", ";"),
    ("Equal", "="),
    ("LeftBracket", "["),
    ("Backslash", "\\"),
    ("RightBracket", "]"),
    ("GraveAccent", "`"),
    ("Escape", "Esc"),
    ("LeftControl", "Left Ctrl"),
    ("RightControl", "Right Ctrl"),
    ("KpDecimal", "Num ."),
    ("KpDivide", "Num /"),
    ("KpMultiply", "Num *"),
    ("KpSubtract", "Num -"),
    ("KpAdd", "Num +"),
    ("KpEqual", "Num ="),
];

/// `Equal` becomes "=", `LeftShift` "Left Shift", and `Kp4` "Num 4".
pub fn key_name(key: Key) -> String {
    let spelling = key.to_string();
    if let Some((_, cap)) = KEY_CAPS.iter().find(|(word, _)| *word == spelling) {
        return (*cap).into();
    }
    let mut name = String::new();
    for letter in spelling.chars() {
        if !name.is_empty() && (letter.is_uppercase() || name == "Kp") {
            name.push(' ');
        }
        name.push(letter);
    }
    name.replace("Kp ", "Num ")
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_is_named_as_it_is_marked() {
        let name = |spelling| key_name(Key::named(spelling).unwrap());
        assert!(KEY_CAPS.into_iter().all(|(spelling, cap)| name(spelling) == cap));
        assert_eq!(
            ["LeftShift", "Kp4", "KpEnter", "F11", "é"].map(name),
            ["Left Shift", "Num 4", "Num Enter", "F11", "É"]
        );
    }
}

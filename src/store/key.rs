//! A key as `settings.ron` names it.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::base::suggest;
use crate::language::{Text, text};

/// The names that macroquad gives its keys, less the letters and digits.
const NAMES: &str = "Up Down Left Right Space Escape Enter Tab Backspace Insert Delete PageUp PageDown Home End \
    LeftShift LeftControl LeftAlt LeftSuper RightShift RightControl RightAlt RightSuper Menu CapsLock ScrollLock \
    NumLock PrintScreen Pause Apostrophe Comma Minus Period Slash Semicolon Equal LeftBracket Backslash RightBracket \
    GraveAccent World1 World2 Kp0 Kp1 Kp2 Kp3 Kp4 Kp5 Kp6 Kp7 Kp8 Kp9 KpDecimal KpDivide KpMultiply KpSubtract KpAdd \
    KpEnter KpEqual F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12 F13 F14 F15 F16 F17 F18 F19 F20 F21 F22 F23 F24 F25";

/// Punctuation that has a name, so that either spelling means the same key.
const PUNCTUATION: [(char, &str); 12] = [
    (' ', "Space"),
    ('\'', "Apostrophe"),
    (',', "Comma"),
    ('-', "Minus"),
    ('.', "Period"),
    ('/', "Slash"),
    (';', "Semicolon"),
    ('=', "Equal"),
    ('[', "LeftBracket"),
    ('\\', "Backslash"),
    (']', "RightBracket"),
    ('`', "GraveAccent"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Key(Spelling);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Spelling {
    Named(&'static str),
    /// In upper case, on any layout.
    Character(char),
}

impl Key {
    /// From a name such as `LeftShift` or a single character, in either case.
    pub fn named(name: &str) -> Option<Self> {
        if let Ok(character) = name.parse() {
            return Some(Self::typing(character));
        }
        NAMES.split(' ').find(|known| known.eq_ignore_ascii_case(name)).map(|known| Self(Spelling::Named(known)))
    }

    /// The key that types `character`.
    pub fn typing(character: char) -> Self {
        if let Some((_, name)) = PUNCTUATION.iter().find(|(mark, _)| *mark == character) {
            return Self(Spelling::Named(name));
        }
        Self(Spelling::Character(character.to_uppercase().to_string().parse().unwrap_or(character)))
    }
}

impl fmt::Display for Key {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self.0 {
            Spelling::Named(name) => name.fmt(formatter),
            Spelling::Character(character) => character.fmt(formatter),
        }
    }
}

impl From<Key> for String {
    fn from(key: Key) -> Self {
        key.to_string()
    }
}

impl TryFrom<String> for Key {
    type Error = Text;

    fn try_from(name: String) -> Result<Self, Text> {
        let known = || NAMES.split(' ').collect::<Vec<_>>();
        Self::named(&name).ok_or_else(|| {
            text!("settings-unknown-key", name = format!("{name:?}"), suggestion = suggest(&name, &known()))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spellings_of_one_key_are_equal() {
        for (one, other) in [("w", "W"), ("leftshift", "LeftShift"), (",", "Comma"), ("é", "É"), ("ц", "Ц")] {
            assert_eq!(Key::named(one).unwrap(), Key::named(other).unwrap());
        }
        assert_eq!(Key::typing('ß').to_string(), "ß");
    }

    #[test]
    fn an_unknown_name_gets_the_nearest_one() {
        assert!(Key::try_from("LeftCtrl".to_owned()).unwrap_err().contains("`LeftControl`"));
    }
}

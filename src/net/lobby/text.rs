//! Keeps other people's words to one short line that can't steer a terminal or reorder the text around it.

use crate::base::{Fault, one_line};
use crate::language::text;

pub const MAX_NAME_CHARS: usize = 24;
/// Of a server, a track or a car.
pub const MAX_TITLE_CHARS: usize = 64;
pub const MAX_CHAT_CHARS: usize = 200;
pub const MAX_PASSWORD_CHARS: usize = 64;

/// `text` on one line, without control, direction or invisible characters, and cut to `max_chars`.
pub fn plain(text: &str, max_chars: usize) -> String {
    let visible: String = text.chars().filter(|letter| !is_invisible(*letter)).collect();
    let short: String = one_line(&visible).chars().take(max_chars).collect();
    short.trim_end().to_owned()
}

fn is_invisible(letter: char) -> bool {
    matches!(letter,
        '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{180e}' | '\u{3164}' | '\u{feff}' | '\u{ffa0}'
        | '\u{200b}'..='\u{200f}'
        | '\u{202a}'..='\u{202e}'
        | '\u{2060}'..='\u{206f}'
        | '\u{fff9}'..='\u{fffb}'
        | '\u{e0000}'..='\u{e007f}')
}

/// Refuses text that is empty, or that [`plain`] would change.
pub fn require_plain(field: &str, text: &str, max_chars: usize) -> Result<(), Fault> {
    let chars = text.chars().count();
    if chars == 0 {
        Err(Fault::new(field, text!("peer-value-empty")))
    } else if chars > max_chars {
        Err(Fault::new(field, text!("peer-text-too-long", chars = chars, limit = max_chars)))
    } else if plain(text, max_chars) != text {
        Err(Fault::new(field, text!("peer-text-not-plain")))
    } else {
        Ok(())
    }
}

/// A password is never shown, so any characters will do.
pub fn require_password(field: &str, password: &str) -> Result<(), Fault> {
    match password.chars().count() {
        0..=MAX_PASSWORD_CHARS => Ok(()),
        chars => Err(Fault::new(field, text!("peer-text-too-long", chars = chars, limit = MAX_PASSWORD_CHARS))),
    }
}

pub fn require_at_most(field: &str, count: usize, max: usize) -> Result<(), Fault> {
    if count <= max { Ok(()) } else { Err(Fault::new(field, text!("peer-too-many", count = count, limit = max))) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escapes_line_breaks_and_direction_marks_are_taken_out() {
        assert_eq!(plain(" Ada\u{1b}[2J\r\n\u{202e}joined\u{9b}\u{2028}\u{200b} ", 99), "Ada [2J joined");
        assert_eq!(plain("Zoë 李 {name} \"<b>\"", 99), "Zoë 李 {name} \"<b>\"");
    }

    #[test]
    fn what_is_cut_short_is_plain_too() {
        for max_chars in 1..12 {
            assert_eq!(require_plain("name", &plain("äb cd \u{200e} éf", max_chars), max_chars), Ok(()));
        }
    }
}

//! What keys do to a line of text.

use crate::store::Keystroke;

/// The keys of this frame, and the caret of the one field that can have them.
#[derive(Default)]
pub(super) struct Typing {
    pub strokes: Vec<Keystroke>,
    /// The id of the field that had the focus on the last frame.
    pub last_field: Option<String>,
    pub field: Option<String>,
    pub caret: usize,
}

pub(super) struct Line {
    pub letters: Vec<char>,
    /// How many letters stand before it.
    pub caret: usize,
    pub max_letters: usize,
}

impl Line {
    pub fn press(&mut self, stroke: Keystroke, clipboard: impl FnOnce() -> String) {
        match stroke {
            Keystroke::Letter(letter) => self.insert([letter].into_iter()),
            // What is copied from a chat program often has a line break after it.
            Keystroke::Paste => self.insert(clipboard().trim().chars()),
            Keystroke::Backspace if self.caret > 0 => {
                self.caret -= 1;
                self.letters.remove(self.caret);
            }
            Keystroke::Delete if self.caret < self.letters.len() => drop(self.letters.remove(self.caret)),
            Keystroke::Home => self.caret = 0,
            Keystroke::End => self.caret = self.letters.len(),
            Keystroke::Backspace | Keystroke::Delete | Keystroke::Enter => {}
        }
    }

    fn insert(&mut self, letters: impl Iterator<Item = char>) {
        for letter in letters.take(self.max_letters.saturating_sub(self.letters.len())) {
            self.letters.insert(self.caret, if letter.is_control() { ' ' } else { letter });
            self.caret += 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use Keystroke::*;

    fn typed(strokes: &[Keystroke], clipboard: &str) -> String {
        let mut line = Line { letters: vec!['é', 'b'], caret: 2, max_letters: 6 };
        strokes.iter().for_each(|stroke| line.press(*stroke, || clipboard.into()));
        line.letters.into_iter().collect()
    }

    #[test]
    fn keys_act_at_the_caret_and_do_nothing_past_the_ends() {
        assert_eq!(typed(&[Delete, Backspace, Home, Backspace, Letter('ц'), Delete, End, Letter('!')], ""), "ц!");
    }

    #[test]
    fn a_paste_becomes_one_line_and_stops_at_the_limit() {
        assert_eq!(typed(&[Paste, Letter('!')], " x\ny\u{1b}and more\n"), "ébx y ");
    }
}

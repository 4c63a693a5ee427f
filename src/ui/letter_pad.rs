//! A grid of letters, for writing a name with a controller.

use macroquad::math::Rect;

use super::focus::Ui;
use super::layout::Layout;
use crate::language::text;
use crate::store::MenuAction;
use crate::ui::style::{self, BUTTON, HEADING};

const LETTERS: [&str; 3] = ["abcdefghij", "klmnopqrst", "uvwxyz-'.!"];
const KEY: f32 = 54.0;

impl Ui {
    /// Stands over the screen as a dialog does, so call it last. Each word gets its capital. Says whether it is done.
    pub fn letter_pad(&mut self, title: &str, name: &mut String, max_letters: usize) -> bool {
        self.open_dialog();
        let area = self.area();
        self.fill(area, style::fade(style::INK, 0.75));
        let card = area.centred(10.0 * KEY + 64.0, 4.0 * KEY + 160.0);
        self.fill(card, style::INK);
        self.fill(Rect { h: 5.0, ..card }, style::ORANGE);
        let mut room = card.inset(32.0, 24.0);
        self.text(room.cut_top(44.0), title, HEADING);
        let well = room.cut_top(60.0).inset(0.0, 6.0);
        self.fill(well, style::SLATE);
        self.text(well.inset(14.0, 0.0), &format!("{name}_"), style::STRONG.size(24.0).colour(style::AMBER));

        let mut typed = None;
        for letters in LETTERS {
            let row = room.cut_top(KEY);
            for (index, letter) in letters.chars().enumerate() {
                let key = row.column(index, letters.len(), 0.0);
                let response = self.interact(key, &format!("letter:{letter}"));
                self.fill(key.inset(3.0, 3.0), if response.focused { style::CREAM } else { style::SLATE });
                self.text(key, &letter.to_string(), BUTTON.colour(response.ink()).centre());
                typed = typed.or(response.pressed.then_some(letter));
            }
        }
        let [space, delete, done] = room.cut_bottom(KEY - 8.0).columns(0.0);
        typed = typed.or(self.button(space, &text!("letters-space")).then_some(' '));
        if self.button(delete, &text!("letters-delete")) {
            name.pop();
        }
        if let Some(letter) = typed.filter(|_| name.chars().count() < max_letters) {
            let begins_word = name.is_empty() || name.ends_with([' ', '-']);
            name.push(if begins_word { letter.to_ascii_uppercase() } else { letter });
        }
        let is_done = self.button(done, &text!("letters-done")) || self.take(MenuAction::Back);
        if is_done {
            self.close_dialog();
        }
        is_done
    }
}

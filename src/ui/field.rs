//! A row to type in. It has the keys whenever it has the focus.

use macroquad::math::Rect;
use macroquad::miniquad::window::{clipboard_get, clipboard_set};

use super::editing::Line;
use super::style::{self, BODY, INK, MIST, ORANGE, STRONG};
use super::{Layout, Ui};
use crate::language::Text;
use crate::store::{Keystroke, MenuAction};

const BLINK_S: f64 = 1.0;
const WELL_PADDING: f32 = 10.0;
/// The share of a row that its label takes.
const LABEL_SHARE: f32 = 0.4;

/// How a text field looks, and what it holds.
#[derive(Clone, Copy)]
pub struct Field<'a> {
    label: &'a Text,
    max_letters: usize,
    is_secret: bool,
    has_label: bool,
    is_eager: bool,
}

impl<'a> Field<'a> {
    /// The label's `empty` attribute stands in the field while that is empty.
    pub fn new(label: &'a Text, max_letters: usize) -> Self {
        Self { label, max_letters, is_secret: false, has_label: true, is_eager: false }
    }

    pub fn secret(self) -> Self {
        Self { is_secret: true, ..self }
    }

    /// It takes the focus when a letter is typed while no field has it.
    pub fn eager(self) -> Self {
        Self { is_eager: true, ..self }
    }

    /// The text takes the whole row, and the label itself stands there while it is empty.
    pub fn bare(self) -> Self {
        Self { has_label: false, ..self }
    }
}

impl Ui {
    /// Call it once a frame, before any widget.
    pub fn take_keystrokes(&mut self, strokes: &[Keystroke]) {
        strokes.clone_into(&mut self.typing.strokes);
        self.typing.last_field = self.typing.field.take();
    }

    /// Whether a field has had the focus on this frame.
    pub fn is_typing(&self) -> bool {
        self.typing.field.is_some()
    }

    /// Says whether it was entered.
    pub fn field(&mut self, rect: Rect, field: Field, value: &mut String) -> bool {
        let is_letter = |stroke: &Keystroke| matches!(stroke, Keystroke::Letter(letter) if *letter != ' ');
        let is_free = !self.inert && self.typing.last_field.is_none();
        let takes_focus = field.is_eager && is_free && self.typing.strokes.iter().any(is_letter);
        if takes_focus {
            self.focus = self.next_focus();
            self.typing.last_field = Some(field.label.id().into());
            self.typing.caret = usize::MAX;
        }
        let (response, mut well) = self.row(rect, field.label);
        if field.has_label {
            self.text(well.cut_left(well.w * LABEL_SHARE), field.label, BODY.colour(response.ink()));
        }
        let mut line = Line { letters: value.chars().collect(), caret: 0, max_letters: field.max_letters };
        if response.focused {
            self.edit(&mut line, field.label.id());
            *value = line.letters.iter().collect();
        }
        if field.is_secret {
            line.letters.fill('•');
        }
        let well = well.inset(0.0, 4.0);
        self.fill(well, if response.focused { INK } else { style::fade(INK, 0.6) });
        let room = well.inset(WELL_PADDING, 0.0);
        if line.letters.is_empty() {
            let hint = if field.has_label { field.label.attribute("empty") } else { field.label.clone() };
            self.text(room.inset(3.0, 0.0), &hint, BODY.size(16.0).colour(style::fade(MIST, 0.75)));
        }
        self.draw_line(room, &line, response.focused);
        // Until a field has the focus, a space is also a press.
        response.pressed && response.click.is_none() && !takes_focus
    }

    pub fn copy(&mut self, text: &str) {
        clipboard_set(text);
    }

    /// What is on the clipboard, as a field of that many letters would take it.
    pub fn paste(&mut self, max_letters: usize) -> String {
        let mut line = Line { letters: Vec::new(), caret: 0, max_letters };
        line.press(Keystroke::Paste, clipboard);
        line.letters.into_iter().collect()
    }

    /// At either end of the text, Left and Right go on to the next widget.
    fn edit(&mut self, line: &mut Line, id: &str) {
        let had_focus = self.typing.last_field.as_deref() == Some(id);
        line.caret = line.letters.len().min(if had_focus { self.typing.caret } else { usize::MAX });
        // The keys of the frame in which the focus came were meant for something else.
        for stroke in std::mem::take(&mut self.typing.strokes).into_iter().filter(|_| had_focus) {
            line.press(stroke, clipboard);
        }
        if line.caret > 0 && self.take(MenuAction::Left) {
            line.caret -= 1;
        } else if line.caret < line.letters.len() && self.take(MenuAction::Right) {
            line.caret += 1;
        }
        self.typing.caret = line.caret;
        self.typing.field = Some(id.into());
    }

    /// A line that is too long shows the part before the caret.
    fn draw_line(&mut self, room: Rect, line: &Line, has_caret: bool) {
        let style = STRONG.colour(if has_caret { style::CREAM } else { style::AMBER });
        let widths: Vec<f32> = line.letters.iter().map(|letter| self.text_width(&letter.to_string(), style)).collect();
        let first = line.caret - count_within(widths[..line.caret].iter().rev(), room.w);
        let shown: String = line.letters[first..].iter().take(count_within(widths[first..].iter(), room.w)).collect();
        self.text(room, &shown, style);
        if has_caret && self.focused_for_s() % BLINK_S < 0.7 * BLINK_S {
            let x = room.x + widths[first..line.caret].iter().sum::<f32>();
            self.fill(Rect { x, w: 2.0, ..room.inset(0.0, 5.0) }, ORANGE);
        }
    }
}

fn clipboard() -> String {
    clipboard_get().unwrap_or_default()
}

fn count_within<'a>(widths: impl Iterator<Item = &'a f32>, mut room: f32) -> usize {
    let fits = |width: &&f32| {
        room -= **width;
        room >= 0.0
    };
    widths.take_while(fits).count()
}

//! How a piece of text looks.

use macroquad::color::Color;

use super::fonts::Face;

/// More than a page can show. The rest of a file's text is never measured, so its length can't slow a frame.
pub(super) const MAX_LETTERS: usize = 4_000;
/// As a share of the font's size.
const LINE_HEIGHT: f32 = 1.4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

/// Start from one in [`style`](super::style), and change what differs.
#[derive(Clone, Copy, Debug)]
pub struct TextStyle {
    pub(super) face: Face,
    pub(super) size: f32,
    pub(super) colour: Color,
    pub(super) align: Align,
    pub(super) capitals: bool,
    /// Added between letters, as a share of the size.
    pub(super) tracking: f32,
}

impl TextStyle {
    pub(super) const fn new(face: Face, size: f32, colour: Color) -> Self {
        Self { face, size, colour, align: Align::Left, capitals: false, tracking: 0.0 }
    }

    pub(super) const fn capitals(self, tracking: f32) -> Self {
        Self { capitals: true, tracking, ..self }
    }

    pub const fn colour(self, colour: Color) -> Self {
        Self { colour, ..self }
    }

    pub const fn size(self, size: f32) -> Self {
        Self { size, ..self }
    }

    pub const fn align(self, align: Align) -> Self {
        Self { align, ..self }
    }

    pub const fn centre(self) -> Self {
        self.align(Align::Centre)
    }

    pub const fn right(self) -> Self {
        self.align(Align::Right)
    }

    pub const fn line_height(self) -> f32 {
        self.size * LINE_HEIGHT
    }

    /// As it is drawn, on one line.
    pub(super) fn letters(self, text: &str) -> String {
        let breaks_line = |letter: char| letter.is_control() || matches!(letter, '\u{2028}' | '\u{2029}');
        let printable = text.chars().take(MAX_LETTERS).map(|letter| if breaks_line(letter) { ' ' } else { letter });
        if self.capitals { printable.flat_map(char::to_uppercase).collect() } else { printable.collect() }
    }
}

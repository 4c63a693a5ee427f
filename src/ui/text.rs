//! Text that stays inside its rectangle: a line shrinks a little and then elides, and a paragraph wraps.

use macroquad::math::{Rect, vec2};

use super::glyphs::{Face, Glyph, MAX_GLYPH_PX};
use super::text_style::{Align, MAX_LETTERS, TextStyle};
use super::{Canvas, Layout, style};

/// A line that is too long shrinks to this share of its size before it loses its end.
const MIN_SHRINK: f32 = 0.8;
/// As a share of the font's size.
const CAPITAL_HEIGHT: f32 = 0.714;

impl Canvas {
    /// One line, in the middle of the rectangle's height.
    pub fn text(&mut self, rect: Rect, text: &str, style: TextStyle) {
        if text.is_empty() || !self.is_visible() {
            return;
        }
        let mut letters = style.letters(text);
        let room_px = rect.w * self.px_per_unit() + 0.5;
        let full_px = self.size_px(style);
        let fitting_px = room_px / self.width_em(&letters, style);
        let size_px = fitting_px.floor().min(full_px).max((full_px * MIN_SHRINK).ceil());
        if fitting_px < size_px {
            let room_em = room_px / size_px - self.advance_em('…', style);
            letters.truncate(self.count_fitting(&letters, room_em, style));
            letters.push('…');
        }
        let slack_px = room_px - self.width_em(&letters, style) * size_px;
        let mut pen = self.to_px(vec2(rect.x, rect.center().y));
        pen.x += match style.align {
            Align::Left => 0.0,
            Align::Centre => slack_px / 2.0,
            Align::Right => slack_px,
        };
        pen.y = (pen.y + size_px * CAPITAL_HEIGHT / 2.0).round();
        let stretch = (size_px / MAX_GLYPH_PX).max(1.0);
        for letter in letters {
            if let Some(Glyph { bounds, uv }) = self.glyph(style.face, letter, size_px.min(MAX_GLYPH_PX) as u16) {
                let at = pen.round() + bounds.point() * stretch;
                let size = bounds.size() * stretch;
                self.quad(Rect::new(at.x, at.y, size.x, size.y), uv, [style.colour; 4]);
            }
            pen.x += self.advance_em(letter, style) * size_px;
        }
    }

    /// Wraps from the top of the rectangle, and elides the last line that fits. Returns the height used.
    pub fn paragraph(&mut self, mut rect: Rect, text: &str, style: TextStyle) -> f32 {
        let mut lines = self.wrap(text, rect.w, style);
        let room = ((rect.h + 1.0) / style.line_height()).max(1.0) as usize;
        if lines.len() > room {
            lines.truncate(room);
            lines[room - 1].push('…');
        }
        for line in &lines {
            self.text(rect.cut_top(style.line_height()), line, style);
        }
        lines.len() as f32 * style.line_height()
    }

    pub fn paragraph_height(&self, width: f32, text: &str, style: TextStyle) -> f32 {
        self.wrap(text, width, style).len() as f32 * style.line_height()
    }

    pub fn text_width(&self, text: &str, style: TextStyle) -> f32 {
        self.width_em(&style.letters(text), style) * self.size_px(style) / self.px_per_unit()
    }

    /// A caption with its figure below it.
    pub fn stat(&mut self, mut rect: Rect, caption: &str, figure: &str, style: TextStyle) {
        self.text(rect.cut_top(18.0), caption, style::CAPTION.align(style.align));
        self.text(rect, figure, style);
    }

    /// The name of a key or button, as a key cap at the left of `rect`, which it cuts off.
    pub fn key_cap(&mut self, rect: &mut Rect, key: &str) {
        let style = style::STRONG.size(14.0).colour(style::INK).centre();
        let width = (self.text_width(key, style) + 14.0).max(24.0).min(rect.w);
        let cap = rect.cut_left(width).centred(width, 22.0);
        self.fill(cap.offset(vec2(0.0, 2.0)), style::STEEL);
        self.fill(cap, style::CREAM);
        self.text(cap.inset(2.0, 0.0), key, style);
        rect.cut_left(8.0);
    }

    fn wrap(&self, text: &str, width: f32, style: TextStyle) -> Vec<String> {
        let room_em = width * self.px_per_unit() / self.size_px(style);
        let text = &text[..text.char_indices().nth(MAX_LETTERS).map_or(text.len(), |(end, _)| end)];
        let mut lines = Vec::new();
        for letters in text.lines().map(|line| style.letters(line)) {
            let mut rest = &letters[..];
            loop {
                let fitting = self.count_fitting(rest, room_em, style).max(1);
                if fitting >= rest.len() {
                    break lines.push(rest.iter().collect());
                }
                let space = rest[..=fitting].iter().rposition(|letter| *letter == ' ');
                lines.push(rest[..space.unwrap_or(fitting)].iter().collect());
                rest = &rest[space.map_or(fitting, |space| space + 1)..];
            }
        }
        lines
    }

    fn size_px(&self, style: TextStyle) -> f32 {
        (style.size * self.px_per_unit()).round().max(1.0)
    }

    fn advance_em(&self, letter: char, style: TextStyle) -> f32 {
        self.glyphs.advance(style.face, letter) + style.tracking
    }

    fn width_em(&self, letters: &[char], style: TextStyle) -> f32 {
        letters.iter().map(|letter| self.advance_em(*letter, style)).sum()
    }

    fn count_fitting(&self, letters: &[char], mut room_em: f32, style: TextStyle) -> usize {
        let fits = |letter: &&char| {
            room_em -= self.advance_em(**letter, style);
            room_em >= 0.0
        };
        letters.iter().take_while(fits).count()
    }

    fn glyph(&mut self, face: Face, letter: char, size_px: u16) -> Option<Glyph> {
        self.glyphs.get(face, letter, size_px).or_else(|| {
            self.flush();
            self.glyphs.clear();
            self.glyphs.get(face, letter, size_px)
        })
    }
}

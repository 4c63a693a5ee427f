//! Text that stays inside its rectangle: a line shrinks a little and then elides, and a paragraph wraps.

use macroquad::color::{Color, WHITE};
use macroquad::math::{Rect, Vec2, vec2};
use unicode_linebreak::linebreaks;

use super::fonts::{Outline, Shaped};
use super::glyphs::{Glyph, MAX_GLYPH_PX};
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
        let letters = style.letters(text);
        let mut glyphs = self.shape(&letters, style);
        let room_px = rect.w * self.px_per_unit() + 0.5;
        let full_px = self.size_px(style);
        let fitting_px = room_px / width_em(&glyphs);
        let size_px = fitting_px.floor().min(full_px).max((full_px * MIN_SHRINK).floor()).max(1.0);
        // Judged in units, as the rounding of a small window's pixels is no fault of the text.
        let is_too_long = width_em(&glyphs) * style.size * MIN_SHRINK > rect.w + 1.0;
        if is_too_long || glyphs.iter().any(Shaped::is_missing) {
            self.spoilt.push(text.into());
        }
        if fitting_px < size_px {
            let room_em = room_px / size_px - width_em(&self.shape("…", style));
            let kept = &letters[..bytes_fitting(&letters, &glyphs, 0, room_em)];
            glyphs = self.shape(&format!("{kept}…"), style);
        }
        let slack_px = room_px - width_em(&glyphs) * size_px;
        let mut pen = self.to_px(vec2(rect.x, rect.center().y));
        pen.x += match style.align {
            Align::Left => 0.0,
            Align::Centre => slack_px / 2.0,
            Align::Right => slack_px,
        };
        pen.y = (pen.y + size_px * CAPITAL_HEIGHT / 2.0).round();
        for glyph in glyphs {
            self.draw_glyph(glyph.outline, pen + glyph.offset_em * size_px, size_px, style.colour);
            pen.x += glyph.advance_em * size_px;
        }
    }

    /// As [`Self::text`], for a player's own words, of which the start is enough.
    pub fn excerpt(&mut self, rect: Rect, text: &str, style: TextStyle) {
        let spoilt_before = self.spoilt.len();
        self.text(rect, text, style);
        self.spoilt.truncate(spoilt_before);
    }

    /// On one line where that fits, and otherwise on two smaller ones.
    pub fn one_or_two_lines(&mut self, rect: Rect, text: &str, style: TextStyle) {
        const SMALLER: f32 = 0.875;
        let smaller = style.size(style.size * SMALLER);
        if self.paragraph_height(rect.w, text, smaller) <= smaller.line_height() {
            self.text(rect, text, style);
        } else {
            self.paragraph(rect.centred(rect.w, 2.0 * smaller.line_height()), text, smaller);
        }
    }

    /// Wraps from the top of the rectangle, and elides the last line that fits. Returns the height used.
    pub fn paragraph(&mut self, mut rect: Rect, text: &str, style: TextStyle) -> f32 {
        let mut lines = self.wrap(text, rect.w, style);
        let room = ((rect.h + 1.0) / style.line_height()).max(1.0) as usize;
        if lines.len() > room {
            if self.is_visible() {
                self.spoilt.push(text.into());
            }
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
        width_em(&self.shape(&style.letters(text), style)) * style.size.max(self.size_px(style) / self.px_per_unit())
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

    /// Says whether the fonts have the letters of `sample`, which is in that language.
    pub fn prepare_for_language(&mut self, code: &str, sample: &str) -> bool {
        self.fonts.get_mut().set_language(code);
        !self.shape(&style::BODY.letters(sample), style::BODY).iter().any(Shaped::is_missing)
    }

    /// Takes now the moment that the first name in another script would cost.
    pub fn prepare_for_any_script(&mut self) {
        self.fonts.get_mut().find_system_fonts();
    }

    /// The texts of this frame that lost their end, or have a letter that no font has.
    pub fn spoilt_texts(&self) -> &[String] {
        &self.spoilt
    }

    fn wrap(&self, text: &str, width: f32, style: TextStyle) -> Vec<String> {
        let room_em = width / style.size;
        let text = &text[..text.char_indices().nth(MAX_LETTERS).map_or(text.len(), |(end, _)| end)];
        let mut lines = Vec::new();
        for letters in text.lines().map(|line| style.letters(line)) {
            let glyphs = self.shape(&letters, style);
            let breaks: Vec<usize> = linebreaks(&letters).map(|(byte, _)| byte).collect();
            let mut start = 0;
            loop {
                let fitting = bytes_fitting(&letters, &glyphs, start, room_em);
                // Spaces may hang over the edge, and a word that is longer than the line is broken anywhere.
                let reach = letters.len() - letters[fitting..].trim_start_matches(' ').len();
                let last_break = breaks.iter().copied().rfind(|byte| (start + 1..=reach).contains(byte));
                let end = last_break.unwrap_or(fitting.max(letters.ceil_char_boundary(start + 1)));
                lines.push(letters[start..end].trim_end().into());
                start = end;
                if start >= letters.len() {
                    break;
                }
            }
        }
        lines
    }

    fn size_px(&self, style: TextStyle) -> f32 {
        (style.size * self.px_per_unit()).round().max(1.0)
    }

    fn shape(&self, letters: &str, style: TextStyle) -> Vec<Shaped> {
        self.fonts.borrow_mut().shape(style.face, letters, style.tracking)
    }

    fn draw_glyph(&mut self, outline: Outline, pen_px: Vec2, size_px: f32, colour: Color) {
        let Glyph { bounds, uv, has_own_colours } = self.glyph(outline, size_px.min(MAX_GLYPH_PX) as u16);
        let stretch = (size_px / MAX_GLYPH_PX).max(1.0);
        let at = pen_px.round() + bounds.point() * stretch;
        let size = bounds.size() * stretch;
        let colour = if has_own_colours { style::fade(WHITE, colour.a) } else { colour };
        if size.x > 0.0 {
            self.quad(Rect::new(at.x, at.y, size.x, size.y), uv, [colour; 4]);
        }
    }

    fn glyph(&mut self, outline: Outline, size_px: u16) -> Glyph {
        self.glyphs.get(self.fonts.get_mut(), outline, size_px).unwrap_or_else(|| {
            self.flush();
            self.glyphs.clear();
            self.glyphs.get(self.fonts.get_mut(), outline, size_px).unwrap_or_default()
        })
    }
}

fn width_em(glyphs: &[Shaped]) -> f32 {
    glyphs.iter().map(|glyph| glyph.advance_em).sum()
}

/// The byte up to which the `letters` from `start` fit, in the order of reading. The `glyphs` are of all of them.
fn bytes_fitting(letters: &str, glyphs: &[Shaped], start: usize, mut room_em: f32) -> usize {
    let mut rest: Vec<&Shaped> = glyphs.iter().filter(|glyph| glyph.start >= start).collect();
    rest.sort_by_key(|glyph| glyph.start);
    let first_outside = rest.into_iter().find(|glyph| {
        room_em -= glyph.advance_em;
        room_em < 0.0
    });
    first_outside.map_or(letters.len(), |glyph| glyph.start)
}

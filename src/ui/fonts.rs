//! Turns text in any script into glyphs, from the embedded font and then the system's.

use std::collections::hash_map::Entry;

use cosmic_text::fontdb::{Database, ID, Source};
use cosmic_text::{
    Attrs, AttrsList, CacheKey, CacheKeyFlags, Family, FontSystem, Hinting, LayoutGlyph, ShapeLine, Shaping, Style,
    SwashCache, SwashImage, Weight, Wrap,
};
use macroquad::math::{Vec2, vec2};
use rustc_hash::FxHashMap;

const FAMILY: &str = "Noto Sans";
/// Shaped lines are forgotten when there are more than this.
const MAX_REMEMBERED_LINES: usize = 2_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Face {
    Regular,
    Bold,
    Display,
}

impl Face {
    fn attributes(self) -> Attrs<'static> {
        let regular = Attrs::new().family(Family::Name(FAMILY));
        match self {
            Self::Regular => regular,
            Self::Bold => regular.weight(Weight::BOLD),
            Self::Display => regular.weight(Weight::BOLD).style(Style::Italic),
        }
    }
}

/// One picture of one font, at no size yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Outline {
    font: ID,
    index: u16,
    weight: Weight,
    flags: CacheKeyFlags,
}

/// A glyph of a line. Lengths are shares of the font's size.
#[derive(Clone, Copy, Debug)]
pub(super) struct Shaped {
    pub outline: Outline,
    /// The byte of the text at which its letters begin.
    pub start: usize,
    pub offset_em: Vec2,
    pub advance_em: f32,
}

impl Shaped {
    /// Whether it is the box that stands for a letter which no font has.
    pub fn is_missing(&self) -> bool {
        self.outline.index == 0
    }

    fn of(glyph: &LayoutGlyph) -> Self {
        let LayoutGlyph { font_id: font, glyph_id: index, font_weight: weight, cache_key_flags: flags, .. } = *glyph;
        Self {
            outline: Outline { font, index, weight, flags },
            start: glyph.start,
            offset_em: vec2(glyph.x_offset, -glyph.y_offset),
            advance_em: glyph.w,
        }
    }
}

pub(super) struct Fonts {
    system: FontSystem,
    has_system_fonts: bool,
    /// By [`Face`].
    embedded: [ID; 3],
    painter: SwashCache,
    /// `None` for a letter that takes shaping.
    letters: FxHashMap<(Face, char), Option<Shaped>>,
    lines: std::collections::HashMap<(Face, String), Vec<Shaped>>,
}

impl Fonts {
    pub fn new() -> Self {
        let mut database = Database::new();
        let embedded = [notosans::REGULAR_TTF, notosans::BOLD_TTF, notosans::BOLD_ITALIC_TTF]
            .map(|bytes| database.load_font_source(Source::Binary(std::sync::Arc::new(bytes)))[0]);
        Self {
            system: FontSystem::new_with_locale_and_db("en".into(), database),
            has_system_fonts: false,
            embedded,
            painter: SwashCache::new(),
            letters: FxHashMap::default(),
            lines: Default::default(),
        }
    }

    /// Chinese and Japanese draw the same characters differently.
    pub fn set_language(&mut self, code: &str) {
        self.system = FontSystem::new_with_locale_and_db(code.into(), self.system.db().clone());
        self.lines.clear();
    }

    /// It can take a few tenths of a second, so it waits until a letter needs it.
    pub fn find_system_fonts(&mut self) {
        if !std::mem::replace(&mut self.has_system_fonts, true) {
            self.system.db_mut().load_system_fonts();
        }
    }

    /// From left to right. `tracking_em` goes between letters, unless they are of a script that may join them.
    pub fn shape(&mut self, face: Face, line: &str, tracking_em: f32) -> Vec<Shaped> {
        // The HUD's figures change on every frame, and shaping them would cost more than the rest of it.
        let mut glyphs = Vec::with_capacity(line.len());
        for (start, letter) in line.char_indices() {
            let Some(glyph) = self.plain_letter(face, letter) else { return self.shape_fully(face, line) };
            glyphs.push(Shaped { start, advance_em: glyph.advance_em + tracking_em, ..glyph });
        }
        glyphs
    }

    pub fn paint(&mut self, outline: Outline, size_px: u16) -> Option<SwashImage> {
        let flags = outline.flags | CacheKeyFlags::DISABLE_HINTING;
        let (key, ..) = CacheKey::new(outline.font, outline.index, size_px.into(), (0.0, 0.0), outline.weight, flags);
        self.painter.get_image_uncached(&mut self.system, key)
    }

    /// A letter of the embedded font that stands by itself, as accents and joiners don't.
    fn plain_letter(&mut self, face: Face, letter: char) -> Option<Shaped> {
        let font = self.embedded[face as usize];
        *self.letters.entry((face, letter)).or_insert_with(|| {
            let weight = face.attributes().weight;
            let loaded = self.system.get_font(font, weight)?;
            let index = loaded.as_swash().charmap().map(letter);
            let advance_em = loaded.as_swash().glyph_metrics(&[]).scale(1.0).advance_width(index);
            let outline = Outline { font, index, weight, flags: CacheKeyFlags::empty() };
            (index != 0 && advance_em > 0.0).then_some(Shaped { outline, start: 0, offset_em: Vec2::ZERO, advance_em })
        })
    }

    fn shape_fully(&mut self, face: Face, line: &str) -> Vec<Shaped> {
        self.find_system_fonts();
        if self.lines.len() > MAX_REMEMBERED_LINES {
            self.lines.clear();
        }
        let vacancy = match self.lines.entry((face, line.into())) {
            Entry::Occupied(known) => return known.get().clone(),
            Entry::Vacant(vacancy) => vacancy,
        };
        let attributes = AttrsList::new(&face.attributes());
        let shaped = ShapeLine::new(&mut self.system, line, &attributes, Shaping::Advanced, 1);
        let rows = shaped.layout(1.0, None, Wrap::None, None, None, Hinting::Disabled);
        let mut glyphs: Vec<&LayoutGlyph> = rows.iter().flat_map(|row| &row.glyphs).collect();
        glyphs.sort_by(|a, b| a.x.total_cmp(&b.x));
        // An accent has no width, and so no place in that order: each glyph keeps the place that it was given.
        let mut pen_em = glyphs.first().map_or(0.0, |glyph| glyph.x);
        let placed = glyphs.into_iter().map(|glyph| {
            let shaped = Shaped::of(glyph);
            let offset_em = shaped.offset_em + vec2(glyph.x - pen_em, glyph.y);
            pen_em += glyph.w;
            Shaped { offset_em, ..shaped }
        });
        vacancy.insert(placed.collect()).clone()
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    #[test]
    fn european_letters_need_no_system_font() {
        let mut fonts = Fonts::new();
        let glyphs = fonts.shape(Face::Display, "Größe «ação» Ёж −1:02 … ×", 0.0);
        assert!(!fonts.has_system_fonts && !glyphs.iter().any(Shaped::is_missing));
    }

    #[test]
    fn other_scripts_and_emoji_are_drawn_in_every_face() {
        let mut fonts = Fonts::new();
        for face in [Face::Regular, Face::Bold, Face::Display] {
            for glyph in fonts.shape(face, "山田さくら한سلام🏁", 0.0) {
                assert!(!glyph.is_missing(), "byte {} in {face:?}: scripts/test installs the fonts", glyph.start);
                assert!(fonts.paint(glyph.outline, 20).unwrap().data.iter().any(|byte| *byte > 0));
            }
        }
    }

    #[test]
    fn arabic_runs_from_the_right_and_joins_its_letters() {
        let mut fonts = Fonts::new();
        let glyphs = fonts.shape(Face::Regular, "ممم", 0.0);
        assert_eq!(glyphs.iter().map(|glyph| glyph.start).collect::<Vec<_>>(), [4, 2, 0]);
        assert_ne!(glyphs[0].outline, glyphs[2].outline);
    }
}

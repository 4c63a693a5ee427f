//! The fonts, and one texture of bounded size that holds the glyphs in use at their exact pixel sizes.

use std::collections::HashMap;

use macroquad::math::{Rect, Vec2, vec2};
use macroquad::texture::{Image, Texture2D};

const SIDE_PX: usize = 1024;
/// No glyph is made larger, so that a handful always fit the texture. Larger text is stretched.
pub(super) const MAX_GLYPH_PX: f32 = 160.0;
/// A white block in the corner lets plain shapes share the texture, and so the draw call.
const WHITE_PX: usize = 4;
pub(super) const WHITE_UV: Vec2 = Vec2::splat(0.5 * WHITE_PX as f32 / SIDE_PX as f32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Face {
    Regular,
    Bold,
    Display,
}

#[derive(Clone, Copy)]
pub(super) struct Glyph {
    /// From the pen on the baseline, in pixels.
    pub bounds: Rect,
    pub uv: Rect,
}

pub(super) struct Glyphs {
    regular: fontdue::Font,
    bold: fontdue::Font,
    display: fontdue::Font,
    pub texture: Texture2D,
    placed: HashMap<(Face, char, u16), Glyph>,
    /// Glyphs fill the texture in rows: this is the next free spot, and the bottom of its row.
    pen_px: [usize; 2],
    row_end_px: usize,
}

impl Glyphs {
    pub fn new() -> Self {
        let load = |bytes| {
            let settings = fontdue::FontSettings { load_substitutions: false, ..Default::default() };
            fontdue::Font::from_bytes(bytes, settings).expect("the embedded fonts are whole")
        };
        Self {
            regular: load(notosans::REGULAR_TTF),
            bold: load(notosans::BOLD_TTF),
            display: load(notosans::BOLD_ITALIC_TTF),
            texture: blank_texture(),
            placed: HashMap::new(),
            pen_px: [WHITE_PX, 0],
            row_end_px: WHITE_PX,
        }
    }

    /// As a share of the font's size.
    pub fn advance(&self, face: Face, letter: char) -> f32 {
        self.font(face).metrics(letter, 1.0).advance_width
    }

    /// Gives nothing when the texture is full.
    pub fn get(&mut self, face: Face, letter: char, size_px: u16) -> Option<Glyph> {
        if let Some(glyph) = self.placed.get(&(face, letter, size_px)) {
            return Some(*glyph);
        }
        let (metrics, coverage) = self.font(face).rasterize(letter, size_px.into());
        let width = metrics.width;
        let height = metrics.height;
        let [x, y] = self.reserve(width + 1, height + 1)?;
        if !coverage.is_empty() {
            let bytes = coverage.iter().flat_map(|alpha| [255, 255, 255, *alpha]).collect();
            let image = Image { bytes, width: width as u16, height: height as u16 };
            self.texture.update_part(&image, x as i32 + 1, y as i32 + 1, width as i32, height as i32);
        }
        let size = vec2(width as f32, height as f32);
        let side = SIDE_PX as f32;
        let glyph = Glyph {
            bounds: Rect::new(metrics.xmin as f32, -metrics.ymin as f32 - size.y, size.x, size.y),
            uv: Rect::new((x + 1) as f32 / side, (y + 1) as f32 / side, size.x / side, size.y / side),
        };
        self.placed.insert((face, letter, size_px), glyph);
        Some(glyph)
    }

    /// Starts a fresh texture. The old one lives until the frame's draws from it are done.
    pub fn clear(&mut self) {
        self.texture = blank_texture();
        self.placed.clear();
        self.pen_px = [WHITE_PX, 0];
        self.row_end_px = WHITE_PX;
    }

    fn font(&self, face: Face) -> &fontdue::Font {
        match face {
            Face::Regular => &self.regular,
            Face::Bold => &self.bold,
            Face::Display => &self.display,
        }
    }

    fn reserve(&mut self, width: usize, height: usize) -> Option<[usize; 2]> {
        if self.pen_px[0] + width >= SIDE_PX {
            self.pen_px = [0, self.row_end_px];
        }
        let spot = self.pen_px;
        self.pen_px[0] += width;
        self.row_end_px = self.row_end_px.max(spot[1] + height);
        (self.row_end_px < SIDE_PX).then_some(spot)
    }
}

fn blank_texture() -> Texture2D {
    let mut pixels = vec![[255_u8, 255, 255, 0]; SIDE_PX * SIDE_PX];
    pixels.chunks_mut(SIDE_PX).take(WHITE_PX).for_each(|row| row[..WHITE_PX].fill([255; 4]));
    Texture2D::from_rgba8(SIDE_PX as u16, SIDE_PX as u16, pixels.as_flattened())
}

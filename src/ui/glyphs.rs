//! One texture of bounded size that holds the glyphs in use at their exact pixel sizes.

use cosmic_text::{SwashContent, SwashImage};
use macroquad::math::{Rect, Vec2, vec2};
use macroquad::texture::{Image, Texture2D};
use rustc_hash::FxHashMap;

use super::fonts::{Fonts, Outline};

const FIRST_SIDE_PX: usize = 1024;
/// Once that has been filled, as a page of Chinese on a large screen does.
const LATER_SIDE_PX: usize = 2048;
/// No glyph is made larger, so that a handful always fit the texture. Larger text is stretched.
pub(super) const MAX_GLYPH_PX: f32 = 160.0;
/// A white block in the corner lets plain shapes share the texture, and so the draw call.
const WHITE_PX: usize = 4;
pub(super) const WHITE_UV: Vec2 = Vec2::splat(0.5 * WHITE_PX as f32 / LATER_SIDE_PX as f32);

#[derive(Clone, Copy, Default)]
pub(super) struct Glyph {
    /// From the pen on the baseline, in pixels.
    pub bounds: Rect,
    pub uv: Rect,
    /// An emoji takes no colour from its text.
    pub has_own_colours: bool,
}

pub(super) struct Glyphs {
    pub texture: Texture2D,
    side_px: usize,
    placed: FxHashMap<(Outline, u16), Glyph>,
    /// Glyphs fill the texture in rows: this is the next free spot, and the bottom of its row.
    pen_px: [usize; 2],
    row_end_px: usize,
}

impl Glyphs {
    pub fn new() -> Self {
        Self::blank(FIRST_SIDE_PX)
    }

    fn blank(side_px: usize) -> Self {
        let mut pixels = vec![[255_u8, 255, 255, 0]; side_px * side_px];
        pixels.chunks_mut(side_px).take(WHITE_PX).for_each(|row| row[..WHITE_PX].fill([255; 4]));
        let texture = Texture2D::from_rgba8(side_px as u16, side_px as u16, pixels.as_flattened());
        Self { texture, side_px, placed: FxHashMap::default(), pen_px: [WHITE_PX, 0], row_end_px: WHITE_PX }
    }

    /// Gives nothing when the texture is full.
    pub fn get(&mut self, fonts: &mut Fonts, outline: Outline, size_px: u16) -> Option<Glyph> {
        if let Some(glyph) = self.placed.get(&(outline, size_px)) {
            return Some(*glyph);
        }
        let fits = |image: &SwashImage| image.placement.width.max(image.placement.height) < FIRST_SIDE_PX as u32;
        let image = fonts.paint(outline, size_px).filter(|image| !image.data.is_empty() && fits(image));
        let glyph = image.map_or(Some(Glyph::default()), |image| self.place(image))?;
        self.placed.insert((outline, size_px), glyph);
        Some(glyph)
    }

    /// Starts a fresh texture. The old one lives until the frame's draws from it are done.
    pub fn clear(&mut self) {
        *self = Self::blank(LATER_SIDE_PX);
    }

    fn place(&mut self, SwashImage { content, placement, data, .. }: SwashImage) -> Option<Glyph> {
        let [width, height] = [placement.width as u16, placement.height as u16];
        let [x, y] = self.reserve(usize::from(width) + 1, usize::from(height) + 1)?.map(|edge_px| edge_px + 1);
        let has_own_colours = content != SwashContent::Mask;
        let bytes =
            if has_own_colours { data } else { data.iter().flat_map(|alpha| [255, 255, 255, *alpha]).collect() };
        self.texture.update_part(&Image { bytes, width, height }, x as i32, y as i32, width.into(), height.into());
        let size = vec2(width.into(), height.into());
        let side = self.side_px as f32;
        Some(Glyph {
            bounds: Rect::new(placement.left as f32, -placement.top as f32, size.x, size.y),
            uv: Rect::new(x as f32 / side, y as f32 / side, size.x / side, size.y / side),
            has_own_colours,
        })
    }

    fn reserve(&mut self, width: usize, height: usize) -> Option<[usize; 2]> {
        if self.pen_px[0] + width >= self.side_px {
            self.pen_px = [0, self.row_end_px];
        }
        let spot = self.pen_px;
        self.pen_px[0] += width;
        self.row_end_px = self.row_end_px.max(spot[1] + height);
        (self.row_end_px < self.side_px).then_some(spot)
    }
}

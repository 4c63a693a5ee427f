//! A picture among the widgets.

use macroquad::color::WHITE;
use macroquad::math::Rect;
use macroquad::texture::{DrawTextureParams, Texture2D, draw_texture_ex};

use super::canvas::Canvas;
use super::layout::Layout;

impl Canvas {
    /// As large as fits, in the middle.
    pub fn picture(&mut self, rect: Rect, texture: &Texture2D) {
        let size = texture.size() * (rect.size() / texture.size()).min_element();
        let on_screen = self.to_screen(rect.centred(size.x, size.y));
        self.flush();
        let params = DrawTextureParams { dest_size: Some(on_screen.size()), ..DrawTextureParams::default() };
        draw_texture_ex(texture, on_screen.x, on_screen.y, WHITE, params);
    }
}

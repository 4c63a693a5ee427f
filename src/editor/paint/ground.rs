//! What lies under the road: the theme's colour, the picture and a grid.

use glam::DVec2;
use macroquad::color::{Color, WHITE};
use macroquad::math::{Rect, vec2};
use macroquad::texture::{DrawTextureParams, Texture2D, draw_texture_ex};

use crate::editor::model::{Camera, Tracing};
use crate::language::text;
use crate::sim::track::Theme;
use crate::ui::Canvas;
use crate::ui::style::{self, CREAM, fade};

const LEAST_GRID_PITCH: f32 = 56.0;

pub fn colour(theme: Theme) -> Color {
    Color::from_hex(match theme {
        Theme::Countryside => 0x263d33,
        Theme::Alpine => 0x223a3e,
        Theme::Desert => 0x4b382e,
        Theme::Coast => 0x1f3d48,
        Theme::City => 0x2d3342,
    })
}

pub fn draw_picture(canvas: &mut Canvas, camera: &Camera, tracing: &Tracing, texture: &Texture2D) {
    let [from, _, to, _] = tracing.corners().map(|corner| camera.place(corner));
    let rect = canvas.to_screen(Rect::new(from.x, from.y, to.x - from.x, to.y - from.y));
    canvas.flush();
    let params = DrawTextureParams { dest_size: Some(rect.size()), ..DrawTextureParams::default() };
    draw_texture_ex(texture, rect.x, rect.y, fade(WHITE, tracing.opacity as f32), params);
}

pub fn draw_grid(canvas: &mut Canvas, camera: &Camera) {
    let area = canvas.area();
    let pitch_m = grid_pitch_m(camera);
    let first = (camera.ground_at(area.point()) / pitch_m).floor();
    for step in 0..=(area.size().max_element() / camera.units(pitch_m)) as usize + 1 {
        let at = camera.place((first + DVec2::new(1.0, -1.0) * step as f64) * pitch_m);
        canvas.fill(Rect { x: at.x, w: 1.0, ..area }, fade(CREAM, 0.06));
        canvas.fill(Rect { y: at.y, h: 1.0, ..area }, fade(CREAM, 0.06));
    }
}

/// One square of the grid, in the view's lower right corner.
pub fn draw_scale(canvas: &mut Canvas, camera: &Camera) {
    let pitch_m = grid_pitch_m(camera);
    let end = vec2(camera.view.right() - 18.0, camera.view.bottom() - 10.0);
    let start = end - vec2(camera.units(pitch_m), 0.0);
    let tick = vec2(0.0, 6.0);
    canvas.line(&[start - tick, start, end, end - tick], 1.5, style::MIST);
    let label = Rect::new(start.x, start.y - 24.0, end.x - start.x, 20.0);
    canvas.text(
        label,
        &text!("editor-metres", value = pitch_m.to_string()),
        style::STRONG.size(13.0).colour(style::MIST).centre(),
    );
}

/// The side of a square, which is 2, 5 or 10 times a power of ten.
fn grid_pitch_m(camera: &Camera) -> f64 {
    let least_m = camera.metres(LEAST_GRID_PITCH);
    let decade_m = 10.0_f64.powf(least_m.log10().floor());
    [2.0, 5.0].map(|times| times * decade_m).into_iter().find(|pitch_m| *pitch_m >= least_m).unwrap_or(10.0 * decade_m)
}

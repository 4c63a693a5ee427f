//! The order in which one picture is drawn.

use glam::{IVec2, Vec2};
use macroquad::math::Rect;
use macroquad::miniquad::window;

use super::device::{Gpu, SAMPLES, Shadows};
use super::gl::{Painter, Shader};
use super::list::{DrawList, Instance, SHADOW_TEXELS, ShadowList};
use super::types::{Blend, Pixels};
use super::uniforms;
use crate::render::atmosphere::Atmosphere;
use crate::store::Quality;

impl Gpu {
    /// Draws into a part of the window. A list without a sky is drawn over what is there.
    pub(in crate::render) fn draw(&self, list: &DrawList, air: &Atmosphere, viewport: Rect) {
        let window_size = Vec2::from(window::screen_size()).as_ivec2();
        let area = pixels(viewport, window_size.y);
        if area.size.min_element() < 1 {
            return;
        }
        let state = &self.0;
        let mut smooth = state.smooth.borrow_mut();
        if state.quality == Quality::High && smooth.as_ref().is_none_or(|target| target.size != window_size) {
            *smooth = state.gl.smooth_target(window_size, SAMPLES);
        }
        let painter = state.gl.painter();
        let smooth = smooth.as_ref();
        let program = match (&state.shadows, &list.shadows) {
            (Some(shadows), Some(maps)) => {
                cast_shadows(&painter, shadows, maps);
                if list.headlights.is_empty() { &shadows.by_day } else { &shadows.with_headlights }
            }
            _ => &state.plain,
        };
        if smooth.is_some() && list.sky.is_empty() {
            painter.copy(None, smooth, area);
        }
        painter.begin(smooth, area, list.lens.is_mirrored);
        self.draw_layers(&painter, program, list, air);
        if smooth.is_some() {
            painter.copy(smooth, None, area);
        }
    }

    fn draw_layers(&self, painter: &Painter, lit: &Shader, list: &DrawList, air: &Atmosphere) {
        let state = &self.0;
        state.gl.fill(state.effects, &list.effects, false);
        let uniforms = uniforms::of_picture(list, air);
        let passes: [(&Shader, Blend, &[_]); 7] = [
            (lit, Blend::Opaque, &list.scenery),
            (&state.plain, Blend::WhereHidden, &list.silhouette),
            (lit, Blend::Opaque, &list.cars),
            (&state.sky, Blend::Opaque, &list.sky),
            (&state.plain, Blend::Translucent, &[(state.effects, Instance::in_place())]),
            // Laying a ghost's depth down first shows only its nearest faces.
            (&state.plain, Blend::DepthOnly, &list.ghosts),
            (&state.plain, Blend::Translucent, &list.ghosts),
        ];
        for (program, blend, layer) in passes.into_iter().filter(|pass| !pass.2.is_empty()) {
            painter.blend(blend);
            painter.draw(program, &uniforms, layer);
        }
    }
}

/// The two maps lie side by side in one texture.
fn cast_shadows(painter: &Painter, shadows: &Shadows, maps: &[ShadowList; 2]) {
    for (column, map) in (0..).zip(maps) {
        let area = Pixels { low: IVec2::new(column * SHADOW_TEXELS, 0), size: IVec2::splat(SHADOW_TEXELS) };
        painter.begin(Some(&shadows.map), area, false);
        painter.draw(&shadows.cast, &uniforms::of_lens(&map.lens), &map.casters);
    }
    painter.read_shadows_from(&shadows.map);
}

fn pixels(viewport: Rect, window_height: i32) -> Pixels {
    let scaled = |x, y| (Vec2::new(x, y) * window::dpi_scale()).round().as_ivec2();
    let top_left = scaled(viewport.left(), viewport.top());
    let bottom_right = scaled(viewport.right(), viewport.bottom());
    Pixels { low: IVec2::new(top_left.x, window_height - bottom_right.y), size: bottom_right - top_left }
}

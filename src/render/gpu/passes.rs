//! The order in which one picture is drawn.

use glam::{IVec2, Vec2};
use macroquad::math::Rect;
use macroquad::miniquad::window;

use super::gl::{Canvas, Program};
use super::{Blend, DrawList, Gpu, Instance, Pixels, ShadowList, Shadows, uniforms};
use crate::render::atmosphere::Atmosphere;
use crate::store::Quality;

/// The side of each shadow map.
pub const SHADOW_TEXELS: i32 = 2048;
const SAMPLES: i32 = 4;

impl Gpu {
    /// Draws into a part of the window. A list without a sky is drawn over what is there.
    pub(in crate::render) fn draw(&self, list: &DrawList, air: &Atmosphere, viewport: Rect) {
        let window_size = Vec2::from(window::screen_size()).as_ivec2();
        let area = pixels(viewport, window_size.y);
        if area.size.min_element() < 1 {
            return;
        }
        let shared = &self.0;
        let mut smooth = shared.smooth.borrow_mut();
        if shared.quality == Quality::High && smooth.as_ref().is_none_or(|target| target.size != window_size) {
            *smooth = shared.gl.smooth_target(window_size, SAMPLES);
        }
        let (canvas, smooth) = (shared.gl.canvas(), smooth.as_ref());
        let program = match (&shared.shadows, &list.shadows) {
            (Some(shadows), Some(maps)) => {
                cast_shadows(&canvas, shadows, maps);
                if list.headlights.is_empty() { &shadows.by_day } else { &shadows.with_headlights }
            }
            _ => &shared.plain,
        };
        if smooth.is_some() && list.sky.is_empty() {
            canvas.copy(None, smooth, area);
        }
        canvas.begin(smooth, area, list.lens.is_mirrored);
        self.draw_layers(&canvas, program, list, air);
        if smooth.is_some() {
            canvas.copy(smooth, None, area);
        }
    }

    fn draw_layers(&self, canvas: &Canvas, lit: &Program, list: &DrawList, air: &Atmosphere) {
        let shared = &self.0;
        shared.gl.fill(shared.effects, &list.effects, false);
        let uniforms = uniforms::of_picture(list, air);
        let passes: [(&Program, Blend, &[_]); 7] = [
            (lit, Blend::Opaque, &list.scenery),
            (&shared.plain, Blend::WhereHidden, &list.silhouette),
            (lit, Blend::Opaque, &list.cars),
            (&shared.sky, Blend::Opaque, &list.sky),
            (&shared.plain, Blend::Translucent, &[(shared.effects, Instance::in_place())]),
            // Laying a ghost's depth down first shows only its nearest faces.
            (&shared.plain, Blend::DepthOnly, &list.ghosts),
            (&shared.plain, Blend::Translucent, &list.ghosts),
        ];
        for (program, blend, layer) in passes.into_iter().filter(|pass| !pass.2.is_empty()) {
            canvas.shade_with(program, &uniforms);
            canvas.blend(blend);
            canvas.draw(layer);
        }
    }
}

/// The two maps lie side by side in one texture.
fn cast_shadows(canvas: &Canvas, shadows: &Shadows, maps: &[ShadowList; 2]) {
    for (column, map) in (0..).zip(maps) {
        let area = Pixels { low: IVec2::new(column * SHADOW_TEXELS, 0), size: IVec2::splat(SHADOW_TEXELS) };
        canvas.begin(Some(&shadows.map), area, false);
        canvas.shade_with(&shadows.cast, &uniforms::of_lens(&map.lens));
        canvas.draw(&map.casters);
    }
    canvas.read_shadows_from(&shadows.map);
}

fn pixels(viewport: Rect, window_height: i32) -> Pixels {
    let scaled = |x, y| (Vec2::new(x, y) * window::dpi_scale()).round().as_ivec2();
    let (top_left, bottom_right) =
        (scaled(viewport.left(), viewport.top()), scaled(viewport.right(), viewport.bottom()));
    Pixels { low: IVec2::new(top_left.x, window_height - bottom_right.y), size: bottom_right - top_left }
}

//! Names over the cars just ahead, so that a rival is someone.

use glam::DVec2;
use macroquad::math::{Rect, Vec2};

use super::dashboard::Dashboard;
use super::driver_names::short_name;
use crate::base::math::ramp;
use crate::language::text;
use crate::sim::situation::CarStatus;
use crate::ui::style::{self, STRONG};
use crate::ui::{Canvas, Layout};

const MAX_TAGS: usize = 2;
/// A tag fades out between these distances along the road.
const FADE_M: [f64; 2] = [45.0, 65.0];
const ABOVE_ROOF_M: f64 = 0.25;
const HEIGHT: f32 = 20.0;

/// `project` gives the place on the screen of a position and a height in metres, if that is in view.
pub fn draw(canvas: &mut Canvas, dashboard: &Dashboard, project: impl Fn(DVec2, f64) -> Option<Vec2>) {
    let situation = dashboard.situation;
    let track = &dashboard.prepared.track;
    let order = &situation.road_order;
    let ahead = order
        .iter()
        .chain(order)
        .skip_while(|car| **car != dashboard.car)
        .skip(1)
        .take(MAX_TAGS.min(order.len().max(1) - 1));
    let mut last_tag = Rect::default();
    for (car, state) in
        ahead.map(|car| (*car, &situation.cars[*car])).filter(|it| it.1.progress.status == CarStatus::Running)
    {
        let model = dashboard.prepared.model_of(car);
        let roof_m = state.motion.z_m - model.mass_height_m + model.spec.body.height_m;
        let Some(at) = project(state.motion.position, roof_m + ABOVE_ROOF_M) else { continue };
        let driver = short_name(&dashboard.prepared.setup.entrants[car]);
        let label = text!("hud-name-tag", place = state.progress.position, driver = driver);
        let text = STRONG.size(13.0).centre();
        let size = Vec2::new(canvas.text_width(&label, text).min(140.0) + 18.0, HEIGHT);
        let corner = canvas.point_at(at) - Vec2::new(size.x / 2.0, size.y + 8.0);
        let tag = Rect::new(corner.x, corner.y, size.x, size.y);
        if !tag.overlaps(&last_tag) && canvas.area().combine_with(tag) == canvas.area() {
            let apart_m = track.wrap_m(state.place.distance_m - dashboard.state().place.distance_m);
            canvas.faded(ramp(FADE_M[1], FADE_M[0], apart_m) as f32, |canvas| {
                canvas.slab(tag, style::fade(style::INK, 0.6));
                canvas.text(tag.inset(6.0, 0.0), &label, text);
            });
            last_tag = tag;
        }
    }
}

//! Names over the cars just ahead, so that a rival is someone, and online over every person's car nearby.

use glam::DVec2;
use macroquad::math::{Rect, Vec2};

use super::dashboard::Dashboard;
use crate::base::math::ramp;
use crate::language::text;
use crate::sim::situation::{CarId, CarStatus};
use crate::ui::style::{self, STRONG};
use crate::ui::{Canvas, Layout};

const MAX_TAGS_AHEAD: usize = 2;
/// More would hide the road in a crowd.
const MAX_PEOPLE_TAGGED: usize = 6;
/// A tag fades out between these distances along the road.
const FADE_M: [f64; 2] = [45.0, 65.0];
const PERSON_FADE_M: [f64; 2] = [110.0, 140.0];
const ABOVE_ROOF_M: f64 = 0.25;
const HEIGHT: f32 = 20.0;

/// `project` gives the place on the screen of a position and a height in metres, if that is in view.
pub fn draw(canvas: &mut Canvas, dashboard: &Dashboard, project: impl Fn(DVec2, f64) -> Option<Vec2>) {
    let mut drawn: Vec<Rect> = Vec::new();
    for (car, opacity) in people_nearby(dashboard).into_iter().chain(cars_ahead(dashboard)) {
        let state = &dashboard.situation.cars[car];
        let model = dashboard.prepared.model_of(car);
        let roof_m = state.motion.z_m - model.mass_height_m + model.spec.body.height_m;
        let Some(at) = project(state.motion.position, roof_m + ABOVE_ROOF_M) else { continue };
        let mut label = text!("hud-name-tag", place = state.progress.position, driver = dashboard.short_name(car));
        if state.lagging {
            label = text!("hud-name-tag-lagging", driver = dashboard.short_name(car));
        }
        let is_person = dashboard.person_in(car).is_some();
        let text = STRONG.size(if is_person { 14.0 } else { 13.0 }).centre();
        let size = Vec2::new(canvas.text_width(&label, text).min(160.0) + 18.0, HEIGHT);
        let corner = canvas.point_at(at) - Vec2::new(size.x / 2.0, size.y + 8.0);
        let tag = Rect::new(corner.x, corner.y, size.x, size.y);
        if drawn.iter().any(|other| tag.overlaps(other)) || canvas.area().combine_with(tag) != canvas.area() {
            continue;
        }
        canvas.faded(opacity as f32, |canvas| {
            canvas.slab(tag, if is_person { style::PANEL } else { style::fade(style::INK, 0.6) });
            if is_person {
                let paint = dashboard.prepared.setup.entrants[car].livery.body_rgb;
                canvas.slab(Rect { x: tag.x - 3.0, w: 5.0, ..tag }, style::legible_paint(paint));
            }
            canvas.text(tag.inset(6.0, 0.0), &label, text);
        });
        drawn.push(tag);
    }
}

/// Nearest first, ahead or behind, each with its tag's opacity.
fn people_nearby(dashboard: &Dashboard) -> Vec<(CarId, f64)> {
    let others = (0..dashboard.situation.cars.len()).filter(|car| *car != dashboard.car);
    let apart_m = |car| ahead_m(dashboard, car).min(dashboard.prepared.track.length_m - ahead_m(dashboard, car));
    let mut people: Vec<_> = others.filter(|car| dashboard.person_in(*car).is_some()).collect();
    people.sort_by(|a, b| apart_m(*a).total_cmp(&apart_m(*b)));
    let faded = people.into_iter().map(|car| (car, ramp(PERSON_FADE_M[1], PERSON_FADE_M[0], apart_m(car))));
    faded.take(MAX_PEOPLE_TAGGED).filter(|(_, opacity)| *opacity > 0.0).collect()
}

fn cars_ahead(dashboard: &Dashboard) -> impl Iterator<Item = (CarId, f64)> {
    let situation = dashboard.situation;
    let order = &situation.road_order;
    let onward = order.iter().chain(order).copied().skip_while(|car| *car != dashboard.car).skip(1);
    onward
        .take(MAX_TAGS_AHEAD.min(order.len().max(1) - 1))
        .filter(|car| situation.cars[*car].progress.status == CarStatus::Running && dashboard.person_in(*car).is_none())
        .map(|car| (car, ramp(FADE_M[1], FADE_M[0], ahead_m(dashboard, car))))
}

fn ahead_m(dashboard: &Dashboard, car: CarId) -> f64 {
    let place_m = dashboard.situation.cars[car].place.distance_m;
    dashboard.prepared.track.wrap_m(place_m - dashboard.state().place.distance_m)
}

//! The track from above, with a dot for each car, and in yellow wherever that flag is out.

use macroquad::math::{Rect, Vec2};

use super::dashboard::Dashboard;
use crate::sim::situation::CarStatus;
use crate::ui::{Canvas, Layout, style};

/// Beyond this many cars, only one in every few gets a dot.
const MAX_DOTS: usize = 40;
const MAX_ZONES: usize = 12;
const SECTIONS_A_POINT: usize = 4;
const YELLOW_ZONE_M: f64 = 250.0;

pub fn draw(canvas: &mut Canvas, rect: Rect, dashboard: &Dashboard) {
    canvas.panel(rect);
    let map = canvas.track_map(dashboard.map, rect.inset(8.0, 8.0), 2.6);
    let cars = &dashboard.situation.cars;
    for hazard in cars.iter().filter(|car| car.progress.hazard).take(MAX_ZONES) {
        let track = &dashboard.prepared.track;
        let zone = track.sections_along(hazard.place.distance_m - YELLOW_ZONE_M, YELLOW_ZONE_M);
        let mut points: Vec<Vec2> =
            zone.step_by(SECTIONS_A_POINT).map(|at| map.place(track.sections[at].centre)).collect();
        points.push(map.place(track.sections[hazard.place.section].centre));
        canvas.line(&points, 7.0, style::YELLOW);
    }
    let entrants = &dashboard.prepared.setup.entrants;
    let others = (0..cars.len()).step_by(cars.len().div_ceil(MAX_DOTS).max(1)).rev();
    let players = (0..cars.len()).filter(|car| entrants[*car].player.is_some());
    for car in
        others.filter(|car| cars[*car].progress.status != CarStatus::Retired).chain(players).chain([dashboard.car])
    {
        // The road before a stage's start and after its finish may lie off the map.
        let at = map.place(cars[car].motion.position).clamp(rect.point(), rect.point() + rect.size());
        let stands_out = car == dashboard.car || entrants[car].player.is_some();
        let (radius, rim) = if stands_out { (5.0, style::CREAM) } else { (3.4, style::INK) };
        canvas.disc(at, radius + 1.6, rim);
        canvas.disc(at, radius, style::legible_paint(entrants[car].livery.body_rgb));
    }
}

//! A track seen from above, for the menus and the minimap.

use glam::DVec2;
use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

use super::{Canvas, Layout, style};
use crate::sim::track::Outline;

/// A map as it was drawn, for marking things on it.
#[derive(Clone, Copy, Debug)]
pub struct PlacedMap {
    centre: DVec2,
    middle: Vec2,
    units_per_m: f32,
}

impl PlacedMap {
    /// Shows as much of the ground as `size_m` about `centre`, north up.
    pub fn fitting(centre: DVec2, size_m: DVec2, rect: Rect) -> Self {
        let units_per_m = (rect.size().max(Vec2::ONE) / upright(size_m).abs()).min_element();
        Self { centre, middle: rect.center(), units_per_m }
    }

    /// The inverse of [`Self::place`].
    pub fn position(&self, at: Vec2) -> DVec2 {
        let offset_m = (at - self.middle) / self.units_per_m;
        self.centre + DVec2::new(offset_m.x.into(), (-offset_m.y).into())
    }

    pub fn place(&self, position: DVec2) -> Vec2 {
        self.middle + upright(position - self.centre) * self.units_per_m
    }
}

impl Canvas {
    /// Fits the track in `rect`, north up, with a road `width` units wide.
    pub fn track_map(&mut self, outline: &Outline, rect: Rect, width: f32) -> PlacedMap {
        let map = fit(outline, rect, 2.0 * width);
        self.track_on_map(outline, map, width);
        map
    }

    pub fn track_on_map(&mut self, outline: &Outline, map: PlacedMap, width: f32) {
        let points = placed(outline, map);
        self.road(outline, &points, width * 2.2, style::STEEL);
        self.road(outline, &points, width, style::CREAM);
        for deck in outline.bridges.iter().map(|ends| ends.map(|at| map.place(at))) {
            self.line(&deck, width * 2.2, style::STEEL);
            self.line(&deck, width, style::CREAM);
        }
        let start = points[0];
        let forward = upright(outline.start_forward);
        let across = forward.perp() * width * 1.9;
        self.line(&[start - across, start + across], width * 0.8, style::ORANGE);
        self.arrow(start + forward * width * 2.4, forward, width * 1.5, style::ORANGE);
        if let Some(finish) = points.last().filter(|_| outline.is_open) {
            self.finish_mark(*finish, width * 1.4);
        }
    }

    /// Just the shape.
    pub fn track_thumbnail(&mut self, outline: &Outline, rect: Rect, colour: Color) {
        let points = placed(outline, fit(outline, rect, 3.0));
        self.road(outline, &points, 2.2, colour);
    }

    fn road(&mut self, outline: &Outline, points: &[Vec2], width: f32, colour: Color) {
        if outline.is_open { self.line(points, width, colour) } else { self.ring(points, width, colour) }
    }

    /// Four squares of a chequered flag, each `side` across.
    fn finish_mark(&mut self, middle: Vec2, side: f32) {
        let flag = Rect::new(middle.x - side, middle.y - side, 2.0 * side, 2.0 * side);
        self.fill(flag.inset(-1.0, -1.0), style::CREAM);
        for corner in [flag.point(), middle] {
            self.fill(Rect::new(corner.x, corner.y, side, side), style::INK);
        }
    }
}

/// The largest that a track's map can be in `room`.
pub fn map_size_within(outline: &Outline, room: Vec2) -> Vec2 {
    let size = upright(outline.size_m).abs();
    size * (room / size).min_element()
}

fn fit(outline: &Outline, rect: Rect, margin: f32) -> PlacedMap {
    PlacedMap::fitting(outline.centre, outline.size_m, rect.inset(margin, margin))
}

fn placed(outline: &Outline, map: PlacedMap) -> Vec<Vec2> {
    outline.points.iter().map(|at| map.place(*at)).collect()
}

/// The plane has y north, and the canvas has it down.
fn upright(vector: DVec2) -> Vec2 {
    vec2(vector.x as f32, -vector.y as f32)
}

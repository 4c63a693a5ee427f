//! A track seen from above, for the menus and the minimap.

use glam::DVec2;
use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

use super::{Canvas, style};
use crate::track::{Level, Track};

/// A section joins the outline once the road has turned this much, so straights cost few points.
const TURN_PER_POINT_RAD: f64 = 0.12;
const MAX_SECTIONS_PER_POINT: usize = 16;

#[derive(Clone, Debug)]
pub struct TrackMap {
    outline: Vec<DVec2>,
    bridges: Vec<[DVec2; 2]>,
    start_forward: DVec2,
    centre: DVec2,
    size_m: DVec2,
}

/// A map as it was drawn, for marking things on it.
#[derive(Clone, Copy, Debug)]
pub struct PlacedMap {
    centre: DVec2,
    middle: Vec2,
    units_per_m: f32,
}

impl PlacedMap {
    pub fn place(&self, position: DVec2) -> Vec2 {
        self.middle + upright(position - self.centre) * self.units_per_m
    }
}

impl TrackMap {
    pub fn new(track: &Track) -> Self {
        let (mut outline, mut heading) = (Vec::new(), DVec2::ZERO);
        for (index, section) in track.sections.iter().enumerate() {
            if section.forward.dot(heading) < TURN_PER_POINT_RAD.cos() || index % MAX_SECTIONS_PER_POINT == 0 {
                outline.push(section.centre);
                heading = section.forward;
            }
        }
        let decks = track.sections.chunk_by(|a, b| a.level == b.level).filter(|run| run[0].level == Level::Bridge);
        let bridges = decks.map(|run| [run[0].centre, run[run.len() - 1].centre]).collect();
        let [low, high] =
            outline.iter().fold([DVec2::MAX, DVec2::MIN], |[low, high], at| [low.min(*at), high.max(*at)]);
        Self {
            outline,
            bridges,
            start_forward: track.sections[0].forward,
            centre: low.midpoint(high),
            size_m: high - low,
        }
    }

    /// Fits the map in `rect`, north up, with a road `width` units wide.
    pub fn draw(&self, canvas: &mut Canvas, rect: Rect, width: f32) -> PlacedMap {
        let (map, outline) = self.fit(rect, 2.0 * width);
        canvas.ring(&outline, width * 2.2, style::STEEL);
        canvas.ring(&outline, width, style::CREAM);
        for deck in self.bridges.iter().map(|ends| ends.map(|at| map.place(at))) {
            canvas.line(&deck, width * 2.2, style::STEEL);
            canvas.line(&deck, width, style::CREAM);
        }
        let (start, forward) = (outline[0], upright(self.start_forward));
        let across = forward.perp() * width * 1.9;
        canvas.line(&[start - across, start + across], width * 0.8, style::ORANGE);
        canvas.arrow(start + forward * width * 2.4, forward, width * 1.5, style::ORANGE);
        map
    }

    /// The largest that the map can be in `room`.
    pub fn size_within(&self, room: Vec2) -> Vec2 {
        let size = upright(self.size_m).abs();
        size * (room / size).min_element()
    }

    /// Just the shape, for a thumbnail.
    pub fn draw_outline(&self, canvas: &mut Canvas, rect: Rect, colour: Color) {
        canvas.ring(&self.fit(rect, 3.0).1, 2.2, colour);
    }

    fn fit(&self, rect: Rect, margin: f32) -> (PlacedMap, Vec<Vec2>) {
        let room = (rect.size() - 2.0 * margin).max(Vec2::ONE);
        let units_per_m = (room / upright(self.size_m).abs()).min_element();
        let map = PlacedMap { centre: self.centre, middle: rect.center(), units_per_m };
        (map, self.outline.iter().map(|at| map.place(*at)).collect())
    }
}

/// The plane has y north, and the canvas has it down.
fn upright(vector: DVec2) -> Vec2 {
    vec2(vector.x as f32, -vector.y as f32)
}

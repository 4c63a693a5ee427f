//! Which part of the ground the map shows, north up.

use glam::DVec2;
use macroquad::math::{Rect, Vec2, vec2};

use super::{Sheet, Tracing};
use crate::sim::track::PointSpec;
use crate::sim::track::validate::MIN_POINTS;

/// A press that moves less than this is a click.
pub(super) const CLICK_SLACK: f32 = 3.0;
/// An empty sheet shows about a kilometre across, which makes a first sketch a lap of a good length.
const FIRST_UNITS_PER_M: f64 = 0.8;
const MIN_UNITS_PER_M: f64 = 0.01;
const MAX_UNITS_PER_M: f64 = 24.0;
const MAX_FITTED_UNITS_PER_M: f64 = 4.0;
const FIT_MARGIN: f32 = 40.0;

#[derive(Clone, Copy, Debug)]
pub struct Camera {
    /// The open part of the map, in the canvas's units.
    pub view: Rect,
    centre: DVec2,
    units_per_m: f64,
}

impl Camera {
    pub fn new(view: Rect) -> Self {
        Self { view, centre: DVec2::ZERO, units_per_m: FIRST_UNITS_PER_M }
    }

    pub fn place(&self, position: DVec2) -> Vec2 {
        let offset = (position - self.centre) * self.units_per_m;
        self.view.center() + vec2(offset.x as f32, -offset.y as f32)
    }

    pub fn ground_at(&self, at: Vec2) -> DVec2 {
        let offset = at - self.view.center();
        self.centre + DVec2::new(offset.x.into(), (-offset.y).into()) / self.units_per_m
    }

    pub fn units(&self, length_m: f64) -> f32 {
        (length_m * self.units_per_m) as f32
    }

    pub fn metres(&self, units: f32) -> f64 {
        f64::from(units) / self.units_per_m
    }

    /// Slides the map until `position` lies at `at`.
    pub fn pin(&mut self, position: DVec2, at: Vec2) {
        self.centre += position - self.ground_at(at);
    }

    /// The ground at `at` stays there.
    pub fn zoom(&mut self, factor: f64, at: Vec2) {
        let position = self.ground_at(at);
        self.units_per_m = (self.units_per_m * factor).clamp(MIN_UNITS_PER_M, MAX_UNITS_PER_M);
        self.pin(position, at);
    }

    /// Shows the whole track, or the picture until there is one.
    pub fn fit(&mut self, sheet: &Sheet) {
        let mut positions: Vec<DVec2> = sheet.track.points.iter().map(PointSpec::position).collect();
        if positions.len() < MIN_POINTS {
            positions.extend(sheet.tracing.iter().flat_map(Tracing::corners));
        }
        let Some(first) = positions.first() else { return *self = Self::new(self.view) };
        let [low, high] = positions.iter().fold([*first; 2], |[low, high], at| [low.min(*at), high.max(*at)]);
        let room = (self.view.size() - 2.0 * FIT_MARGIN).max(Vec2::ONE);
        let fitting = (DVec2::new(room.x.into(), room.y.into()) / (high - low)).min_element();
        let closest = if positions.len() < MIN_POINTS { FIRST_UNITS_PER_M } else { MAX_FITTED_UNITS_PER_M };
        self.centre = low.midpoint(high);
        self.units_per_m = fitting.clamp(MIN_UNITS_PER_M, closest);
    }
}

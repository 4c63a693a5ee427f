//! Line charts.

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

use super::style::{self, SMALL};
use super::{Canvas, Layout};

const LABEL_WIDTH: f32 = 40.0;
const LABEL_HEIGHT: f32 = 24.0;

/// Runs left to right, or bottom to top, so `from` above `to` turns it over.
#[derive(Clone, Copy, Debug)]
pub struct Axis {
    pub from: f32,
    pub to: f32,
    /// Between grid lines. Zero leaves out the lines and their labels.
    pub step: f32,
}

impl Axis {
    /// With grid lines at about `lines` round numbers, no closer than `finest`.
    pub fn ruled(from: f32, to: f32, lines: usize, finest: f32) -> Self {
        let rough = ((to - from).abs() / lines as f32).max(finest);
        let decade = 10_f32.powf(rough.log10().floor());
        let step = [1.0, 2.0, 5.0].into_iter().find(|round| round * decade >= rough * 0.999).unwrap_or(10.0) * decade;
        Self { from, to, step }
    }

    pub fn plain(from: f32, to: f32) -> Self {
        Self { from, to, step: 0.0 }
    }

    fn share(&self, value: f32) -> f32 {
        if self.from == self.to { 0.5 } else { ((value - self.from) / (self.to - self.from)).clamp(0.0, 1.0) }
    }

    fn marks(self) -> impl Iterator<Item = (f32, String)> {
        let [low, high] = [self.from.min(self.to), self.from.max(self.to)].map(|end| end / self.step);
        let steps = if self.step > 0.0 { low.ceil() as i32..high.floor() as i32 + 1 } else { 0..0 };
        let decimals = (-self.step.log10()).ceil().clamp(0.0, 4.0) as usize;
        steps.map(move |index| index as f32 * self.step).map(move |value| (value, format!("{value:.decimals$}")))
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Series<'a> {
    pub points: &'a [Vec2],
    pub colour: Color,
    pub width: f32,
}

/// A chart whose axes are drawn, ready for its lines.
#[derive(Clone, Copy, Debug)]
pub struct Plot {
    area: Rect,
    x: Axis,
    y: Axis,
}

impl Plot {
    /// Where a value lies on the canvas. Those beyond an axis lie at its end.
    pub fn place(&self, value: Vec2) -> Vec2 {
        self.area.point() + self.area.size() * vec2(self.x.share(value.x), 1.0 - self.y.share(value.y))
    }

    pub fn draw(&self, canvas: &mut Canvas, series: Series) {
        let points: Vec<Vec2> = series.points.iter().map(|value| self.place(*value)).collect();
        canvas.line(&points, series.width, series.colour);
    }
}

impl Canvas {
    pub fn plot(&mut self, mut area: Rect, x: Axis, y: Axis) -> Plot {
        let left = area.cut_left(if y.step > 0.0 { LABEL_WIDTH } else { 0.0 });
        let below = area.cut_bottom(if x.step > 0.0 { LABEL_HEIGHT } else { 0.0 });
        let plot = Plot { area, x, y };
        let rule = style::fade(style::STEEL, 0.5);
        let label = SMALL.size(14.0);
        for (value, text) in y.marks() {
            let y = plot.place(vec2(0.0, value)).y;
            self.fill(Rect { y, h: 1.0, ..area }, rule);
            self.text(Rect::new(left.x, y - 8.0, left.w - 8.0, 16.0), &text, label.right());
        }
        for (value, text) in x.marks() {
            let x = plot.place(vec2(value, 0.0)).x;
            self.fill(Rect { x, w: 1.0, ..area }, rule);
            self.text(Rect::new(x - 24.0, below.y + 4.0, 48.0, below.h - 4.0), &text, label.centre());
        }
        plot
    }
}

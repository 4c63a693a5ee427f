//! The colours that several parts of the map share.

use macroquad::color::Color;

use crate::editor::model::Problem;
use crate::ui::style;

/// From the slowest part of a lap, at 0, to the fastest, at 1.
pub fn speed_colour(share: f64) -> Color {
    const SCALE: [Color; 4] = [style::RED, style::AMBER, style::GREEN, style::BLUE];
    let along = share.clamp(0.0, 0.999) as f32 * (SCALE.len() - 1) as f32;
    mix(SCALE[along as usize], SCALE[along as usize + 1], along.fract())
}

pub fn problem_colour(problem: &Problem) -> Color {
    if problem.is_error { style::RED } else { style::AMBER }
}

pub fn mix(from: Color, to: Color, share: f32) -> Color {
    Color::from_vec(from.to_vec().lerp(to.to_vec(), share))
}

//! The first three of a finished season, on their steps, with the champion's cup.

use macroquad::math::{Rect, Vec2, vec2};

use crate::game::Medal;
use crate::screens::medal_card;
use crate::ui::style::{self, AMBER, CREAM, HEADING, INK, STRONG, TITLE};
use crate::ui::{Canvas, Layout};

pub(super) const HEIGHT: f32 = 290.0;
const MAX_WIDTH: f32 = 660.0;
/// By place: the step's column and its height.
const STEPS: [(usize, f32); 3] = [(1, 128.0), (0, 100.0), (2, 78.0)];

pub(super) struct Finisher {
    pub name: String,
    /// Points, or a time.
    pub score: String,
    pub paint: [u8; 3],
}

/// `finishers` starts with the champion.
pub(super) fn draw(canvas: &mut Canvas, rect: Rect, finishers: impl Iterator<Item = Finisher>) {
    canvas.panel(rect);
    let steps = rect.centred((rect.w - 48.0).min(MAX_WIDTH), rect.h - 36.0);
    for (rank, (finisher, (column, height))) in finishers.zip(STEPS).enumerate() {
        let mut room = steps.column(column, STEPS.len(), 6.0);
        let mut step = room.cut_bottom(height);
        canvas.fill(step, medal_card::colour(Medal::BEST_FIRST[rank]));
        canvas.fill(room.cut_bottom(8.0), style::legible_paint(finisher.paint));
        canvas.text(step.cut_bottom(34.0), &finisher.score, STRONG.colour(INK).centre());
        canvas.text(step, &(rank + 1).to_string(), TITLE.colour(INK).centre());
        let name = if rank == 0 { HEADING.colour(AMBER) } else { HEADING.size(20.0).colour(CREAM) };
        canvas.text(room.cut_bottom(42.0), &finisher.name, name.centre());
        if rank == 0 {
            draw_cup(canvas, vec2(room.center().x, room.bottom()));
        }
    }
}

fn draw_cup(canvas: &mut Canvas, foot: Vec2) {
    let at = |x: f32, height: f32| foot + vec2(x, -height);
    for side in [-1.0, 1.0] {
        let handle = [(20.0, 62.0), (35.0, 62.0), (32.0, 46.0), (15.0, 37.0)];
        canvas.line(&handle.map(|(x, height)| at(side * x, height)), 4.0, AMBER);
    }
    let bowl = [(-24.0, 70.0), (24.0, 70.0), (20.0, 42.0), (7.0, 27.0), (-7.0, 27.0), (-20.0, 42.0)];
    canvas.polygon(&bowl.map(|(x, height)| at(x, height)), AMBER);
    canvas.line(&[at(0.0, 29.0), at(0.0, 8.0)], 7.0, AMBER);
    canvas.polygon(&[at(-12.0, 10.0), at(12.0, 10.0), at(19.0, 0.0), at(-19.0, 0.0)], AMBER);
}

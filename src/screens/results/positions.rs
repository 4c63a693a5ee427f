//! The chart of positions by lap.

use macroquad::math::{Rect, Vec2, vec2};

use super::table;
use crate::game::RaceResult;
use crate::language::text;
use crate::sim::situation::{CarId, CarStatus};
use crate::ui::style::{self, CAPTION, SMALL, STRONG};
use crate::ui::{Axis, Canvas, Layout, Series};

/// Of a larger field, the chart shows the players and this many leaders.
const MAX_LINES: usize = 40;
const NAME_WIDTH: f32 = 170.0;
const NAME_HEIGHT: f32 = 15.0;

pub(super) fn draw(canvas: &mut Canvas, room: Rect, result: &RaceResult) {
    canvas.panel(room);
    let mut room = room.inset(16.0, 16.0);
    let names = room.cut_right(NAME_WIDTH);
    canvas.text(Rect { x: names.x + 12.0, y: room.bottom() - 20.0, h: 20.0, ..names }, &text!("lap"), CAPTION);
    let order = &result.end.standings;
    let laps = result.end.cars[order[0]].progress.laps.max(1) as f32;
    let plot = canvas.plot(room, Axis::ruled(0.0, laps, 12, 1.0), Axis::ruled(order.len() as f32 + 0.5, 0.5, 8, 1.0));
    let pitch = plot.place(vec2(0.0, 2.0)).y - plot.place(vec2(0.0, 1.0)).y;

    let robots = order.iter().filter(|car| !result.is_local(**car)).take(MAX_LINES);
    for car in robots.chain(order.iter().filter(|car| result.is_local(**car))) {
        let entrant = &result.prepared.setup.entrants[*car];
        let is_player = result.is_local(*car);
        let points = history(result, *car);
        let colour = style::legible_paint(entrant.livery.body_rgb);
        if is_player {
            plot.draw(canvas, Series { points: &points, colour: style::CREAM, width: 7.0 });
        }
        plot.draw(canvas, Series { points: &points, colour, width: if is_player { 4.0 } else { 2.0 } });
        canvas.disc(plot.place(points[points.len() - 1]), if is_player { 6.0 } else { 3.5 }, colour);
        if pitch >= NAME_HEIGHT || is_player {
            let y = plot.place(vec2(0.0, result.end.cars[*car].progress.position as f32)).y;
            let label = Rect::new(names.x + 12.0, y - NAME_HEIGHT / 2.0, names.w - 12.0, NAME_HEIGHT);
            canvas.text(
                label,
                &table::name(result, *car),
                if is_player { STRONG.size(15.0) } else { SMALL.size(14.0) },
            );
        }
    }
}

/// Lap and position, from the grid to the classification.
fn history(result: &RaceResult, car: CarId) -> Vec<Vec2> {
    let grid = vec2(0.0, result.prepared.setup.entrants[car].grid_slot as f32 + 1.0);
    let mut points: Vec<Vec2> = [grid]
        .into_iter()
        .chain(result.log.laps_of(car).map(|lap| vec2(lap.lap as f32, lap.position as f32)))
        .collect();
    let progress = &result.end.cars[car].progress;
    if progress.status == CarStatus::Finished {
        // Penalties, and a race ended early, leave the last lap's order short of the result.
        points.retain(|point| point.x < progress.laps.max(1) as f32);
        points.push(vec2(progress.laps as f32, progress.position as f32));
    }
    points
}

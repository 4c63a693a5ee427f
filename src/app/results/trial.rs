//! What a time trial came to: its best lap against the record, and the medals.

use macroquad::math::Rect;

use super::Outcome;
use crate::app::{App, medal_card};
use crate::game::record_key;
use crate::ui::style::{AMBER, BUTTON, CREAM, FIGURE, GAP, GREEN, MIST};
use crate::ui::{Canvas, Layout, format};

const WIDTH: f32 = 440.0;
const TIMES_HEIGHT: f32 = 170.0;
/// Times that are closer than this read the same.
const SAME_TIME_S: f64 = 0.0005;

/// Takes its column off the left of `room`.
pub(super) fn draw(app: &App, canvas: &mut Canvas, room: &mut Rect, outcome: &Outcome) {
    let setup = &outcome.prepared.setup;
    let key = record_key(&setup.track, setup.reverse, outcome.prepared.spec_of(0), setup.rules.physics);
    let record_s = app.records.get().best(&key).map(|record| record.time_s);
    let best_s = outcome.end.cars[0].progress.best_lap.map(|lap| lap.time_s);
    let medals = app.library.medals(key, || setup.clone());

    let mut column = room.cut_left(WIDTH);
    room.cut_left(GAP);
    let card = column.cut_top(TIMES_HEIGHT);
    column.cut_top(GAP);
    canvas.panel(card);
    let mut inside = card.inset(22.0, 22.0);
    let (verdict, colour) = match best_s.zip(record_s).map(|(best_s, record_s)| best_s - record_s) {
        Some(gap_s) if gap_s.abs() < SAME_TIME_S => ("A new record".into(), GREEN),
        Some(gap_s) if gap_s > 0.0 => (format!("{gap_s:.3} s off the record"), CREAM),
        _ if best_s.is_some() => ("That lap had help, so it sets no record".into(), MIST),
        _ => ("A clean lap sets a time".into(), MIST),
    };
    canvas.text(inside.cut_bottom(34.0), &verdict, BUTTON.size(17.0).colour(colour));
    inside.cut_bottom(GAP);
    let [left, right] = inside.columns(GAP);
    canvas.stat(left, "Best lap", &format::optional_time(best_s), FIGURE.size(38.0));
    canvas.stat(right, "Record", &format::optional_time(record_s), FIGURE.size(38.0).colour(AMBER).right());
    medal_card::draw(canvas, column, medals, record_s);
}

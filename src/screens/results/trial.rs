//! What a time trial came to: its best lap against the record, and the medals.

use macroquad::math::Rect;

use crate::game::{Library, Profile, RaceResult, RecordKey};
use crate::language::text;
use crate::screens::medal_card;
use crate::ui::style::{AMBER, BUTTON, CREAM, FIGURE, GAP, GREEN, MIST};
use crate::ui::{Canvas, Layout, format};

const WIDTH: f32 = 440.0;
const TIMES_HEIGHT: f32 = 170.0;
/// Times that are closer than this read the same.
const SAME_TIME_S: f64 = 0.0005;

/// Takes its column off the left of `room`.
pub(super) fn draw(canvas: &mut Canvas, room: &mut Rect, result: &RaceResult, profile: &Profile, library: &Library) {
    let setup = &result.prepared.setup;
    let car = result.first_local_car();
    let spec = result.prepared.spec_of(car);
    let key = RecordKey::of(setup, car, profile.versions().handling);
    let record_s = profile.records().best(&key).map(|record| record.time_s);
    let best_s = result.end.cars[car].progress.best_lap.map(|lap| lap.time_s);

    let mut column = room.cut_left(WIDTH);
    room.cut_left(GAP);
    let card = column.cut_top(TIMES_HEIGHT);
    column.cut_top(GAP);
    canvas.panel(card);
    let mut inside = card.inset(22.0, 22.0);
    let (verdict, colour) = match best_s.zip(record_s).map(|(best_s, record_s)| best_s - record_s) {
        Some(gap_s) if gap_s.abs() < SAME_TIME_S => (text!("trial-new-record"), GREEN),
        Some(gap_s) if gap_s > 0.0 => (text!("trial-off-the-record", seconds = format!("{gap_s:.3}")), CREAM),
        _ if best_s.is_some() => (text!("trial-aided"), MIST),
        _ => (text!("trial-no-lap"), MIST),
    };
    canvas.text(inside.cut_bottom(34.0), &verdict, BUTTON.size(17.0).colour(colour));
    inside.cut_bottom(GAP);
    let [left, right] = inside.columns(GAP);
    let caption = if setup.track.open { text!("column-time") } else { text!("best-lap") };
    canvas.stat(left, &caption, &format::optional_time(best_s), FIGURE.size(38.0));
    canvas.stat(right, &text!("record"), &format::optional_time(record_s), FIGURE.size(38.0).colour(AMBER).right());
    medal_card::draw(canvas, column, library.medal_times(&key, &setup.track, spec), profile.records().medal(&key));
}

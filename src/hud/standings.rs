//! The position, the lap count or the distance to go, and the tower of standings.

use macroquad::math::Rect;

use super::contest;
use super::dashboard::Dashboard;
use super::spacing::GAP;
use crate::language::text;
use crate::sim::race::Session;
use crate::sim::situation::{CarId, CarStatus, PitStatus};
use crate::ui::style::{self, CAPTION, CREAM, FIGURE, INK, MIST, STRONG};
use crate::ui::{Canvas, Layout, format};

const ROW_HEIGHT: f32 = 26.0;

pub(super) fn draw_position(canvas: &mut Canvas, column: &mut Rect, dashboard: &Dashboard) {
    let mut strip = column.cut_top(64.0).inset(7.0, 0.0);
    column.cut_top(GAP);
    let progress = &dashboard.state().progress;
    let cars = dashboard.situation.cars.len();
    if cars > 1 {
        let badge = strip.cut_left(112.0);
        canvas.slab(badge, style::ORANGE);
        let mut room = badge.inset(10.0, 0.0);
        let count = format!("/{cars}");
        let small = FIGURE.size(if cars < 1000 { 17.0 } else { 13.0 }).colour(INK);
        let of = room.cut_right(canvas.text_width(&count, small) + 2.0);
        canvas.text(Rect { y: of.y + 12.0, ..of }, &count, small);
        let place = progress.position.to_string();
        let large = FIGURE.size(50.0).colour(INK).centre();
        let fit = ((room.w - 4.0) / canvas.text_width(&place, large)).min(1.0);
        canvas.text(room, &place, large.size(50.0 * fit));
    }
    strip.w = strip.w.min(112.0);
    canvas.slab(strip, style::PANEL);
    if let Some(left_s) = dashboard.deadline_in_s() {
        return canvas.stat(
            strip.inset(10.0, 7.0),
            &contest::clock_caption(dashboard),
            &format::clock(left_s.ceil()),
            FIGURE.size(28.0).centre(),
        );
    }
    if dashboard.is_stage() {
        let length_m = dashboard.prepared.track.length_m;
        let (left, unit) = dashboard.units.distance((length_m - progress.distance_m).clamp(0.0, length_m));
        let caption = text!("hud-to-go", unit = unit.to_string());
        return canvas.stat(strip.inset(10.0, 7.0), &caption, &format!("{left:.1}"), FIGURE.size(28.0).centre());
    }
    let lap = progress.laps + 1;
    let figure = match dashboard.prepared.setup.session {
        _ if dashboard.is_on_out_lap() => text!("hud-out-lap").into(),
        Session::Race { laps } | Session::Qualifying { laps } => format!("{}/{laps}", lap.min(laps)),
        Session::Practice => lap.to_string(),
    };
    canvas.stat(strip.inset(10.0, 7.0), &text!("hud-lap"), &figure, FIGURE.size(28.0).centre());
}

pub(super) fn draw_tower(canvas: &mut Canvas, column: &mut Rect, dashboard: &Dashboard, rows: usize) {
    let order = &dashboard.situation.standings;
    if order.len() < 2 {
        return;
    }
    let own = order.iter().position(|car| *car == dashboard.car).unwrap_or(0);
    let mut expected = 0;
    for rank in shown_ranks(own, order.len(), rows) {
        column.cut_top(if rank == expected { 0.0 } else { GAP });
        draw_row(canvas, column.cut_top(ROW_HEIGHT), dashboard, rank, order[rank]);
        expected = rank + 1;
    }
    column.cut_top(GAP);
}

/// The leaders, then the cars on either side of `own`.
fn shown_ranks(own: usize, count: usize, rows: usize) -> impl Iterator<Item = usize> {
    let rows = rows.min(count);
    let leaders = (rows * 3 / 8).max(1);
    let near = rows - leaders;
    let first = own.saturating_sub(near / 2).clamp(leaders, count - near);
    (0..leaders).chain(first..first + near)
}

fn draw_row(canvas: &mut Canvas, mut row: Rect, dashboard: &Dashboard, rank: usize, car: CarId) {
    let entrant = &dashboard.prepared.setup.entrants[car];
    let state = &dashboard.situation.cars[car];
    let is_own = car == dashboard.car;
    let (ink, detail) = if is_own { (INK, INK) } else { (CREAM, MIST) };
    canvas.fill(row, if is_own { CREAM } else { style::PANEL });
    canvas.text(row.cut_left(32.0), &(rank + 1).to_string(), FIGURE.size(16.0).colour(ink).centre());
    canvas.slab(row.cut_left(5.0).inset(0.0, 4.0), style::legible_paint(entrant.livery.body_rgb));
    let mut row = row.inset(8.0, 0.0);
    let note = row.cut_right(68.0);
    let progress = &state.progress;
    let has_fastest = dashboard.situation.fastest_lap.is_some_and(|(holder, _)| holder == car) && !is_own;
    let figure = STRONG.size(15.0).colour(if has_fastest { style::PURPLE } else { detail }).right();
    match (progress.status, state.pit.status) {
        (CarStatus::Retired, _) if dashboard.is_race() => {
            canvas.text(note, &text!("hud-tower-out"), CAPTION.colour(style::RED).right())
        }
        (CarStatus::Disqualified, _) => {
            canvas.text(note, &text!("hud-tower-disqualified"), CAPTION.colour(style::RED).right())
        }
        (CarStatus::Running, status) if status != PitStatus::OnTrack => {
            canvas.text(note, &text!("hud-tower-pit"), CAPTION.colour(style::BLUE).right());
        }
        (CarStatus::Finished, _) if dashboard.contest().is_timed() => {}
        _ if rank > 0 => {
            canvas.text(note, &format::gap(progress.behind_leader, if dashboard.is_race() { 1 } else { 3 }), figure);
        }
        _ if dashboard.is_race() => canvas.text(note, &text!("hud-tower-leader"), figure),
        _ => canvas.text(note, &format::optional_time(progress.best_lap.map(|lap| lap.time_s)), figure),
    }
    canvas.text(row, &dashboard.short_name(car), STRONG.size(15.0).colour(ink));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_tower_always_holds_the_watched_car_and_no_car_twice() {
        for (count, rows) in (2..30).flat_map(|count| [(count, 3), (count, 5), (count, 8)]) {
            for own in 0..count {
                let ranks: Vec<usize> = shown_ranks(own, count, rows).collect();
                assert!(ranks.contains(&own) && ranks[0] == 0, "{own} of {count}: {ranks:?}");
                assert!(ranks.is_sorted_by(|a, b| a < b) && ranks.len() == rows.min(count));
            }
        }
    }
}

//! The running lap time, its sectors, the live delta, and the times to compare it with.

use macroquad::color::Color;
use macroquad::math::Rect;

use super::dashboard::Dashboard;
use super::spacing::GAP;
use super::splits::Split;
use crate::language::{Text, text};
use crate::sim::situation::{CarStatus, LapTime};
use crate::sim::track::SECTORS;
use crate::ui::style::{self, CAPTION, CREAM, FIGURE, INK, STRONG};
use crate::ui::{Canvas, Layout, format};

/// A finished lap's sectors stay up this long into the next.
const LINGER_S: f64 = 4.0;
const LINE_HEIGHT: f32 = 22.0;

pub(super) fn draw(canvas: &mut Canvas, column: &mut Rect, dashboard: &Dashboard) {
    let progress = &dashboard.state().progress;
    let is_one_run = dashboard.prepared.setup.session.laps() == Some(1)
        && dashboard.situation.cars.len() == 1
        && dashboard.is_race();
    let mut lines = if is_one_run {
        Vec::new()
    } else if dashboard.is_stage() {
        split_lines(dashboard)
    } else {
        lap_lines(dashboard)
    };
    let has_many_laps = dashboard.prepared.setup.session.laps().is_some_and(|laps| laps > 1);
    // A race's targets are for the whole of it, and the clock shows only the lap.
    if dashboard.is_race() && has_many_laps && !dashboard.targets.is_empty() && progress.status == CarStatus::Running {
        lines.push((text!("hud-total"), format::time(dashboard.situation.race_s().max(0.0)), CREAM));
    }
    lines.extend(dashboard.targets.iter().map(|(name, time_s)| (name.clone(), format::time(*time_s), CREAM)));
    let panel = column.cut_top(80.0 + LINE_HEIGHT * lines.len() as f32);
    column.cut_top(GAP);
    canvas.panel(panel);
    let mut room = panel.inset(14.0, 6.0);

    let is_out_lap = dashboard.is_on_out_lap();
    let lap_s = if is_out_lap { 0.0 } else { (dashboard.situation.race_s() - progress.lap_started_s).max(0.0) };
    let (caption, time_s, colour) = match progress.status {
        CarStatus::Running if progress.lap_void && !is_out_lap => (text!("hud-void"), Some(lap_s), style::RED),
        CarStatus::Running => (text!("hud-time"), Some(lap_s), CREAM),
        _ => (
            text!("hud-total"),
            progress.total_s.filter(|_| dashboard.prepared.setup.has_standing_start()),
            style::AMBER,
        ),
    };
    let mut clock = room.cut_top(40.0);
    canvas.text(clock.cut_left(52.0), &caption, CAPTION);
    canvas.text(clock, &format::optional_time(time_s), FIGURE.size(32.0).colour(colour).right());
    draw_sectors(canvas, room.cut_top(20.0), dashboard, lap_s);
    room.cut_top(5.0);
    for (name, figure, colour) in lines {
        let line = room.cut_top(LINE_HEIGHT);
        canvas.text(line, &name, CAPTION);
        canvas.text(line, &figure, STRONG.colour(colour).right());
    }

    if let Some(delta_s) = dashboard.delta_s {
        let badge = column.cut_top(36.0).cut_right(130.0).inset(4.0, 0.0);
        column.cut_top(GAP);
        canvas.slab(badge, if delta_s <= 0.0 { style::GREEN } else { style::RED });
        canvas.text(badge, &format::delta(delta_s, 2), FIGURE.colour(INK).centre());
    }
}

fn lap_lines(dashboard: &Dashboard) -> Vec<(Text, String, Color)> {
    let progress = &dashboard.state().progress;
    let line = |name, lap: Option<LapTime>| (name, format::optional_time(lap.map(|lap| lap.time_s)), CREAM);
    vec![line(text!("hud-last"), progress.last_lap), line(text!("hud-best"), progress.best_lap)]
}

/// Against the quickest of the others, where any has passed.
fn split_lines(dashboard: &Dashboard) -> Vec<(Text, String, Color)> {
    let line = |sector: usize| {
        let name = text!("hud-split", number = sector + 1);
        match Split::of(dashboard.situation, dashboard.car, sector) {
            Some(Split { place, to_best: Some((_, gap_s)), .. }) => {
                let colour = if place == 1 { style::GREEN } else { style::AMBER };
                (name, format::pair(&format::ordinal(place), &format::delta(gap_s, 2)), colour)
            }
            alone => (name, format::optional_time(alone.map(|split| split.time_s)), CREAM),
        }
    };
    (0..SECTORS - 1).map(line).collect()
}

fn draw_sectors(canvas: &mut Canvas, strip: Rect, dashboard: &Dashboard, lap_s: f64) {
    let progress = &dashboard.state().progress;
    let (done, times_s) = match progress.last_lap {
        Some(last) if lap_s < LINGER_S || progress.status != CarStatus::Running => (SECTORS, last.sectors_s),
        _ => (progress.sector, progress.sectors_s),
    };
    for (sector, cell) in strip.columns::<SECTORS>(3.0).into_iter().enumerate() {
        if sector < done {
            canvas.slab(cell, sector_colour(dashboard, sector, times_s[sector]));
            canvas.text(cell, &format!("{:.2}", times_s[sector]), STRONG.size(14.0).colour(INK).centre());
        } else {
            canvas.slab(cell, if sector == done { style::STEEL } else { style::SLATE });
            canvas.text(cell, &text!("hud-sector", number = sector + 1), CAPTION.centre());
        }
    }
}

/// Purple beats that sector of the fastest lap, and green that of the car's own best.
fn sector_colour(dashboard: &Dashboard, sector: usize, time_s: f64) -> Color {
    let beats = |lap: Option<LapTime>| lap.map(|lap| time_s <= lap.sectors_s[sector]);
    let situation = dashboard.situation;
    let fastest = situation.fastest_lap.and_then(|(car, _)| situation.cars[car].progress.best_lap);
    match (beats(fastest), beats(dashboard.state().progress.best_lap)) {
        (Some(true), _) => style::PURPLE,
        (_, Some(false)) => style::AMBER,
        _ => style::GREEN,
    }
}

//! The instruments of one player in split screen: a slim strip at the top, and a speed and a map at the foot.

use macroquad::math::{Rect, Vec2, vec2};

use super::dashboard::Dashboard;
use super::spacing::{GAP, MARGIN};
use super::{gauges, minimap};
use crate::language::text;
use crate::ui::style::{self, CAPTION, FIGURE, INK, STRONG};
use crate::ui::{Canvas, Layout, format, map_size_within};

const STRIP_HEIGHT: f32 = 44.0;
const MAP: Vec2 = vec2(120.0, 84.0);
const SPEED_SIZE: Vec2 = vec2(170.0, 50.0);

/// Cuts the strip off the top of `room`.
pub(super) fn draw(canvas: &mut Canvas, room: &mut Rect, dashboard: &Dashboard) {
    draw_strip(canvas, room.cut_top(STRIP_HEIGHT).inset(5.0, 0.0), dashboard);
    room.cut_top(GAP);
    let map_size = map_size_within(dashboard.map, MAP) + MARGIN;
    minimap::draw(canvas, { *room }.cut_bottom(map_size.y).cut_left(map_size.x), dashboard);
    draw_speed(canvas, { *room }.cut_bottom(SPEED_SIZE.y).cut_right(SPEED_SIZE.x), dashboard);
}

fn draw_strip(canvas: &mut Canvas, mut strip: Rect, dashboard: &Dashboard) {
    let progress = &dashboard.state().progress;
    let setup = &dashboard.prepared.setup;
    let mut cell = |canvas: &mut Canvas, width, colour, words: &str, style| {
        let rect = strip.cut_left(width);
        canvas.slab(rect, colour);
        canvas.text(rect.inset(8.0, 0.0), words, style);
    };
    cell(canvas, 84.0, style::ORANGE, &format::ordinal(progress.position), FIGURE.size(28.0).colour(INK).centre());
    if let Some(laps) = setup.session.laps().filter(|_| !dashboard.is_stage()) {
        let lap = text!("hud-lap-of", lap = (progress.laps + 1).min(laps), laps = laps);
        cell(canvas, 110.0, style::PANEL, &lap, STRONG.centre());
    }
    if let Some(gap) = Some(format::gap(progress.behind_next, 1)).filter(|gap| !gap.is_empty()) {
        cell(canvas, 76.0, style::PANEL, &gap, STRONG.colour(style::MIST).centre());
    }
    let name = strip.cut_right(strip.w.min(150.0)).inset(0.0, 8.0);
    canvas.slab(name, style::PANEL);
    canvas.slab(Rect { w: 6.0, ..name }, style::legible_paint(setup.entrants[dashboard.car].livery.body_rgb));
    canvas.text(name.inset(12.0, 0.0), &dashboard.short_name(dashboard.car), STRONG.size(15.0).centre());
}

fn draw_speed(canvas: &mut Canvas, rect: Rect, dashboard: &Dashboard) {
    let state = dashboard.state();
    canvas.panel(rect);
    let mut room = rect.inset(10.0, 5.0);
    let revs = (state.drivetrain.rpm / dashboard.prepared.spec_of(dashboard.car).engine.redline_rpm) as f32;
    canvas.meter(room.cut_top(5.0), revs, if revs > gauges::SHIFT_REVS { style::RED } else { style::CREAM });
    canvas.text(room.cut_left(28.0), &gauges::gear_name(dashboard), FIGURE.colour(style::AMBER));
    let (speed, unit) = dashboard.units.speed(state.motion.speed_mps());
    canvas.text(room.cut_right(46.0).offset(vec2(0.0, 5.0)), &unit, CAPTION.right());
    canvas.text(room, &format!("{speed:.0}"), FIGURE.size(32.0).right());
}

//! Signs that stay up while they hold: the start lights, flags, penalties owed, and the way to the pit box.

use macroquad::color::Color;
use macroquad::math::{Rect, vec2};

use super::{Dashboard, GAP};
use crate::sim::physics::condition::WEAR_CLIFF;
use crate::sim::situation::{CarStatus, Phase, PitStatus, START_LIGHTS};
use crate::sim::track::pit_lane::{BOX_LENGTH_M, PIT_SPEED_LIMIT_MPS};
use crate::sim::track::{PitLane, Side};
use crate::ui::style::{self, AMBER, BLUE, BUTTON, INK, RED};
use crate::ui::{Canvas, Layout, format};

const GREEN_LIGHTS_S: f64 = 1.2;
/// A car that needs the pits is told where they are from this far before the entry.
const PIT_NOTICE_M: f64 = 450.0;
const HEAVY_DAMAGE: f64 = 0.4;
/// Slower than this, and off the road, a car may be stuck.
const CRAWL_MPS: f64 = 2.0;

pub(super) fn draw_lights(canvas: &mut Canvas, column: &mut Rect, dashboard: &Dashboard) {
    const PITCH: f32 = 56.0;
    let (lit, colour) = match dashboard.situation.phase {
        _ if !dashboard.is_race() => return,
        Phase::Lights(lit) => (lit, RED),
        _ if dashboard.situation.race_s() < GREEN_LIGHTS_S => (START_LIGHTS, style::GREEN),
        _ => return,
    };
    let size = vec2(PITCH * f32::from(START_LIGHTS) + 40.0, 68.0);
    let zoom = (column.w / size.x).min(1.0);
    canvas.within(column.cut_top(size.y * zoom).centred(size.x * zoom, size.y * zoom), zoom, |canvas| {
        canvas.slab(canvas.area().inset(8.0, 0.0), INK);
        for light in 0..START_LIGHTS {
            let centre = vec2(20.0 + PITCH * (f32::from(light) + 0.5), size.y / 2.0);
            if light < lit {
                canvas.disc(centre, 26.0, style::fade(colour, 0.3));
                canvas.disc(centre, 21.0, colour);
                canvas.disc(centre - 7.0, 5.0, style::fade(style::CREAM, 0.55));
            } else {
                canvas.disc(centre, 21.0, style::SLATE);
            }
        }
    });
    column.cut_top(GAP);
}

pub(super) fn draw(canvas: &mut Canvas, column: &mut Rect, dashboard: &Dashboard, ordering_stop: bool) {
    let state = dashboard.state();
    let progress = &state.progress;
    if let Some(notice) = dashboard.notice {
        sign(canvas, column, style::MIST, notice);
    }
    if progress.status != CarStatus::Running {
        return;
    }
    if progress.wrong_way {
        sign(canvas, column, RED, "Wrong way");
    }
    let is_off_road = dashboard.prepared.track.sections[state.place.section].off_road_m(state.place.offset_m) > 1.0;
    let is_stuck = is_off_road && state.motion.speed_mps() < CRAWL_MPS && state.pit.status == PitStatus::OnTrack;
    if let Some(keys) = dashboard.keys.filter(|_| is_stuck || progress.wrong_way) {
        sign(canvas, column, style::CREAM, &format!("Press {} to get back on the road", keys.reset));
    }
    if dashboard.is_on_out_lap() && dashboard.keys.is_some() && !is_stuck {
        sign(canvas, column, style::CREAM, "The clock starts at the line");
    }
    if progress.blue_flag {
        sign(canvas, column, BLUE, "Blue flag: let them by");
    }
    if let Some(laps) = progress.drive_through_laps {
        sign(canvas, column, AMBER, &format!("Drive through the pits: {} left", format::count(laps.into(), "lap")));
    }
    if let Some(lane) = &dashboard.prepared.track.pit_lane {
        guide_to_box(canvas, column, dashboard, lane, ordering_stop);
    }
}

fn guide_to_box(canvas: &mut Canvas, column: &mut Rect, dashboard: &Dashboard, lane: &PitLane, ordering_stop: bool) {
    let state = dashboard.state();
    let along_m = lane.along_m(state.place.distance_m);
    let side = if lane.side == Side::Left { "left" } else { "right" };
    let (limit, unit) = dashboard.units.speed(PIT_SPEED_LIMIT_MPS);
    match state.pit.status {
        PitStatus::OnTrack => {
            let to_entry_m = dashboard.prepared.track.wrap_m(-along_m);
            if to_entry_m < PIT_NOTICE_M && dashboard.keys.is_some() && (ordering_stop || needs_stop(dashboard)) {
                sign(canvas, column, BLUE, &format!("Pit entry {side} in {:.0} m", (to_entry_m / 10.0).ceil() * 10.0));
            }
        }
        PitStatus::Serviced { left_s, total_s } => {
            let bar = sign(canvas, column, AMBER, &format!("Pit stop {left_s:.1} s"));
            canvas.meter(column.cut_top(8.0).centred(bar.w, 8.0), (1.0 - left_s / total_s) as f32, AMBER);
            column.cut_top(GAP);
        }
        PitStatus::Arriving | PitStatus::Leaving => {
            let speeding = state.motion.speed_mps() > PIT_SPEED_LIMIT_MPS + 0.5;
            sign(canvas, column, if speeding { RED } else { BLUE }, &format!("Pit limit {limit:.0} {unit}"));
            let to_box_m = lane.box_along_m(dashboard.car) - along_m;
            if state.pit.status == PitStatus::Arriving && to_box_m > -BOX_LENGTH_M / 2.0 {
                let text = match to_box_m < BOX_LENGTH_M / 2.0 {
                    true => "Stop here".into(),
                    false => format!("Your box: {to_box_m:.0} m, on the {side}"),
                };
                sign(canvas, column, style::GREEN, &text);
            }
        }
    }
}

fn needs_stop(dashboard: &Dashboard) -> bool {
    let (state, setup) = (dashboard.state(), &dashboard.prepared.setup);
    let is_last_lap = setup.session.laps().is_some_and(|laps| state.progress.laps + 1 >= laps);
    let is_worn = state.condition.tyre_wear.iter().any(|wear| f64::from(*wear) > WEAR_CLIFF);
    let is_spent = is_worn || dashboard.is_short_of_fuel() || state.condition.damage > HEAVY_DAMAGE;
    state.progress.drive_through_laps.is_some() || (is_spent && !is_last_lap)
}

fn sign(canvas: &mut Canvas, column: &mut Rect, colour: Color, text: &str) -> Rect {
    let style = BUTTON.colour(INK).centre();
    let width = (canvas.text_width(text, style) + 40.0).min(column.w - 12.0);
    let height = canvas.paragraph_height(width - 20.0, text, style) + 8.0;
    let rect = column.cut_top(height).centred(width, height);
    column.cut_top(GAP);
    canvas.slab(rect, colour);
    canvas.paragraph(rect.inset(10.0, 4.0), text, style);
    rect
}

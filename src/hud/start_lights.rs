//! The row of lights that starts a race. For a car that waits its turn, one comes on each second.

use macroquad::math::{Rect, vec2};

use super::dashboard::Dashboard;
use super::spacing::GAP;
use crate::sim::situation::{Phase, START_LIGHTS};
use crate::ui::style::{self, INK, RED};
use crate::ui::{Canvas, Layout};

const GREEN_LIGHTS_S: f64 = 1.2;

pub(super) fn draw(canvas: &mut Canvas, column: &mut Rect, dashboard: &Dashboard) {
    const PITCH: f32 = 56.0;
    let wait_s = dashboard.own_start_in_s();
    let (lit, colour) = match dashboard.situation.phase {
        _ if !dashboard.prepared.setup.has_standing_start() || dashboard.is_queuing() => return,
        Phase::Lights(lit) => (lit, RED),
        _ if wait_s > 0.0 => (START_LIGHTS - wait_s as u8, RED),
        _ if wait_s > -GREEN_LIGHTS_S => (START_LIGHTS, style::GREEN),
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

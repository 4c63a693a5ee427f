//! A live view of a controller: what the car would get from it, and each raw axis.

use macroquad::math::Rect;

use crate::input::{Controller, binding_name};
use crate::language::text;
use crate::store::{Action, Binding};
use crate::ui::style::{self, BODY, CAPTION, GAP, SMALL, STRONG};
use crate::ui::{Canvas, Layout};

const LINE: f32 = 26.0;
const BAR: f32 = 14.0;

pub(super) fn draw(canvas: &mut Canvas, rect: Rect, controller: &Controller) {
    let state = &controller.state;
    let rect = Rect { h: rect.h.min(360.0 + LINE * state.info.axes as f32), ..rect };
    canvas.panel(rect);
    let mut room = rect.inset(24.0, 18.0);
    canvas.text(room.cut_top(LINE), &text!("monitor-title"), CAPTION);
    let steering = controller.value(Action::SteerRight) - controller.value(Action::SteerLeft);
    let bar = reading(canvas, &mut room, &text!("monitor-steering"), steering.abs());
    centred_meter(canvas, bar, steering);
    for (label, action, colour) in [
        (text!("monitor-throttle"), Action::Accelerate, style::GREEN),
        (text!("monitor-brake"), Action::Brake, style::RED),
    ] {
        let bar = reading(canvas, &mut room, &label, controller.value(action));
        canvas.meter(bar, controller.value(action), colour);
    }

    let mut caps = room.cut_bottom(LINE + 4.0);
    canvas.text(room.cut_bottom(LINE), &text!("monitor-buttons"), CAPTION);
    for button in (0..u128::BITS as u8).filter(|button| state.buttons >> button & 1 == 1).take(3) {
        canvas.key_cap(&mut caps, &binding_name(Binding::Button(button), state.info.kind));
    }

    room.cut_top(GAP);
    canvas.text(room.cut_top(LINE), &text!("controller-axes"), CAPTION);
    let pitch = LINE.min(room.h / state.info.axes.max(1) as f32);
    for (index, value) in state.axes.iter().take(state.info.axes).enumerate() {
        let mut line = room.cut_top(pitch);
        let value = value.unwrap_or(0);
        let small = SMALL.size(pitch.min(15.0));
        canvas.text(line.cut_left(28.0), &index.to_string(), small);
        canvas.text(line.cut_right(64.0), &value.to_string(), small.right());
        centred_meter(canvas, line.centred(line.w, 6.0), f32::from(value) / f32::from(i16::MAX));
    }
}

/// Draws a label and a percentage, and returns the room for the bar under them.
fn reading(canvas: &mut Canvas, room: &mut Rect, label: &str, share: f32) -> Rect {
    let mut line = room.cut_top(LINE + 4.0);
    canvas.text(line.cut_right(64.0), &format!("{:.0}%", share * 100.0), STRONG.right());
    canvas.text(line, label, BODY);
    room.cut_top(BAR + 8.0).cut_top(BAR)
}

/// Fills from the middle, for a value from -1 to 1.
fn centred_meter(canvas: &mut Canvas, rect: Rect, value: f32) {
    canvas.meter(rect, 0.0, style::AMBER);
    let reach = value.clamp(-1.0, 1.0) * rect.w / 2.0;
    canvas.slab(Rect { x: rect.center().x + reach.min(0.0), w: reach.abs(), ..rect }, style::AMBER);
    canvas.fill(rect.centred(2.0, rect.h + 4.0), style::CREAM);
}

//! What the demonstration's driver is doing with the pedals and the wheel, and the key that leaves.

use macroquad::math::{Rect, Vec2, vec2};

use crate::language::{Text, text};
use crate::sim::car::Controls;
use crate::store::Action;
use crate::ui::style::{self, CAPTION};
use crate::ui::{Canvas, Layout};

const SIZE: Vec2 = vec2(250.0, 128.0);
/// Above the instruments.
const LIFT: f32 = 180.0;
/// Most steering is a small share of the lock.
const STEERING_GAIN: f64 = 3.0;

pub(super) fn draw(canvas: &mut Canvas, controls: &Controls, leave_key: &str) {
    let area = canvas.area();
    let panel = Rect { y: area.bottom() - LIFT - SIZE.y, x: area.right() - SIZE.x - 14.0, w: SIZE.x, h: SIZE.y };
    canvas.panel(panel);
    let mut room = panel.inset(14.0, 9.0);
    let mut hint = room.cut_bottom(30.0);
    canvas.key_cap(&mut hint, leave_key);
    canvas.text(hint, &text!("leave"), CAPTION);
    let mut line = |canvas: &mut Canvas, label: Text| {
        let mut line = room.cut_top(26.0);
        canvas.text(line.cut_left(104.0), &label, CAPTION);
        line.inset(0.0, 7.0)
    };
    for (label, share, colour) in [
        (Action::Accelerate.label(), controls.throttle, style::GREEN),
        (text!("notice-brake"), controls.brake, style::RED),
    ] {
        let bar = line(canvas, label);
        canvas.meter(bar, share as f32, colour);
    }
    let bar = line(canvas, text!("notice-steer"));
    canvas.meter(bar, 0.0, style::CREAM);
    let right = -(controls.steer * STEERING_GAIN).clamp(-1.0, 1.0) as f32;
    canvas.slab(bar.centred(10.0, bar.h + 6.0).offset(vec2(right * bar.w / 2.0, 0.0)), style::CREAM);
}

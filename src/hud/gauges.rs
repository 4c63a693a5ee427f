//! The rev counter with speed and gear, and the state of the fuel, tyres and body.

use std::f32::consts::PI;

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

use super::dashboard::Dashboard;
use super::spacing::GAP;
use crate::language::{Text, text};
use crate::sim::car::Compound;
use crate::sim::physics::PhysicsLevel;
use crate::sim::physics::rubber::best_temperature_c;
use crate::ui::style::{self, AMBER, CAPTION, CREAM, FIGURE, GREEN, INK, RED, STEEL, STRONG};
use crate::ui::{Canvas, Layout};

pub(super) const DIAL_SIDE: f32 = 156.0;
const SEGMENTS: usize = 24;
/// The dial runs clockwise from the lower left to the lower right.
const SWEEP_RAD: [f32; 2] = [0.8 * PI, 2.2 * PI];
/// Shares of the redline.
const HIGH_REVS: f32 = 0.75;
pub(super) const SHIFT_REVS: f32 = 0.9;
/// A tank smaller than this is shown to a tenth of a litre.
const SMALL_TANK_L: f64 = 15.0;
/// A tyre shows as cold or hot this far from its best temperature.
const TYRE_WINDOW_C: f64 = 25.0;

pub(super) fn draw(canvas: &mut Canvas, column: &mut Rect, dashboard: &Dashboard) {
    let mut strip = column.cut_bottom(DIAL_SIDE);
    column.cut_bottom(GAP);
    draw_dial(canvas, strip.cut_right(DIAL_SIDE), dashboard);
    strip.cut_right(GAP);
    draw_condition(canvas, strip, dashboard);
}

fn draw_dial(canvas: &mut Canvas, rect: Rect, dashboard: &Dashboard) {
    let state = dashboard.state();
    let centre = rect.center();
    let radius = rect.w / 2.0;
    let spec = dashboard.prepared.spec_of(dashboard.car);
    let revs = (state.drivetrain.rpm / spec.engine.redline_rpm) as f32;
    let has_gears = spec.gearbox.ratios.len() > 1;
    canvas.disc(centre, radius, style::PANEL);
    for share in (0..SEGMENTS).map(|segment| segment as f32 / SEGMENTS as f32) {
        let spoke = |share: f32| Vec2::from_angle(SWEEP_RAD[0] + (SWEEP_RAD[1] - SWEEP_RAD[0]) * share);
        let [from, to] = [share, share + 0.78 / SEGMENTS as f32].map(spoke);
        let outer = radius - 7.0;
        let inner = radius - 14.0 - 9.0 * share;
        let lit = match share {
            _ if spec.engine.is_electric() => style::BLUE,
            SHIFT_REVS.. => RED,
            HIGH_REVS.. => AMBER,
            _ => CREAM,
        };
        let outline = [from * inner, from * outer, to * outer, to * inner].map(|corner| centre + corner);
        canvas.polygon(&outline, style::fade(lit, if share < revs { 1.0 } else { 0.16 }));
    }
    let line = |y: f32, width: f32, height: f32| rect.centred(width, height).offset(vec2(0.0, y));
    let (speed, unit) = dashboard.units.speed(state.motion.speed_mps());
    canvas.text(line(-6.0, 104.0, 50.0), &format!("{speed:.0}"), FIGURE.size(46.0).centre());
    canvas.text(line(23.0, 80.0, 16.0), &unit, CAPTION.centre());
    let gear = gear_name(dashboard);
    canvas.slab(line(52.0, 40.0, 32.0), if has_gears && revs > SHIFT_REVS { style::ORANGE } else { CREAM });
    canvas.text(line(52.0, 40.0, 32.0), &gear, FIGURE.size(26.0).colour(INK).centre());
    let wheels = &state.wheels;
    let active_aid = if wheels.abs_active {
        Some(text!("hud-abs"))
    } else if wheels.stability_control_active {
        Some(text!("hud-stability-control"))
    } else {
        wheels.traction_control_active.then(|| text!("hud-traction-control"))
    };
    if let Some(name) = active_aid {
        canvas.text(line(-38.0, 60.0, 16.0), &name, CAPTION.colour(AMBER).centre());
    }
}

pub(super) fn gear_name(dashboard: &Dashboard) -> String {
    match dashboard.state().drivetrain.gear {
        ..0 => text!("hud-gear-reverse").into(),
        0 => text!("hud-gear-neutral").into(),
        gear if dashboard.prepared.spec_of(dashboard.car).gearbox.ratios.len() > 1 => gear.to_string(),
        _ => text!("hud-gear-drive").into(),
    }
}

fn draw_condition(canvas: &mut Canvas, mut rect: Rect, dashboard: &Dashboard) {
    const METER_HEIGHT: f32 = 32.0;
    const CAR_HEIGHT: f32 = 78.0;
    let rules = &dashboard.prepared.setup.rules;
    let condition = &dashboard.state().condition;
    let meters = [
        // A practice with no pit lane burns no fuel, whatever the rules say.
        (dashboard.prepared.fuel_per_lap_l(dashboard.car) > 0.0).then(|| {
            let capacity_l = dashboard.prepared.spec_of(dashboard.car).capacity_l();
            let share = condition.fuel_l / capacity_l;
            let colour = if dashboard.is_short_of_fuel() { RED } else { GREEN };
            if dashboard.is_electric(dashboard.car) {
                return (percent(share), text!("hud-battery"), share as f32, colour);
            }
            let decimals = usize::from(capacity_l < SMALL_TANK_L);
            let litres = format!("{:.decimals$}", condition.fuel_l);
            (text!("hud-litres", litres = litres), text!("hud-fuel"), share as f32, colour)
        }),
        rules.damage.then(|| {
            let left = 1.0 - condition.damage as f32;
            (percent(left.into()), text!("hud-car"), left, health(left))
        }),
    ];
    let panel = rect.cut_bottom(CAR_HEIGHT + 14.0 + METER_HEIGHT * meters.iter().flatten().count() as f32);
    let wider = if dashboard.is_electric(dashboard.car) { 40.0 } else { 22.0 };
    let panel = Rect { x: panel.x - wider, w: panel.w + wider, ..panel };
    canvas.panel(panel);
    let mut room = panel.inset(8.0, 7.0);
    draw_car(canvas, room.cut_top(CAR_HEIGHT), dashboard);
    for (figure, name, share, colour) in meters.into_iter().flatten() {
        let mut meter = room.cut_top(METER_HEIGHT);
        let line = meter.cut_top(20.0);
        canvas.text(line, &name, style::SMALL.size(14.0));
        canvas.text(line, &figure, STRONG.size(14.0).right());
        canvas.meter(meter.cut_top(6.0), share, colour);
    }
}

/// The car from above: each tyre drains as it wears, and each side reddens as it is dented.
fn draw_car(canvas: &mut Canvas, mut rect: Rect, dashboard: &Dashboard) {
    let condition = &dashboard.state().condition;
    canvas.text(rect.cut_bottom(20.0), &compound_name(condition.compound), CAPTION.centre());
    let body = rect.centred(24.0, 54.0);
    let [a, b, c, d] =
        [(0.15, 0.0), (0.85, 0.0), (1.0, 1.0), (0.0, 1.0)].map(|at| body.point() + body.size() * Vec2::from(at));
    for (side, dent) in [[a, b], [c, d], [d, a], [b, c]].into_iter().zip(condition.dents) {
        let colour = Color::from_vec(STEEL.to_vec().lerp(RED.to_vec(), (dent * 2.0).min(1.0)));
        canvas.polygon(&[side[0], side[1], body.center()], colour);
    }
    let feels_heat = dashboard.prepared.setup.rules.physics == PhysicsLevel::Detailed;
    for (wheel, (x, y)) in [(-21.0, -15.0), (21.0, -15.0), (-21.0, 15.0), (21.0, 15.0)].into_iter().enumerate() {
        let mut tyre = body.centred(11.0, 21.0).offset(vec2(x, y));
        let left = 1.0 - condition.tyre_wear[wheel];
        let colour = match f64::from(condition.tyre_temperature_c[wheel]) - best_temperature_c(condition.compound) {
            excess_c if feels_heat && excess_c < -TYRE_WINDOW_C => style::BLUE,
            excess_c if feels_heat && excess_c > TYRE_WINDOW_C => style::ORANGE,
            _ => health(left),
        };
        canvas.fill(tyre, style::SLATE);
        canvas.fill(tyre.cut_bottom(tyre.h * left.max(0.1)), colour);
    }
}

fn health(share: f32) -> Color {
    match share {
        ..0.25 => RED,
        ..0.55 => AMBER,
        _ => GREEN,
    }
}

pub(super) fn percent(share: f64) -> Text {
    text!("hud-percent", percent = (100.0 * share).round())
}

pub fn compound_name(compound: Compound) -> Text {
    match compound {
        Compound::Soft => text!("hud-tyres.soft"),
        Compound::Hard => text!("hud-tyres.hard"),
        Compound::Wet => text!("hud-tyres.wet"),
        Compound::Rally => text!("hud-tyres.rally"),
    }
}

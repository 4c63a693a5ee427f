//! The order for the next stop and the car's set-up, changed with three keys while the race goes on.

use macroquad::math::{Rect, Vec2};

use super::dashboard::Dashboard;
use super::gauges::{compound_name, percent};
use super::setup_steps::{DIAL_STEP, PRESSURE_STEP_KPA, SHARE_STEP, TYRES};
use crate::base::math::ring;
use crate::language::{Text, text};
use crate::sim::car::{PitOrder, Setup};
use crate::sim::physics::PhysicsLevel;
use crate::sim::situation::Command;
use crate::ui::style::{self, BODY, CAPTION, CREAM, INK, STRONG};
use crate::ui::{Canvas, Layout, format};

/// The panel closes when it has been left alone this long.
const IDLE_S: f64 = 6.0;
const LINE_HEIGHT: f32 = 24.0;
const FILL_STEP: f64 = 0.1;

#[derive(Clone, Copy, PartialEq)]
enum Line {
    Fuel,
    Tyres,
    Repair,
    BrakeBias,
    Wing,
    Pressure,
}

/// It keeps its own copy of the choices, because the situation shows a change a moment after it is sent.
struct OpenPanel {
    lines: Vec<Line>,
    current: usize,
    order: PitOrder,
    setup: Setup,
    idle_s: f64,
}

#[derive(Default)]
pub struct PitPanel(Option<OpenPanel>);

impl PitPanel {
    /// Opens the panel, moves to its next line, or closes it after the last.
    pub fn advance(&mut self, dashboard: &Dashboard) {
        self.0 = match self.0.take() {
            Some(open) => Some(OpenPanel { current: open.current + 1, idle_s: 0.0, ..open })
                .filter(|open| open.current < open.lines.len()),
            None => {
                let state = dashboard.state();
                Some(OpenPanel {
                    lines: lines(dashboard),
                    current: 0,
                    order: state.pit.order,
                    setup: state.setup,
                    idle_s: 0.0,
                })
            }
        };
    }

    /// Steps the current line's value by -1 or 1, and gives the command that tells the race.
    pub fn adjust(&mut self, dashboard: &Dashboard, step: i32) -> Option<Command> {
        let OpenPanel { lines, current, order, setup, idle_s } = self.0.as_mut()?;
        *idle_s = 0.0;
        let stepped = |value: f64, size: f64| ((value / size).round() + f64::from(step)) * size;
        match lines[*current] {
            Line::Fuel => order.fill_to_share = stepped(order.fill_to_share, FILL_STEP).clamp(0.0, 1.0),
            Line::Tyres => {
                let index = TYRES.iter().position(|tyres| *tyres == order.tyres).unwrap_or(0);
                order.tyres = TYRES[ring(index, step as isize, TYRES.len())];
            }
            Line::Repair => order.repair = !order.repair,
            Line::BrakeBias => setup.brake_bias = stepped(setup.brake_bias, SHARE_STEP),
            Line::Wing => setup.wing = stepped(setup.wing, DIAL_STEP),
            Line::Pressure => setup.tyre_pressure_kpa = stepped(setup.tyre_pressure_kpa, PRESSURE_STEP_KPA),
        }
        *setup = setup.limited();
        Some(match lines[*current] {
            Line::Fuel | Line::Tyres | Line::Repair => Command::PitOrder(dashboard.car, *order),
            Line::BrakeBias | Line::Wing | Line::Pressure => Command::Setup(dashboard.car, *setup),
        })
    }

    pub(super) fn is_open(&self) -> bool {
        self.0.is_some()
    }

    pub(super) fn age(&mut self, elapsed_s: f64) {
        self.0.take_if(|open| {
            open.idle_s += elapsed_s;
            open.idle_s > IDLE_S
        });
    }

    /// Shows as many lines as fit, always with the current one.
    pub(super) fn draw(&self, canvas: &mut Canvas, column: &mut Rect, dashboard: &Dashboard) {
        const FRAME_HEIGHT: f32 = 66.0;
        let (Some(open), Some(keys)) = (&self.0, dashboard.keys) else { return };
        let shown = (((column.h - FRAME_HEIGHT) / LINE_HEIGHT) as usize).clamp(1, open.lines.len());
        let panel = column.cut_bottom(FRAME_HEIGHT + LINE_HEIGHT * shown as f32);
        canvas.panel(panel);
        let mut room = panel.inset(0.0, 4.0);
        canvas.text(room.cut_top(24.0).inset(12.0, 0.0), &text!("hud-panel"), CAPTION);
        for (index, line) in open.lines.iter().enumerate().skip((open.current + 1).saturating_sub(shown)).take(shown) {
            let mut row = room.cut_top(LINE_HEIGHT);
            let (label, value) = open.describe(*line, dashboard);
            let is_current = index == open.current;
            canvas.fill(row, style::fade(CREAM, f32::from(is_current)));
            let mut field = row.cut_right(116.0);
            for (end, direction) in [(field.cut_left(20.0), Vec2::NEG_X), (field.cut_right(24.0), Vec2::X)] {
                canvas.arrow(end.center(), direction, 5.0, style::fade(style::ORANGE, f32::from(is_current)));
            }
            let ink = if is_current { INK } else { CREAM };
            canvas.text(row.inset(12.0, 0.0), &label, BODY.size(15.0).colour(ink));
            canvas.text(field, &value, STRONG.size(15.0).colour(ink).centre());
        }
        let mut hints = room.inset(12.0, 0.0);
        canvas.key_cap(&mut hints, &keys.panel);
        canvas.text(hints.cut_left(42.0), &text!("hud-panel-next"), style::SMALL);
        canvas.key_cap(&mut hints, &keys.less);
        canvas.key_cap(&mut hints, &keys.more);
        let set = text!("hud-panel-set");
        if canvas.text_width(&set, style::SMALL) <= hints.w {
            canvas.text(hints, &set, style::SMALL);
        }
    }
}

impl OpenPanel {
    fn describe(&self, line: Line, dashboard: &Dashboard) -> (Text, Text) {
        let front_share = dashboard.prepared.spec_of(dashboard.car).brakes.front_share + self.setup.brake_bias;
        match line {
            Line::Fuel if dashboard.is_electric(dashboard.car) => {
                (text!("hud-charge-to"), percent(self.order.fill_to_share))
            }
            Line::Fuel => (text!("hud-fill-to"), percent(self.order.fill_to_share)),
            Line::Tyres => {
                (text!("hud-tyres"), self.order.tyres.map_or_else(|| text!("hud-tyres.keep"), compound_name))
            }
            Line::Repair if self.order.repair => (text!("hud-repair"), text!("hud-repair.yes")),
            Line::Repair => (text!("hud-repair"), text!("hud-repair.no")),
            Line::BrakeBias => (text!("hud-front-brakes"), percent(front_share)),
            Line::Wing => {
                let value = signed(self.setup.wing / DIAL_STEP).map(|change| text!("hud-wing.change", change = change));
                (text!("hud-wing"), value.unwrap_or_else(|| text!("hud-wing.normal")))
            }
            Line::Pressure => {
                let value =
                    signed(self.setup.tyre_pressure_kpa).map(|change| text!("hud-pressure.change", change = change));
                (text!("hud-pressure"), value.unwrap_or_else(|| text!("hud-pressure.normal")))
            }
        }
    }
}

/// A whole number with its sign, unless it is zero.
fn signed(change: f64) -> Option<String> {
    (change.round() != 0.0).then(|| format::delta(change, 0))
}

/// Only those that make a difference in this race.
fn lines(dashboard: &Dashboard) -> Vec<Line> {
    let rules = &dashboard.prepared.setup.rules;
    let has_pits = dashboard.prepared.track.pit_lane.is_some();
    let lines = [
        (Line::Fuel, has_pits && rules.fuel_rate > 0.0),
        (Line::Tyres, has_pits),
        (Line::Repair, has_pits && rules.damage),
        (Line::BrakeBias, true),
        (Line::Wing, true),
        (Line::Pressure, rules.physics == PhysicsLevel::Detailed),
    ];
    lines.into_iter().filter_map(|(line, matters)| matters.then_some(line)).collect()
}

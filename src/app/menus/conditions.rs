//! The rows of race set-up that choose the weather, the light and the rules.

use macroquad::math::Rect;

use crate::game::Mode;
use crate::sim::physics::PhysicsLevel;
use crate::sim::race::{Forecast, Rules};
use crate::ui::style::ROW;
use crate::ui::{Layout, Ui, format};

const HOURS: [f64; 10] = [6.0, 8.0, 12.0, 14.0, 16.0, 17.5, 19.0, 20.0, 22.0, 24.0];
const RATES: [f64; 6] = [0.0, 1.0, 2.0, 3.0, 5.0, 10.0];

/// Leaves out what the mode decides for itself.
pub(super) fn rows(ui: &mut Ui, rows: &mut Rect, rules: &mut Rules, mode: &Mode) {
    let mut row = || rows.cut_top(ROW);
    ui.amount(row(), "Time of day", &mut rules.time_of_day_s, &HOURS.map(|hour| hour * 3600.0), |at_s| {
        format::time_of_day(*at_s)
    });
    let levels = [PhysicsLevel::Standard, PhysicsLevel::Detailed];
    ui.choice(row(), "Physics", &mut rules.physics, &levels, |level| format!("{level:?}"));
    if *mode == Mode::TimeTrial {
        return;
    }
    if *mode != Mode::Endurance {
        let forecasts = [Forecast::Dry, Forecast::Rain, Forecast::Changing];
        ui.choice(row(), "Weather", &mut rules.weather, &forecasts, |forecast| format!("{forecast:?}"));
        ui.amount(row(), "Tyre wear", &mut rules.wear_rate, &RATES, rate);
        ui.amount(row(), "Fuel use", &mut rules.fuel_rate, &RATES, rate);
    }
    ui.toggle(row(), "Damage", &mut rules.damage);
    ui.toggle(row(), "Slipstream", &mut rules.slipstream);
    ui.toggle(row(), "Penalties", &mut rules.penalties);
}

fn rate(rate: &f64) -> String {
    match rate {
        0.0 => "Off".into(),
        1.0 => "Real".into(),
        _ => format!("× {rate}"),
    }
}

pub(super) fn help(label: &str) -> &'static str {
    match label {
        "Physics" => "Detailed adds wheel spin, body roll, and tyre heat and pressure.",
        "Weather" => "In changing weather, showers come and go.",
        "Tyre wear" | "Fuel use" => "At × 5, a ten-lap race needs a pit stop.",
        "Damage" => "Hits cost grip and power, and can end your race.",
        "Slipstream" => "A car close ahead takes away some of your drag.",
        "Penalties" => "For jump starts, cut corners, pit speeding and ignored blue flags.",
        _ => "",
    }
}

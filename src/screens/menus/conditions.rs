//! The rows of race set-up that choose the weather, the light and the rules.

use macroquad::math::Rect;

use super::cards::physics_name;
use crate::game::{Conditions, ModeRules};
use crate::language::{Text, text};
use crate::sim::physics::PhysicsLevel;
use crate::sim::race::{Contest, Forecast, Rules};
use crate::ui::style::ROW;
use crate::ui::{Layout, Ui, format};

const HOURS: [f64; 10] = [6.0, 8.0, 12.0, 14.0, 16.0, 17.5, 19.0, 20.0, 22.0, 24.0];
const START_INTERVALS_S: [Option<f64>; 5] = [None, Some(5.0), Some(10.0), Some(20.0), Some(60.0)];
const RATES: [f64; 6] = [0.0, 1.0, 2.0, 3.0, 5.0, 10.0];

/// Leaves out what the mode decides for itself.
pub(super) fn rows(ui: &mut Ui, rows: &mut Rect, rules: &mut Rules, mode: ModeRules) {
    let conditions = mode.conditions;
    let mut row = || rows.cut_top(ROW);
    let times_s = HOURS.map(|hour| hour * 3600.0);
    ui.amount(row(), &text!("setup-time-of-day"), &mut rules.time_of_day_s, &times_s, |at_s| {
        format::time_of_day(*at_s)
    });
    let levels = [PhysicsLevel::Standard, PhysicsLevel::Detailed];
    ui.choice(row(), &text!("setup-physics"), &mut rules.physics, &levels, |level| physics_name(*level));
    if conditions == Conditions::Equal {
        return;
    }
    if conditions == Conditions::Chosen {
        let forecasts = [Forecast::Dry, Forecast::Rain, Forecast::Changing];
        ui.choice(row(), &text!("setup-weather"), &mut rules.weather, &forecasts, forecast_name);
    }
    if mode.contest != Contest::Race {
        return;
    }
    if conditions == Conditions::Chosen {
        ui.amount(row(), &text!("setup-tyre-wear"), &mut rules.wear_rate, &RATES, rate_name);
        ui.amount(row(), &text!("setup-fuel-use"), &mut rules.fuel_rate, &RATES, rate_name);
    }
    ui.toggle(row(), &text!("setup-damage"), &mut rules.damage);
    ui.toggle(row(), &text!("setup-slipstream"), &mut rules.slipstream);
    ui.toggle(row(), &text!("setup-penalties"), &mut rules.penalties);
}

/// Stands in for the number of laps, on a stage.
pub(super) fn stage_start_row(ui: &mut Ui, row: Rect, rules: &mut Rules) {
    let name = |interval_s: &Option<f64>| start_name(*interval_s);
    ui.amount(row, &text!("setup-stage-start"), &mut rules.start_interval_s, &START_INTERVALS_S, name);
}

pub(super) fn start_name(interval_s: Option<f64>) -> Text {
    interval_s.map_or(text!("start-together"), |seconds| text!("start-apart", seconds = seconds))
}

pub(super) fn direction_name(reverse: bool) -> Text {
    if reverse { text!("direction-reversed") } else { text!("direction-as-built") }
}

pub(super) fn forecast_name(forecast: &Forecast) -> Text {
    match forecast {
        Forecast::Dry => text!("weather-dry"),
        Forecast::Rain => text!("weather-rain"),
        Forecast::Changing => text!("weather-changing"),
    }
}

fn rate_name(rate: &f64) -> Text {
    match rate {
        0.0 => text!("off"),
        1.0 => text!("rate-real"),
        _ => text!("rate-times", rate = rate.to_string()),
    }
}

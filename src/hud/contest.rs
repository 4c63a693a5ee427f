//! What a contest other than a race adds: its score with the streak under way, and who is about to be knocked out.

use macroquad::math::Rect;

use super::dashboard::Dashboard;
use super::spacing::GAP;
use crate::language::{Text, text};
use crate::sim::race::Contest;
use crate::sim::situation::{CarStatus, Score};
use crate::ui::style::{self, AMBER, CAPTION, FIGURE, INK, STRONG};
use crate::ui::{Canvas, Layout};

/// The last car is warned for this long.
const WARNING_S: f64 = 10.0;
const LINE_HEIGHT: f32 = 22.0;

pub(super) fn clock_caption(dashboard: &Dashboard) -> Text {
    if dashboard.contest() == Contest::Elimination { text!("hud-next-out") } else { text!("hud-time-left") }
}

/// For the car that would be knocked out if the time were up now.
pub(super) fn warning(dashboard: &Dashboard) -> Option<Text> {
    let situation = dashboard.situation;
    let last = situation.standings.iter().rfind(|car| situation.cars[**car].progress.status == CarStatus::Running);
    let is_last = dashboard.contest() == Contest::Elimination && last == Some(&dashboard.car);
    let left_s = dashboard.deadline_in_s().filter(|left_s| is_last && *left_s < WARNING_S)?;
    Some(text!("hud-last-place", seconds = left_s.ceil()))
}

/// In place of the lap times.
pub(super) fn draw_score(canvas: &mut Canvas, column: &mut Rect, dashboard: &Dashboard) {
    let panel = column.cut_top(62.0 + LINE_HEIGHT * dashboard.targets.len() as f32);
    column.cut_top(GAP);
    canvas.panel(panel);
    let mut room = panel.inset(14.0, 6.0);
    let caption = match dashboard.contest() {
        Contest::Passing { .. } => text!("hud-passed"),
        Contest::Flight => text!("hud-flown"),
        Contest::Tow => text!("hud-in-tow"),
        Contest::Race | Contest::Elimination | Contest::Drift => text!("hud-score"),
    };
    let line = room.cut_top(48.0);
    canvas.text(line, &caption, CAPTION);
    canvas.text(line, &format!("{:.0}", dashboard.state().progress.score.banked), FIGURE.size(38.0).right());
    for (name, score) in dashboard.targets {
        let line = room.cut_top(LINE_HEIGHT);
        canvas.text(line, name, CAPTION);
        canvas.text(line, &format!("{score:.0}"), STRONG.right());
    }
}

/// The points that are not safe yet.
pub(super) fn draw_streak(canvas: &mut Canvas, column: &mut Rect, dashboard: &Dashboard) {
    let Score { at_stake, multiplier, .. } = dashboard.state().progress.score;
    if at_stake < 1.0 {
        return;
    }
    let mut strip = column.cut_top(52.0).centred(if multiplier > 1 { 230.0 } else { 160.0 }, 52.0);
    column.cut_top(GAP);
    let points = strip.cut_left(160.0);
    canvas.slab(points, style::PANEL);
    canvas.text(points, &format!("+{:.0}", at_stake.floor()), FIGURE.size(36.0).colour(AMBER).centre());
    canvas.slab(strip, style::ORANGE);
    if multiplier > 1 {
        canvas.text(strip, &format!("×{multiplier}"), FIGURE.size(30.0).colour(INK).centre());
    }
}

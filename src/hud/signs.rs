//! Signs that stay up while they hold: flags, penalties owed, and the way to the pit box.

use macroquad::color::Color;
use macroquad::math::Rect;

use super::contest;
use super::dashboard::Dashboard;
use super::spacing::GAP;
use crate::language::text;
use crate::sim::physics::condition::WEAR_CLIFF;
use crate::sim::situation::{CarStatus, PitStatus};
use crate::sim::track::pit_lane::{BOX_LENGTH_M, PIT_SPEED_LIMIT_MPS};
use crate::sim::track::{PitLane, Side};
use crate::ui::style::{self, AMBER, BLUE, BUTTON, INK, RED};
use crate::ui::{Canvas, Layout};

/// A car that needs the pits is told where they are from this far before the entry.
const PIT_NOTICE_M: f64 = 450.0;
const HEAVY_DAMAGE: f64 = 0.4;
/// Slower than this, and off the road, a car may be stuck.
const CRAWL_MPS: f64 = 2.0;

pub(super) struct Sign {
    colour: Color,
    words: String,
    /// How full the bar under it is, if it has one.
    progress: Option<f32>,
}

impl Sign {
    fn new(colour: Color, words: impl Into<String>) -> Self {
        Self { colour, words: words.into(), progress: None }
    }

    pub fn draw(&self, canvas: &mut Canvas, column: &mut Rect) {
        let style = BUTTON.colour(INK).centre();
        let width = (canvas.text_width(&self.words, style) + 40.0).min(column.w - 12.0);
        let height = canvas.paragraph_height(width - 20.0, &self.words, style) + 8.0;
        let rect = column.cut_top(height).centred(width, height);
        column.cut_top(GAP);
        canvas.slab(rect, self.colour);
        canvas.paragraph(rect.inset(10.0, 4.0), &self.words, style);
        if let Some(share) = self.progress {
            canvas.meter(column.cut_top(8.0).centred(rect.w, 8.0), share, self.colour);
            column.cut_top(GAP);
        }
    }
}

/// The signs that hold now, from the top down.
pub(super) fn list(dashboard: &Dashboard, is_ordering_stop: bool) -> Vec<Sign> {
    let state = dashboard.state();
    let progress = &state.progress;
    let mut signs = Vec::from_iter(dashboard.notice.map(|notice| Sign::new(style::MIST, notice)));
    if progress.status != CarStatus::Running {
        return signs;
    }
    if dashboard.is_queuing() {
        signs.push(Sign::new(style::CREAM, text!("hud-start-in", seconds = dashboard.own_start_in_s().ceil())));
    }
    signs.extend(contest::warning(dashboard).map(|words| Sign::new(RED, words)));
    if progress.wrong_way {
        signs.push(Sign::new(RED, text!("hud-wrong-way")));
    }
    let is_off_road = dashboard.prepared.track.sections[state.place.section].off_road_m(state.place.offset_m) > 1.0;
    let is_stuck = is_off_road && state.motion.speed_mps() < CRAWL_MPS && state.pit.status == PitStatus::OnTrack;
    if let Some(keys) = dashboard.keys.filter(|_| is_stuck || progress.wrong_way) {
        signs.push(Sign::new(style::CREAM, text!("hud-press-to-reset", key = &keys.reset)));
    }
    if dashboard.is_on_out_lap() && dashboard.keys.is_some() && !is_stuck {
        signs.push(Sign::new(style::CREAM, text!("hud-clock-starts")));
    }
    if progress.yellow_flag {
        signs.push(Sign::new(style::YELLOW, text!("hud-yellow-flag")));
    }
    if progress.blue_flag {
        signs.push(Sign::new(BLUE, text!("hud-blue-flag")));
    }
    if let Some(laps) = progress.drive_through_laps {
        signs.push(Sign::new(AMBER, text!("hud-drive-through-owed", count = laps)));
    }
    if let Some(lane) = &dashboard.prepared.track.pit_lane {
        guide_to_box(&mut signs, dashboard, lane, is_ordering_stop);
    }
    signs
}

fn guide_to_box(signs: &mut Vec<Sign>, dashboard: &Dashboard, lane: &PitLane, is_ordering_stop: bool) {
    let state = dashboard.state();
    let along_m = lane.along_m(state.place.distance_m);
    match state.pit.status {
        PitStatus::OnTrack => {
            let to_entry_m = dashboard.prepared.track.wrap_m(-along_m);
            if to_entry_m < PIT_NOTICE_M && dashboard.keys.is_some() && (is_ordering_stop || needs_stop(dashboard)) {
                let metres = (to_entry_m / 10.0).ceil() as u32 * 10;
                let words = match lane.side {
                    Side::Left => text!("hud-pit-entry-left", metres = metres),
                    Side::Right => text!("hud-pit-entry-right", metres = metres),
                };
                signs.push(Sign::new(BLUE, words));
            }
        }
        PitStatus::Serviced { left_s, total_s } => {
            let sign = Sign::new(AMBER, text!("hud-pit-stop", seconds = format!("{left_s:.1}")));
            signs.push(Sign { progress: Some((1.0 - left_s / total_s) as f32), ..sign });
        }
        PitStatus::Arriving | PitStatus::Leaving => {
            let is_speeding = state.motion.speed_mps() > PIT_SPEED_LIMIT_MPS + 0.5;
            let (limit, unit) = dashboard.units.speed(PIT_SPEED_LIMIT_MPS);
            let words = text!("hud-pit-limit", speed = limit.round(), unit = unit);
            signs.push(Sign::new(if is_speeding { RED } else { BLUE }, words));
            let to_box_m = lane.box_along_m(dashboard.car) - along_m;
            if state.pit.status == PitStatus::Arriving && to_box_m > -BOX_LENGTH_M / 2.0 {
                let words = match lane.side {
                    _ if to_box_m < BOX_LENGTH_M / 2.0 => text!("hud-stop-here"),
                    Side::Left => text!("hud-box-left", metres = to_box_m.round()),
                    Side::Right => text!("hud-box-right", metres = to_box_m.round()),
                };
                signs.push(Sign::new(style::GREEN, words));
            }
        }
    }
}

fn needs_stop(dashboard: &Dashboard) -> bool {
    let state = dashboard.state();
    let is_last_lap = dashboard.prepared.is_on_last_lap(state);
    let is_worn = state.condition.tyre_wear.iter().any(|wear| f64::from(*wear) > WEAR_CLIFF);
    let is_spent = is_worn || dashboard.is_short_of_fuel() || state.condition.damage > HEAVY_DAMAGE;
    state.progress.drive_through_laps.is_some() || (is_spent && !is_last_lap)
}

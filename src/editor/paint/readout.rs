//! The figures under the map, the list of problems, and the advice on an empty sheet.

use macroquad::math::{Rect, Vec2, vec2};

use super::colours::{problem_colour, speed_colour};
use crate::base::math::ramp;
use crate::editor::model::{Analysis, Problem, RacingLine};
use crate::language::text;
use crate::sim::track::Section;
use crate::store::Units;
use crate::ui::style::{self, BODY, CAPTION, FIGURE, HEADING, SMALL};
use crate::ui::{Canvas, Layout, Ui, format};

/// They may cover this share of the map's height.
const PROBLEMS_SHARE: f32 = 0.6;
const PROBLEM_WIDTH: f32 = 620.0;
/// Left clear for the map's scale.
const SCALE_WIDTH: f32 = 120.0;
const PROFILE_POINTS: usize = 120;
/// A lap with less climb than this doesn't fill the profile's height.
const LEAST_PROFILE_M: f64 = 12.0;

pub fn draw_figures(canvas: &mut Canvas, rect: Rect, analysis: &Analysis, units: Units, selected: Option<usize>) {
    canvas.panel(rect);
    let mut room = rect.inset(18.0, 10.0);
    let length = analysis.road.length_m().map(|length_m| units.distance(length_m));
    let figures = [
        (text!("editor-lap-estimate"), analysis.line.as_ref().map(|line| format::time(line.lap_s)), 128.0),
        (text!("editor-length"), length.map(|(length, unit)| measure(format!("{length:.2}"), unit)), 108.0),
        (text!("editor-corners"), analysis.road.track.as_ref().map(|track| track.corners.len().to_string()), 96.0),
    ];
    for (caption, figure, width) in figures {
        canvas.stat(room.cut_left(width), &caption, figure.as_deref().unwrap_or(format::NONE), FIGURE.size(22.0));
    }
    let [speeds, heights] = room.columns(22.0);
    if let Some(line) = &analysis.line {
        draw_speeds(canvas, speeds, line, &analysis.car().name, units);
    }
    if !analysis.road.sections().is_empty() {
        draw_heights(canvas, heights, analysis.road.timed_sections(), selected);
    }
}

fn measure(value: String, unit: impl ToString) -> String {
    text!("editor-measure", value = value, unit = unit.to_string()).into()
}

fn draw_speeds(canvas: &mut Canvas, mut room: Rect, line: &RacingLine, car: &str, units: Units) {
    const SHADES: usize = 24;
    canvas.text(room.cut_top(18.0), car, CAPTION);
    let bar = room.cut_top(14.0).inset(0.0, 4.0);
    for shade in 0..SHADES {
        canvas.fill(bar.column(shade, SHADES, 0.0), speed_colour(shade as f64 / (SHADES - 1) as f64));
    }
    let [(slowest, _), (fastest, unit)] = line.speeds_mps.map(|speed_mps| units.speed(speed_mps));
    canvas.text(room, &format!("{slowest:.0}"), SMALL);
    canvas.text(room, &measure(format!("{fastest:.0}"), unit), SMALL.right());
}

fn draw_heights(canvas: &mut Canvas, mut room: Rect, sections: &[Section], selected: Option<usize>) {
    let [low_m, high_m] =
        sections.iter().fold([f64::MAX, f64::MIN], |[low, high], at| [at.height_m.min(low), at.height_m.max(high)]);
    canvas.text(room.cut_top(18.0), &text!("editor-climb", metres = format!("{:.0}", high_m - low_m)), CAPTION);
    let chart = room.inset(0.0, 4.0);
    let place = |index: usize| {
        let rise = ramp(low_m, high_m.max(low_m + LEAST_PROFILE_M), sections[index].height_m) as f32;
        vec2(chart.x + chart.w * index as f32 / sections.len() as f32, chart.bottom() - chart.h * rise)
    };
    let profile: Vec<Vec2> = (0..PROFILE_POINTS).map(|step| place(step * sections.len() / PROFILE_POINTS)).collect();
    draw_hill(canvas, &profile, chart.bottom());
    if let Some(index) = sections.iter().position(|section| Some(section.point) == selected) {
        canvas.disc(place(index), 4.0, style::ORANGE);
    }
}

/// Stacks them up from the foot of `room`. Returns each card, with its problem.
/// Where there are several, each has one line until the mouse is on it, so that they hide little of the road.
pub fn draw_problems(ui: &mut Ui, mut room: Rect, problems: &[Problem]) -> Vec<(Rect, Problem)> {
    let mut room = room.cut_left(PROBLEM_WIDTH.min(room.w - SCALE_WIDTH));
    let style = BODY.size(14.0);
    let shown = (room.h * PROBLEMS_SHARE / (style.line_height() + 8.0)) as usize;
    let more = problems.get(shown).map(|next| Problem {
        text: text!("editor-more-problems", count = problems.len() - shown).into(),
        ..next.clone()
    });
    let cards = problems.iter().take(shown).chain(&more).rev().map(|problem| {
        let text = &problem.text;
        let mut unused = room;
        let is_lit = ui.hovers(unused.cut_bottom(style.line_height() + 6.0));
        let whole_height = ui.paragraph_height(room.w - 28.0, text, style);
        let card =
            room.cut_bottom(if is_lit || problems.len() == 1 { whole_height } else { style.line_height() } + 6.0);
        room.cut_bottom(2.0);
        ui.fill(card, if is_lit { style::SLATE } else { style::PANEL });
        ui.fill(Rect { w: 6.0, ..card }, problem_colour(problem));
        ui.paragraph(card.inset(14.0, 3.0), text, style);
        (card, problem.clone())
    });
    cards.collect()
}

pub fn draw_welcome(canvas: &mut Canvas, view: Rect) {
    let mut room = view.centred(600.0, 120.0);
    canvas.text(room.cut_top(48.0), &text!("editor-welcome"), HEADING.size(32.0).centre());
    canvas.paragraph(room, &text!("editor-welcome.advice"), BODY.colour(style::MIST).centre());
}

/// A line, filled down to `bottom`.
pub fn draw_hill(canvas: &mut Canvas, line: &[Vec2], bottom: f32) {
    for pair in line.windows(2) {
        canvas.facet([pair[0], pair[1], pair[1].with_y(bottom), pair[0].with_y(bottom)], style::SLATE);
    }
    canvas.line(line, 1.5, style::CREAM);
}

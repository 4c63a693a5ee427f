//! The row that picks the robots' level.

use macroquad::math::Rect;

use crate::game::Level;
use crate::language::{Text, text};
use crate::screens::level_names::level_name;
use crate::ui::Ui;

const SKILLS: [f64; 16] =
    [-100.0, -80.0, -60.0, -40.0, -20.0, 0.0, 10.0, 20.0, 30.0, 40.0, 50.0, 60.0, 70.0, 80.0, 90.0, 100.0];

/// The suggestion stands among the fixed levels, at its own skill. `usual_skill` is offered too.
pub(super) fn row(
    ui: &mut Ui,
    rect: Rect,
    label: &Text,
    level: &mut Level,
    suggested_skill: f64,
    usual_skill: Option<f64>,
) {
    let mut levels: Vec<Level> = SKILLS.into_iter().chain(usual_skill).map(Level::Skill).collect();
    levels.extend([*level, Level::Suggested]);
    let rank = |level: &Level| (level.skill(suggested_skill), *level == Level::Suggested);
    levels.sort_by(|a, b| rank(a).partial_cmp(&rank(b)).expect("levels are checked when they are read"));
    levels.dedup();
    let places: Vec<usize> = (0..levels.len()).collect();
    let mut place = levels.iter().position(|other| other == level).unwrap_or(0);
    // The row keeps its id, and so the focus and its help, under either name.
    let suggested = Text::verbatim(label.id(), text!("level-suggested-row"));
    let label = if *level == Level::Suggested { &suggested } else { label };
    ui.amount(rect, label, &mut place, &places, |place| level_name(levels[*place].skill(suggested_skill)));
    *level = levels[place];
}

pub(super) fn name(level: Level, suggested_skill: f64) -> Text {
    match level {
        Level::Suggested => text!("level-suggested", level = level_name(suggested_skill)),
        Level::Skill(skill) => level_name(skill),
    }
}

//! The keys and buttons as they are now bound, shown before the first race and in the pause menu.

use macroquad::math::Rect;

use crate::input::Input;
use crate::language::text;
use crate::store::Action;
use crate::ui::style::{self, BODY, CAPTION, SMALL};
use crate::ui::{Canvas, Layout, format};

/// So that the whole card fits on a page.
const LINE_HEIGHT: f32 = 27.0;
const PADDING: f32 = 18.0;
/// The most needed first.
const SHOWN: [Action; 18] = [
    Action::Accelerate,
    Action::Brake,
    Action::SteerLeft,
    Action::SteerRight,
    Action::Handbrake,
    Action::Reset,
    Action::Camera,
    Action::LookBack,
    Action::PitPanel,
    Action::Rewind,
    Action::Pause,
    Action::Mirror,
    Action::ShiftUp,
    Action::ShiftDown,
    Action::Restart,
    Action::NextCar,
    Action::Faster,
    Action::Slower,
];
/// How many of them a newcomer needs.
pub(super) const ESSENTIALS: usize = 11;
pub(super) const ALL: usize = SHOWN.len();

/// For each action, and within that for each player, the keys and buttons.
pub(super) struct ControlsCard(Vec<(Action, Vec<Vec<String>>)>);

impl ControlsCard {
    pub fn new(input: &Input, players: usize, lines: usize) -> Self {
        let line =
            |action: &Action| (*action, (0..players).map(|player| input.describe(player, players, *action)).collect());
        Self(SHOWN.iter().take(lines).map(line).collect())
    }

    pub fn width(&self) -> f32 {
        340.0 + 150.0 * self.0[0].1.len() as f32
    }

    pub fn height(&self) -> f32 {
        LINE_HEIGHT * (self.0.len() + 1) as f32 + 2.0 * PADDING
    }

    pub fn draw(&self, canvas: &mut Canvas, rect: Rect) {
        canvas.panel(rect);
        let mut room = rect.inset(PADDING + 6.0, PADDING);
        let players = self.0[0].1.len();
        let label_width = if players > 2 { 164.0 } else { 190.0 };
        let mut heading = room.cut_top(LINE_HEIGHT);
        canvas.text(heading.cut_left(label_width), &text!("controls-heading"), CAPTION.colour(style::AMBER));
        for player in (0..players).filter(|_| players > 1) {
            canvas.text(heading.column(player, players, 6.0), &text!("player-number", number = player + 1), CAPTION);
        }
        for (action, bound) in &self.0 {
            let mut line = room.cut_top(LINE_HEIGHT);
            canvas.text(line.cut_left(label_width).cut_left(label_width - 12.0), &action.label(), BODY);
            for (player, keys) in bound.iter().enumerate() {
                draw_keys(canvas, line.column(player, players, 6.0), keys);
            }
        }
    }
}

/// As many of the keys as fit.
fn draw_keys(canvas: &mut Canvas, mut cell: Rect, keys: &[String]) {
    if keys.is_empty() {
        return canvas.text(cell, format::NONE, SMALL);
    }
    for (index, key) in keys.iter().enumerate() {
        if index == 0 || canvas.text_width(key, SMALL) + 16.0 < cell.w {
            canvas.key_cap(&mut cell, key);
        }
    }
}

//! The mouse on one frame, in the canvas's units.

use macroquad::input::{self, MouseButton};
use macroquad::math::Vec2;

use super::Canvas;

#[derive(Clone, Copy, Default)]
pub(super) struct Pointer {
    pub at: Vec2,
    pub moved: bool,
    pub clicked: bool,
    /// Where the button went down, for as long as it is held.
    pub held_from: Option<Vec2>,
    pub wheel: f32,
}

impl Pointer {
    pub fn next(self, canvas: &Canvas) -> Self {
        let at = canvas.point_at(input::mouse_position().into());
        let clicked = input::is_mouse_button_pressed(MouseButton::Left);
        let held_from = self.held_from.filter(|_| input::is_mouse_button_down(MouseButton::Left));
        Self {
            at,
            // A pointer that merely lay where the window opened has not moved.
            moved: at != self.at && self.at != Vec2::ZERO,
            clicked,
            held_from: clicked.then_some(at).or(held_from),
            wheel: input::mouse_wheel().1,
        }
    }
}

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
    /// On this frame.
    pub wheel_notches: f32,
    /// The whole notches of this frame, and what is left over for the next, as a trackpad turns a little at a time.
    pub wheel_steps: i32,
    wheel_rest: f32,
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
            ..self
        }
    }

    pub fn turn_wheel(&mut self, notches: f32) {
        let total = self.wheel_rest + notches;
        self.wheel_notches = notches;
        self.wheel_steps = total as i32;
        self.wheel_rest = total.fract();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn small_turns_of_a_trackpad_add_up_to_steps() {
        let mut pointer = Pointer::default();
        let steps = [0.25, 0.5, 0.5, 0.0, -2.25].map(|notches| {
            pointer.turn_wheel(notches);
            pointer.wheel_steps
        });
        assert_eq!(steps, [0, 0, 1, 0, -2]);
    }
}

//! What a key, button or axis can be bound to, and the bindings that come with the game.

use serde::{Deserialize, Serialize};

use super::Binding;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Action {
    Accelerate,
    Brake,
    SteerLeft,
    SteerRight,
    Handbrake,
    ShiftUp,
    ShiftDown,
    Reset,
    Camera,
    Mirror,
    PitPanel,
    PitLess,
    PitMore,
    Rewind,
    Pause,
    Restart,
    NextCar,
    PreviousCar,
    Faster,
    Slower,
    Overlay,
    Fullscreen,
}

/// A press on whichever device works the menus. Unlike an [`Action`], it can't be rebound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuAction {
    Up,
    Down,
    Left,
    Right,
    Accept,
    Back,
    PreviousTab,
    NextTab,
}

/// SDL's numbering for every pad that it has a mapping for.
pub mod pad {
    pub const STICK_X: u8 = 0;
    pub const STICK_Y: u8 = 1;
    pub const LEFT_TRIGGER: u8 = 4;
    pub const RIGHT_TRIGGER: u8 = 5;

    pub const A: u8 = 0;
    pub const B: u8 = 1;
    pub const X: u8 = 2;
    pub const Y: u8 = 3;
    pub const BACK: u8 = 4;
    pub const START: u8 = 6;
    pub const LEFT_STICK: u8 = 7;
    pub const RIGHT_STICK: u8 = 8;
    pub const LEFT_SHOULDER: u8 = 9;
    pub const RIGHT_SHOULDER: u8 = 10;
    pub const UP: u8 = 11;
    pub const DOWN: u8 = 12;
    pub const LEFT: u8 = 13;
    pub const RIGHT: u8 = 14;
}

struct Row {
    action: Action,
    label: &'static str,
    /// The first and the second player's keys, separated by spaces.
    keys: [&'static str; 2],
    pad: Option<Binding>,
}

const fn row(action: Action, label: &'static str, keys: [&'static str; 2], pad: Option<Binding>) -> Row {
    Row { action, label, keys, pad }
}

const fn axis(index: u8, full: i16) -> Option<Binding> {
    Some(Binding::Axis { index, rest: 0, full })
}

const fn button(index: u8) -> Option<Binding> {
    Some(Binding::Button(index))
}

/// In the order of [`Action`]. Z and Q stand where W and A do on an AZERTY keyboard.
const ROWS: [Row; 22] = [
    row(Action::Accelerate, "Accelerate", ["Up", "W Z"], axis(pad::RIGHT_TRIGGER, i16::MAX)),
    row(Action::Brake, "Brake and reverse", ["Down", "S"], axis(pad::LEFT_TRIGGER, i16::MAX)),
    row(Action::SteerLeft, "Steer left", ["Left", "A Q"], axis(pad::STICK_X, i16::MIN)),
    row(Action::SteerRight, "Steer right", ["Right", "D"], axis(pad::STICK_X, i16::MAX)),
    row(Action::Handbrake, "Handbrake", ["Space End", "Space"], button(pad::A)),
    row(Action::ShiftUp, "Shift up", ["E RightShift", "E"], button(pad::RIGHT_SHOULDER)),
    row(Action::ShiftDown, "Shift down", ["X RightControl", "X"], button(pad::LEFT_SHOULDER)),
    row(Action::Reset, "Back on the road", ["R Delete", "R"], button(pad::BACK)),
    row(Action::Camera, "Camera", ["C Home", "C"], button(pad::Y)),
    row(Action::Mirror, "Mirror", ["M", ""], button(pad::UP)),
    row(Action::PitPanel, "Pit and set-up panel", ["Tab I", "Tab"], button(pad::DOWN)),
    row(Action::PitLess, "Panel: less", ["F J", "F"], button(pad::LEFT)),
    row(Action::PitMore, "Panel: more", ["G K", "G"], button(pad::RIGHT)),
    row(Action::Rewind, "Rewind", ["Backspace", ""], button(pad::X)),
    row(Action::Pause, "Pause", ["Escape P", ""], button(pad::START)),
    row(Action::Restart, "Restart", ["F5", ""], None),
    row(Action::NextCar, "Watch next car", ["PageDown", ""], button(pad::RIGHT_STICK)),
    row(Action::PreviousCar, "Watch previous car", ["PageUp", ""], button(pad::LEFT_STICK)),
    row(Action::Faster, "Speed time up", ["Equal KpAdd", ""], None),
    row(Action::Slower, "Slow time down", ["Minus KpSubtract", ""], None),
    row(Action::Overlay, "Performance overlay", ["F3", ""], None),
    row(Action::Fullscreen, "Full screen", ["F11", ""], None),
];

impl Action {
    pub fn all() -> impl Iterator<Item = Self> {
        ROWS.iter().map(|row| row.action)
    }

    pub fn label(self) -> &'static str {
        ROWS[self as usize].label
    }

    pub fn is_steering(self) -> bool {
        matches!(self, Self::SteerLeft | Self::SteerRight)
    }

    /// Whether an axis gives it a share, instead of just on or off.
    pub fn is_analogue(self) -> bool {
        self.is_steering() || matches!(self, Self::Accelerate | Self::Brake)
    }

    pub(super) fn default_keys(self, set: usize) -> impl Iterator<Item = &'static str> {
        ROWS[self as usize].keys[set].split_whitespace()
    }

    pub(super) fn default_on_pad(self) -> Option<Binding> {
        ROWS[self as usize].pad
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rows_follow_the_order_of_the_actions() {
        assert!(Action::all().enumerate().all(|(index, action)| action as usize == index));
    }
}

//! What a key, button or axis can be bound to, and the bindings that come with the game.

use serde::{Deserialize, Serialize};

use super::binding::Binding;
use crate::language::{Text, text};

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
    LookBack,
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

/// A key as a text field sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keystroke {
    Letter(char),
    Backspace,
    Delete,
    Home,
    End,
    Paste,
    /// The Enter key alone, where [`MenuAction::Accept`] is also the space bar and a pad's button.
    Enter,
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

const fn axis(index: u8, full: i16) -> Option<Binding> {
    Some(Binding::Axis { index, rest: 0, full })
}

const fn button(index: u8) -> Option<Binding> {
    Some(Binding::Button(index))
}

impl Action {
    /// In the order that the settings list them.
    pub fn all() -> impl Iterator<Item = Self> {
        [
            Self::Accelerate,
            Self::Brake,
            Self::SteerLeft,
            Self::SteerRight,
            Self::Handbrake,
            Self::ShiftUp,
            Self::ShiftDown,
            Self::Reset,
            Self::Camera,
            Self::Mirror,
            Self::LookBack,
            Self::PitPanel,
            Self::PitLess,
            Self::PitMore,
            Self::Rewind,
            Self::Pause,
            Self::Restart,
            Self::NextCar,
            Self::PreviousCar,
            Self::Faster,
            Self::Slower,
            Self::Overlay,
            Self::Fullscreen,
        ]
        .into_iter()
    }

    pub fn label(self) -> Text {
        match self {
            Self::Accelerate => text!("action-accelerate"),
            Self::Brake => text!("action-brake"),
            Self::SteerLeft => text!("action-steer-left"),
            Self::SteerRight => text!("action-steer-right"),
            Self::Handbrake => text!("action-handbrake"),
            Self::ShiftUp => text!("action-shift-up"),
            Self::ShiftDown => text!("action-shift-down"),
            Self::Reset => text!("action-reset"),
            Self::Camera => text!("action-camera"),
            Self::Mirror => text!("action-mirror"),
            Self::LookBack => text!("action-look-back"),
            Self::PitPanel => text!("action-pit-panel"),
            Self::PitLess => text!("action-pit-less"),
            Self::PitMore => text!("action-pit-more"),
            Self::Rewind => text!("action-rewind"),
            Self::Pause => text!("action-pause"),
            Self::Restart => text!("action-restart"),
            Self::NextCar => text!("action-next-car"),
            Self::PreviousCar => text!("action-previous-car"),
            Self::Faster => text!("action-faster"),
            Self::Slower => text!("action-slower"),
            Self::Overlay => text!("action-overlay"),
            Self::Fullscreen => text!("action-fullscreen"),
        }
    }

    pub fn is_steering(self) -> bool {
        matches!(self, Self::SteerLeft | Self::SteerRight)
    }

    /// Whether an axis gives it a share, instead of just on or off.
    pub fn is_analogue(self) -> bool {
        self.is_steering() || matches!(self, Self::Accelerate | Self::Brake)
    }

    /// Whether settings may have been made before it existed, and have given its usual keys to another action.
    pub(super) fn is_later_addition(self) -> bool {
        self == Self::LookBack
    }

    pub(super) fn default_keys(self, set: usize) -> impl Iterator<Item = &'static str> {
        self.defaults().0[set].split_whitespace()
    }

    pub(super) fn default_on_pad(self) -> Option<Binding> {
        self.defaults().1
    }

    /// The first and the second player's keys, separated by spaces, and the part of a pad.
    /// Z and Q stand where W and A do on an AZERTY keyboard.
    fn defaults(self) -> ([&'static str; 2], Option<Binding>) {
        match self {
            Self::Accelerate => (["Up", "W Z"], axis(pad::RIGHT_TRIGGER, i16::MAX)),
            Self::Brake => (["Down", "S"], axis(pad::LEFT_TRIGGER, i16::MAX)),
            Self::SteerLeft => (["Left", "A Q"], axis(pad::STICK_X, i16::MIN)),
            Self::SteerRight => (["Right", "D"], axis(pad::STICK_X, i16::MAX)),
            Self::Handbrake => (["Space End", "Space"], button(pad::A)),
            Self::ShiftUp => (["E RightShift", "E"], button(pad::RIGHT_SHOULDER)),
            Self::ShiftDown => (["X RightControl", "X"], button(pad::LEFT_SHOULDER)),
            Self::Reset => (["R Delete", "R"], button(pad::BACK)),
            Self::Camera => (["C Home", "C"], button(pad::Y)),
            Self::Mirror => (["M", ""], button(pad::UP)),
            Self::LookBack => (["V L", "V"], button(pad::B)),
            Self::PitPanel => (["Tab I", "Tab"], button(pad::DOWN)),
            Self::PitLess => (["F J", "F"], button(pad::LEFT)),
            Self::PitMore => (["G K", "G"], button(pad::RIGHT)),
            Self::Rewind => (["Backspace", ""], button(pad::X)),
            Self::Pause => (["Escape P", ""], button(pad::START)),
            Self::Restart => (["F5", ""], None),
            Self::NextCar => (["PageDown", ""], button(pad::RIGHT_STICK)),
            Self::PreviousCar => (["PageUp", ""], button(pad::LEFT_STICK)),
            Self::Faster => (["Equal KpAdd", ""], None),
            Self::Slower => (["Minus KpSubtract", ""], None),
            Self::Overlay => (["F3", ""], None),
            Self::Fullscreen => (["F11", ""], None),
        }
    }
}

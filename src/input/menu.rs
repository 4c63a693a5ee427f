//! Moving through menus. These keys and buttons can't be rebound, so that no binding locks a player out.

use std::time::Duration;

use macroquad::input::KeyCode;

use super::reading::share;
use crate::platform::devices::{DeviceKind, DeviceState};
use crate::store::{Binding, HatDirection, MenuAction, pad};

const FIRST_REPEAT: Duration = Duration::from_millis(400);
const REPEAT: Duration = Duration::from_millis(90);
/// A stick counts as pushed from one share until it falls under the other.
const PUSH_SHARE: f32 = 0.6;
const RELEASE_SHARE: f32 = 0.4;

const fn stick(index: u8, full: i16) -> Binding {
    Binding::Axis { index, rest: 0, full }
}

const ON_PAD: &[(Binding, MenuAction)] = &[
    (Binding::Button(pad::A), MenuAction::Accept),
    (Binding::Button(pad::B), MenuAction::Back),
    (Binding::Button(pad::LEFT_SHOULDER), MenuAction::PreviousTab),
    (Binding::Button(pad::RIGHT_SHOULDER), MenuAction::NextTab),
    (Binding::Button(pad::UP), MenuAction::Up),
    (Binding::Button(pad::DOWN), MenuAction::Down),
    (Binding::Button(pad::LEFT), MenuAction::Left),
    (Binding::Button(pad::RIGHT), MenuAction::Right),
    (stick(pad::STICK_Y, i16::MIN), MenuAction::Up),
    (stick(pad::STICK_Y, i16::MAX), MenuAction::Down),
    (stick(pad::STICK_X, i16::MIN), MenuAction::Left),
    (stick(pad::STICK_X, i16::MAX), MenuAction::Right),
];

const ON_UNMAPPED: &[(Binding, MenuAction)] = &[
    (Binding::Button(0), MenuAction::Accept),
    (Binding::Button(1), MenuAction::Back),
    (Binding::Hat(0, HatDirection::Up), MenuAction::Up),
    (Binding::Hat(0, HatDirection::Down), MenuAction::Down),
    (Binding::Hat(0, HatDirection::Left), MenuAction::Left),
    (Binding::Hat(0, HatDirection::Right), MenuAction::Right),
];

impl MenuAction {
    pub(super) fn of_key(code: KeyCode) -> Option<Self> {
        Some(match code {
            KeyCode::Up => Self::Up,
            KeyCode::Down => Self::Down,
            KeyCode::Left => Self::Left,
            KeyCode::Right => Self::Right,
            KeyCode::Enter | KeyCode::KpEnter | KeyCode::Space => Self::Accept,
            KeyCode::Escape => Self::Back,
            KeyCode::PageUp => Self::PreviousTab,
            KeyCode::PageDown | KeyCode::Tab => Self::NextTab,
            _ => return None,
        })
    }

    pub(super) fn repeats(self) -> bool {
        matches!(self, Self::Up | Self::Down | Self::Left | Self::Right)
    }
}

/// Turns what one controller holds into presses, repeating a held direction.
#[derive(Clone, Debug, Default)]
pub(super) struct MenuButtons {
    held: Vec<Binding>,
    next_repeat: Duration,
}

impl MenuButtons {
    pub(super) fn update(&mut self, state: &DeviceState, now: Duration, actions: &mut Vec<MenuAction>) {
        for &(binding, action) in if state.info.kind == DeviceKind::Pad { ON_PAD } else { ON_UNMAPPED } {
            let was_held = self.held.contains(&binding);
            let threshold = if was_held { RELEASE_SHARE } else { PUSH_SHARE };
            if share(binding, state) < threshold {
                self.held.retain(|held| *held != binding);
            } else if !was_held {
                self.held.push(binding);
                self.next_repeat = now + FIRST_REPEAT;
                actions.push(action);
            } else if action.repeats() && now >= self.next_repeat && actions.is_empty() {
                // Only into an empty list, so that repeats don't pile up behind a slow frame.
                self.next_repeat = now + REPEAT;
                actions.push(action);
            }
        }
    }
}

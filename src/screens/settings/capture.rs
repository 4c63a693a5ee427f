//! The dialogs that watch a controller: for new bindings, and for calibration.

use crate::input::{Binder, Calibration};
use crate::language::{Text, text};
use crate::platform::devices::DeviceState;
use crate::store::{Action, Binding, DeviceSettings};
use crate::ui::Ui;

/// A question gives up after this long, because a pad can't answer Cancel without binding that button.
const PATIENCE_S: f64 = 10.0;

pub(super) enum Capture {
    /// The last action is the one that is being asked for.
    Binding {
        actions: Vec<Action>,
        binder: Binder,
        asked_s: f64,
    },
    Calibrating(Calibration),
}

impl Capture {
    pub fn binding(actions: &[Action], state: &DeviceState, ui: &Ui) -> Self {
        Self::Binding {
            actions: actions.iter().rev().copied().collect(),
            binder: Binder::new(state),
            asked_s: ui.time_s(),
        }
    }

    /// Says whether it goes on. `by_keyboard` is whether a key was pressed on this frame.
    pub fn frame(&mut self, ui: &mut Ui, state: &DeviceState, device: &mut DeviceSettings, by_keyboard: bool) -> bool {
        match self {
            Self::Binding { actions, binder, asked_s } => {
                let Some(&action) = actions.last() else { return false };
                if binder.is_following_axis() {
                    *asked_s = ui.time_s();
                }
                if !by_keyboard {
                    ui.discard_presses();
                }
                let left_s = PATIENCE_S - (ui.time_s() - *asked_s);
                let answers = [text!("cancel"), text!("bind-nothing")];
                let answer = ui.dialog(&action.label(), &prompt(action, binder, left_s), &answers);
                match (binder.update(state), answer) {
                    (Some(binding), _) => bind(device, action, binding, actions),
                    (None, Some(1)) => drop(device.bindings.remove(&action)),
                    (None, None) if left_s > 0.0 => return true,
                    (None, _) => return false,
                }
                actions.retain(|other| *other != action);
                *binder = Binder::new(state);
                *asked_s = ui.time_s();
                !actions.is_empty()
            }
            Self::Calibrating(calibration) => {
                calibration.observe(state);
                let answers = [text!("cancel"), text!("calibrate-done")];
                let answer = ui.dialog(&text!("calibrate"), &text!("calibrate-how-to"), &answers);
                if answer == Some(1) {
                    calibration.apply(state, device);
                }
                answer.is_none()
            }
        }
    }
}

fn bind(device: &mut DeviceSettings, action: Action, binding: Binding, still_to_ask: &mut Vec<Action>) {
    device.bind(action, binding);
    if action.is_steering() && matches!(binding, Binding::Axis { .. }) {
        // An axis gives both ways at once.
        still_to_ask.retain(|other| !other.is_steering());
    }
}

fn prompt(action: Action, binder: &Binder, left_s: f64) -> Text {
    let seconds = left_s.max(0.0).ceil() as u32;
    match action {
        _ if binder.is_following_axis() => text!("bind-follow"),
        Action::SteerLeft => text!("bind-left", seconds = seconds),
        Action::SteerRight => text!("bind-right", seconds = seconds),
        _ if action.is_analogue() => text!("bind-pedal", seconds = seconds),
        _ => text!("bind-button", seconds = seconds),
    }
}

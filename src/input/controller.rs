//! One plugged-in device, read through its bindings, calibration and dead zones.

use super::menu::MenuButtons;
use super::reading::share;
use crate::platform::devices::{DeviceInfo, DeviceKind, DeviceState};
use crate::sim::car::DriverInput;
use crate::store::{Action, Binding, ControlSettings, DeviceSettings};

/// An axis counts as a pressed button from one share until it falls under the other, so that it doesn't chatter.
const PRESS_SHARE: f32 = 0.55;
const RELEASE_SHARE: f32 = 0.45;
/// Steering has to move this far to count as being used.
const LEAST_STEERING_MOVE: f32 = 0.04;

#[derive(Clone, Debug)]
pub struct Controller {
    pub state: DeviceState,
    pub settings: DeviceSettings,
    /// Whose car it drives, from 0.
    pub(super) player: Option<usize>,
    pub(super) held: Vec<Action>,
    pub(super) menu: MenuButtons,
    /// Whether it has been touched in this race. One that hasn't may go to sleep without pausing it.
    pub(super) used: bool,
    /// Where the steering stood when it was last seen to move.
    last_steering: f32,
}

impl Controller {
    pub(super) fn new(state: DeviceState, controls: &ControlSettings) -> Self {
        let settings = settings_for(&state.info, controls);
        let menu = MenuButtons::default();
        Self { state, settings, player: None, held: Vec::new(), menu, used: false, last_steering: 0.0 }
    }

    /// From 0 to 1, after calibration, dead zone and steering range.
    pub fn value(&self, action: Action) -> f32 {
        let Some(&binding) = self.settings.bindings.get(&action) else { return 0.0 };
        let (from, to) = match action {
            _ if !matches!(binding, Binding::Axis { .. }) => (0.0, 1.0),
            Action::SteerLeft | Action::SteerRight => {
                let range = self.settings.steering_range;
                (self.settings.steering_dead_zone * range, range)
            }
            // At both ends, so that a worn pedal still reaches the floor and half way is still a half.
            _ => (self.settings.pedal_dead_zone, 1.0 - self.settings.pedal_dead_zone),
        };
        ((share(binding, &self.state) - from) / (to - from).max(f32::EPSILON)).clamp(0.0, 1.0)
    }

    /// Positive to the left.
    pub(super) fn steering(&self) -> f32 {
        self.analogue(Action::SteerLeft) - self.analogue(Action::SteerRight)
    }

    /// Adds all but the steering axis, which only one of a player's devices gives at a time.
    pub(super) fn add_to(&self, input: &mut DriverInput) {
        input.throttle_axis = input.throttle_axis.max(self.analogue(Action::Accelerate));
        input.brake_axis = input.brake_axis.max(self.analogue(Action::Brake));
        for &action in self.held.iter().filter(|action| !(action.is_analogue() && self.is_axis(**action))) {
            hold(input, action);
        }
    }

    /// Returns what has been pressed since the last call.
    pub(super) fn take_presses(&mut self) -> Vec<Action> {
        let is_held = |action: &Action| {
            self.value(*action) >= if self.held.contains(action) { RELEASE_SHARE } else { PRESS_SHARE }
        };
        let held: Vec<Action> = self.settings.bindings.keys().copied().filter(is_held).collect();
        let presses = held.iter().copied().filter(|action| !self.held.contains(action)).collect();
        self.used |= !held.is_empty();
        self.held = held;
        presses
    }

    /// Whether the steering has moved since this was last true.
    pub(super) fn take_steered(&mut self) -> bool {
        let steered = (self.steering() - self.last_steering).abs() > LEAST_STEERING_MOVE;
        if steered {
            self.last_steering = self.steering();
            self.used = true;
        }
        steered
    }

    fn is_axis(&self, action: Action) -> bool {
        matches!(self.settings.bindings.get(&action), Some(Binding::Axis { .. }))
    }

    fn analogue(&self, action: Action) -> f32 {
        if self.is_axis(action) { self.value(action) } else { 0.0 }
    }
}

/// Holds `action` as a key would.
pub(super) fn hold(input: &mut DriverInput, action: Action) {
    match action {
        Action::Accelerate => input.accelerate = true,
        Action::Brake => input.brake = true,
        Action::SteerLeft => input.left = true,
        Action::SteerRight => input.right = true,
        Action::Handbrake => input.handbrake = true,
        _ => {}
    }
}

/// What the player has saved for this model, or else what suits its kind.
pub(super) fn settings_for(info: &DeviceInfo, controls: &ControlSettings) -> DeviceSettings {
    controls.devices.get(&info.id).cloned().unwrap_or_else(|| match info.kind {
        DeviceKind::Pad => DeviceSettings::for_pad(&info.name),
        kind => DeviceSettings::for_unmapped(&info.name, kind == DeviceKind::Wheel || info.has_force_feedback),
    })
}

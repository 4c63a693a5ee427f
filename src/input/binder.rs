//! Learns from a player's movements which part of a controller they mean, and how far it goes.

use super::reading::share;
use crate::platform::devices::{DeviceKind, DeviceState, MAX_AXES};
use crate::store::{Binding, DeviceSettings, HatDirection};

/// An axis has been moved on purpose once it has gone this far: about 70° on a 900° wheel.
const LEAST_TRAVEL: u16 = 5_000;

/// Waits for a button to be pressed, or for an axis to be pushed to its end and let go.
#[derive(Clone, Debug)]
pub struct Binder {
    rests: [Option<i16>; MAX_AXES],
    /// The axis that has moved furthest, calibrated from what it has done so far.
    moving: Option<Binding>,
    previous: DeviceState,
}

impl Binder {
    pub fn new(state: &DeviceState) -> Self {
        // An axis that hasn't reported yet rests at zero, unless it may be a pedal. A pad has none, and axis 0 steers.
        let is_centred = |index: usize| index == 0 || state.info.kind == DeviceKind::Pad;
        let rests = std::array::from_fn(|index| state.axes[index].or(is_centred(index).then_some(0)));
        Self { rests, moving: None, previous: state.clone() }
    }

    /// Whether an axis is on its way, so that all that is left is to let it go.
    pub fn is_following_axis(&self) -> bool {
        self.moving.is_some()
    }

    pub fn update(&mut self, state: &DeviceState) -> Option<Binding> {
        let previous = std::mem::replace(&mut self.previous, state.clone());
        self.follow_axes(state);
        if let Some(axis) = self.moving {
            return (share(axis, state) < 0.5).then_some(axis);
        }
        let buttons = (0..u128::BITS as u8).map(Binding::Button);
        let hats = (0..state.hats.len() as u8).flat_map(|hat| HatDirection::ALL.map(|way| Binding::Hat(hat, way)));
        buttons.chain(hats).find(|binding| share(*binding, state) > share(*binding, &previous))
    }

    fn follow_axes(&mut self, state: &DeviceState) {
        for (index, value) in state.axes.iter().enumerate() {
            let Some(value) = *value else { continue };
            let wakes_as_pedal = value.unsigned_abs() >= Binding::CENTRE_REACH;
            let rest = *self.rests[index].get_or_insert(if wakes_as_pedal { value } else { 0 });
            let furthest = match self.moving {
                Some(Binding::Axis { rest, full, .. }) => full.abs_diff(rest),
                _ => LEAST_TRAVEL,
            };
            if value.abs_diff(rest) > furthest {
                self.moving = Some(Binding::Axis { index: index as u8, rest, full: value });
            }
        }
    }
}

/// Watches every axis while the player moves each to its ends.
#[derive(Clone, Debug, Default)]
pub struct Calibration {
    /// The lowest and the highest value seen.
    extents: [Option<(i16, i16)>; MAX_AXES],
}

impl Calibration {
    pub fn observe(&mut self, state: &DeviceState) {
        for (extent, value) in self.extents.iter_mut().zip(state.axes) {
            *extent = value.map(|value| extent.map_or((value, value), |(low, high)| (low.min(value), high.max(value))));
        }
    }

    /// With everything let go, as `state` shows it. An axis that was not moved keeps its calibration.
    pub fn apply(&self, state: &DeviceState, settings: &mut DeviceSettings) {
        for (action, binding) in &mut settings.bindings {
            let Binding::Axis { index, rest, full } = binding else { continue };
            let index = usize::from(*index);
            let (Some(Some(now)), Some(Some((low, high)))) = (state.axes.get(index), self.extents.get(index)) else {
                continue;
            };
            let ends = if full > rest { [*high, *low] } else { [*low, *high] };
            // A pedal whose travel is all the other way was bound the wrong way round.
            let is_pedal = !action.is_steering() && now.unsigned_abs() >= Binding::CENTRE_REACH;
            let mut ends = ends.into_iter().take(if is_pedal { 2 } else { 1 });
            if let Some(end) = ends.find(|end| end.abs_diff(*now) > LEAST_TRAVEL) {
                *rest = *now;
                *full = end;
            }
        }
    }
}

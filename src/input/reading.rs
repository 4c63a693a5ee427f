//! Reads one button, axis or hat from a device's raw state.

use crate::platform::devices::DeviceState;
use crate::store::{Binding, HatDirection};

/// How far `binding` is pressed, from 0 to 1. A part that the device lacks is never pressed.
pub(super) fn share(binding: Binding, state: &DeviceState) -> f32 {
    match binding {
        Binding::Axis { index, rest, full } => {
            let Some(Some(value)) = state.axes.get(usize::from(index)) else { return 0.0 };
            ((f32::from(*value) - f32::from(rest)) / (f32::from(full) - f32::from(rest))).clamp(0.0, 1.0)
        }
        Binding::Button(index) => state.buttons.checked_shr(index.into()).map_or(0.0, |bits| (bits & 1) as f32),
        Binding::Hat(index, way) => {
            state.hats.get(usize::from(index)).map_or(0.0, |bits| f32::from(bits & hat_bit(way) != 0))
        }
    }
}

/// As SDL reports a hat.
fn hat_bit(way: HatDirection) -> u8 {
    match way {
        HatDirection::Up => 0b0001,
        HatDirection::Right => 0b0010,
        HatDirection::Down => 0b0100,
        HatDirection::Left => 0b1000,
    }
}

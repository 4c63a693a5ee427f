//! SDL's virtual devices, which reach the game by the same path as real ones.

use std::ptr::NonNull;

use sdl2::sys::{self, SDL_JoystickType};
use serde::Deserialize;

use super::{DeviceKind, Devices};
use crate::platform::subsystem::Subsystem;

const AXES: i32 = 6;
const BUTTONS: i32 = 15;
/// On a pad, axes from this one up are triggers.
const FIRST_TRIGGER: i32 = 4;

/// How a virtual device stands. Whatever is left out is at zero.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct VirtualState {
    pub kind: DeviceKind,
    /// A pad's triggers run from 0 to 32767, and every other axis from -32768.
    pub axes: Vec<i16>,
    /// The buttons that are held.
    pub buttons: Vec<u8>,
    pub hat: u8,
}

/// Plugged in until it is dropped.
pub struct VirtualDevice {
    raw: NonNull<sys::SDL_Joystick>,
    kind: DeviceKind,
    _joysticks: Subsystem,
}

impl VirtualDevice {
    /// Taking `_devices` shows that this is the thread that uses SDL's joysticks.
    pub fn attach(_devices: &Devices, state: &VirtualState) -> Result<Self, String> {
        let sdl_type = match state.kind {
            DeviceKind::Pad => SDL_JoystickType::SDL_JOYSTICK_TYPE_GAMECONTROLLER,
            DeviceKind::Wheel => SDL_JoystickType::SDL_JOYSTICK_TYPE_WHEEL,
            DeviceKind::Other => SDL_JoystickType::SDL_JOYSTICK_TYPE_UNKNOWN,
        };
        // SAFETY: the subsystem is running.
        Self::open(unsafe { sys::SDL_JoystickAttachVirtual(sdl_type, AXES, BUTTONS, 1) }, state)
    }

    fn open(index: i32, state: &VirtualState) -> Result<Self, String> {
        let joysticks = Subsystem::start(sys::SDL_INIT_JOYSTICK)?;
        // SAFETY: the subsystem is running, and SDL checks the index.
        let raw = NonNull::new(unsafe { sys::SDL_JoystickOpen(index) }).ok_or_else(sdl2::get_error)?;
        let device = Self { raw, kind: state.kind, _joysticks: joysticks };
        device.set(state);
        Ok(device)
    }

    pub fn kind(&self) -> DeviceKind {
        self.kind
    }

    pub fn set(&self, state: &VirtualState) {
        let raw = self.raw.as_ptr();
        // SAFETY: the handle is open, and SDL checks each index.
        unsafe {
            for axis in 0..AXES {
                let value = state.axes.get(axis as usize).copied().unwrap_or(0);
                let trigger = self.kind == DeviceKind::Pad && axis >= FIRST_TRIGGER;
                sys::SDL_JoystickSetVirtualAxis(raw, axis, if trigger { whole_range(value) } else { value });
            }
            for button in 0..BUTTONS {
                sys::SDL_JoystickSetVirtualButton(raw, button, state.buttons.contains(&(button as u8)).into());
            }
            sys::SDL_JoystickSetVirtualHat(raw, 0, state.hat);
        }
    }
}

/// Underneath its mapping, a trigger has the whole range of an axis.
fn whole_range(trigger: i16) -> i16 {
    (i32::from(trigger.max(0)) * i32::from(u16::MAX) / i32::from(i16::MAX) + i32::from(i16::MIN)) as i16
}

impl Drop for VirtualDevice {
    fn drop(&mut self) {
        // SAFETY: `_joysticks` keeps the subsystem running, and the handle is closed once.
        unsafe {
            let instance = sys::SDL_JoystickInstanceID(self.raw.as_ptr());
            let listed = |index: &i32| sys::SDL_JoystickGetDeviceInstanceID(*index) == instance;
            sys::SDL_JoystickClose(self.raw.as_ptr());
            if let Some(index) = (0..sys::SDL_NumJoysticks()).find(listed) {
                sys::SDL_JoystickDetachVirtual(index);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Mutex;

    use super::*;
    use crate::platform::devices::Feedback;

    #[test]
    fn rumble_reaches_the_motors_and_stops() {
        static MOTORS: Mutex<Vec<[u16; 2]>> = Mutex::new(Vec::new());
        extern "C" fn record(_: *mut libc::c_void, heavy: u16, light: u16) -> i32 {
            MOTORS.lock().unwrap().push([heavy, light]);
            0
        }
        let mut devices = Devices::open().unwrap();
        // SAFETY: all zeros is a valid description, and the subsystem is running.
        let index = unsafe {
            sys::SDL_JoystickAttachVirtualEx(&sys::SDL_VirtualJoystickDesc {
                version: sys::SDL_VIRTUAL_JOYSTICK_DESC_VERSION as u16,
                name: c"Motors".as_ptr(),
                Rumble: Some(record),
                ..std::mem::zeroed()
            })
        };
        let _pad = VirtualDevice::open(index, &VirtualState::default()).unwrap();
        let instance = devices.sample().find(|device| device.info.name == "Motors").unwrap().info.instance;
        for rumble in [[0.0, 0.0], [1.0, 0.5], [0.0, 0.0], [0.0, 0.0]] {
            devices.set_feedback(instance, Feedback { rumble, force: 0.0 });
        }
        assert_eq!(*MOTORS.lock().unwrap(), [[u16::MAX, u16::MAX / 2], [0, 0]]);
    }
}

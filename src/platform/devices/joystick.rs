//! One open SDL joystick. It lives inside `Devices`, which keeps the subsystem running and on one thread.

use std::ptr::NonNull;
use std::sync::Arc;
use std::time::{Duration, Instant};

use sdl2::sys::{self, SDL_GameControllerAxis as Axis, SDL_GameControllerButton as Button, SDL_JoystickType};

use super::force::ConstantForce;
use super::state::{DeviceInfo, DeviceKind, DeviceState, Feedback, MAX_AXES, MAX_HATS};
use crate::language::text;
use crate::platform::subsystem::owned_text;

/// A motor stops by itself after this long, so a game that hangs doesn't leave it running.
const RUMBLE_MS: u32 = 250;
/// A wireless pad falls behind if it is written to more often.
const RUMBLE_PERIOD: Duration = Duration::from_millis(20);

const PAD_AXES: [Axis; 6] = [
    Axis::SDL_CONTROLLER_AXIS_LEFTX,
    Axis::SDL_CONTROLLER_AXIS_LEFTY,
    Axis::SDL_CONTROLLER_AXIS_RIGHTX,
    Axis::SDL_CONTROLLER_AXIS_RIGHTY,
    Axis::SDL_CONTROLLER_AXIS_TRIGGERLEFT,
    Axis::SDL_CONTROLLER_AXIS_TRIGGERRIGHT,
];

const PAD_BUTTONS: [Button; 21] = [
    Button::SDL_CONTROLLER_BUTTON_A,
    Button::SDL_CONTROLLER_BUTTON_B,
    Button::SDL_CONTROLLER_BUTTON_X,
    Button::SDL_CONTROLLER_BUTTON_Y,
    Button::SDL_CONTROLLER_BUTTON_BACK,
    Button::SDL_CONTROLLER_BUTTON_GUIDE,
    Button::SDL_CONTROLLER_BUTTON_START,
    Button::SDL_CONTROLLER_BUTTON_LEFTSTICK,
    Button::SDL_CONTROLLER_BUTTON_RIGHTSTICK,
    Button::SDL_CONTROLLER_BUTTON_LEFTSHOULDER,
    Button::SDL_CONTROLLER_BUTTON_RIGHTSHOULDER,
    Button::SDL_CONTROLLER_BUTTON_DPAD_UP,
    Button::SDL_CONTROLLER_BUTTON_DPAD_DOWN,
    Button::SDL_CONTROLLER_BUTTON_DPAD_LEFT,
    Button::SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
    Button::SDL_CONTROLLER_BUTTON_MISC1,
    Button::SDL_CONTROLLER_BUTTON_PADDLE1,
    Button::SDL_CONTROLLER_BUTTON_PADDLE2,
    Button::SDL_CONTROLLER_BUTTON_PADDLE3,
    Button::SDL_CONTROLLER_BUTTON_PADDLE4,
    Button::SDL_CONTROLLER_BUTTON_TOUCHPAD,
];

pub(super) struct Joystick {
    raw: NonNull<sys::SDL_Joystick>,
    pad: Option<NonNull<sys::SDL_GameController>>,
    force: Option<ConstantForce>,
    state: DeviceState,
    /// When the motors were last set running.
    rumbled: Option<Instant>,
}

impl Joystick {
    pub(super) fn open(index: i32, haptic: bool) -> Option<Self> {
        // SAFETY: SDL checks the index, and each handle is checked before it is used.
        unsafe {
            let raw = NonNull::new(sys::SDL_JoystickOpen(index))?;
            let wheel = sys::SDL_JoystickGetType(raw.as_ptr()) == SDL_JoystickType::SDL_JOYSTICK_TYPE_WHEEL;
            let pad = if wheel { None } else { NonNull::new(sys::SDL_GameControllerOpen(index)) };
            let force = if haptic && pad.is_none() { ConstantForce::open(raw) } else { None };
            let (kind, axes) = match pad {
                Some(_) => (DeviceKind::Pad, PAD_AXES.len()),
                None => {
                    let axes = sys::SDL_JoystickNumAxes(raw.as_ptr()).clamp(0, MAX_AXES as i32) as usize;
                    (if wheel { DeviceKind::Wheel } else { DeviceKind::Other }, axes)
                }
            };
            let mut id = [0; 33];
            sys::SDL_JoystickGetGUIDString(sys::SDL_JoystickGetGUID(raw.as_ptr()), id.as_mut_ptr(), id.len() as i32);
            let info = Arc::new(DeviceInfo {
                instance: sys::SDL_JoystickInstanceID(raw.as_ptr()),
                id: owned_text(id.as_ptr()).unwrap_or_default(),
                name: owned_text(sys::SDL_JoystickName(raw.as_ptr())).unwrap_or_else(|| text!("controller").into()),
                kind,
                axes,
                has_force_feedback: force.is_some(),
            });
            // The first state arrives with the update that follows the opening.
            sys::SDL_JoystickUpdate();
            let state = DeviceState { info, axes: [None; MAX_AXES], buttons: 0, hats: [0; MAX_HATS] };
            Some(Self { raw, pad, force, state, rumbled: None })
        }
    }

    pub(super) fn instance(&self) -> i32 {
        self.state.info.instance
    }

    pub(super) fn is_attached(&self) -> bool {
        // SAFETY: the handle is open, and stays valid after its device has gone.
        unsafe { sys::SDL_JoystickGetAttached(self.raw.as_ptr()) == sys::SDL_bool::SDL_TRUE }
    }

    pub(super) fn read(&mut self) -> &DeviceState {
        for index in 0..self.state.info.axes {
            let value = self.axis(index);
            if value != 0 || self.state.axes[index].is_some() {
                self.state.axes[index] = Some(value);
            }
        }
        self.state.buttons = self.buttons();
        if self.pad.is_none() {
            // SAFETY: the handle is open.
            let hats = unsafe { sys::SDL_JoystickNumHats(self.raw.as_ptr()) };
            for (hat, index) in self.state.hats.iter_mut().zip(0..hats) {
                // SAFETY: the handle is open.
                *hat = unsafe { sys::SDL_JoystickGetHat(self.raw.as_ptr(), index) };
            }
        }
        &self.state
    }

    fn axis(&self, index: usize) -> i16 {
        // SAFETY: the handles are open.
        unsafe {
            match self.pad {
                Some(pad) => sys::SDL_GameControllerGetAxis(pad.as_ptr(), PAD_AXES[index]),
                None => sys::SDL_JoystickGetAxis(self.raw.as_ptr(), index as i32),
            }
        }
    }

    fn buttons(&self) -> u128 {
        let push = |bits: u128, down: u8| bits << 1 | u128::from(down != 0);
        let raw = self.raw.as_ptr();
        // SAFETY: the handles are open.
        unsafe {
            if let Some(pad) = self.pad {
                let read = |button: &Button| sys::SDL_GameControllerGetButton(pad.as_ptr(), *button);
                return PAD_BUTTONS.iter().rev().map(read).fold(0, push);
            }
            let count = sys::SDL_JoystickNumButtons(raw).min(u128::BITS as i32);
            (0..count).rev().map(|index| sys::SDL_JoystickGetButton(raw, index)).fold(0, push)
        }
    }

    pub(super) fn set_feedback(&mut self, feedback: Feedback) {
        match &mut self.force {
            Some(force) => force.set(feedback.force),
            None => self.rumble(feedback.rumble),
        }
    }

    fn rumble(&mut self, motors: [f32; 2]) {
        let [heavy, light] = motors.map(|share| (share * f32::from(u16::MAX)) as u16);
        let running = heavy > 0 || light > 0;
        if self.rumbled.map_or(running, |when| !running || when.elapsed() >= RUMBLE_PERIOD) {
            // SAFETY: the handle is open. A device without motors answers with an error, which changes nothing.
            unsafe { sys::SDL_JoystickRumble(self.raw.as_ptr(), heavy, light, RUMBLE_MS) };
            self.rumbled = running.then(Instant::now);
        }
    }
}

impl Drop for Joystick {
    fn drop(&mut self) {
        self.force = None;
        // SAFETY: each handle is closed once, after the effect that borrows the joystick.
        unsafe {
            if let Some(pad) = self.pad {
                sys::SDL_GameControllerClose(pad.as_ptr());
            }
            sys::SDL_JoystickClose(self.raw.as_ptr());
        }
    }
}

//! Raw sampling of pads, wheels and pedals, and their motors.
//!
//! SDL's event queue is not used: [`Devices::sample`] reads the state of everything that is plugged in.

mod force;
mod joystick;
mod simulated;
mod state;

pub use simulated::{VirtualDevice, VirtualState};
pub use state::{DeviceInfo, DeviceKind, DeviceState, Feedback, MAX_AXES};

use std::sync::{Mutex, MutexGuard};

use sdl2::sys;

use self::joystick::Joystick;
use super::subsystem::Subsystem;
use crate::base::lock;

/// SDL has one list of devices for the whole process, so it has one reader at a time.
static READER: Mutex<()> = Mutex::new(());

/// Every device that is plugged in. It must stay on the thread that opened it.
pub struct Devices {
    open: Vec<Joystick>,
    /// The devices that would not open, so that they aren't tried on every sample.
    refused: Vec<i32>,
    haptic: Option<Subsystem>,
    _controllers: Subsystem,
    _reader: MutexGuard<'static, ()>,
}

impl Devices {
    /// Waits for any other `Devices` to be dropped.
    pub fn open() -> Result<Self, String> {
        let reader = lock(&READER);
        #[cfg(windows)]
        keep_xinput_loaded();
        let controllers = Subsystem::start(sys::SDL_INIT_GAMECONTROLLER)?;
        // SAFETY: the subsystem is running. Events that nobody reads would fill the queue.
        unsafe {
            sys::SDL_JoystickEventState(sys::SDL_IGNORE as i32);
            sys::SDL_GameControllerEventState(sys::SDL_IGNORE as i32);
        }
        let haptic = Subsystem::start(sys::SDL_INIT_HAPTIC).ok();
        Ok(Self { open: Vec::new(), refused: Vec::new(), haptic, _controllers: controllers, _reader: reader })
    }

    /// Every device, in the order in which they were plugged in.
    pub fn sample(&mut self) -> impl Iterator<Item = &DeviceState> {
        // SAFETY: the subsystem is running, and this thread is its only user.
        unsafe { sys::SDL_JoystickUpdate() };
        self.open.retain(Joystick::is_attached);
        self.open_new();
        self.open.iter_mut().map(Joystick::read)
    }

    pub fn set_feedback(&mut self, instance: i32, feedback: Feedback) {
        if let Some(joystick) = self.open.iter_mut().find(|joystick| joystick.instance() == instance) {
            joystick.set_feedback(feedback);
        }
    }

    fn open_new(&mut self) {
        // SAFETY: as in `sample`.
        for index in 0..unsafe { sys::SDL_NumJoysticks() } {
            // SAFETY: as in `sample`, and SDL checks the index.
            let instance = unsafe { sys::SDL_JoystickGetDeviceInstanceID(index) };
            if self.refused.contains(&instance) || self.open.iter().any(|joystick| joystick.instance() == instance) {
                continue;
            }
            match Joystick::open(index, self.haptic.is_some()) {
                Some(joystick) => self.open.push(joystick),
                None => self.refused.push(instance),
            }
        }
    }
}

/// SDL unloads it on the way out, when Wine's own thread may still be running in it.
#[cfg(windows)]
fn keep_xinput_loaded() {
    // SAFETY: the name ends in a zero, and the handle is never used.
    unsafe { sys::SDL_LoadObject(c"xinput1_4.dll".as_ptr()) };
}

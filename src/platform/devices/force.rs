//! A wheel's force feedback: one endless constant force, whose level is changed.

use std::ptr::NonNull;

use sdl2::sys;

pub(super) struct ConstantForce {
    haptic: NonNull<sys::SDL_Haptic>,
    effect: i32,
    level: i16,
}

impl ConstantForce {
    /// # Safety
    /// The haptic subsystem and `joystick` stay open until this is dropped.
    pub(super) unsafe fn open(joystick: NonNull<sys::SDL_Joystick>) -> Option<Self> {
        // SAFETY: the caller's promise, and the new handle is checked before it is used.
        unsafe {
            let haptic = NonNull::new(sys::SDL_HapticOpenFromJoystick(joystick.as_ptr()))?;
            // SDL refuses the effect on a device that can only rumble.
            let force = Self { haptic, effect: sys::SDL_HapticNewEffect(haptic.as_ptr(), &mut effect(0)), level: 0 };
            if force.effect < 0 || sys::SDL_HapticRunEffect(haptic.as_ptr(), force.effect, 1) != 0 {
                return None;
            }
            sys::SDL_HapticSetAutocenter(haptic.as_ptr(), 0);
            Some(force)
        }
    }

    /// From -1 to 1, positive to the left.
    pub(super) fn set(&mut self, force: f32) {
        let level = (force.clamp(-1.0, 1.0) * f32::from(i16::MAX)) as i16;
        if std::mem::replace(&mut self.level, level) != level {
            // SAFETY: the handle is open, and SDL copies the effect.
            unsafe { sys::SDL_HapticUpdateEffect(self.haptic.as_ptr(), self.effect, &mut effect(level)) };
        }
    }
}

impl Drop for ConstantForce {
    fn drop(&mut self) {
        // SAFETY: the handle is closed once. Closing it also ends its effects.
        unsafe { sys::SDL_HapticClose(self.haptic.as_ptr()) }
    }
}

/// SDL's direction says where a force comes from, so a positive level comes from the right and turns the wheel left.
fn effect(level: i16) -> sys::SDL_HapticEffect {
    let constant = sys::SDL_HapticConstant {
        type_: sys::SDL_HAPTIC_CONSTANT as u16,
        direction: sys::SDL_HapticDirection { type_: sys::SDL_HAPTIC_STEERING_AXIS as u8, dir: [1, 0, 0] },
        length: sys::SDL_HAPTIC_INFINITY,
        delay: 0,
        button: 0,
        interval: 0,
        level,
        attack_length: 0,
        attack_level: 0,
        fade_length: 0,
        fade_level: 0,
    };
    sys::SDL_HapticEffect { constant }
}

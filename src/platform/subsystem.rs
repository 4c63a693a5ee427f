//! Starts and stops parts of SDL. Its video is never started, because the window is macroquad's.

use std::ffi::CStr;
use std::sync::{Mutex, Once};

use sdl2::sys;

use crate::base::lock;

/// SDL counts the users of each part without a lock of its own.
static COUNTING: Mutex<()> = Mutex::new(());

/// SDL's hints have no lock either, so they are set before any part is running to read them.
static HINTED: Once = Once::new();

const HINTS: [(&str, &str); 4] = [
    // What the desktop's volume control calls the game.
    ("SDL_APP_NAME", "Twincam"),
    // Otherwise SDL takes Ctrl-C for a quit event that nobody reads.
    ("SDL_NO_SIGNAL_HANDLERS", "1"),
    ("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1"),
    // On Windows, hot-plugging needs a message loop, and this gives it one.
    ("SDL_JOYSTICK_THREAD", "1"),
];

/// Keeps the parts named by some `SDL_INIT_` flags running.
pub(super) struct Subsystem(u32);

impl Subsystem {
    pub(super) fn start(flags: u32) -> Result<Self, String> {
        let _alone = lock(&COUNTING);
        HINTED.call_once(|| HINTS.into_iter().for_each(|(name, value)| _ = sdl2::hint::set(name, value)));
        // SAFETY: no other thread is starting or stopping a part.
        if unsafe { sys::SDL_InitSubSystem(flags) } == 0 { Ok(Self(flags)) } else { Err(sdl2::get_error()) }
    }
}

impl Drop for Subsystem {
    fn drop(&mut self) {
        let _alone = lock(&COUNTING);
        // SAFETY: as in `start`, which counted these flags once.
        unsafe { sys::SDL_QuitSubSystem(self.0) }
    }
}

/// # Safety
/// `text` is null or points to a string that ends in a zero.
pub(super) unsafe fn owned_text(text: *const libc::c_char) -> Option<String> {
    // SAFETY: the caller's promise.
    (!text.is_null()).then(|| unsafe { CStr::from_ptr(text) }.to_string_lossy().into_owned())
}

//! Turns Ctrl-C, a request to terminate and a closed terminal into a flag, so that the program ends in good order.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;

#[derive(Clone, Debug, Default)]
pub struct Interrupt(Arc<AtomicBool>);

impl Interrupt {
    /// Call it before starting any part of SDL. A second Ctrl-C or request to terminate ends the program at once.
    pub fn catch() -> io::Result<Self> {
        sdl2::hint::set("SDL_NO_SIGNAL_HANDLERS", "1");
        let interrupt = Self::default();
        let was_asked_before = Arc::<AtomicBool>::default();
        for signal in [SIGINT, SIGTERM] {
            flag::register_conditional_default(signal, Arc::clone(&was_asked_before))?;
            flag::register(signal, Arc::clone(&was_asked_before))?;
            flag::register(signal, Arc::clone(&interrupt.0))?;
        }
        // A closing terminal may hang up twice, and a logout also terminates, so hang-ups never count as asking again.
        #[cfg(unix)]
        if !ignores_hang_ups() {
            flag::register(libc::SIGHUP, Arc::clone(&interrupt.0))?;
        }
        Ok(interrupt)
    }

    pub fn is_raised(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// As a program does that `nohup` has started, so as to outlive its terminal.
#[cfg(unix)]
fn ignores_hang_ups() -> bool {
    // SAFETY: all zeros is a valid `sigaction`. With no new action given, the call only writes the current one to it.
    unsafe {
        let mut current: libc::sigaction = std::mem::zeroed();
        libc::sigaction(libc::SIGHUP, std::ptr::null(), &mut current) == 0 && current.sa_sigaction == libc::SIG_IGN
    }
}

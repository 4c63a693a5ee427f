//! The calls that start, join and slow an SDL thread.

use std::ffi::{CString, c_int, c_void};
use std::io;
use std::ptr::{self, NonNull};

use sdl2::sys;

use crate::language::text;

/// The same on every platform, where the defaults run from 128 KiB to 8 MiB.
const STACK_BYTES: usize = 8 << 20;

type Entry = Box<dyn FnOnce() + Send>;

pub(super) struct Handle(NonNull<sys::SDL_Thread>);

// SAFETY: any one thread may wait for an SDL thread, and the pointer is used for nothing else.
unsafe impl Send for Handle {}

impl Handle {
    pub fn create(name: &str, entry: Entry) -> io::Result<Self> {
        let c_name = CString::new(name)?;
        let data = Box::into_raw(Box::new(entry));
        // SAFETY: SDL copies the name, and `run` is handed the box that it expects.
        let thread = unsafe { create_thread(&c_name, data.cast()) };
        NonNull::new(thread).map(Self).ok_or_else(|| {
            // SAFETY: no thread was made, so the box is still ours.
            drop(unsafe { Box::from_raw(data) });
            io::Error::other(text!("thread-not-started", name = name, cause = sdl2::get_error()))
        })
    }
}

impl Drop for Handle {
    fn drop(&mut self) {
        // SAFETY: the thread is never detached, and this is the only wait for it.
        unsafe { sys::SDL_WaitThread(self.0.as_ptr(), ptr::null_mut()) }
    }
}

unsafe extern "C" fn run(data: *mut c_void) -> c_int {
    // SAFETY: `Handle::create` gave up this box for this one call.
    let entry = unsafe { Box::from_raw(data.cast::<Entry>()) };
    entry();
    0
}

#[cfg(not(windows))]
unsafe fn create_thread(name: &CString, data: *mut c_void) -> *mut sys::SDL_Thread {
    // SAFETY: the caller vouches for `data`.
    unsafe { sys::SDL_CreateThreadWithStackSize(Some(run), name.as_ptr(), STACK_BYTES, data) }
}

/// On Windows SDL takes two more arguments than the binding declares. Nulls make it call `CreateThread`.
#[cfg(windows)]
unsafe fn create_thread(name: &CString, data: *mut c_void) -> *mut sys::SDL_Thread {
    unsafe extern "C" {
        fn SDL_CreateThreadWithStackSize(
            entry: sys::SDL_ThreadFunction,
            name: *const std::ffi::c_char,
            stack_bytes: usize,
            data: *mut c_void,
            begin_thread: *const c_void,
            end_thread: *const c_void,
        ) -> *mut sys::SDL_Thread;
    }
    // SAFETY: the caller vouches for `data`.
    unsafe { SDL_CreateThreadWithStackSize(Some(run), name.as_ptr(), STACK_BYTES, data, ptr::null(), ptr::null()) }
}

/// SDL's low priority is nice 19 on Linux, where any busy program would starve a loading screen.
#[cfg(target_os = "linux")]
pub(super) fn lower_priority() {
    const NICER_BY: c_int = 4;
    // On Linux this changes only the calling thread.
    rustix::process::nice(NICER_BY).ok();
}

#[cfg(not(target_os = "linux"))]
pub(super) fn lower_priority() {
    // SAFETY: it takes no pointer, and changes only the calling thread.
    unsafe { sys::SDL_SetThreadPriority(sys::SDL_ThreadPriority::SDL_THREAD_PRIORITY_LOW) };
}

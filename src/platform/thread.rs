//! A named SDL thread whose panic is caught, and which is always joined.

use std::any::Any;
use std::ffi::{CString, c_int, c_void};
use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::ptr::{self, NonNull};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use crossbeam_channel::{Receiver, bounded};
use sdl2::sys;

use crate::language::text;

/// The same on every platform, where the defaults run from 128 KiB to 8 MiB.
const STACK_BYTES: usize = 8 << 20;

type Entry = Box<dyn FnOnce() + Send>;

/// A panic that was caught on a thread or in a job.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", text!("internal-error", place = place, cause = message))]
pub struct Panic {
    /// A thread's name, or `simulation`, `job` or `save`.
    pub place: String,
    pub message: String,
}

impl Panic {
    /// Runs `work`, and returns its panic if it has one. What `work` was changing must not be used after that.
    pub fn catch<T>(place: &str, work: impl FnOnce() -> T) -> Result<T, Self> {
        catch_unwind(AssertUnwindSafe(work)).map_err(|payload| Self::from_payload(place, payload.as_ref()))
    }

    /// Carries on unwinding in this thread, so that the next [`Panic::catch`] reports the first cause.
    pub fn resume(self) -> ! {
        std::panic::resume_unwind(Box::new(self))
    }

    fn from_payload(place: &str, payload: &(dyn Any + Send)) -> Self {
        payload.downcast_ref::<Self>().cloned().unwrap_or_else(|| {
            let text = payload.downcast_ref::<&str>().copied();
            let text = text.or_else(|| payload.downcast_ref::<String>().map(String::as_str));
            Self {
                place: place.into(),
                message: text.map_or_else(|| text!("internal-error-unexplained").into(), String::from),
            }
        })
    }
}

/// The CPU time that one thread has used, as it last reported.
#[derive(Debug)]
pub struct CpuMeter {
    pub(super) name: String,
    used_ns: AtomicU64,
}

impl CpuMeter {
    pub(super) fn new(name: &str) -> Self {
        Self { name: name.into(), used_ns: AtomicU64::new(0) }
    }

    /// The thread itself calls this after each piece of work.
    pub fn update(&self) {
        self.used_ns.store(cpu_time::ThreadTime::now().as_duration().as_nanos() as u64, Ordering::Relaxed);
    }

    pub fn used(&self) -> Duration {
        Duration::from_nanos(self.used_ns.load(Ordering::Relaxed))
    }
}

/// Dropping it waits for the thread, so its owner must first tell it to end, usually by closing a channel.
pub struct Thread<T = ()> {
    handle: Handle,
    outcome: Receiver<Result<T, Panic>>,
    meter: Arc<CpuMeter>,
}

impl<T: Send + 'static> Thread<T> {
    pub(super) fn spawn(meter: Arc<CpuMeter>, work: impl FnOnce(&CpuMeter) -> T + Send + 'static) -> io::Result<Self> {
        let (report, outcome) = bounded(1);
        let own_meter = Arc::clone(&meter);
        let entry = move || {
            report.send(Panic::catch(&own_meter.name, || work(&own_meter))).ok();
        };
        Ok(Self { handle: Handle::create(&meter.name, Box::new(entry))?, outcome, meter })
    }

    pub fn has_ended(&self) -> bool {
        !self.outcome.is_empty()
    }

    pub fn cpu_time(&self) -> Duration {
        self.meter.used()
    }

    pub fn join(self) -> Result<T, Panic> {
        drop(self.handle);
        self.outcome.recv().expect("a thread reports before it ends")
    }
}

struct Handle(NonNull<sys::SDL_Thread>);

// SAFETY: any one thread may wait for an SDL thread, and the pointer is used for nothing else.
unsafe impl Send for Handle {}

impl Handle {
    fn create(name: &str, entry: Entry) -> io::Result<Self> {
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

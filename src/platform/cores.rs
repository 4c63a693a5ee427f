//! The cores that the process may use, and which of them a thread runs on.
//!
//! A new thread inherits a pinned mask, and a pinned thread counts one core. So the mask and the count are
//! read once, before anything is pinned, and every thread sets its own mask from that reading.

use std::sync::LazyLock;

struct CoresAtLaunch {
    /// Empty where the system doesn't let threads be pinned.
    allowed: Vec<usize>,
    usable: usize,
}

static LAUNCH: LazyLock<CoresAtLaunch> = LazyLock::new(|| CoresAtLaunch {
    allowed: system::current_mask(),
    // Unlike SDL's count, this respects `taskset` and container quotas.
    usable: std::thread::available_parallelism().map_or(1, usize::from),
});

/// How many cores the process could use when it was launched.
pub fn usable_cores() -> usize {
    LAUNCH.usable
}

/// The ids of the cores in the launch mask.
pub(super) fn allowed() -> &'static [usize] {
    &LAUNCH.allowed
}

/// Keeps the calling thread on `cores`. A refusal leaves it where it was, which costs only the pinning.
pub(super) fn confine_to(cores: &[usize]) {
    if !cores.is_empty() {
        system::set_mask(cores);
    }
}

#[cfg(all(test, target_os = "linux"))]
pub(super) use system::current_mask;

#[cfg(target_os = "linux")]
mod system {
    use rustix::thread::{CpuSet, sched_getaffinity, sched_setaffinity};

    pub fn current_mask() -> Vec<usize> {
        let set = sched_getaffinity(None).unwrap_or_default();
        (0..CpuSet::MAX_CPU).filter(|&core| set.is_set(core)).collect()
    }

    pub fn set_mask(cores: &[usize]) {
        let mut set = CpuSet::new();
        cores.iter().for_each(|&core| set.set(core));
        sched_setaffinity(None, &set).ok();
    }
}

#[cfg(windows)]
mod system {
    use std::ffi::c_void;

    #[link(name = "kernel32")]
    unsafe extern "system" {
        safe fn GetCurrentProcess() -> *mut c_void;
        safe fn GetCurrentThread() -> *mut c_void;
        safe fn GetProcessAffinityMask(process: *mut c_void, own: &mut usize, system: &mut usize) -> i32;
        safe fn SetThreadAffinityMask(thread: *mut c_void, mask: usize) -> usize;
    }

    pub fn current_mask() -> Vec<usize> {
        let mut own = 0;
        let mut system = 0;
        GetProcessAffinityMask(GetCurrentProcess(), &mut own, &mut system);
        (0..usize::BITS as usize).filter(|core| (own >> core) & 1 == 1).collect()
    }

    pub fn set_mask(cores: &[usize]) {
        SetThreadAffinityMask(GetCurrentThread(), cores.iter().map(|core| 1 << core).sum());
    }
}

/// macOS has no way to pin a thread.
#[cfg(not(any(target_os = "linux", windows)))]
mod system {
    pub fn current_mask() -> Vec<usize> {
        Vec::new()
    }

    pub fn set_mask(_: &[usize]) {}
}

//! What the operating system provides: threads and their cores, jobs, safe saves, folders, signals
//! and the desktop.

#[cfg(feature = "desktop")]
mod alert;
#[cfg(feature = "desktop")]
mod awake;
mod cores;
#[cfg(feature = "desktop")]
pub mod desktop;
#[cfg(feature = "desktop")]
pub mod devices;
mod disk;
mod folders;
#[cfg(feature = "desktop")]
mod interrupt;
mod job;
mod job_pool;
mod job_queue;
mod keyed_jobs;
#[cfg(not(feature = "desktop"))]
mod plain_thread;
#[cfg(feature = "desktop")]
mod sdl_thread;
#[cfg(feature = "desktop")]
mod speaker;
mod spool;
#[cfg(feature = "desktop")]
mod subsystem;
mod thread;
mod threading;

#[cfg(feature = "desktop")]
pub use alert::alert;
#[cfg(feature = "desktop")]
pub use awake::ScreenKeeper;
pub use cores::usable_cores;
pub use disk::{Disk, IoThread, Receipt};
pub use folders::user_folder;
#[cfg(feature = "desktop")]
pub use interrupt::Interrupt;
pub use job::{Job, Priority, Ticket, one_step};
pub use job_pool::{JobPool, MENU_JOB_SLICE, RACE_JOB_SLICE};
pub use keyed_jobs::Jobs;
#[cfg(feature = "desktop")]
pub use speaker::{SAMPLE_RATE_HZ, Speaker};
pub use spool::{Spool, Stash};
pub use thread::{CpuMeter, Panic, Thread};
pub use threading::{MAX_ROBOT_THREADS, Role, ThreadMode, ThreadPlan, Threading};

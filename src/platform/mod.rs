//! What the operating system provides: threads and their cores, jobs, safe saves, folders and signals.

mod alert;
mod cores;
pub mod devices;
mod disk;
mod folders;
mod interrupt;
mod job;
mod job_pool;
mod job_queue;
mod keyed_jobs;
mod speaker;
mod spool;
mod subsystem;
mod thread;
mod threading;

pub use alert::alert;
pub use cores::usable_cores;
pub use disk::{Disk, IoThread, Receipt};
pub use folders::user_folder;
pub use interrupt::Interrupt;
pub use job::{Job, Priority, Ticket, one_step};
pub use job_pool::{JobPool, MENU_JOB_SLICE, RACE_JOB_SLICE};
pub use keyed_jobs::Jobs;
pub use speaker::{SAMPLE_RATE_HZ, Speaker};
pub use spool::{Spool, Stash};
pub use thread::{CpuMeter, Panic, Thread};
pub use threading::{MAX_ROBOT_THREADS, Role, ThreadMode, ThreadPlan, Threading};

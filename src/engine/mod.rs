//! Runs a race against the clock, on the threads that a `ThreadPlan` calls for, and records it.
//!
//! ```text
//!  graphics                          simu
//!  Remote     --- order queue --->   obeyed between steps
//!  situation  <-- triple buffer --   physics, rules      <--> robots-N
//!  events     <-- event queue ----
//! ```
//!
//! `Mono` keeps the same queues, and calls the same `Simu::advance` from [`Engine::update`]. Online,
//! `SharedSimu` stands in for `Simu`, and takes the race from a [`SharedRace`].

mod attendant;
mod clock;
mod error;
mod extras;
mod handle;
mod handoff;
mod headless;
mod histogram;
mod host;
mod order;
mod pacer;
mod remote;
mod rewind;
mod robot_threads;
mod shared;
mod simu;
mod simulation;

pub use attendant::Attendant;
pub use clock::{Clock, FrameLimiter, system_clock};
pub use extras::Extras;
pub use handle::Engine;
pub use handoff::Effort;
pub use headless::run_headless;
pub use histogram::Histogram;
pub use pacer::Timeline;
pub use remote::SPEEDS;
pub use shared::SharedRace;

//! Twincam, a circuit racer. `docs/architecture.md` explains the folders and the threads.
//!
//! The crate is a program, and [`main`] is its whole public interface.

mod app;
mod audio;
mod base;
mod car;
mod cli;
mod content;
mod engine;
mod input;
mod physics;
mod platform;
mod race;
mod robot;
mod situation;
mod store;
mod track;
mod view;

pub use cli::main;

/// The way in for this repository's own tests and examples. Any release may change it.
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals {
    macro_rules! open {
        ($($folder:ident),+) => { $(pub mod $folder { pub use crate::$folder::*; })+ };
    }
    open!(base, car, content, engine, physics, platform, race, robot, situation, store, track, view);
}

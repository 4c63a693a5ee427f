//! Twincam, a circuit racer. `docs/architecture.md` explains the folders and the threads.
//!
//! The crate is a program, and [`main`] is its whole public interface.

mod app;
mod audio;
mod base;
mod bench;
mod cli;
mod content;
mod editor;
mod engine;
mod game;
mod hud;
mod input;
mod language;
mod platform;
mod render;
mod replay;
mod sim;
mod store;
mod ui;

pub use cli::main;

/// The way in for this repository's own tests and examples. Any release may change it.
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals {
    macro_rules! open {
        ($($folder:ident),+) => { $(pub mod $folder { pub use crate::$folder::*; })+ };
    }
    open!(base, content, engine, platform, render, replay, sim, store);
}

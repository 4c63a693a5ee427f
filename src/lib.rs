//! Twincam, a circuit racer. `docs/architecture.md` explains the folders and the threads.
//!
//! The crate is a program, and [`main`] is its whole public interface.

// Without the game, nothing but tests calls the simulation.
#![cfg_attr(not(feature = "desktop"), allow(dead_code, unused_imports))]

mod base;
mod content;
mod language;
mod sim;

#[cfg(feature = "agents")]
mod agents;
#[cfg(feature = "agents")]
mod platform;
#[cfg(feature = "agents")]
mod replay;
#[cfg(feature = "agents")]
mod store;

#[cfg(feature = "online")]
mod net;

#[cfg(feature = "desktop")]
mod app;
#[cfg(feature = "desktop")]
mod audio;
#[cfg(feature = "desktop")]
mod bench;
#[cfg(feature = "desktop")]
mod cli;
#[cfg(feature = "desktop")]
mod editor;
#[cfg(feature = "desktop")]
mod engine;
#[cfg(feature = "desktop")]
mod game;
#[cfg(feature = "desktop")]
mod hud;
#[cfg(feature = "desktop")]
mod input;
#[cfg(feature = "desktop")]
mod render;
#[cfg(feature = "desktop")]
mod screens;
#[cfg(feature = "desktop")]
mod ui;

#[cfg(feature = "desktop")]
pub use cli::main;

/// The way in for this repository's own tests and examples. Any release may change it.
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals {
    macro_rules! open {
        ($($folder:ident),+) => { $(pub mod $folder { pub use crate::$folder::*; })+ };
    }
    open!(base, content, language, sim);
    #[cfg(feature = "online")]
    open!(net);
    #[cfg(feature = "desktop")]
    open!(editor, engine, game, render);
    #[cfg(feature = "agents")]
    open!(agents, platform, replay, store);
}

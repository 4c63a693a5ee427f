//! The game in its window: the frame loop and the stack of screens, and no more.
//!
//! `shell` runs the loop and owns the `services`. `screen` opens the screen that each `Route` names, and hands each
//! the few services that it needs. `stack` keeps those that are open, and `editor_requests` answers the editors.

mod editor_requests;
mod journal;
mod launch;
mod logging;
mod screen;
mod services;
mod shell;
mod stack;
mod stopwatch;
mod window;

pub use launch::{Home, Launch, Opening};
pub use shell::{play, run};

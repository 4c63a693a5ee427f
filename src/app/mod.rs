//! The game in its window: the frame loop and the stack of screens, and no more.
//!
//! `shell` runs the loop and owns the `services`. `screen` opens the screen that each `Route` names, and hands each
//! the few services that it needs. `stack` keeps those that are open.

mod logging;
mod window;
mod journal;
mod launch;
mod screen;
mod services;
mod shell;
mod stack;
mod stopwatch;

pub use launch::{Home, Launch, Opening};
pub use shell::{play, run};

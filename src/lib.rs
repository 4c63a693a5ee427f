//! Twincam, a circuit racer. `docs/architecture.md` explains the folders and the threads.

pub mod app;
pub mod audio;
pub mod base;
pub mod car;
pub mod cli;
pub mod content;
pub mod engine;
pub mod input;
pub mod physics;
pub mod platform;
pub mod race;
pub mod robot;
pub mod situation;
pub mod store;
pub mod track;
pub mod view;

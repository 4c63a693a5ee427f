//! The engine: its threads, its clock, and what determinism gives.

mod check;
mod commands;
mod determinism;
mod inputs;
mod lifecycle;
mod outputs;
pub mod process;
mod replays;
pub mod rig;
mod shared;
mod stages;
mod timing;

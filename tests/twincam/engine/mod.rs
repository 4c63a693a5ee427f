//! The engine: its threads, its clock, and what determinism gives.

mod commands;
mod determinism;
mod lifecycle;
mod replays;
mod rig;
mod timing;

//! The engine: its threads, its clock, and what determinism gives.

mod check;
mod commands;
mod determinism;
mod inputs;
mod lifecycle;
mod outputs;
mod process;
mod replays;
mod rig;
mod shared;
mod timing;

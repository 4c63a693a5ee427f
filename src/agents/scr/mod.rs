//! A server of TORCS' Simulated Car Racing protocol. `docs/scr.md` describes it.

mod controls;
mod message;
mod seat;
mod sensors;
mod server;

pub use server::{MAX_SCR_CARS, ScrOptions, ScrServer};

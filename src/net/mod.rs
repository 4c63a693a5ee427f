//! Online play.
//!
//! `race` is the protocol of one race, and has no socket, thread or clock.
//! `discovery` finds games on the local network, and `port_map` works out who can reach a host.

pub mod discovery;
mod lobby;
pub mod port_map;
pub mod race;

pub use lobby::*;

//! Online play.
//!
//! `race` is the protocol of one race, and has no socket, thread or clock.

pub mod race;

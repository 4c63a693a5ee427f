//! The SCR protocol, against the real binary on loopback.

pub mod client;
mod simulate;

//! Servers and clients that speak real QUIC to each other in memory, by a fake clock.

mod admission;
mod bare;
mod damage;
mod decoding;
mod evenings;
mod files;
mod guest;
mod impostors;
mod mid_race;
mod network;
mod rogues;

pub(super) use damage::damage;

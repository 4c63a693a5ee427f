//! The server's side: it decides what each frame holds, and never rolls back or waits.

mod peer;
mod presence;
mod race_server;

pub use race_server::RaceServer;
#[cfg(test)]
pub use race_server::{PeerId, SeatError};

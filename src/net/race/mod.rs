//! The protocol of one race. It has no socket, thread or clock: it is told the time, and trades packets of bytes.
//!
//! ```text
//!  RaceClient                                      RaceServer
//!  inputs of the last frames --- datagrams --->    takes what has come by each frame, and never waits
//!  orders, such as a shift   --- stream ------>
//!  predicted race  <------------ datagrams ----    inputs whose frame is still to come
//!  confirmed race  <------------ stream -------    each frame as it was raced, hashes and snapshots
//! ```
//!
//! A frame is ten ticks. `limits.rs` lists what either side accepts, and `message.rs` what they say.

mod bits;
mod client;
mod early;
mod fault;
mod frame;
mod input;
mod limits;
mod message;
mod server;
mod snapshot;
#[cfg(feature = "desktop")]
mod windowed;

#[cfg(test)]
mod tests;

pub use client::{Figures, RaceClient};
pub use fault::PeerFault;
#[cfg(feature = "internals")]
pub use limits::{MAX_DATAGRAM_BYTES, MAX_DRIVEN_CARS};
pub use message::{Delivery, Packet};
pub use server::RaceServer;
#[cfg(test)]
pub use server::{PeerId, SeatError};
#[cfg(all(feature = "desktop", feature = "internals"))]
pub use windowed::start_engine_with_clock;
#[cfg(feature = "desktop")]
pub use windowed::{Gauge, RaceWire, start_engine};

/// Runs every decoder of the race on the bytes, for fuzzing.
#[cfg(feature = "internals")]
pub fn decode_any(bytes: &[u8]) {
    // A fuzzer would seldom get this far through the compression.
    snapshot::read_state(bytes).ok();
    let held = [input::Input::default(); MAX_DRIVEN_CARS];
    for delivery in [Delivery::Reliable, Delivery::Unreliable] {
        let packet = Packet { delivery, bytes: bytes.to_vec() };
        if let Ok(message::ToServer::Inputs(inputs)) = message::ToServer::decode(&packet) {
            inputs.unpack(1).ok();
        }
        match message::ToClient::decode(&packet) {
            Ok(message::ToClient::Confirmed(confirmed)) => drop(confirmed.frame.unpack(&held)),
            Ok(message::ToClient::Update(update)) => drop(early::unpack(&update.early, update.frame, held.len())),
            Ok(message::ToClient::Snapshot(snapshot)) => drop(snapshot.state()),
            Ok(message::ToClient::History(_)) | Err(_) => {}
        }
    }
}

//! The messages between a server and a client, and the limits that each end holds the other to.
//!
//! Decoding a message also checks it, so the rest of `net` sees only what is within those limits.

#[cfg(feature = "internals")]
mod any;
mod files;
mod limits;
mod messages;
mod race_packet;
mod setup;

#[cfg(feature = "internals")]
pub use any::decode_any;
pub use files::{ArrivedFiles, FilePart};
pub use limits::{FROM_A_CLIENT, FROM_A_SERVER, MAX_CONTENT_BYTES};
pub use messages::{Hello, Message, TicketNumber, ToClient, ToServer};
pub use race_packet::{Wrapped, unwrap_datagram};
pub use setup::{tidy_car, tidy_track};

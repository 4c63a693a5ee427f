//! Encrypted links over one UDP port, by QUIC.
//!
//! An [`Endpoint`] has no socket or clock: it is handed packets and the time, and hands packets back. Each of its links
//! carries whole messages in order, and datagrams that may be lost. [`Sockets`] joins one to the real network.

mod congestion;
mod destination;
mod endpoint;
mod frames;
mod identity;
mod invite;
mod link;
mod node;
mod quic_config;
mod sockets;

pub use destination::{DEFAULT_PORT, Destination};
pub use endpoint::{Endpoint, LinkId, neighbourhood};
#[cfg(feature = "internals")]
pub use frames::Frames;
pub use identity::{Fingerprint, Identity, Secret};
pub use invite::Invite;
pub use link::{Closure, Limits, LinkEvent};
pub use node::{Node, UdpPacket};
pub use sockets::{Sockets, Waker};

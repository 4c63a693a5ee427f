//! Online play.
//!
//! ```text
//!  Session (a thread)                             Hosting (a thread)
//!    client  <-- wire: lobby messages -->           server
//!    race    <-- wire: the race's packets -->       race
//!        transport: QUIC, on one UDP port
//! ```
//!
//! Only `session` and `transport`'s sockets know the network, a thread or the clock. The rest is handed packets and
//! the time, so tests run whole evenings in memory. `lobby` has the values that both ends talk about.
//! `discovery` finds games on the local network, and `port_map` works out who can reach a host.

mod allowance;
mod client;
pub mod discovery;
mod lobby;
pub mod port_map;
pub mod race;
mod server;
#[cfg(feature = "desktop")]
mod session;
pub mod transport;
pub mod wire;

#[cfg(test)]
mod tests;

pub use lobby::*;
pub use server::{Ban, Finish, Parting, Record, ServerOptions};
#[cfg(feature = "desktop")]
pub use session::*;
pub use transport::{DEFAULT_PORT, Destination, Invite};
#[cfg(feature = "internals")]
pub use wire::decode_any;

//! Whether others can reach a host, and the opening of its port on the router by UPnP.
//!
//! `addresses` finds where this computer is, `reach` says what follows from that, and `mapping` talks to the router.

mod addresses;
mod mapping;
mod reach;

#[cfg(feature = "internals")]
pub use addresses::OwnAddresses;
pub use mapping::PortMap;
pub use reach::Reach;

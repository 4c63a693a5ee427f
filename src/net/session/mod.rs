//! A client and a server on the real network, each on a thread of its own, so that neither ever delays a frame.
//!
//! The game holds a [`Session`], whose `courier` runs the client and leaves what it hears in a `mailbox`. A race's
//! packets bypass both, over a [`Link`]. [`Hosting`] runs a server.

mod courier;
mod handle;
mod hosting;
mod key_file;
mod known_servers;
mod link;
mod mailbox;

pub use courier::JoinOptions;
pub use handle::{News, Session};
pub use hosting::Hosting;
pub use key_file::KeyFile;
pub use known_servers::{KnownServer, KnownServers};
pub use link::RaceTicket;

//! A lobby and its races, from the server's side. It has no socket, thread or clock.
//!
//! `serving` takes in packets and time. It hands newcomers to `admission` and what members ask to `requests`, and
//! `evening` moves from the lobby to a race and back. They all work on one `Room`.

mod admission;
mod contest;
mod evening;
mod grid;
mod options;
mod parting;
mod passwords;
mod points;
mod record;
mod requests;
mod room;
mod roster;
mod serving;
mod votes;

pub use options::{Ban, ServerOptions};
pub use parting::Parting;
pub use record::{Finish, Record, ServerStatus};
pub use serving::Server;

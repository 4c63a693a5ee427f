//! A stay on a server, from the player's side. It has no socket, thread or clock.
//!
//! `dialling` finds the right server among its addresses, `visiting` reads what that sends, and `loading` builds its races.

mod dialling;
mod heard;
mod loading;
mod visiting;

pub use dialling::ExpectedKey;
pub use heard::{Heard, Ticket};
pub use visiting::{Call, Client};

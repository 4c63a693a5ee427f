//! Real servers and clients on loopback. `src/net/tests` has the rules of the lobby, which need no real time.

mod commands;
pub mod served;
mod sessions;

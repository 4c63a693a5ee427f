//! The screens of online play, up to the race.
//!
//! `join` finds a game and `host` starts one. `lobby` is open for as long as the visit lasts. It shows the `door`
//! before the player is let in and after any ending, and otherwise its tabs, the roster and the chat.

mod car_tab;
mod door;
mod host;
mod invite_tab;
mod join;
mod lobby;
mod next_race;
mod points;
mod race_tab;

pub use host::HostScreen;
pub use join::JoinScreen;
pub use lobby::LobbyScreen;

//! Small scenes apart from any track: the podium, and the room that keeps the cups.

mod cup;
mod podium;
mod trophy_room;

pub use podium::Podium;
pub use trophy_room::{Trophy, TrophyRoom};

//! The game played with no window.

mod first_medals;
mod level;
mod modes;
mod progress;
mod rally;
mod rig;
mod running;

//! The game played with no window.

mod first_medals;
mod level;
mod modes;
mod progress;
mod rig;
mod running;

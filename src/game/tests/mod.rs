//! The game played with no window.

mod first_hour;
mod first_medals;
mod laps;
mod level;
mod modes;
mod profiles;
mod progress;
mod rally;
mod rig;
mod running;

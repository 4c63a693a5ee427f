//! The game played with no window.

mod level;
mod modes;
mod progress;
mod rig;
mod running;

//! The game played with no window.

mod modes;
mod progress;
mod rig;
mod running;

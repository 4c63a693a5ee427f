//! The race itself, with no window, clock or thread: the same set-up and commands give the same bits.
//!
//! From the top down: `race` runs the tick and the rules, `robot` drives, `physics` moves the cars, `situation` is the
//! race at one tick, and `track` and `car` are plain data.

pub mod car;
pub mod physics;
pub mod race;
pub mod robot;
pub mod situation;
pub mod track;

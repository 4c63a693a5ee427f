//! The race itself, with no window, clock or thread: the same set-up and commands give the same bits.
//!
//! From the top down: `race` runs the tick and the rules, `robot` drives, `physics` moves the cars, `situation` is the
//! race at one tick, and `track` and `car` are plain data.
//!
//! The sign of a zero is the one bit that may differ between processors, as `min` and `max` of two zeros give either.
//! So no result may depend on it. A value that can be -0 has `+ 0.0`, which makes that 0 and changes nothing else,
//! before it reaches `signum`, `copysign`, `atan2`, `total_cmp` or rapier, or is divided by.

pub mod car;
pub mod physics;
pub mod race;
pub mod robot;
pub mod situation;
pub mod track;

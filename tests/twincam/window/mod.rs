//! The real binary in a real window, under Xvfb, worked by real key presses.

mod driving;
mod ending;
mod harness;
mod modes;

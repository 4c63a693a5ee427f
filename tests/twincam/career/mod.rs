//! The career, the school and the daily challenge, played with no window.

mod rig;
mod school;
mod whole;

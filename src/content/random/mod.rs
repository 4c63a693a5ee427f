//! Makes circuits and stages from seeds. A seed is stored in place of its track, so it must always give the same one.

mod circuit;
mod draw;
mod road;
mod stage;

pub use circuit::random_track;
pub use stage::random_stage;

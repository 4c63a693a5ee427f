//! What every other folder may use: the tick, small maths, and the fault that validation reports.

mod fault;
pub mod math;
pub mod time;

pub use fault::{Fault, require_within};

//! Television: the `director` chooses which cars to show, `posts` where to stand with a clear `sight` of them, and
//! the `operator` when to cut and how to frame them.

mod director;
mod operator;
mod posts;
mod sight;
#[cfg(test)]
mod tests;

pub use director::{Director, Story};
pub use operator::Operator;

//! Everything in the editor that needs no window.
//!
//! A `Project` ties a `Document`, which has the history, to its files. `edits` are the changes that can be made, a
//! `Hand` turns the mouse into them through a `Camera`, and a `Survey` has jobs work out what they lead to.

mod camera;
mod document;
mod draft;
pub mod edits;
mod hand;
mod handles;
mod project;
mod survey;
#[cfg(test)]
mod tests;

pub use camera::Camera;
pub use document::{Document, Sheet, Tracing};
pub use draft::Drafts;
pub use draft::{Draft, DraftSource};
pub use hand::{Hand, Tool};
pub use handles::{Handle, Scene};
pub use project::{Project, Standing, Subject};
pub use survey::{Line, Problem, Road, Survey};

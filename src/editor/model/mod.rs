//! Everything in the editor that needs no window.
//!
//! A `Project` ties a `Document`, which is a `Sheet` with its history, to its files. `edits` are the changes that can
//! be made, `Tools` turn the mouse into them through a `Camera`, and an `Analysis` has jobs work out what they lead to.

mod analysis;
mod camera;
mod document;
mod draft;
mod draft_folder;
pub mod edits;
mod handles;
mod project;
mod road;
mod sheet;
#[cfg(test)]
mod tests;
mod tools;

pub use analysis::{Analysis, RacingLine};
pub use camera::Camera;
pub use document::Document;
pub use draft::{Draft, DraftSource};
pub use draft_folder::{DraftFolder, FoundDraft};
pub use handles::{Handle, MapView, Tool};
pub use project::{Project, SaveState, Subject};
pub use road::{Problem, Road};
pub use sheet::{Sheet, Tracing};
pub use tools::Tools;

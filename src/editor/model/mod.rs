//! Everything in the editor that needs no window.
//!
//! A `Project` ties a `Document`, which is a `Sheet` with its history, to its files. `edits` are the changes that can
//! be made, `Tools` turn the mouse into them through a `Camera`, a `Placer` does that for each `Item`,
//! and an `Analysis` has jobs work out what they lead to.

mod analysis;
mod camera;
mod document;
mod draft;
mod draft_folder;
pub mod edits;
mod handles;
pub mod heights;
mod items;
mod placer;
mod project;
mod road;
mod saving;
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
pub use items::{Item, Kind};
pub use placer::{Ground, Placer, handles, nearest};
pub use project::{Project, SaveState, Subject};
pub use road::{Problem, Road};
pub use saving::{back_up_unless, free_file, media_folder};
pub use sheet::{Sheet, Tracing};
pub use tools::Tools;

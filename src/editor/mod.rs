//! The track editor.
//!
//! `model` is all that needs no window: the document, its edits and files, the mouse's tools, and the jobs that
//! analyse the track. `screen` joins it to the `map`, which `paint` draws, and to the `panel` and `bars` around that.
//! Keys and buttons give a `Command`. What the editor can't do by itself, it returns as a `Request`.

mod areas;
mod bars;
mod command;
mod form;
mod map;
mod model;
mod needs;
mod open_page;
mod paint;
mod panel;
mod picture;
mod picture_layer;
mod quantity;
mod screen;
mod tab;

#[cfg_attr(not(test), allow(unused_imports))]
pub use model::{Draft, DraftSource, Sheet, Subject, Tracing};
pub use needs::{Needs, Request};
pub use picture::PICTURE_EXTENSIONS;
pub use screen::{Editor, OpenRequest};

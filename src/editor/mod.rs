//! The track editor, and in `car` the car editor.
//!
//! `model` is all that needs no window: the document, its edits and files, the mouse's tools, and the jobs that
//! analyse the track. `screen` joins it to the `map`, which `paint` draws, and to the `panel` and `bars` around that.
//! The panel's tabs are in `road_rows` and `place_rows`.
//! The `live_view` shows the track in 3D in the map's place, and the `profile` its heights.
//! Keys and buttons give a `Command`. What the editor can't do by itself, it returns as a `Request`.

mod areas;
mod bars;
mod car;
mod command;
mod form;
mod live_view;
mod map;
mod media;
mod model;
mod names;
mod needs;
mod open_page;
mod paint;
mod panel;
mod picture;
mod picture_layer;
mod place_rows;
mod profile;
mod quantity;
mod road_rows;
mod screen;
mod tab;

pub use car::CarEditor;
#[cfg_attr(not(test), allow(unused_imports))]
pub use model::{Draft, DraftSource, Sheet, Subject, Tracing};
pub use needs::{Needs, Request};
pub use screen::{Editor, OpenRequest};

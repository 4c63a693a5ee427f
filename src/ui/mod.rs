//! The 2D toolkit that every menu, the HUD and the editor draw with.
//!
//! A [`Canvas`] paints shapes and text in units that scale with the window. A [`Ui`] adds immediate-mode
//! widgets on top: each call draws one and answers for it, and focus moves between them by where they lie.

mod canvas;
pub mod car_figures;
mod dialog;
mod editing;
mod field;
mod focus;
mod fonts;
pub mod format;
mod glyphs;
mod layout;
mod letter_pad;
mod list;
mod neighbour;
mod page;
mod picture;
mod plot;
mod pointer;
pub mod style;
mod table;
mod text;
mod text_style;
mod toast;
mod track_map;
mod widgets;
pub mod window;

pub use canvas::Canvas;
pub use field::Field;
pub use focus::{Focus, Response, Ui};
pub use layout::Layout;
pub use list::Scroll;
pub use plot::{Axis, Series};
pub use table::{Cell, Column, TableRow};
pub use text_style::{Align, TextStyle};
pub use toast::Tone;
pub use track_map::{PlacedMap, map_size_within};

//! Track and car files: finding, reading, writing and importing them.

mod catalogue;
mod import;
mod kinds;
mod write;

pub use catalogue::{Catalogue, Item, Listing};
pub use import::{Imported, import};
pub use kinds::{Content, Racing, Spec};

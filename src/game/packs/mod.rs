//! Packs: mods and their files in one zip, and the folders that such zips are installed to.

mod bundle;
mod install;
mod installed;
mod manifest;

pub use bundle::Bundle;
pub use install::{PACK_EXTENSION, install, is_pack};
pub use installed::Pack;
pub use manifest::Manifest;

//! Track and car files, and the models and pictures that they name: finding, reading, writing and importing them.

mod adopt;
mod bundle;
mod cache;
mod catalogue;
mod hash;
mod import;
mod kinds;
pub mod landmarks;
mod listing;
mod mod_files;
pub mod model;
mod picture;
mod random;
mod watch;
mod write;

pub use adopt::Adopted;
pub use bundle::gather;
pub use catalogue::Catalogue;
pub use import::{
    Candidate, CandidateKind, ImportOptions, Imported, Importer, InputScript, Up, import, import_source,
    imported_extensions, is_foreign,
};
pub use kinds::{Content, Racing, Spec};
pub use listing::{Item, Listing, is_same_id, is_short_for, last_part};
pub use mod_files::{
    KIND_FOLDERS, NAMED_EXTENSIONS, OFF_FILE, PACKS_FOLDER, files_under, id_of, is_clutter, mods_in, name_within,
    pack_folders, read_mod,
};
pub use picture::{decode_picture, encode_png, require_sides};
pub use random::{random_stage, random_track};
pub use watch::Watcher;

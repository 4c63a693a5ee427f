//! Track and car files: finding, reading, writing and importing them.

mod adopt;
mod catalogue;
mod hash;
mod import;
mod kinds;
pub mod landmarks;
mod random;
mod watch;
mod write;

pub use adopt::Adopted;
pub use catalogue::{Catalogue, Item, Listing, id_of, is_same_id};
pub use import::{
    Candidate, CandidateKind, ImportOptions, Imported, Importer, InputScript, Up, import, import_source,
    imported_extensions, is_foreign,
};
pub use kinds::{Content, Racing, Spec};
pub use random::{random_stage, random_track};
pub use watch::Watcher;

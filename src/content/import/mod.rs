//! Turns other formats into tracks and cars, and reads scripts of inputs.
//!
//! Each reader gives a `Survey` of the candidates in a file. The `Importer` makes the one that is picked: a line from a
//! map or a recording goes through `trace` and `tidy`, which make it drivable, and `adjust` then applies the options.

mod adjust;
mod csv_circuit;
mod csv_columns;
mod csv_table;
mod format;
mod furniture;
mod globe;
mod gpx;
mod imported;
mod importer;
mod input_script;
mod kmz;
mod map;
mod options;
mod pit_road;
mod polyline;
mod survey;
mod thin;
mod tidy;
mod torcs;
mod trace;
mod xml;

pub use format::{imported_extensions, is_foreign};
pub use imported::Imported;
pub use importer::{Importer, import, import_source};
pub use input_script::InputScript;
pub use options::{ImportOptions, Up};
pub use survey::{Candidate, CandidateKind};

//! Turns other formats into tracks and cars, and reads scripts of inputs.
//!
//! Each reader gives a `Survey` of the candidates in a file, and the `Importer` makes the one that is picked.
//!
//! | Step | Files |
//! |---|---|
//! | Read lines | `csv`, `gpx` and `map`, laid flat by `globe` |
//! | Mend a recording | `fixes`, `heights`, `scatter` and `joining` |
//! | Say what it holds | `recording`, which finds laps with `drive` and blends them with `average` |
//! | Make it drivable | `trace`, with `tidy` and `thin` |
//! | Finish it | `furniture` adds what a map knows, and `adjust` applies the options |

mod adjust;
mod average;
mod csv;
mod curve;
mod drive;
mod fixes;
mod format;
mod furniture;
mod globe;
mod gpx;
mod heights;
mod imported;
mod importer;
mod input_script;
mod joining;
mod kmz;
mod map;
mod options;
mod pit_road;
mod polyline;
mod recording;
mod scatter;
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

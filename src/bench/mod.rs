//! The benchmark: fixed, seeded scenes in every threading mode, and what the threads cost and gain.
//!
//! A take is one short, timed run of one scene in one mode. `scene` says what is raced, `window` draws it, `takes`
//! compares the modes on it, `probes` makes the single measurements, and `figures` holds what comes out.

mod figures;
mod options;
mod probes;
mod run;
mod scene;
mod takes;
mod window;

pub use figures::{CrowdCost, Figures, Row, SceneFigures};
pub use options::Options;
pub use run::run;
pub use scene::Scene;

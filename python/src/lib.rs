//! The native part of the Python package: many races, stepped together without the GIL.
//!
//! A `Venue` prepares the tracks that its `Options` name, an `Episode` is one race there, and a `Batch` hands many of
//! those to Python as arrays. Seeding, autoreset and the weighing of rewards are in Python.

mod batch;
mod episode;
mod facts;
mod options;
mod picture;
mod venue;

use pyo3::prelude::*;
use twincam::internals::agents::observation;
use twincam::internals::base::time::ROBOT_PERIOD_S;

/// An error's words, which reach Python as a `ValueError`.
type Outcome<T = ()> = Result<T, String>;

#[pymodule]
fn _native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<batch::Batch>()?;
    module.add("OBSERVATION_PARTS", observation::PARTS)?;
    module.add("OBSERVATION_LIMIT", observation::LIMIT)?;
    module.add("FACTS", facts::NAMES)?;
    module.add("STEP_S", ROBOT_PERIOD_S)
}

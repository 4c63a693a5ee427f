//! A change of place that the stewards are still watching.

use serde::{Deserialize, Serialize};

use crate::sim::situation::CarId;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Overtake {
    pub car: CarId,
    pub other: CarId,
    /// The race time at which `car` drew ahead.
    pub at_s: f64,
    pub is_announced: bool,
    /// It is an offence unless the place is given back.
    pub is_under_yellow: bool,
}

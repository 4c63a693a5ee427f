//! Where something is along the track.

use serde::{Deserialize, Serialize};

/// A position in the track's own terms.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Place {
    /// The section at or before it.
    pub section: usize,
    /// Past the start line, within one lap. It is negative before the start of a stage.
    pub distance_m: f64,
    /// From the centre line, positive to the left.
    pub offset_m: f64,
}

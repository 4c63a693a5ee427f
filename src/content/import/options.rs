//! What the user may decide in place of the importer.

/// With nothing given, an import makes the choices that a person would.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ImportOptions {
    /// Which candidate to make, from 0.
    pub pick: Option<usize>,
    /// Makes a stage, or a circuit, and prefers a candidate that is one already.
    pub open: Option<bool>,
    /// Multiplies every length in the file.
    pub scale: Option<f64>,
    pub up: Option<Up>,
    /// Replaces all the file's widths.
    pub width_m: Option<f64>,
    pub reverse: bool,
    /// Moves the start line this far along the road, in the direction that is driven.
    pub start_m: Option<f64>,
    pub name: Option<String>,
}

impl ImportOptions {
    pub(super) fn scale(&self) -> f64 {
        self.scale.unwrap_or(1.0)
    }
}

/// Which of a table's axes is the height.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Up {
    Y,
    Z,
}

//! Why a value can't be used, or the game can't go on.

use std::fmt::Display;
use std::ops::RangeInclusive;

/// Whatever ends the game early, as a message for the player.
pub type Failure = Box<dyn std::error::Error>;

/// A value that parses but can't be used.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{field}: {cause}")]
pub struct Fault {
    /// The path to the value as its file spells it, such as `points[3].width_m`.
    pub field: String,
    pub cause: String,
}

impl Fault {
    pub fn new(field: impl Display, cause: impl Display) -> Self {
        Self { field: field.to_string(), cause: cause.to_string() }
    }

    /// For where one reason to refuse is enough.
    pub fn first_of(faults: Vec<Self>) -> Result<(), Self> {
        faults.into_iter().next().map_or(Ok(()), Err)
    }

    /// The first index in the path: 3 for `points[3].width_m`.
    pub fn index(&self) -> Option<usize> {
        self.field.split(['[', ']']).nth(1)?.parse().ok()
    }
}

/// Refuses a number that is outside `range` or is not finite.
pub fn require_within(field: impl Display, value: f64, range: RangeInclusive<f64>) -> Result<(), Fault> {
    if range.contains(&value) {
        return Ok(());
    }
    let what = if value.is_finite() {
        format!("{value:?} is out of range")
    } else {
        format!("{value} is not a finite number")
    };
    Err(Fault::new(field, format!("{what}; use a value from {} to {}", range.start(), range.end())))
}

//! Why a value can't be used.

use std::fmt::Display;
use std::ops::RangeInclusive;

use crate::language::{Text, text};

/// A value that parses but can't be used.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{field}: {cause}")]
pub struct Fault {
    /// The path to the value as its file spells it, such as `points[3].width_m`.
    pub field: String,
    pub cause: Text,
}

impl Fault {
    pub fn new(field: impl Display, cause: Text) -> Self {
        Self { field: field.to_string(), cause }
    }

    /// The same fault, of a value that lies in the field `outer`.
    pub fn within(self, outer: impl Display) -> Self {
        Self::new(format!("{outer}.{}", self.field), self.cause)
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

/// Names the field, and keeps the id of the cause.
impl From<Fault> for Text {
    fn from(fault: Fault) -> Self {
        fault.cause.placed(&fault)
    }
}

/// Refuses a number that is outside `range` or is not finite.
pub fn require_within(field: impl Display, value: f64, range: RangeInclusive<f64>) -> Result<(), Fault> {
    if range.contains(&value) {
        return Ok(());
    }
    let low = *range.start();
    let high = *range.end();
    let cause = if value.is_finite() {
        text!("value-out-of-range", value = format!("{value:?}"), low = low, high = high)
    } else {
        text!("value-not-finite", value = value.to_string(), low = low, high = high)
    };
    Err(Fault::new(field, cause))
}

/// Refuses a list of more than `most`.
pub fn require_few(field: impl Display, count: usize, most: usize) -> Result<(), Fault> {
    if count <= most { Ok(()) } else { Err(Fault::new(field, text!("value-too-many", count = count, most = most))) }
}

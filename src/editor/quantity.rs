//! A number that the panel edits: its name, range, step and unit.

use std::ops::RangeInclusive;

use crate::base::math::rounded;
use crate::language::{Text, text};

/// Numbers are shown and kept to this many, so that a file holds no more than the panel shows.
pub(super) const DECIMALS: u32 = 2;

#[derive(Clone, Copy)]
pub(super) enum Unit {
    Metres,
    Degrees,
    Percent,
    None,
}

pub(super) struct Quantity {
    pub label: fn() -> Text,
    pub range: RangeInclusive<f64>,
    pub step: f64,
    pub unit: Unit,
}

pub(super) const fn metres(label: fn() -> Text, range: RangeInclusive<f64>, step: f64) -> Quantity {
    Quantity { label, range, step, unit: Unit::Metres }
}

pub(super) const fn degrees(label: fn() -> Text, range: RangeInclusive<f64>, step: f64) -> Quantity {
    Quantity { label, range, step, unit: Unit::Degrees }
}

pub(super) const fn percent(label: fn() -> Text, range: RangeInclusive<f64>, step: f64) -> Quantity {
    Quantity { label, range, step, unit: Unit::Percent }
}

pub(super) const fn plain(label: fn() -> Text, range: RangeInclusive<f64>, step: f64) -> Quantity {
    Quantity { label, range, step, unit: Unit::None }
}

impl Quantity {
    pub fn with_unit(&self, value: &str) -> String {
        match self.unit {
            Unit::Metres => text!("editor-metres", value = value).into(),
            Unit::Degrees => text!("editor-degrees", value = value).into(),
            Unit::Percent => text!("editor-percent", value = value).into(),
            Unit::None => value.into(),
        }
    }

    pub fn stepped(&self, value: f64, steps: f64) -> f64 {
        let stepped = ((value / self.step).round() + steps) * self.step;
        rounded(stepped, DECIMALS).clamp(*self.range.start(), *self.range.end())
    }

    /// The unit may be typed too, and no text at all gives `None`. The error is advice for the player.
    pub fn parse(&self, typed: &str) -> Result<Option<f64>, Text> {
        match typed.trim_end_matches(self.with_unit("").trim()).trim().parse() {
            Ok(value) if self.range.contains(&value) => Ok(Some(rounded(value, DECIMALS))),
            _ if typed.is_empty() => Ok(None),
            _ => Err(text!(
                "editor-bad-number",
                label = (self.label)(),
                low = self.range.start().to_string(),
                high = self.range.end().to_string(),
                typed = typed,
            )),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_typed_number_may_have_its_unit_and_is_rounded_as_it_is_shown() {
        let width = Quantity { label: || text!("editor-width"), range: 5.0..=60.0, step: 0.5, unit: Unit::Metres };
        assert_eq!(width.parse(&width.with_unit("12.3456789")), Ok(Some(12.35)));
        assert_eq!(width.parse(""), Ok(None));
        for typed in ["4", "12,5", "NaN"] {
            assert_eq!(width.parse(typed).unwrap_err().id(), "editor-bad-number");
        }
    }
}

//! The container of TORCS files: nested sections of named numbers and strings.

use std::f64::consts::PI;

use crate::base::{FileError, Source};
use crate::content::import::xml::{self, Element};
use crate::language::text;

/// Deeper sections are skipped, as no importer reads them.
const MAX_DEPTH: usize = 6;

/// A section, or a whole file. Where a name is given twice, the first counts.
#[derive(Debug, Default)]
pub(super) struct Params {
    pub name: String,
    /// Where it begins in the text.
    pub offset: usize,
    pub sections: Vec<Params>,
    /// In SI units.
    numbers: Vec<(String, f64)>,
    strings: Vec<(String, String)>,
}

impl Params {
    pub fn parse(source: &Source) -> Result<Self, FileError> {
        Self::from_element(source, &xml::parse(source)?, 0)
    }

    fn from_element(source: &Source, element: &Element, depth: usize) -> Result<Self, FileError> {
        let attribute = |element: &Element, name: &str| element.attribute(name).unwrap_or("").to_owned();
        let mut params = Self { name: attribute(element, "name"), offset: element.offset, ..Self::default() };
        for child in &element.children {
            let name = attribute(child, "name");
            let value = attribute(child, "val");
            match child.name.as_str() {
                "section" if depth < MAX_DEPTH => params.sections.push(Self::from_element(source, child, depth + 1)?),
                "attstr" => params.strings.push((name, value)),
                "attnum" => {
                    let number = leading_number(&value) * unit_factor(&attribute(child, "unit"));
                    if !number.is_finite() {
                        return Err(source.error_at(child.offset, text!("torcs-not-finite", name = name)));
                    }
                    params.numbers.push((name, number));
                }
                _ => {}
            }
        }
        Ok(params)
    }

    /// By a path such as `Main Track/Pits`.
    pub fn section(&self, path: &str) -> Option<&Self> {
        path.split('/').try_fold(self, |section, name| section.sections.iter().find(|child| child.name == name))
    }

    /// By a key, or a path such as `Left Side/width`.
    pub fn number(&self, path: &str) -> Option<f64> {
        let (section, key) = self.holder(path)?;
        section.numbers.iter().find(|entry| entry.0 == key).map(|entry| entry.1)
    }

    pub fn string(&self, path: &str) -> Option<&str> {
        let (section, key) = self.holder(path)?;
        section.strings.iter().find(|entry| entry.0 == key).map(|entry| entry.1.as_str())
    }

    fn holder<'a>(&self, path: &'a str) -> Option<(&Self, &'a str)> {
        path.rsplit_once('/').map_or(Some((self, path)), |(section, key)| Some((self.section(section)?, key)))
    }
}

/// As TORCS reads it: the longest number that the text begins with, or else zero.
fn leading_number(text: &str) -> f64 {
    const LONGEST: usize = 48;
    let text = text.trim();
    if let Some(digits) = text.strip_prefix("0x") {
        return u32::from_str_radix(digits, 16).map_or(0.0, f64::from);
    }
    (1..=text.len().min(LONGEST)).rev().find_map(|end| text.get(..end)?.parse().ok()).unwrap_or(0.0)
}

/// `.` multiplies, all after a `/` divides, and `2` squares.
fn unit_factor(unit: &str) -> f64 {
    let product = |units: &str| -> f64 {
        let factor =
            |token: &str| token.strip_suffix('2').map_or(token_factor(token), |base| token_factor(base).powi(2));
        units.split(['.', '/']).map(factor).product()
    };
    let (above, below) = unit.split_once('/').unwrap_or((unit, ""));
    product(above) / product(below)
}

/// These are TORCS' own figures, as authors relied on them to make their laps close. An unknown unit counts as 1.
fn token_factor(token: &str) -> f64 {
    match token {
        "km" | "kPa" => 1e3,
        "cm" | "%" | "percent" => 0.01,
        "mm" => 1e-3,
        "ft" | "feet" => 0.304_801,
        "in" | "inch" | "inches" => 0.0254,
        "deg" => PI / 180.0,
        "h" | "hour" | "hours" => 3600.0,
        "day" | "days" => 86_400.0,
        "lb" | "lbs" => 0.453_592_37,
        "lbf" => 0.453_592_37 * 9.806_65,
        "slug" | "slugs" => 14.594_845_46,
        "psi" | "PSI" => 6894.76,
        "MPa" => 1e6,
        "rpm" | "RPM" => PI / 30.0,
        "mph" | "MPH" => 0.447_04,
        _ => 1.0,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_and_units_read_as_in_torcs() {
        for (text, number) in [(".40", 0.4), ("12.5m", 12.5), ("0x10", 16.0), ("", 0.0), ("-1e2", -100.0)] {
            assert_eq!(leading_number(text), number, "{text}");
        }
        for (unit, factor) in [("km/h", 1.0 / 3.6), ("cm2", 1e-4), ("N.m", 1.0), ("lbs/in/s", 0.453_592_37 / 0.0254)] {
            assert!((unit_factor(unit) - factor).abs() < 1e-12, "{unit}");
        }
    }
}

//! Turns values into a row of whole numbers and back. Each column is a channel, which the file names and describes.
//!
//! Reading goes by name. A channel that the file lacks keeps its default, and one that the game lacks is skipped.

use glam::DVec2;
use serde::{Deserialize, Serialize};

use crate::sim::situation::WHEELS;

/// How a file stores one column.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Channel {
    pub name: String,
    /// What one unit of the stored number is worth.
    pub step: f64,
    /// If there are any, the stored number is an index into them.
    pub choices: Vec<String>,
}

/// Something that is stored as one of several names, so that its variants can be added to and reordered.
pub trait Choice: Copy + PartialEq + 'static {
    const NAMES: &[&str];
    /// In the order of the names.
    const VALUES: &[Self];
}

/// Makes an enum a [`Choice`]. A new variant fails to compile until it is given a name.
macro_rules! choice {
    ($enum:ident { $($variant:ident: $name:literal),* $(,)? }) => {
        impl $crate::replay::channels::Choice for $enum {
            const NAMES: &[&str] = &[$($name),*];
            const VALUES: &[Self] = &[$(Self::$variant),*];
        }
        const _: fn($enum) = |($($enum::$variant)|*)| ();
    };
}
pub(super) use choice;

/// Is shown each channel in turn, and writes it, reads it or describes it. The channels and their order must not
/// depend on the values.
pub trait Visitor: Sized {
    /// Returns the value that the channel is to have.
    fn visit(&mut self, name: &str, step: f64, choices: &[&str], value: f64) -> f64;

    /// Channels whose names begin with `name` and a dot.
    fn group(&mut self, _name: &str, channels: impl FnOnce(&mut Self)) {
        channels(self);
    }

    fn number(&mut self, name: &str, value: &mut f64, step: f64) {
        *value = self.visit(name, step, &[], *value);
    }

    fn whole<T: Copy + Default + TryInto<i64> + TryFrom<i64>>(&mut self, name: &str, value: &mut T) {
        let wide: i64 = (*value).try_into().unwrap_or_default();
        *value = (self.visit(name, 1.0, &[], wide as f64) as i64).try_into().unwrap_or_default();
    }

    fn flag(&mut self, name: &str, value: &mut bool) {
        *value = self.visit(name, 1.0, &[], f64::from(*value)) != 0.0;
    }

    fn choice<T: Choice>(&mut self, name: &str, value: &mut T) {
        let index = T::VALUES.iter().position(|choice| choice == value).unwrap_or(0);
        *value = T::VALUES[self.visit(name, 1.0, T::NAMES, index as f64) as usize];
    }

    fn vector(&mut self, name: &str, value: &mut DVec2, step: f64) {
        self.group(name, |parts| {
            parts.number("x", &mut value.x, step);
            parts.number("y", &mut value.y, step);
        });
    }

    /// One channel for each of the values, named by its index.
    fn each<T, const N: usize>(&mut self, name: &str, values: &mut [T; N], channel: impl Fn(&mut Self, &str, &mut T)) {
        const INDICES: [&str; WHEELS] = ["0", "1", "2", "3"];
        const { assert!(N <= INDICES.len()) };
        self.group(name, |parts| {
            values.iter_mut().zip(INDICES).for_each(|(value, index)| channel(parts, index, value))
        });
    }

    /// One for each wheel, or each side.
    fn four(&mut self, name: &str, values: &mut [f32; WHEELS], step: f64) {
        self.each(name, values, |parts, index, value| *value = parts.visit(index, step, &[], f64::from(*value)) as f32);
    }

    fn optional<T: Default>(&mut self, name: &str, value: &mut Option<T>, channels: impl FnOnce(&mut Self, &mut T)) {
        let mut is_present = value.is_some();
        let mut inner = value.take().unwrap_or_default();
        self.group(name, |parts| {
            parts.flag("present", &mut is_present);
            channels(parts, &mut inner);
        });
        *value = is_present.then_some(inner);
    }
}

/// Lists the channels that it is shown.
#[derive(Default)]
pub struct Describer {
    prefix: String,
    pub channels: Vec<Channel>,
}

impl Visitor for Describer {
    fn visit(&mut self, name: &str, step: f64, choices: &[&str], value: f64) -> f64 {
        let choices = choices.iter().map(ToString::to_string).collect();
        self.channels.push(Channel { name: format!("{}{name}", self.prefix), step, choices });
        value
    }

    fn group(&mut self, name: &str, channels: impl FnOnce(&mut Self)) {
        let outer_length = self.prefix.len();
        self.prefix += &format!("{name}.");
        channels(self);
        self.prefix.truncate(outer_length);
    }
}

/// Appends each value to a row.
#[derive(Default)]
pub struct Writer(pub Vec<i64>);

impl Visitor for Writer {
    fn visit(&mut self, _: &str, step: f64, _: &[&str], value: f64) -> f64 {
        self.0.push((value / step + 0.5_f64.copysign(value)) as i64);
        value
    }
}

/// Where a file keeps each of the game's channels, if it has it.
pub struct Columns<'a>(Vec<Option<(usize, &'a Channel)>>);

impl<'a> Columns<'a> {
    pub fn find(wanted: &[Channel], stored: &'a [Channel]) -> Self {
        let find = |wanted: &Channel| stored.iter().enumerate().find(|(_, stored)| stored.name == wanted.name);
        Self(wanted.iter().map(find).collect())
    }

    pub fn reader(&'a self, row: &'a [i64]) -> Reader<'a> {
        Reader { columns: self.0.iter(), row }
    }
}

/// Replaces each value by the one in a stored row.
pub struct Reader<'a> {
    columns: std::slice::Iter<'a, Option<(usize, &'a Channel)>>,
    row: &'a [i64],
}

impl Reader<'_> {
    fn next(&mut self, choices: &[&str]) -> Option<f64> {
        let (column, channel) = (*self.columns.next()?)?;
        let stored = *self.row.get(column)?;
        if choices.is_empty() {
            return Some(stored as f64 * channel.step);
        }
        let name = channel.choices.get(usize::try_from(stored).ok()?)?;
        choices.iter().position(|choice| choice == name).map(|index| index as f64)
    }
}

impl Visitor for Reader<'_> {
    fn visit(&mut self, _: &str, _: f64, choices: &[&str], default: f64) -> f64 {
        self.next(choices).unwrap_or(default)
    }
}

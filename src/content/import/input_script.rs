//! A table of what a driver does and when, for testing a car.

use std::ops::RangeInclusive;

use super::csv::table::{Row, Table};
use crate::base::time::{Tick, ticks};
use crate::base::{FileError, Source, require_within};
use crate::language::text;
use crate::sim::car::DriverInput;

const LONGEST_S: f64 = 86_400.0;
const COLUMNS: [(&str, RangeInclusive<f64>); 5] = [
    ("time_s", 0.0..=LONGEST_S),
    ("steer", -1.0..=1.0),
    ("throttle", 0.0..=1.0),
    ("brake", 0.0..=1.0),
    ("handbrake", 0.0..=1.0),
];
const HEADER: &str = "time_s,steer,throttle,brake,handbrake";
/// The handbrake is either on or off.
const HANDBRAKE_ON: f64 = 0.5;

#[derive(Clone, Debug, PartialEq)]
pub struct InputScript {
    /// In order of their ticks, which count from the green light. There is at least one.
    rows: Vec<(Tick, DriverInput)>,
}

impl InputScript {
    pub fn parse(source: &Source) -> Result<Self, FileError> {
        let table = Table::read(source);
        let (header, body) = Header::find(&table)?;
        let mut rows = Vec::new();
        let mut before_s = None;
        for row in body.iter().filter(|row| !row.is_comment) {
            let [time_s, steer, throttle, brake, handbrake] = header.values(&table, row)?;
            if let Some(before_s) = before_s.replace(time_s).filter(|before_s| *before_s >= time_s) {
                let cause = text!("script-out-of-order", time_s = time_s, before_s = before_s);
                return Err(table.error_at(row, header.indices[0], cause));
            }
            let input = DriverInput {
                steer_axis: steer as f32,
                throttle_axis: throttle as f32,
                brake_axis: brake as f32,
                handbrake: handbrake >= HANDBRAKE_ON,
                steer_is_wheel: true,
                never_reverses: true,
                ..DriverInput::default()
            };
            rows.push((ticks(time_s), input));
        }
        if rows.is_empty() { Err(source.error(text!("script-no-rows"))) } else { Ok(Self { rows }) }
    }

    /// The input that begins at a tick. Of rows that fall within one tick, the last counts.
    pub fn change_at(&self, tick: Tick) -> Option<DriverInput> {
        let begun = &self.rows[..self.rows.partition_point(|(begins, _)| *begins <= tick)];
        begun.last().filter(|(begins, _)| *begins == tick).map(|(_, input)| *input)
    }

    pub fn last_tick(&self) -> Tick {
        self.rows.last().map_or(0, |(tick, _)| *tick)
    }
}

struct Header {
    /// Where each of [`COLUMNS`] stands.
    indices: [usize; COLUMNS.len()],
    cells: usize,
}

impl Header {
    /// The header, and the rows below it. Titles may stand above it.
    fn find<'a>(table: &'a Table) -> Result<(Self, &'a [Row]), FileError> {
        let named = |row: &Row| COLUMNS.iter().filter(|(name, _)| places(row, name).next().is_some()).count();
        // Reversed, because `max_by_key` takes the last in a tie.
        let likeliest = table.rows.iter().enumerate().rev().max_by_key(|(_, row)| named(row));
        let Some((at, row)) = likeliest.filter(|(_, row)| named(row) > 0) else {
            return Err(table.source.error_at(0, text!("script-no-header", header = HEADER)));
        };
        let mut indices = [0; COLUMNS.len()];
        for (index, (name, _)) in indices.iter_mut().zip(&COLUMNS) {
            let mut places = places(row, name);
            let missing = || table.error_at(row, 0, text!("script-column-missing", name = *name, header = HEADER));
            *index = places.next().ok_or_else(missing)?;
            if let Some(again) = places.next() {
                return Err(table.error_at(row, again, text!("script-column-twice", name = *name)));
            }
        }
        Ok((Self { indices, cells: row.names().count() }, &table.rows[at + 1..]))
    }

    fn values(&self, table: &Table, row: &Row) -> Result<[f64; COLUMNS.len()], FileError> {
        table.require_within_header(row, self.cells)?;
        let mut values = [0.0; COLUMNS.len()];
        for ((value, index), (name, range)) in values.iter_mut().zip(self.indices).zip(COLUMNS) {
            let missing = || table.error_at(row, index, text!("script-value-missing", name = name));
            *value = table.number(row, index, name)?.ok_or_else(missing)?;
            require_within(name, *value, range).map_err(|fault| table.error_at(row, index, fault.into()))?;
        }
        Ok(values)
    }
}

/// The cells of a row that spell a name, in any case and with any marks: `Time (s)` does for `time_s`.
fn places(row: &Row, name: &str) -> impl Iterator<Item = usize> {
    let letters = |text: &str| text.to_lowercase().replace(|letter: char| !letter.is_alphanumeric(), "");
    let name = letters(name);
    row.names().filter(move |(_, cell)| !row.is_data && letters(cell) == name).map(|(index, _)| index)
}

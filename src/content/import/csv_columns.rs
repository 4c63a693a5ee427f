//! Works out what each column of a circuit's table holds, from its header or else from its place.

use super::csv_table::{Row, Table};
use crate::base::FileError;
use crate::track::validate::WIDTH_M;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Column {
    X,
    Y,
    Longitude,
    Latitude,
    Right,
    Left,
    Width,
    Height,
}

/// A header means the first column here for which it has one of the words.
const WORDS: [(Column, &[&str]); 8] = [
    (Column::Right, &["right", "wr"]),
    (Column::Left, &["left", "wl"]),
    (Column::Longitude, &["lon", "lng", "long", "longitude"]),
    (Column::Latitude, &["lat", "latitude"]),
    (Column::X, &["x", "xm", "east", "easting"]),
    (Column::Y, &["y", "ym", "north", "northing"]),
    (Column::Width, &["width", "w"]),
    (Column::Height, &["z", "zm", "height", "ele", "elevation", "alt", "altitude"]),
];
const METRES_PER_UNIT: [(&str, f64); 6] =
    [("km", 1e3), ("cm", 1e-2), ("mm", 1e-3), ("ft", 0.3048), ("feet", 0.3048), ("yd", 0.9144)];

struct Found {
    column: Column,
    index: usize,
    name: String,
    metres_per_unit: f64,
}

pub(super) struct Columns(Vec<Found>);

impl Columns {
    /// The columns, and the rows from the first point to the last.
    pub fn find<'a>(table: &'a Table, notes: &mut Vec<String>) -> Result<(Self, &'a [Row]), FileError> {
        let header = table.rows.iter().enumerate().find_map(|(index, row)| Some((index, Self::named(row)?)));
        let after_header = &table.rows[header.as_ref().map_or(0, |(index, _)| index + 1)..];
        let Some(first) = after_header.iter().position(|row| row.is_data) else {
            return Err(table.source.error("no row holds a point; each needs at least x and y, in metres"));
        };
        let Some((index, columns)) = header else {
            return Ok((Self::by_place(table, &after_header[first..], notes)?, after_header));
        };
        let unused = table.rows[index].cells.iter().enumerate();
        let unused = unused.filter(|(at, name)| !name.is_empty() && !columns.0.iter().any(|found| found.index == *at));
        notes.extend(unused.map(|(_, name)| format!("the column `{name}` is left out")));
        Ok((columns, after_header))
    }

    /// `None` unless the row is a header that names both coordinates.
    pub fn named(row: &Row) -> Option<Self> {
        if row.is_data {
            return None;
        }
        // A `#` that stands apart from the first name, between spaces, is not a column.
        let names = row.cells.iter().skip(usize::from(row.spaced && row.cell(0) == "#"));
        let found = names.enumerate().filter_map(|(index, name)| {
            let lower = name.to_lowercase();
            let has = |word: &&str| lower.split(|letter: char| !letter.is_alphabetic()).any(|part| part == *word);
            let column = WORDS.iter().find(|(_, words)| words.iter().any(has))?.0;
            let metres_per_unit = METRES_PER_UNIT.iter().find(|(unit, _)| has(unit)).map_or(1.0, |unit| unit.1);
            Some(Found { column, index, name: format!("`{}`", name.trim_start_matches(['#', ' '])), metres_per_unit })
        });
        let columns = Self(found.collect());
        let has_both = |pair: [Column; 2]| pair.iter().all(|column| columns.has(*column));
        (has_both([Column::X, Column::Y]) || has_both([Column::Longitude, Column::Latitude])).then_some(columns)
    }

    fn by_place(table: &Table, rows: &[Row], notes: &mut Vec<String>) -> Result<Self, FileError> {
        let filled: Vec<usize> = (0..rows[0].cells.len()).filter(|index| !rows[0].cell(*index).is_empty()).collect();
        let could_be_width = |row: &Row| {
            !row.is_data || table.number(row, filled[2], "").ok().flatten().is_none_or(|value| WIDTH_M.contains(&value))
        };
        let columns: &[Column] = match filled.len() {
            2 => &[Column::X, Column::Y],
            3 if rows.iter().all(could_be_width) => {
                notes.push("the third column is taken as the road's width; a header `x,y,z` makes it height".into());
                &[Column::X, Column::Y, Column::Width]
            }
            4 => &[Column::X, Column::Y, Column::Right, Column::Left],
            count => {
                let cause =
                    format!("it isn't clear what these {count} columns hold; add a header such as `x,y,width,z`");
                return Err(table.source.error_at(rows[0].offset, cause));
            }
        };
        let found = columns.iter().zip(filled).map(|(&column, index)| Found {
            column,
            index,
            name: format!("column {}", index + 1),
            metres_per_unit: 1.0,
        });
        Ok(Self(found.collect()))
    }

    fn get(&self, column: Column) -> Option<&Found> {
        self.0.iter().find(|found| found.column == column)
    }

    pub fn has(&self, column: Column) -> bool {
        self.get(column).is_some()
    }

    pub fn cell<'a>(&self, row: &'a Row, column: Column) -> &'a str {
        self.get(column).map_or("", |found| row.cell(found.index))
    }

    /// In metres or degrees. `None` where there is no such column, or the cell is empty.
    pub fn value(&self, table: &Table, row: &Row, column: Column) -> Result<Option<f64>, FileError> {
        let Some(found) = self.get(column) else { return Ok(None) };
        Ok(table.number(row, found.index, &found.name)?.map(|value| value * found.metres_per_unit))
    }
}

//! Works out what each column of a circuit's table holds, from its header or else from its place.

use super::csv_table::{Row, Table};
use crate::base::{Fault, FileError};
use crate::language::{Text, text};
use crate::sim::track::validate::WIDTH_M;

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

/// A header cell names the first column in this list with which it shares a word.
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

/// Words that say nothing about what a column holds.
const FILLER: [&str; 8] = ["m", "metres", "meters", "deg", "degrees", "gps", "pos", "position"];
const MAX_UNUSED_NAMED: usize = 20;

struct MatchedColumn {
    column: Column,
    index: usize,
    name: String,
    metres_per_unit: f64,
    /// How many other words its name has. They make `Lat accel (g)` a worse match than `Latitude`.
    extra_words: usize,
}

impl MatchedColumn {
    fn named(index: usize, name: &str) -> Option<Self> {
        let words = words(name);
        let has = |word: &&str| words.iter().any(|own| own == word);
        let (column, known) = WORDS.iter().find(|(_, known)| known.iter().any(has))?;
        let unit = METRES_PER_UNIT.iter().find(|(unit, _)| has(unit));
        let is_expected =
            |word: &str| known.contains(&word) || FILLER.contains(&word) || unit.is_some_and(|unit| unit.0 == word);
        Some(Self {
            column: *column,
            index,
            name: format!("`{:.40}`", name.trim_start_matches(['#', ' '])),
            metres_per_unit: unit.map_or(1.0, |unit| unit.1),
            extra_words: words.iter().filter(|word| !is_expected(word)).count(),
        })
    }
}

/// A name's words, in lower case. `pos_x`, `Pos X` and `posX` all give `pos` and `x`.
fn words(name: &str) -> Vec<String> {
    let mut spaced = String::new();
    let mut after_lower_case = false;
    for letter in name.chars() {
        spaced.extend((after_lower_case && letter.is_uppercase()).then_some(' '));
        spaced.extend(letter.to_lowercase());
        after_lower_case = letter.is_lowercase();
    }
    spaced.split(|letter: char| !letter.is_alphabetic()).filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

/// Each [`Column`] at most once, with just one pair of coordinates.
pub(super) struct Columns {
    found: Vec<MatchedColumn>,
    pub axes: [Column; 2],
    /// How many cells the header has, if there is one.
    header_cells: Option<usize>,
}

impl Columns {
    pub const ON_PLANE: [Column; 2] = [Column::X, Column::Y];
    pub const ON_GLOBE: [Column; 2] = [Column::Longitude, Column::Latitude];

    /// The columns, and the rows below their header.
    pub fn find<'a>(table: &'a Table, notes: &mut Vec<Text>) -> Result<(Self, &'a [Row]), FileError> {
        let header = table.rows.iter().enumerate().find_map(|(index, row)| Some((index, Self::named(row)?)));
        let after_header = &table.rows[header.as_ref().map_or(0, |(index, _)| index + 1)..];
        let Some(first) = after_header.iter().position(|row| row.is_data) else {
            return Err(table.source.error(text!("csv-no-points")));
        };
        let Some((index, columns)) = header else {
            return Ok((Self::by_place(table, &after_header[first..], notes)?, after_header));
        };
        let is_used = |index: usize| columns.found.iter().any(|found| found.index == index);
        let unused = table.rows[index].names().filter(|(index, name)| !name.is_empty() && !is_used(*index));
        notes.extend(
            unused.take(MAX_UNUSED_NAMED).map(|(_, name)| text!("csv-column-left-out", name = format!("{name:.40}"))),
        );
        Ok((columns, after_header))
    }

    /// `None` unless the row is a header that names both coordinates.
    pub fn named(row: &Row) -> Option<Self> {
        if row.is_data {
            return None;
        }
        let mut found: Vec<MatchedColumn> =
            row.names().filter_map(|(index, name)| MatchedColumn::named(index, name)).collect();
        found.sort_by_key(|found| (found.column as u8, found.extra_words));
        found.dedup_by_key(|found| found.column);
        let extra_words =
            |column: Column| found.iter().find(|found| found.column == column).map(|found| found.extra_words);
        let pairs = [Self::ON_PLANE, Self::ON_GLOBE];
        let given = pairs.into_iter().filter_map(|pair| Some((pair, extra_words(pair[0])? + extra_words(pair[1])?)));
        let (axes, _) = given.min_by_key(|(_, extra_words)| *extra_words)?;
        found.retain(|found| axes.contains(&found.column) || !pairs.as_flattened().contains(&found.column));
        Some(Self { found, axes, header_cells: Some(row.names().count()) })
    }

    fn by_place(table: &Table, rows: &[Row], notes: &mut Vec<Text>) -> Result<Self, FileError> {
        let filled: Vec<usize> = (0..rows[0].cells.len()).filter(|index| !rows[0].cell(*index).is_empty()).collect();
        let could_be_width = |row: &Row| {
            !row.is_data || table.number(row, filled[2], "").ok().flatten().is_none_or(|value| WIDTH_M.contains(&value))
        };
        let (columns, note): (&[Column], _) = match filled.len() {
            2 => (&Self::ON_PLANE, text!("csv-no-header-plain")),
            3 if rows.iter().all(could_be_width) => {
                (&[Column::X, Column::Y, Column::Width], text!("csv-no-header-width"))
            }
            4 => (&[Column::X, Column::Y, Column::Right, Column::Left], text!("csv-no-header-sides")),
            count => {
                let cause = text!("csv-columns-unclear", count = count);
                return Err(table.source.error_at(rows[0].offset, cause));
            }
        };
        notes.push(note);
        let found = columns.iter().zip(filled).map(|(&column, index)| MatchedColumn {
            column,
            index,
            name: text!("csv-column", number = index + 1).into(),
            metres_per_unit: 1.0,
            extra_words: 0,
        });
        Ok(Self { found: found.collect(), axes: Self::ON_PLANE, header_cells: None })
    }

    fn get(&self, column: Column) -> Option<&MatchedColumn> {
        self.found.iter().find(|found| found.column == column)
    }

    pub fn require_aligned(&self, table: &Table, row: &Row) -> Result<(), FileError> {
        self.header_cells.map_or(Ok(()), |cells| table.require_within_header(row, cells))
    }

    /// An error that names `column` and points at its cell in `row`.
    pub fn blame(&self, table: &Table, row: &Row, column: Column, cause: Text) -> FileError {
        match self.get(column) {
            Some(found) => table.error_at(row, found.index, Fault::new(&found.name, cause).into()),
            None => table.error_at(row, 0, cause),
        }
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

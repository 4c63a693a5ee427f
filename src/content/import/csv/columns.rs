//! Works out what each column of a road's table holds, from its header or else from its place.

use super::names::{Axis, Column, Line, Named, quoted};
use super::table::{Row, Table};
use crate::base::{Fault, FileError};
use crate::content::import::options::Up;
use crate::language::{Text, text};
use crate::sim::track::validate::WIDTH_M;

pub(super) const ON_PLANE: [Axis; 2] = [Axis::X, Axis::Y];
pub(super) const ON_GLOBE: [Axis; 2] = [Axis::Longitude, Axis::Latitude];
/// A simulator's ground, without its heights.
pub(super) const ON_FLOOR: [Axis; 2] = [Axis::X, Axis::Z];
const MAX_UNUSED_NAMED: usize = 4;

/// Each [`Column`] at most once, with just one kind of coordinates.
pub(super) struct Columns {
    found: Vec<Named>,
    pub axes: [Axis; 2],
    /// Those that have both coordinates. There is a centre line, or an edge.
    pub lines: Vec<Line>,
    /// The header's cells, if there is one.
    header: Option<Vec<String>>,
}

impl Columns {
    /// The columns, and the rows below their header.
    pub fn find<'a>(table: &'a Table, up: Option<Up>, notes: &mut Vec<Text>) -> Result<(Self, &'a [Row]), FileError> {
        let header = table.rows.iter().enumerate().find_map(|(index, row)| Some((index, Self::named(row)?)));
        let after_header = &table.rows[header.as_ref().map_or(0, |(index, _)| index + 1)..];
        let Some(first) = after_header.iter().position(|row| row.is_data) else {
            return Err(table.source.error(text!("csv-no-points")));
        };
        let columns = match header {
            Some((_, columns)) => columns,
            None => Self::by_place(table, &after_header[first..], up, notes)?,
        };
        Ok((columns, after_header))
    }

    /// `None` unless the row is a header that names both coordinates of a line.
    pub fn named(row: &Row) -> Option<Self> {
        if row.is_data {
            return None;
        }
        let mut found: Vec<Named> = row.names().filter_map(|(index, name)| Named::of(index, name)).collect();
        found.sort_by_key(|found| (found.column, found.extra_words));
        found.dedup_by_key(|found| found.column);
        let extra_words = |line: Line, axes: [Axis; 2]| {
            let named = axes.map(|axis| found.iter().find(|found| found.column == Column::Place(line, axis)));
            Some(named[0]?.extra_words + named[1]?.extra_words)
        };
        let all_lines = [Line::Centre, Line::LeftEdge, Line::RightEdge];
        let plainest = |axes| Some((all_lines.iter().filter_map(|line| extra_words(*line, axes)).min()?, axes));
        let usual = [ON_PLANE, ON_GLOBE].into_iter().filter_map(plainest).min_by_key(|(extra_words, _)| *extra_words);
        let (_, axes) = usual.or_else(|| plainest(ON_FLOOR))?;
        let lines: Vec<Line> = all_lines.into_iter().filter(|line| extra_words(*line, axes).is_some()).collect();
        found.retain(|found| match found.column {
            Column::Place(line, axis) => {
                lines.contains(&line) && (axes.contains(&axis) || matches!(axis, Axis::Z | Axis::Height))
            }
            _ => true,
        });
        Some(Self { found, axes, lines, header: Some(row.names().map(|(_, name)| name.to_owned()).collect()) })
    }

    fn by_place(table: &Table, rows: &[Row], up: Option<Up>, notes: &mut Vec<Text>) -> Result<Self, FileError> {
        let filled: Vec<usize> = (0..rows[0].cells.len()).filter(|index| !rows[0].cell(*index).is_empty()).collect();
        let could_be_width = |row: &Row| {
            !row.is_data || table.number(row, filled[2], "").ok().flatten().is_none_or(|value| WIDTH_M.contains(&value))
        };
        let [x, y, z] = [Axis::X, Axis::Y, Axis::Z].map(|axis| Column::Place(Line::Centre, axis));
        let (columns, note): (&[Column], _) = match filled.len() {
            2 => (&[x, y], text!("csv-no-header-plain")),
            3 if up.is_some() => (&[x, y, z], text!("csv-no-header-space")),
            3 if rows.iter().all(could_be_width) => (&[x, y, Column::Width], text!("csv-no-header-width")),
            4 => (&[x, y, Column::Right, Column::Left], text!("csv-no-header-sides")),
            count => {
                let cause = text!("csv-columns-unclear", count = count);
                return Err(table.source.error_at(rows[0].offset, cause));
            }
        };
        notes.push(note);
        let found = columns.iter().zip(filled).map(|(&column, index)| Named {
            column,
            index,
            name: text!("csv-column", number = index + 1).into(),
            metres_per_unit: 1.0,
            extra_words: 0,
        });
        Ok(Self { found: found.collect(), axes: ON_PLANE, lines: vec![Line::Centre], header: None })
    }

    pub fn get(&self, column: Column) -> Option<&Named> {
        self.found.iter().find(|found| found.column == column)
    }

    /// One note on all the named columns that mean nothing here, but for the one at `also_used`.
    pub fn unused_note(&self, also_used: Option<usize>) -> Option<Text> {
        let is_used = |index: usize| also_used == Some(index) || self.found.iter().any(|found| found.index == index);
        let names = self.header.iter().flatten().enumerate();
        let unused: Vec<&String> =
            names.filter(|(at, name)| !name.is_empty() && !is_used(*at)).map(|it| it.1).collect();
        let named: Vec<String> = unused.iter().take(MAX_UNUSED_NAMED).map(|name| quoted(name)).collect();
        let more = unused.len() - named.len();
        (!named.is_empty()).then(|| text!("csv-columns-left-out", names = named.join(", "), more = more))
    }

    pub fn require_aligned(&self, table: &Table, row: &Row) -> Result<(), FileError> {
        self.header.as_ref().map_or(Ok(()), |names| table.require_within_header(row, names.len()))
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

//! Finds the table of numbers in a CSV file, as a script or a spreadsheet in any locale saves it.

use crate::base::{FileError, Source};
use crate::language::{Text, text};

const DELIMITERS: [u8; 5] = [b';', b'\t', b',', b'|', b' '];
/// The delimiter and the decimal mark are those that make most sense of this many rows.
const SAMPLE_ROWS: usize = 200;

pub(in crate::content::import) struct Row {
    /// Where it begins in the text.
    pub offset: usize,
    pub cells: Vec<String>,
    /// Whether it has two numbers or more, which titles, headers, comments and most footers don't.
    pub is_data: bool,
    pub is_comment: bool,
    /// Whether its cells are separated by spaces.
    pub spaced: bool,
}

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    /// A header's names, each with the index of its cells. A `#` that stands apart, between spaces, is not one.
    pub fn names(&self) -> impl Iterator<Item = (usize, &str)> {
        self.cells.iter().skip(usize::from(self.spaced && self.cell(0) == "#")).map(String::as_str).enumerate()
    }
}

pub(in crate::content::import) struct Table<'a> {
    pub source: &'a Source,
    /// Every row that isn't empty.
    pub rows: Vec<Row>,
    delimiter: u8,
    /// Absent where every number could be read either way.
    decimal_mark: Option<char>,
}

impl<'a> Table<'a> {
    pub fn read(source: &'a Source) -> Self {
        let sense = |delimiter: &u8| {
            let sample = || rows(&source.text, *delimiter).take(SAMPLE_ROWS);
            match sample().filter(|row| row.is_data).count() {
                // Without numbers, it is the one that splits a header best.
                0 => (0, sample().map(|row| row.cells.len()).max()),
                data_rows => (data_rows, None),
            }
        };
        // Reversed, because `max_by_key` takes the last in a tie.
        let delimiter = DELIMITERS.into_iter().rev().max_by_key(sense).unwrap_or(b',');
        let rows: Vec<Row> = rows(&source.text, delimiter).collect();
        let cells = || rows.iter().filter(|row| row.is_data).take(SAMPLE_ROWS).flat_map(|row| &row.cells);
        let only_with =
            |mark, other| cells().filter(|cell| parse(cell, mark).is_some() && parse(cell, other).is_none()).count();
        let decimal_mark = match (only_with('.', ','), only_with(',', '.')) {
            (0, 0) if cells().any(|cell| cell.contains(',')) => (delimiter == b';').then_some(','),
            (points, commas) => Some(if commas > points { ',' } else { '.' }),
        };
        Self { source, rows, delimiter, decimal_mark }
    }

    /// The number in a cell, or `None` where the cell is empty. `name` is what errors call the column.
    pub fn number(&self, row: &Row, column: usize, name: &str) -> Result<Option<f64>, FileError> {
        let cell = row.cell(column);
        let value = match self.decimal_mark {
            Some(mark) => parse(cell, mark),
            None => parse(cell, '.').filter(|value| Some(*value) == parse(cell, ',')),
        };
        if value.is_some() || cell.is_empty() {
            return Ok(value);
        }
        let shown = format!("{cell:.40}");
        let cause = match self.decimal_mark {
            _ if !is_number(cell) => text!("csv-not-a-number", column = name, cell = shown),
            None => text!("csv-comma-unclear", column = name, cell = shown),
            Some(mark) => text!("csv-other-decimal-mark", column = name, cell = shown, mark = mark.to_string()),
        };
        Err(self.error_at(row, column, cause))
    }

    /// Refuses a number beyond the header's last column, as the cells before it may have slipped along too.
    pub fn require_within_header(&self, row: &Row, header_cells: usize) -> Result<(), FileError> {
        let beyond = (header_cells..row.cells.len()).find(|index| is_number(row.cell(*index)));
        beyond.map_or(Ok(()), |index| Err(self.error_at(row, index, text!("csv-beyond-header"))))
    }

    /// An error that points at a cell, or at the end of a row that is too short to have it.
    pub fn error_at(&self, row: &Row, column: usize, cause: Text) -> FileError {
        // The parser knows only where a row begins, so its cells are found again in turn.
        let line = self.source.text[row.offset..].lines().next().unwrap_or_default();
        let mut rest = line;
        for cell in row.cells.iter().take(column) {
            rest = rest.split_once(cell.as_str()).map_or(rest, |(_, after)| after);
            rest = rest.split_once(char::from(self.delimiter)).map_or("", |(_, after)| after);
        }
        self.source.error_at(row.offset + line.len() - rest.trim_start_matches(' ').len(), cause)
    }
}

fn rows(text: &str, delimiter: u8) -> impl Iterator<Item = Row> {
    let mut builder = csv::ReaderBuilder::new();
    builder.has_headers(false).flexible(true).trim(csv::Trim::All).delimiter(delimiter);
    // Rows of any length, from text that is already valid, can't fail.
    let records = builder.from_reader(text.as_bytes()).into_records().flatten();
    records.filter(|record| record.iter().any(|cell| !cell.is_empty())).map(move |record| {
        let start = record.position().map_or(0, |position| position.byte() as usize);
        let line_ends = text.bytes().skip(start).take_while(|byte| matches!(byte, b'\r' | b'\n')).count();
        // Columns lined up with spaces have runs of them.
        let cells = record.iter().filter(|cell| delimiter != b' ' || !cell.is_empty());
        let cells: Vec<String> = cells.map(|cell| cell.trim_matches('"').to_owned()).collect();
        let is_comment = is_comment(&cells[0]);
        let is_data = !is_comment && cells.iter().filter(|cell| is_number(cell)).nth(1).is_some();
        Row { offset: start + line_ends, cells, is_data, is_comment, spaced: delimiter == b' ' }
    })
}

/// A spreadsheet's errors, such as `#REF!` and `#N/A`, are bad values and not comments.
fn is_comment(first_cell: &str) -> bool {
    let is_error =
        !first_cell.contains(' ') && (first_cell.ends_with(['!', '?']) || ["#N/A", "#NV"].contains(&first_cell));
    (first_cell.starts_with('#') && !is_error) || first_cell.starts_with("//")
}

pub(in crate::content::import) fn is_number(cell: &str) -> bool {
    parse(cell, '.').or_else(|| parse(cell, ',')).is_some()
}

/// A finite number with the given decimal mark, and perhaps its thousands grouped.
fn parse(cell: &str, decimal_mark: char) -> Option<f64> {
    if let (Ok(value), '.') = (cell.parse::<f64>(), decimal_mark) {
        return value.is_finite().then_some(value);
    }
    let cell = cell.replace('\u{2212}', "-");
    let (whole, fraction) = cell.split_once(decimal_mark).unwrap_or((&cell, ""));
    let groups: Vec<&str> = whole.split(['.', ',', ' ', '\u{a0}', '\u{202f}', '\'', '\u{2019}']).collect();
    let lead = groups[0].trim_start_matches(['-', '+']);
    let grouped =
        (1..=3).contains(&lead.len()) && !lead.starts_with('0') && groups[1..].iter().all(|group| group.len() == 3);
    let plain = if fraction.is_empty() { groups.concat() } else { format!("{}.{fraction}", groups.concat()) };
    plain.parse().ok().filter(|value: &f64| value.is_finite() && (groups.len() == 1 || grouped))
}

//! A circuit from a table of centre-line points, with its coordinates and start line kept.

use super::csv_table::Table;
use super::{Imported, rounded};
use crate::base::{FileError, Source};
use crate::content::{Content, Spec};
use crate::track::{PointSpec, TrackSpec};

pub(super) fn import(source: &Source) -> Result<Imported, FileError> {
    let table = Table::read(source);
    let mut track = TrackSpec::default();
    for row in table.rows.iter().filter(|row| row.is_data()) {
        let number = |column, name| Ok(table.number(row, column, name)?.map(|value| rounded(value, 3)));
        let (Some(x_m), Some(y_m)) = (number(0, "x")?, number(1, "y")?) else {
            return Err(source.error_at(row.offset, "this row has no x or no y"));
        };
        track.points.push(PointSpec {
            right_m: number(2, "right")?,
            left_m: number(3, "left")?,
            ..PointSpec::at(x_m, y_m)
        });
    }
    track.check().map_err(|fault| source.error(fault))?;
    Ok(Imported { spec: Spec::Track(track), notes: Vec::new() })
}

//! A circuit from a table of centre-line points, with its coordinates and start line kept.

use glam::DVec2;

use super::csv_columns::{Column, Columns};
use super::csv_table::{Row, Table, is_number};
use super::polyline::Vertex;
use super::trace::Trace;
use super::{Imported, globe};
use crate::base::math::rounded;
use crate::base::{FileError, Source};
use crate::language::text;
use crate::sim::track::validate::{MIN_POINT_GAP_M, validate_point};
use crate::sim::track::{PointSpec, TrackSpec};

pub(super) fn import(source: &Source) -> Result<Imported, FileError> {
    let table = Table::read(source);
    let mut notes = Vec::new();
    let (columns, rows) = Columns::find(&table, &mut notes)?;
    let points = point_rows(&columns, rows).into_iter().map(|row| read_point(&table, &columns, row));
    let points = points.collect::<Result<Vec<_>, _>>()?;
    let mut trace = Trace::new(points.iter().map(vertex).collect(), notes);
    trace.has_heights = points.iter().all(|point| point.height_m.is_some());
    let has_some_heights = points.iter().any(|point| point.height_m.is_some());
    trace.has_widths = points.iter().any(|point| point.left_m.or(point.right_m).or(point.width_m).is_some());
    let lacks_an_edge = |point: &&PointSpec| point.width_m.or(point.left_m.and(point.right_m)).is_none();
    if let (true, count @ 1..) = (trace.has_widths, points.iter().filter(lacks_an_edge).count()) {
        trace.notes.push(text!("csv-widths-missing", count = count));
    }
    if columns.axes == Columns::ON_GLOBE {
        globe::project(&mut trace).map_err(|cause| source.error(cause))?;
    } else if let Some(imported) = as_given(points, &trace) {
        return Ok(imported);
    }
    if !trace.has_heights && has_some_heights {
        trace.notes.push(text!("csv-heights-missing"));
    }
    trace.into_track(String::new()).map_err(|cause| source.error(cause))
}

/// Leaves out titles, comments, repeated headers and footers. Any other row between two points must be one too.
fn point_rows<'a>(columns: &Columns, rows: &'a [Row]) -> Vec<&'a Row> {
    let axes = columns.axes;
    let is_total = |row: &Row| row.cells.iter().any(|cell| cell.to_lowercase().starts_with("total"));
    let is_point = |row: &Row| row.is_data && axes.iter().any(|axis| is_number(columns.cell(row, *axis)));
    // A last row that was cut off still counts, so that it is reported.
    let could_end = |row: &Row| (is_point(row) || is_number(columns.cell(row, axes[0]))) && !is_total(row);
    let last = rows.iter().rposition(could_end).unwrap_or(0);
    let first = rows.iter().position(is_point).unwrap_or(0).min(last);
    rows[first..=last].iter().filter(|row| !row.is_comment && Columns::named(row).is_none()).collect()
}

fn read_point(table: &Table, columns: &Columns, row: &Row) -> Result<PointSpec, FileError> {
    columns.require_aligned(table, row)?;
    let metres = |column| Ok(columns.value(table, row, column)?.map(|value| rounded(value, 3)));
    let [x, y] = columns.axes.map(|axis| {
        let lacking = || columns.blame(table, row, axis, text!("csv-coordinate-missing"));
        columns.value(table, row, axis)?.ok_or_else(lacking)
    });
    let place = PointSpec::at(x?, y?);
    let point = PointSpec {
        right_m: metres(Column::Right)?,
        left_m: metres(Column::Left)?,
        width_m: metres(Column::Width)?,
        height_m: metres(Column::Height)?,
        ..place
    };
    validate_point(0, &point, TrackSpec::default().width_m).map_err(|fault| {
        let column = match fault.field.rsplit('.').next() {
            Some("x_m") => columns.axes[0],
            Some("y_m") => columns.axes[1],
            Some("width_m") => Column::Width,
            Some("height_m") => Column::Height,
            Some("left_m") => Column::Left,
            _ => Column::Right,
        };
        columns.blame(table, row, column, fault.cause)
    })?;
    Ok(point)
}

fn vertex(point: &PointSpec) -> Vertex {
    let half_m = point.width_m.unwrap_or(TrackSpec::default().width_m) / 2.0;
    Vertex {
        at: point.position().extend(point.height_m.unwrap_or(0.0)),
        sides_m: DVec2::new(point.left_m.unwrap_or(half_m), point.right_m.unwrap_or(half_m)),
    }
}

/// The track through the file's points exactly as given, or `None` if they need tidying to be raced.
fn as_given(mut points: Vec<PointSpec>, trace: &Trace) -> Option<Imported> {
    if !trace.is_clean_lap() {
        return None;
    }
    let same = |a: &PointSpec, b: &PointSpec| a.position().distance(b.position()) < 2.0 * MIN_POINT_GAP_M;
    points.dedup_by(|a, b| same(a, b));
    if points.len() > 1 && same(&points[0], &points[points.len() - 1]) {
        points.pop();
    }
    for point in &mut points {
        point.x_m = rounded(point.x_m, 3);
        point.y_m = rounded(point.y_m, 3);
    }
    // Heights that are all equal add nothing, and would stop a bridge's ramps from being derived.
    if points.iter().all(|point| point.height_m == points[0].height_m) {
        points.iter_mut().for_each(|point| point.height_m = None);
    }
    let mut notes = trace.notes.clone();
    notes.extend(trace.width_note());
    Imported::track(TrackSpec { points, ..TrackSpec::default() }, notes).ok()
}

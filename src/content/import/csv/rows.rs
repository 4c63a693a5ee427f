//! Reads the numbers of each row, and lays its places flat, in metres.

use glam::{DVec2, DVec3};

use super::columns::{Columns, ON_FLOOR, ON_GLOBE, ON_PLANE};
use super::names::{Axis, Column, Line};
use super::table::{Row, Table, is_number};
use crate::base::math::rounded;
use crate::base::{FileError, require_within};
use crate::content::import::fixes;
use crate::content::import::globe::Atlas;
use crate::content::import::heights::STEEPEST;
use crate::content::import::options::{ImportOptions, Up};
use crate::content::import::polyline::quantile;
use crate::language::{Text, text};
use crate::sim::track::validate::{HALF_WIDTH_M, WIDTH_M};

/// What loggers write where they have no value.
const NO_VALUE: [&str; 6] = ["", "nan", "null", "none", "na", "n/a"];

/// What one row says, apart from its places.
#[derive(Clone, Copy, Default)]
pub(super) struct Measures {
    pub left_m: Option<f64>,
    pub right_m: Option<f64>,
    pub width_m: Option<f64>,
    /// In the file's unit.
    pub bank: Option<f64>,
}

pub(super) struct Rows<'a> {
    table: &'a Table<'a>,
    columns: &'a Columns,
    pub rows: Vec<&'a Row>,
    scale: f64,
}

impl<'a> Rows<'a> {
    /// Leaves out titles, comments, repeated headers and footers. Any other row between two points must be one too.
    pub fn of(table: &'a Table, columns: &'a Columns, rows: &'a [Row], options: &ImportOptions) -> Self {
        let has = |row: &Row, axis: Axis| {
            columns.lines.iter().any(|line| is_number(columns.cell(row, Column::Place(*line, axis))))
        };
        let is_total = |row: &Row| row.cells.iter().any(|cell| cell.to_lowercase().starts_with("total"));
        let is_point = |row: &Row| row.is_data && columns.axes.iter().any(|axis| has(row, *axis));
        // A last row that was cut off still counts, so that it is reported.
        let could_end = |row: &Row| (is_point(row) || has(row, columns.axes[0])) && !is_total(row);
        let last = rows.iter().rposition(could_end).unwrap_or(0);
        let first = rows.iter().position(is_point).unwrap_or(0).min(last);
        let rows = rows[first..=last].iter().filter(|row| !row.is_comment && Columns::named(row).is_none());
        Self { table, columns, rows: rows.collect(), scale: options.scale() }
    }

    /// For each of the columns' lines, each row's place: east, north and up. What is lost, or wild on the globe, is NaN.
    pub fn lines(&self, up: Option<Up>, notes: &mut Vec<Text>) -> Result<Vec<Vec<DVec3>>, FileError> {
        let read = |line: &Line| self.rows.iter().map(|row| self.place(row, *line)).collect();
        let mut lines: Vec<Vec<DVec3>> = self.columns.lines.iter().map(read).collect::<Result<_, _>>()?;
        if self.columns.axes == ON_GLOBE {
            let mut atlas = Atlas::new(self.scale);
            let flat = lines.iter().map(|line| laid_flat(line, &mut atlas));
            return flat.collect::<Result<_, _>>().map_err(|cause| self.table.source.error(cause));
        }
        let has_z = self.columns.get(Column::Place(self.columns.lines[0], Axis::Z)).is_some();
        let could_stand = has_z && self.columns.axes == ON_PLANE && self.height_axis(self.columns.lines[0]) == Axis::Z;
        let is_y_up = could_stand && up.map_or_else(|| lies_on_its_side(&lines[0]), |up| up == Up::Y);
        notes.extend((is_y_up && up.is_none()).then(|| text!("csv-y-is-up")));
        for place in lines.iter_mut().flatten() {
            *place = self.scale
                * match self.columns.axes {
                    _ if is_y_up => stood_up(*place),
                    ON_FLOOR => place.with_y(-place.y),
                    _ => *place,
                };
        }
        Ok(lines)
    }

    fn height_axis(&self, line: Line) -> Axis {
        let has_height = self.columns.get(Column::Place(line, Axis::Height)).is_some();
        if has_height || self.columns.axes == ON_FLOOR { Axis::Height } else { Axis::Z }
    }

    fn place(&self, row: &Row, line: Line) -> Result<DVec3, FileError> {
        self.columns.require_aligned(self.table, row)?;
        let axes = self.columns.axes.map(|axis| Column::Place(line, axis));
        let lacks = axes.map(|column| self.lacks(row, column));
        // On a plane, one coordinate without the other is a slip and not a lost fix.
        if lacks == [true; 2] || (lacks.contains(&true) && self.columns.axes == ON_GLOBE) {
            return Ok(DVec3::NAN);
        }
        let [east, north] = axes.map(|column| {
            let lacking = || self.columns.blame(self.table, row, column, text!("csv-coordinate-missing"));
            self.columns.value(self.table, row, column)?.ok_or_else(lacking)
        });
        let flat = DVec2::new(east?, north?);
        Ok(flat.extend(self.optional(row, Column::Place(line, self.height_axis(line)))?.unwrap_or(f64::NAN)))
    }

    fn lacks(&self, row: &Row, column: Column) -> bool {
        NO_VALUE.iter().any(|word| self.columns.cell(row, column).eq_ignore_ascii_case(word))
    }

    fn optional(&self, row: &Row, column: Column) -> Result<Option<f64>, FileError> {
        if self.lacks(row, column) { Ok(None) } else { self.columns.value(self.table, row, column) }
    }

    /// `reads_widths` is false where they won't be used.
    pub fn measures(&self, reads_widths: bool) -> Result<Vec<Measures>, FileError> {
        let measures = |row: &&Row| {
            let metres = |column: Column, most_m: f64| {
                let Some(value) = self.optional(row, column)?.filter(|_| reads_widths) else { return Ok(None) };
                let value_m = rounded(value * self.scale, 3);
                let too_wide = require_within("", value_m, -most_m..=most_m).err();
                too_wide
                    .map_or(Ok(Some(value_m)), |fault| Err(self.columns.blame(self.table, row, column, fault.cause)))
            };
            Ok(Measures {
                right_m: metres(Column::Right, *HALF_WIDTH_M.end())?,
                left_m: metres(Column::Left, *HALF_WIDTH_M.end())?,
                width_m: metres(Column::Width, *WIDTH_M.end())?,
                bank: self.optional(row, Column::Bank)?,
            })
        };
        self.rows.iter().map(measures).collect()
    }
}

fn laid_flat(places: &[DVec3], atlas: &mut Atlas) -> Result<Vec<DVec3>, Text> {
    let good = fixes::good_on_globe(&places.iter().map(|place| place.truncate()).collect::<Vec<_>>());
    let kept = places.iter().zip(&good).filter(|(_, is_good)| **is_good);
    let kept: Vec<_> = kept.map(|(place, _)| (place.truncate(), Some(place.z))).collect();
    let mut flat = atlas.flatten(&kept)?.into_iter().map(|vertex| vertex.at);
    Ok(good.iter().map(|is_good| is_good.then(|| flat.next()).flatten().unwrap_or(DVec3::NAN)).collect())
}

/// From a simulator's axes, in which y is up and z is south.
fn stood_up(place: DVec3) -> DVec3 {
    DVec3::new(place.x, -place.z, place.y)
}

/// Whether the line is too steep to be a road as it stands, and both gentler and lower with y as its height.
fn lies_on_its_side(places: &[DVec3]) -> bool {
    const STEEP_LEGS_SHARE: f64 = 0.9;
    let places: Vec<DVec3> = places.iter().copied().filter(|place| place.is_finite()).collect();
    let legs = || places.windows(2).map(|leg| leg[1] - leg[0]).filter(|leg| *leg != DVec3::ZERO);
    let slope = |leg: DVec3| leg.z.abs() / leg.truncate().length();
    let z_up = quantile(legs().map(slope), STEEP_LEGS_SHARE);
    let y_up = quantile(legs().map(stood_up).map(slope), STEEP_LEGS_SHARE);
    let spread_m = |axis: usize| {
        let values = || places.iter().map(move |place| place[axis]);
        quantile(values(), 0.95) - quantile(values(), 0.05)
    };
    z_up > STEEPEST && y_up < z_up && spread_m(1) < spread_m(2)
}

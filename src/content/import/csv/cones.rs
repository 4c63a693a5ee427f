//! A course that is marked out with cones: blue on the left and yellow on the right, in any order.

use std::ops::RangeInclusive;

use glam::{DVec2, DVec3};

use super::edges::{between, leftwards};
use super::names::words;
use super::table::Row;
use crate::content::import::polyline::{Vertex, median};
use crate::language::{Text, text};
use crate::sim::track::Side;

const CONES_A_SIDE: RangeInclusive<usize> = 3..=5_000;
/// A cone at a right angle to the row counts as this much further away again.
const TURN_DOUBT: f64 = 1.5;

/// The column that tells most rows' sides, if there is one.
pub(super) fn tag_column(rows: &[&Row]) -> Option<usize> {
    let first = rows.iter().find(|row| row.cells.iter().any(|cell| side(cell).is_some()))?;
    let column = first.cells.iter().position(|cell| side(cell).is_some())?;
    let count = |wanted: Side| rows.iter().filter(|row| side(row.cell(column)) == Some(wanted)).count();
    let [left, right] = Side::BOTH.map(count);
    (2 * (left + right) > rows.len() && 4 * left.min(right) > left.max(right)).then_some(column)
}

fn side(tag: &str) -> Option<Side> {
    let sided = |word: &String| match word.as_str() {
        "blue" | "left" => Some(Side::Left),
        "yellow" | "right" => Some(Side::Right),
        _ => None,
    };
    tag.starts_with(char::is_alphabetic).then(|| words(tag).iter().find_map(sided))?
}

pub(super) fn road(rows: &[&Row], places: &[DVec3], tag_column: usize) -> Result<Vec<Vertex>, Text> {
    let [left, right] = [Side::Left, Side::Right].map(|wanted| {
        let cones = rows.iter().zip(places).filter(|(row, _)| side(row.cell(tag_column)) == Some(wanted));
        cones.map(|(_, place)| *place).filter(|place| place.truncate().is_finite()).collect::<Vec<DVec3>>()
    });
    if !CONES_A_SIDE.contains(&left.len()) || !CONES_A_SIDE.contains(&right.len()) {
        return Err(text!("csv-cones-count", least = *CONES_A_SIDE.start(), most = *CONES_A_SIDE.end()));
    }
    let left = in_a_row(left);
    let mut right = in_a_row(right);
    // One more cone closes that side, and keeps the two from being taken as pairs.
    right.extend([right[0], DVec3::NAN]);
    right.resize(right.len().max(left.len() + 1), DVec3::NAN);
    let mut line = between(None, [&left, &right]);
    let leftness_m =
        (0..line.len()).map(|index| leftwards(&line, index).dot((left[index] - line[index].at).truncate()));
    if median(leftness_m) < 0.0 {
        line.reverse();
    }
    Ok(line)
}

/// From the first, it walks on to the nearest cone ahead.
fn in_a_row(mut cones: Vec<DVec3>) -> Vec<DVec3> {
    let mut row = vec![cones.remove(0)];
    let mut heading = DVec2::ZERO;
    while let Some(last) = row.last().map(|cone| cone.truncate()).filter(|_| !cones.is_empty()) {
        let doubt_m = |index: &usize| {
            let leg = cones[*index].truncate() - last;
            leg.length() + TURN_DOUBT * (leg.length() - leg.dot(heading))
        };
        let next = (0..cones.len()).min_by(|a, b| doubt_m(a).total_cmp(&doubt_m(b))).unwrap_or(0);
        heading = (cones[next].truncate() - last).normalize_or(heading);
        row.push(cones.swap_remove(next));
    }
    row
}

//! Reads a column of banking, whose unit and sign a file often leaves unsaid.

use super::names::words;
use crate::base::math::curvature_per_m;
use crate::content::import::polyline::Vertex;
use crate::language::{Text, text};
use crate::sim::track::validate::BANK_DEG;

/// Without a unit, a column that never passes this is in radians: in degrees it would be no banking at all.
const MOST_RADIANS: f64 = 0.7;
/// Where corners lean outwards this many times as much as inwards, the file's sign is the other one.
const FLIPPED_RATIO: f64 = 1.5;

/// Each vertex's `bank_deg` comes in the unit of the column with this name.
pub(super) fn make_sense_of_banking(line: &mut [Vertex], column_name: &str) -> Vec<Text> {
    let mut notes = Vec::new();
    let steepest = |line: &[Vertex]| line.iter().map(|vertex| vertex.bank_deg.abs()).fold(0.0, f64::max);
    if steepest(line) == 0.0 {
        return notes;
    }
    let says = |units: &[&str]| words(column_name).iter().any(|word| units.contains(&word.as_str()));
    let to_degrees: fn(f64) -> f64 = if says(&["rad", "radians"]) {
        f64::to_degrees
    } else if says(&["deg", "degrees"]) || column_name.contains('°') {
        |degrees| degrees
    } else if says(&["percent", "pct"]) || column_name.contains('%') {
        |percent| libm::atan(percent / 100.0).to_degrees()
    } else if steepest(line) <= MOST_RADIANS {
        notes.push(text!("csv-bank-unit", unit = "radians"));
        f64::to_degrees
    } else {
        notes.push(text!("csv-bank-unit", unit = "degrees"));
        |degrees| degrees
    };
    line.iter_mut().for_each(|vertex| vertex.bank_deg = to_degrees(vertex.bank_deg));
    if steepest(line) > *BANK_DEG.end() {
        let note = text!("csv-bank-too-steep", bank_deg = format!("{:.0}", steepest(line)));
        line.iter_mut().for_each(|vertex| vertex.bank_deg = 0.0);
        return vec![note];
    }
    if leans_outwards(line) {
        line.iter_mut().for_each(|vertex| vertex.bank_deg *= -1.0);
        notes.push(text!("csv-bank-flipped"));
    }
    notes
}

fn leans_outwards(line: &[Vertex]) -> bool {
    let inwards = |three: &[Vertex]| {
        let turn_per_m = curvature_per_m(three[0].flat(), three[1].flat(), three[2].flat());
        turn_per_m * three[0].distance_m(&three[2]) * three[1].bank_deg
    };
    let total = |sign: f64| line.windows(3).map(|three| (sign * inwards(three)).max(0.0)).sum::<f64>();
    total(-1.0) > FLIPPED_RATIO * total(1.0)
}

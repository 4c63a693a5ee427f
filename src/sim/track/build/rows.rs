//! Turns a file's rows into single objects.

use super::sketch::Sketch;
use crate::base::{Fault, require_few};
use crate::sim::track::{ObjectSpec, RowSpec, Side, TrackSpec};

const MAX_IN_ROWS: usize = 20_000;

pub(super) fn require_few_objects(spec: &TrackSpec, road_m: f64) -> Result<(), Fault> {
    let count = |row: &RowSpec| count_along(row, road_m, spec.open) * row.span().sides().count();
    require_few("rows", spec.rows.iter().map(count).sum(), MAX_IN_ROWS)
}

fn count_along(row: &RowSpec, road_m: f64, is_open: bool) -> usize {
    if is_open && row.at_m > road_m {
        return 0;
    }
    let reach_m = row.span().reach_m(road_m, is_open);
    let closes_the_lap = !is_open && reach_m >= road_m;
    (reach_m / row.every_m) as usize + usize::from(!closes_the_lap)
}

impl Sketch {
    /// They stand in the same places whichever way the track is driven.
    pub fn objects_in(&self, row: &RowSpec) -> impl Iterator<Item = ObjectSpec> {
        let distances_m =
            (0..count_along(row, self.length_m, self.is_open)).map(|step| row.at_m + step as f64 * row.every_m);
        distances_m.flat_map(move |at_m| row.span().sides().map(move |side| self.object_at(row, at_m, side)))
    }

    fn object_at(&self, row: &RowSpec, at_m: f64, side: Side) -> ObjectSpec {
        let section = self.section_at(at_m);
        let outward = section.forward.perp() * side.sign();
        let position = self.position_at(at_m) + outward * (section.edge(side).road_m + row.out_m);
        ObjectSpec {
            what: row.what.clone(),
            x_m: position.x,
            y_m: position.y,
            height_m: 0.0,
            turn_deg: (-outward).to_angle().to_degrees() - row.turn_deg * side.sign(),
            scale: row.scale,
            rgb: row.rgb,
        }
    }
}

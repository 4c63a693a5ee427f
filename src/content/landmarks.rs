//! Keeps the start line, the pit lane and the jumps where they lie on the ground, though a file gives them as distances
//! along the road. The editor and the importer both turn a track round and move its start.

use glam::DVec2;

use crate::base::math::rounded;
use crate::sim::track::{PitLaneSpec, PointSpec, Side, Sketch, TrackSpec};

/// Where the start line, the pit lane, the jumps and the bumps lie on the ground.
pub struct Landmarks {
    pub start: Option<DVec2>,
    pit_ends: Option<[DVec2; 2]>,
    jumps: Vec<DVec2>,
}

impl Landmarks {
    pub fn of(track: &TrackSpec) -> Option<Self> {
        let sketch = Sketch::of(track)?;
        let pit_ends = match track.pit_lane {
            PitLaneSpec::At { entry_m, exit_m, .. } => Some([entry_m, exit_m].map(|end_m| sketch.position_at(end_m))),
            PitLaneSpec::Auto | PitLaneSpec::Off => None,
        };
        let jumps = jump_places_m(&mut track.clone()).map(|at_m| sketch.position_at(*at_m)).collect();
        // A stage that starts at its first point goes on doing so, wherever that is moved.
        let start = (!track.open || track.start_m > 0.0).then(|| sketch.position_at(0.0));
        Some(Self { start, pit_ends, jumps })
    }

    pub fn restore(self, track: &mut TrackSpec) {
        if track.open { self.restore_on_stage(track) } else { self.restore_on_circuit(track) }
    }

    fn restore_on_stage(self, track: &mut TrackSpec) {
        let Some(whole) = Sketch::of(&TrackSpec { start_m: 0.0, ..track.clone() }) else { return };
        let start_m = to_decimetre(self.start.map_or(0.0, |start| whole.distance_to_m(start)));
        track.start_m = start_m;
        for (at_m, place) in jump_places_m(track).zip(self.jumps) {
            *at_m = to_decimetre((whole.distance_to_m(place) - start_m).max(0.0));
        }
    }

    fn restore_on_circuit(self, track: &mut TrackSpec) {
        let Some(sketch) = Sketch::of(track) else { return };
        let moved_m = self.start.map_or(0.0, |start| sketch.distance_to_m(start));
        track.start_m = around_start_m(track.start_m + moved_m, sketch.length_m);
        for (at_m, place) in jump_places_m(track).zip(self.jumps) {
            *at_m = within_lap_m(sketch.distance_to_m(place) - moved_m, sketch.length_m);
        }
        if let (Some(ends), PitLaneSpec::At { entry_m, exit_m, .. }) = (self.pit_ends, &mut track.pit_lane) {
            [*entry_m, *exit_m] = ends.map(|end| around_start_m(sketch.distance_to_m(end) - moved_m, sketch.length_m));
        }
    }
}

/// The pit lane stays where it is. A stage loses the jumps that are then behind its start.
pub fn set_start(track: &mut TrackSpec, start_m: f64) {
    if track.open {
        let moved_m = start_m - track.start_m;
        jump_places_m(track).for_each(|at_m| *at_m = to_decimetre(*at_m - moved_m));
        track.jumps.retain(|jump| jump.at_m >= 0.0);
        track.bumps.retain(|row| row.at_m >= 0.0);
        jump_places_m(track).for_each(|at_m| *at_m = at_m.max(0.0));
        track.start_m = to_decimetre(start_m);
        return;
    }
    let Some(sketch) = Sketch::of(track) else { return };
    let start_m = to_decimetre(start_m.rem_euclid(sketch.length_m));
    if let PitLaneSpec::At { entry_m, exit_m, .. } = &mut track.pit_lane {
        for end_m in [entry_m, exit_m] {
            *end_m = around_start_m(*end_m + track.start_m - start_m, sketch.length_m);
        }
    }
    let moved_m = start_m - track.start_m;
    jump_places_m(track).for_each(|at_m| *at_m = within_lap_m(*at_m - moved_m, sketch.length_m));
    track.start_m = start_m;
}

/// The same road, driven the other way. A stage then starts where it finished.
pub fn reverse(track: &mut TrackSpec) {
    let is_open = track.open;
    let marks = Landmarks::of(track).map(|marks| Landmarks { start: marks.start.filter(|_| !is_open), ..marks });
    let old = track.points.clone();
    let topology = track.topology();
    for (index, point) in track.points.iter_mut().enumerate() {
        let from = if is_open { old.len() - 1 - index } else { topology.step(0, -(index as isize)) };
        let same = old[from];
        let behind = old[topology.step(from, -1)];
        *point = PointSpec {
            left_m: same.right_m,
            right_m: same.left_m,
            runoff_left_m: same.runoff_right_m,
            runoff_right_m: same.runoff_left_m,
            bank_deg: same.bank_deg.map(|bank_deg| 0.0 - bank_deg),
            surface: behind.surface,
            runoff_surface: behind.runoff_surface,
            ..same
        };
    }
    marks.into_iter().for_each(|marks| marks.restore(track));
    for jump in &mut track.jumps {
        if let Some(landing_m) = &mut jump.landing_m {
            std::mem::swap(landing_m, &mut jump.ramp_m);
        }
    }
    // A row now begins where it ended.
    for row in &mut track.bumps {
        let at_m = to_decimetre(row.at_m - f64::from(row.count) * row.length_m);
        row.at_m = if is_open { at_m.max(0.0) } else { at_m };
    }
    for (at_m, length_m, side) in spans_mut(track) {
        let begins_m = to_decimetre(*at_m - length_m.unwrap_or(*at_m));
        *at_m = if is_open { begins_m.max(0.0) } else { begins_m };
        *side = side.map(Side::opposite);
    }
    if let PitLaneSpec::At { side, entry_m, exit_m } = track.pit_lane {
        track.pit_lane = PitLaneSpec::At { side: side.opposite(), entry_m: exit_m, exit_m: entry_m };
    }
}

/// The same place on the lap, as a distance of less than half a lap before or after the start line.
pub fn around_start_m(distance_m: f64, length_m: f64) -> f64 {
    to_decimetre((distance_m + length_m / 2.0).rem_euclid(length_m) - length_m / 2.0)
}

fn within_lap_m(distance_m: f64, length_m: f64) -> f64 {
    to_decimetre(distance_m.rem_euclid(length_m))
}

/// Past the start line: of the jumps, the bumps, and whatever else begins somewhere along the road.
pub fn jump_places_m(track: &mut TrackSpec) -> impl Iterator<Item = &mut f64> {
    let humps =
        track.jumps.iter_mut().map(|jump| &mut jump.at_m).chain(track.bumps.iter_mut().map(|row| &mut row.at_m));
    let kerbs = track.kerbs.iter_mut().map(|kerb| (&mut kerb.at_m, kerb.length_m));
    let barriers = track.barrier_styles.iter_mut().map(|barrier| (&mut barrier.at_m, barrier.length_m));
    let rows = track.rows.iter_mut().map(|row| (&mut row.at_m, row.length_m));
    // One without an end covers the whole road, wherever that is moved.
    humps.chain(kerbs.chain(barriers).chain(rows).filter_map(|(at_m, length_m)| length_m.map(|_| at_m)))
}

/// Where each kerb, barrier style and row begins, its length and its side.
pub fn spans_mut(track: &mut TrackSpec) -> impl Iterator<Item = (&mut f64, &mut Option<f64>, &mut Option<Side>)> {
    let kerbs = track.kerbs.iter_mut().map(|it| (&mut it.at_m, &mut it.length_m, &mut it.side));
    let barriers = track.barrier_styles.iter_mut().map(|it| (&mut it.at_m, &mut it.length_m, &mut it.side));
    kerbs.chain(barriers).chain(track.rows.iter_mut().map(|it| (&mut it.at_m, &mut it.length_m, &mut it.side)))
}

/// It keeps the file short and readable.
pub fn to_decimetre(value: f64) -> f64 {
    rounded(value, 1)
}

//! The changes to a track that take more than setting a field.
//!
//! A change of shape keeps the rest as it looked: corners shrink to fit their legs, and the start line and the pit
//! lane stay where they were on the ground, though the file gives them as distances along the road.

use glam::DVec2;

use super::Sheet;
use crate::base::math::{lerp, turn_rad};
use crate::content::landmarks::{Landmarks, around_start_m, jump_places_m, set_start, spans_mut, to_decimetre};
use crate::sim::track::validate::MIN_RADIUS_M;
use crate::sim::track::{PitLaneSpec, PointSpec, Side, Sketch, TrackSpec};

pub const MAX_RADIUS_M: f64 = 10_000.0;
const USUAL_RADIUS_M: f64 = 50.0;

/// The new point carries on the width, banking and surfaces of the road around it.
pub fn insert(track: &mut TrackSpec, index: usize, at: DVec2) {
    let mut point = PointSpec::default();
    let count = track.points.len();
    if count > 0 {
        let [from, to] = [-1, 0].map(|step| track.points[track.topology().step(index, step)]);
        let [behind_m, ahead_m] = [from, to].map(|point| point.position().distance(at));
        let between = |value: fn(&PointSpec) -> Option<f64>, usual: f64| {
            let [first, second] = [from, to].map(|point| value(&point).unwrap_or(usual));
            value(&from)
                .or(value(&to))
                .map(|_| to_decimetre(lerp(first, second, behind_m / (behind_m + ahead_m).max(1e-9))))
        };
        let width_m = between(|point| point.width_m, track.width_m);
        let half_m = width_m.unwrap_or(track.width_m) / 2.0;
        point = PointSpec {
            width_m,
            left_m: between(|point| point.left_m, half_m),
            right_m: between(|point| point.right_m, half_m),
            bank_deg: between(|point| point.bank_deg, 0.0),
            runoff_left_m: between(|point| point.runoff_left_m, track.runoff_m),
            runoff_right_m: between(|point| point.runoff_right_m, track.runoff_m),
            surface: from.surface,
            runoff_surface: from.runoff_surface,
            ..point
        };
    }
    put(&mut point, at);
    reshape(track, |track| track.points.insert(index, point));
}

pub fn shift(track: &mut TrackSpec, chosen: &[usize], by_m: DVec2) {
    let slide = |track: &mut TrackSpec| {
        for &index in chosen {
            let at = track.points[index].position() + by_m;
            put(&mut track.points[index], at);
        }
    };
    if chosen.len() == track.points.len() {
        slide(track);
        fit_corners(track);
        move_beside_the_road(track, |position| position + by_m);
    } else {
        reshape(track, slide);
    }
}

pub fn remove(track: &mut TrackSpec, chosen: &[usize]) {
    let mut stays = vec![true; track.points.len()];
    chosen.iter().for_each(|index| stays[*index] = false);
    let mut stays = stays.into_iter();
    reshape(track, |track| track.points.retain(|_| stays.next() == Some(true)));
}

/// Makes each point the tip of a corner, or one that the road passes through.
pub fn set_corners(track: &mut TrackSpec, chosen: &[usize], is_corner: bool) {
    reshape(track, |track| {
        for &index in chosen {
            // Half the room is left for the corners next to it.
            let radius_m = (largest_radius_m(track, index) / 2.0).floor().clamp(MIN_RADIUS_M, USUAL_RADIUS_M);
            track.points[index].radius_m = is_corner.then(|| track.points[index].radius_m.unwrap_or(radius_m));
        }
    });
}

/// Each corner gets as much of the radius as it has room for.
pub fn set_radius(track: &mut TrackSpec, chosen: &[usize], radius_m: f64) {
    reshape(track, |track| {
        for &index in chosen {
            let fitting_m = radius_m.min(largest_radius_m(track, index));
            track.points[index].radius_m = Some(down_to_decimetre(fitting_m).clamp(MIN_RADIUS_M, MAX_RADIUS_M));
        }
    });
}

/// Where the middle of a corner's arc lies from its tip, for each metre of radius.
pub fn apex_per_radius(track: &TrackSpec, index: usize) -> DVec2 {
    let [arriving, leaving] = legs(track, index).map(DVec2::normalize_or_zero);
    (leaving - arriving).normalize_or_zero() * (1.0 / (turn_rad(arriving, leaving) / 2.0).cos().max(1e-3) - 1.0)
}

/// Makes it a stage from its first point to its last, or closes it into a circuit.
pub fn set_open(track: &mut TrackSpec, is_open: bool) {
    set_start(track, 0.0);
    reshape(track, |track| track.open = is_open);
    track.start_m = 0.0;
    track.pit_lane = PitLaneSpec::Auto;
}

pub fn place_start(track: &mut TrackSpec, at: DVec2) {
    if let Some(whole) = Sketch::of(&TrackSpec { start_m: 0.0, ..track.clone() }) {
        set_start(track, whole.distance_to_m(at).round());
    }
}

/// Moves one of `ends_m`, the entry and the exit, and puts the lane on the side of the road that `at` is on.
pub fn place_pit_end(track: &mut TrackSpec, mut ends_m: [f64; 2], end: usize, at: DVec2) {
    let Some(sketch) = Sketch::of(track) else { return };
    ends_m[end] = sketch.distance_to_m(at);
    let [here, ahead] = [0.0, 1.0].map(|step_m| sketch.position_at(ends_m[end] + step_m));
    let [entry_m, exit_m] = ends_m.map(|end_m| around_start_m(end_m, sketch.length_m).round());
    track.pit_lane = PitLaneSpec::At { side: Side::of((ahead - here).perp_dot(at - here)), entry_m, exit_m };
}

/// Scales the layout about its middle, and the picture with it, so that a traced circuit can get its true length.
pub fn set_length(Sheet { track, tracing }: &mut Sheet, length_m: f64) {
    let Some(sketch) = Sketch::of(track) else { return };
    let factor = length_m / sketch.length_m;
    let middle = track.points.iter().map(PointSpec::position).sum::<DVec2>() / track.points.len() as f64;
    for point in &mut track.points {
        put(point, middle.lerp(point.position(), factor));
        point.radius_m =
            point.radius_m.map(|radius_m| to_decimetre(radius_m * factor).clamp(MIN_RADIUS_M, MAX_RADIUS_M));
    }
    fit_corners(track);
    move_beside_the_road(track, |position| middle.lerp(position, factor));
    spans_mut(track)
        .filter_map(|(_, length_m, _)| length_m.as_mut())
        .for_each(|length_m| *length_m = to_decimetre(*length_m * factor));
    track.start_m = to_decimetre(track.start_m * factor);
    jump_places_m(track).for_each(|at_m| *at_m = to_decimetre(*at_m * factor));
    if let PitLaneSpec::At { entry_m, exit_m, .. } = &mut track.pit_lane {
        (*entry_m, *exit_m) = (to_decimetre(*entry_m * factor), to_decimetre(*exit_m * factor));
    }
    if let Some(tracing) = tracing {
        tracing.centre = middle.lerp(tracing.centre, factor);
        tracing.width_m *= factor;
    }
}

fn move_beside_the_road(track: &mut TrackSpec, to: impl Fn(DVec2) -> DVec2) {
    let lakes = track.lakes.iter_mut().map(|lake| (&mut lake.x_m, &mut lake.y_m));
    for (x_m, y_m) in track.objects.iter_mut().map(|object| (&mut object.x_m, &mut object.y_m)).chain(lakes) {
        [*x_m, *y_m] = to(DVec2::new(*x_m, *y_m)).to_array().map(to_decimetre);
    }
}

fn reshape(track: &mut TrackSpec, change: impl FnOnce(&mut TrackSpec)) {
    let marks = Landmarks::of(track);
    let count = track.points.len();
    let first = track.points.first().copied();
    change(track);
    fit_corners(track);
    // A start line on the first point goes wherever that does.
    let is_first_kept = track.points.len() >= count
        || track.points.first().map(PointSpec::position) == first.as_ref().map(PointSpec::position);
    if let Some(mut marks) = marks {
        marks.start.take_if(|_| track.start_m == 0.0 && is_first_kept);
        marks.restore(track);
    }
}

fn fit_corners(track: &mut TrackSpec) {
    let topology = track.topology();
    // A stage has no turn at either end.
    for (_, end) in track.points.iter_mut().enumerate().filter(|(index, _)| topology.is_end(*index)) {
        end.radius_m = None;
    }
    for index in 0..topology.links() {
        let ends = [index, topology.next(index)];
        let needed_m: f64 = ends.iter().map(|end| setback_m(track, *end)).sum();
        let share = legs(track, index)[1].length() / needed_m;
        if share < 1.0 - 1e-9 {
            for end in ends {
                track.points[end].radius_m =
                    track.points[end].radius_m.map(|radius_m| down_to_decimetre(radius_m * share).max(MIN_RADIUS_M));
            }
        }
    }
}

fn largest_radius_m(track: &TrackSpec, index: usize) -> f64 {
    let [arriving, leaving] = legs(track, index);
    let room_m = |leg: DVec2, step: isize| leg.length() - setback_m(track, track.topology().step(index, step));
    room_m(arriving, -1).min(room_m(leaving, 1)) / setback_per_radius(track, index).max(1e-9)
}

/// How much of each leg a corner's arc takes.
fn setback_m(track: &TrackSpec, index: usize) -> f64 {
    track.points[index].radius_m.map_or(0.0, |radius_m| radius_m * setback_per_radius(track, index))
}

fn setback_per_radius(track: &TrackSpec, index: usize) -> f64 {
    let [arriving, leaving] = legs(track, index);
    (turn_rad(arriving, leaving).abs() / 2.0).tan()
}

/// Into a point, and out of it.
fn legs(track: &TrackSpec, index: usize) -> [DVec2; 2] {
    let [before, here, after] = [-1, 0, 1].map(|step| track.points[track.topology().step(index, step)].position());
    [here - before, after - here]
}

fn put(point: &mut PointSpec, at: DVec2) {
    (point.x_m, point.y_m) = (to_decimetre(at.x), to_decimetre(at.y));
}

fn down_to_decimetre(value: f64) -> f64 {
    (value * 10.0 + 1e-9).floor() / 10.0
}

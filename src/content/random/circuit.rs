//! Makes a circuit from a seed.
//!
//! A short tour of scattered points never crosses itself, and has the bays and spurs of a real
//! circuit. Its vertices become corners. Layouts are drawn until one has all that a good lap needs.

use std::f64::consts::{PI, TAU};
use std::ops::Range;

use glam::DVec2;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::draw::{keeps_apart, name, pick};
use crate::base::math::{ring, rounded, turn_rad};
use crate::language::text;
use crate::sim::track::{PointSpec, Side, Theme, Track, TrackSpec};

const STRAIGHT_M: Range<f64> = 620.0..900.0;
/// Kept straight on each side of the start line, for the grid and the pits.
const START_STRAIGHT_M: f64 = 215.0;
const LENGTH_M: Range<f64> = 2_300.0..4_800.0;
const SCATTERED_POINTS: Range<usize> = 10..17;
const POINT_GAP_M: f64 = 105.0;
const SLOW_RADIUS_M: Range<f64> = 19.0..36.0;
const MEDIUM_RADIUS_M: Range<f64> = 45.0..85.0;
const FAST_RADIUS_M: Range<f64> = 115.0..260.0;
const SHARPEST_TURN_RAD: f64 = 0.88 * PI;
/// The centre lines of two stretches stay this far apart, which leaves each its run-off.
const STRETCH_GAP_M: f64 = 42.0;
const HILL_WAVELENGTH_M: Range<f64> = 900.0..1_600.0;

const NAME_ENDS: [&str; 8] = ["Ring", "Park", "Valley", "Heights", "Loop", "Raceway", "Flats", "Ridge"];

/// The same seed gives the same track.
pub fn random_track(seed: u64) -> TrackSpec {
    let mut random = Pcg64Mcg::seed_from_u64(seed);
    let theme = pick(&Theme::ALL, &mut random);
    let mut spec = TrackSpec {
        name: name(&NAME_ENDS, &mut random),
        description: text!("random-circuit-description", seed = seed.to_string()).into(),
        theme,
        width_m: f64::from(random.random_range(12..=15_u8)),
        runoff_m: if theme == Theme::City { 4.0 } else { 12.0 },
        ..TrackSpec::default()
    };
    loop {
        let Some(points) = corners(&outline(&mut random), &mut random) else { continue };
        spec.points = points;
        add_hills(&mut spec, &mut random);
        if Track::build(&spec, false).is_ok_and(|track| has_every_kind_of_corner(&track) && is_roomy(&track)) {
            return spec;
        }
    }
}

/// The start line, the end of its straight, a tour of points to one side of it, and the straight's beginning.
fn outline(random: &mut Pcg64Mcg) -> Vec<DVec2> {
    let half_m = random.random_range(STRAIGHT_M) / 2.0;
    let reach_m = half_m * random.random_range(1.0..1.5);
    let depth_m = random.random_range(420.0..760.0);
    let mut tour = vec![DVec2::X * half_m, DVec2::NEG_X * half_m];
    let wanted = 2 + random.random_range(SCATTERED_POINTS);
    for _ in 0..10 * wanted {
        let point = DVec2::new(random.random_range(-reach_m..reach_m), random.random_range(70.0..depth_m));
        if tour.len() < wanted && tour.iter().all(|other| other.distance(point) > POINT_GAP_M) {
            tour.insert(1, point);
        }
    }
    untangle(&mut tour);
    let mut tour = with_chicane(tour, random);
    tour.insert(0, DVec2::ZERO);
    let side = DVec2::new(1.0, pick(&[1.0, -1.0], random));
    tour.iter().map(|point| (*point * side).round() + 0.0).collect()
}

/// Reverses parts of a path for as long as that shortens it. Its ends stay.
fn untangle(path: &mut [DVec2]) {
    let count = path.len();
    let parts = || (1..count - 1).flat_map(|first| (first + 1..count - 1).map(move |last| (first, last)));
    while let Some((first, last)) = parts().find(|&(first, last)| {
        let links_m = |a: usize, b: usize| path[first - 1].distance(path[a]) + path[b].distance(path[last + 1]);
        links_m(last, first) < links_m(first, last) - 1.0
    }) {
        path[first..=last].reverse();
    }
}

/// Half the time, puts a flick left and right into the longest leg.
fn with_chicane(mut path: Vec<DVec2>, random: &mut Pcg64Mcg) -> Vec<DVec2> {
    let length_m = |leg: &usize| path[*leg].distance(path[leg + 1]);
    let longest = (0..path.len() - 1).max_by(|a, b| length_m(a).total_cmp(&length_m(b))).unwrap_or(0);
    if length_m(&longest) > 320.0 && random.random_bool(0.5) {
        let middle = path[longest].lerp(path[longest + 1], 0.6);
        let along = (path[longest + 1] - path[longest]).normalize();
        let flick = along * 16.0 + along.perp() * pick(&[22.0, -22.0], random);
        path.splice(longest + 1..longest + 1, [middle - flick, middle + flick]);
    }
    path
}

/// Gives each vertex but the start line a radius that suits its turn and fits its legs.
fn corners(outline: &[DVec2], random: &mut Pcg64Mcg) -> Option<Vec<PointSpec>> {
    let count = outline.len();
    let leg = |index: usize| outline[(index + 1) % count] - outline[index];
    let turns: Vec<f64> = (0..count).map(|index| turn_rad(leg(ring(index, -1, count)), leg(index))).collect();
    let setback_share = |index: usize| libm::tan(turns[index].abs() / 2.0);
    let mut radii_m: Vec<f64> = turns.iter().map(|turn| wanted_radius_m(turn.abs(), random)).collect();
    radii_m[0] = 0.0;
    for index in 0..count {
        let next = (index + 1) % count;
        let kept_m = if index == 0 || next == 0 { START_STRAIGHT_M } else { 1.0 };
        let needed_m = radii_m[index] * setback_share(index) + radii_m[next] * setback_share(next);
        let scale = ((leg(index).length() - kept_m) / needed_m).min(1.0);
        [index, next].into_iter().for_each(|at| radii_m[at] = (radii_m[at] * scale).floor());
    }
    let drivable =
        (1..count).all(|index| radii_m[index] >= SLOW_RADIUS_M.start && turns[index].abs() < SHARPEST_TURN_RAD);
    // Building a track is slow, so layouts that plainly lack a kind of corner stop here.
    let has =
        |side: Side, kind: Range<f64>| (1..count).any(|at| Side::of(turns[at]) == side && kind.contains(&radii_m[at]));
    let varied = Side::BOTH.into_iter().all(|side| has(side, SLOW_RADIUS_M) && has(side, FAST_RADIUS_M));
    let point = |(at, radius_m): (&DVec2, f64)| PointSpec {
        radius_m: (radius_m > 0.0).then_some(radius_m),
        ..PointSpec::at(at.x, at.y)
    };
    (drivable && varied).then(|| outline.iter().zip(radii_m).map(point).collect())
}

/// Gentle turns tend to be fast, and sharp ones slow.
fn wanted_radius_m(turn_rad: f64, random: &mut Pcg64Mcg) -> f64 {
    let range = match turn_rad + random.random_range(-0.7..0.7) {
        ..1.1 => FAST_RADIUS_M,
        ..1.75 => MEDIUM_RADIUS_M,
        _ => SLOW_RADIUS_M,
    };
    random.random_range(range)
}

/// Heights follow one rolling landscape, so stretches that lie close together are at much the same level.
fn add_hills(spec: &mut TrackSpec, random: &mut Pcg64Mcg) {
    let height_m = match spec.theme {
        Theme::Alpine => 8.0,
        Theme::Countryside | Theme::Desert => 4.0,
        Theme::Coast | Theme::City => 2.0,
    };
    let waves: [DVec2; 2] = std::array::from_fn(|_| {
        DVec2::from_angle(random.random_range(0.0..TAU)) * TAU / random.random_range(HILL_WAVELENGTH_M)
    });
    for point in &mut spec.points {
        let swell: f64 = waves.iter().map(|wave| libm::sin(wave.dot(point.position()))).sum();
        point.height_m = Some(rounded(height_m * swell, 1));
    }
}

/// A slow corner and a fast one to each side, all of them real turns.
fn has_every_kind_of_corner(track: &Track) -> bool {
    let has = |side: Side, radii_m: Range<f64>, least_rad: f64| {
        track.corners.iter().any(|it| it.inside == side && radii_m.contains(&it.radius_m) && it.turn_rad > least_rad)
    };
    Side::BOTH.into_iter().all(|side| has(side, SLOW_RADIUS_M, 1.1) && has(side, FAST_RADIUS_M, 0.4))
}

fn is_roomy(track: &Track) -> bool {
    LENGTH_M.contains(&track.length_m) && track.warnings.is_empty() && keeps_apart(track, STRETCH_GAP_M)
}

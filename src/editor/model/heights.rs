//! The edits that make hills.

use std::f64::consts::PI;

use crate::content::landmarks::to_decimetre;
use crate::sim::track::TrackSpec;
use crate::sim::track::validate::HEIGHT_M;

/// The first hill's feet are at least this far from its top.
const FOOT_M: f64 = 150.0;
/// Where points lie closer together than the first, as in an import, those within the second rise with one.
const DENSE_M: f64 = 30.0;
const SOFT_M: f64 = 120.0;

/// One height alone would lift the whole road, so the first hill is given feet at the level that the road had.
pub fn set(track: &mut TrackSpec, chosen: &[usize], height_m: Option<f64>) {
    let has_others =
        track.points.iter().enumerate().any(|(index, point)| point.height_m.is_some() && !chosen.contains(&index));
    if height_m.is_some() && !has_others {
        let level_m = chosen.iter().find_map(|index| track.points[*index].height_m).unwrap_or(0.0);
        let feet: Vec<usize> = [-1, 1].into_iter().filter_map(|way| foot(track, chosen, way)).collect();
        feet.into_iter().for_each(|foot| track.points[foot].height_m = Some(level_m));
    }
    chosen.iter().for_each(|index| track.points[*index].height_m = height_m);
}

/// Moves a point from `from_m` to `to_m`, as dragging the profile does.
pub fn drag(track: &mut TrackSpec, index: usize, from_m: f64, to_m: f64) {
    let within = |height_m: f64| to_decimetre(height_m.clamp(*HEIGHT_M.start(), *HEIGHT_M.end()));
    for way in [-1, 1] {
        let around: Vec<(usize, f64)> = walk(track, index, way).take_while(|(_, away_m)| *away_m < SOFT_M).collect();
        for (other, away_m) in around.iter().filter(|_| around[0].1 < DENSE_M) {
            let share = 0.5 + 0.5 * (PI * away_m / SOFT_M).cos();
            let height_m = &mut track.points[*other].height_m;
            *height_m = height_m.map(|height_m| within(height_m + (to_m - from_m) * share));
        }
    }
    set(track, &[index], Some(within(to_m)));
}

fn foot(track: &TrackSpec, chosen: &[usize], way: isize) -> Option<usize> {
    let is_end = |index: &&usize| !chosen.contains(&track.topology().step(**index, way));
    let others: Vec<_> =
        walk(track, *chosen.iter().find(is_end)?, way).filter(|(index, _)| !chosen.contains(index)).collect();
    others.iter().find(|(_, away_m)| *away_m >= FOOT_M).or(others.last()).map(|(index, _)| *index)
}

/// The points from one on, for half a lap or to the end of a stage, each with its distance.
fn walk(track: &TrackSpec, from: usize, way: isize) -> impl Iterator<Item = (usize, f64)> {
    let topology = track.topology();
    let next = move |&(index, away_m): &(usize, f64)| {
        let next = topology.step(index, way);
        (next != index).then(|| (next, away_m + track.points[next].position().distance(track.points[index].position())))
    };
    std::iter::successors(Some((from, 0.0)), next).skip(1).take(if track.open {
        topology.count
    } else {
        topology.count / 2
    })
}

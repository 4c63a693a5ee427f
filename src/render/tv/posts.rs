//! Chooses the post from which cars will stay in sight for longest.

use super::sight::{Spot, is_clear};
use crate::render::site::Site;
use crate::render::trackside::Layout;
use crate::sim::situation::{CarId, CarSituation, PitStatus};
use crate::sim::track::{Level, Side};

/// Posts stand this far apart, on both sides.
const SPACING_M: f64 = 15.0;
/// The furthest post is this many seconds ahead of the car, within these distances.
const APPROACH_S: f64 = 4.5;
const APPROACH_M: [f64; 2] = [70.0, 180.0];
/// A car is followed this far past the post.
pub const DEPARTURE_M: f64 = 60.0;
/// From the edge of the road, where the barrier leaves room.
const SET_BACK_M: f64 = 8.0;
const BARRIER_GAP_M: f64 = 1.6;
const HEIGHTS_M: [f32; 2] = [4.6, 7.5];
/// Nearer than this to the middle of a narrow road, the cars would pass too close under a post of the usual height.
const NARROW_M: f64 = 5.0;
const NARROW_HEIGHTS_M: [f32; 2] = [13.0, 17.0];
const UNDERPASS_HEIGHT_M: f32 = 2.2;
/// The road ahead is tried at this interval, at these shares of its half-width.
const TRIAL_STEP_M: f64 = 10.0;
const TRIAL_LANES: [f64; 2] = [-0.75, 0.75];
/// The part of a car that must be in sight.
pub const WAIST_M: f32 = 0.6;
/// A post on the outside of a bend makes the better picture, and so does a low one. Each is worth this much road.
const STYLE_M: f64 = 18.0;
/// The camera in the pit lane stands this far past a car's box and this high, and takes it from this far away.
const PIT_POST_M: f64 = 6.5;
const PIT_POST_HEIGHT_M: f32 = 4.8;
const PIT_APPROACH_M: f64 = 120.0;

/// `cars` must all be in sight, and `front_m` is where the first of them is.
pub fn best(site: &Site, layout: &Layout, cars: &[Spot], front_m: f64, speed_mps: f64) -> Option<Spot> {
    let track = site.track();
    let approach_m = (speed_mps * APPROACH_S).clamp(APPROACH_M[0], APPROACH_M[1]).min(track.length_m / 4.0);
    let first = (front_m / SPACING_M).ceil();
    let mut best = None;
    let mut best_worth_m = f64::MIN;
    for post_m in (0..=(approach_m / SPACING_M) as u32).rev().map(|step| (first + f64::from(step)) * SPACING_M) {
        let longest_m = post_m + DEPARTURE_M - front_m;
        for (post, style_m) in posts_at(site, post_m) {
            if longest_m + style_m > best_worth_m && cars.iter().all(|car| is_clear(site, layout, post, *car)) {
                let worth_m = road_in_sight_m(site, layout, post, front_m, longest_m) + style_m;
                if worth_m > best_worth_m {
                    best = Some(post);
                    best_worth_m = worth_m;
                }
            }
        }
    }
    best
}

/// For a car that no post can see.
pub fn overhead(site: &Site, car: Spot) -> Spot {
    let is_underpass = site.section(car.place.section).level == Level::Underpass;
    let height_m = if is_underpass { UNDERPASS_HEIGHT_M } else { HEIGHTS_M[0] };
    Spot::over(site, car.place.distance_m + f64::from(height_m), car.place.offset_m * 0.7, height_m)
}

/// The post that watches a car's box, if the car is near that.
pub fn in_pit_lane(site: &Site, id: CarId, car: &CarSituation) -> Option<Spot> {
    let pit = site.track().pit_lane.filter(|_| car.pit.status != PitStatus::OnTrack)?;
    let post_m = pit.box_along_m(id) + PIT_POST_M;
    let is_near = (-DEPARTURE_M..PIT_APPROACH_M).contains(&(post_m - pit.along_m(car.place.distance_m)));
    is_near
        .then(|| Spot::over(site, pit.entry_m + post_m, pit.fast_lane_offset_m() - pit.side.sign(), PIT_POST_HEIGHT_M))
}

/// Each with what its style is worth.
fn posts_at(site: &Site, distance_m: f64) -> impl Iterator<Item = (Spot, f64)> {
    let track = site.track();
    let section = track.section_at(distance_m);
    let around = track.sections_along(distance_m - DEPARTURE_M, 2.0 * DEPARTURE_M);
    let outside = Side::of(-around.map(|index| track.sections[index].curvature_per_m).sum::<f64>());
    let is_narrow = section.edges.both().iter().all(|edge| edge.barrier_m - BARRIER_GAP_M < NARROW_M);
    let heights_m: &[f32] = match section.level {
        Level::Underpass => &[UNDERPASS_HEIGHT_M],
        _ if is_narrow => &NARROW_HEIGHTS_M,
        _ => &HEIGHTS_M,
    };
    heights_m.iter().flat_map(move |&height_m| {
        [outside, outside.opposite()].map(|side| {
            let edge = section.edge(side);
            let set_back_m = if edge.apron_m > 0.0 { 0.0 } else { SET_BACK_M };
            let out_m = (edge.road_m + set_back_m).min(edge.barrier_m.min(edge.unfolded_m) - BARRIER_GAP_M);
            let merits = u8::from(side == outside && set_back_m > 0.0) + u8::from(height_m == heights_m[0]);
            (Spot::over(site, distance_m, out_m * side.sign(), height_m), STYLE_M * f64::from(merits))
        })
    })
}

/// How far on from `from_m` the whole width of the road stays in sight.
fn road_in_sight_m(site: &Site, layout: &Layout, post: Spot, from_m: f64, most_m: f64) -> f64 {
    let is_seen = |ahead_m: &f64| {
        TRIAL_LANES.into_iter().all(|lane| {
            let offset_m = lane * site.track().section_at(from_m + ahead_m).edge(Side::of(lane)).road_m;
            is_clear(site, layout, post, Spot::over(site, from_m + ahead_m, offset_m, WAIST_M))
        })
    };
    let trials = (1..=(most_m / TRIAL_STEP_M) as u32).map(|step| f64::from(step) * TRIAL_STEP_M);
    trials.take_while(is_seen).count() as f64 * TRIAL_STEP_M
}

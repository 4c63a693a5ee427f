//! Whether one point can be seen from another.
//!
//! Trees, buildings, stands, signs and hills all stand behind the barriers. So a line that stays between those can meet
//! only the road's own crests, the pit wall, and what spans the road.

use glam::Vec3;

use crate::render::site::Site;
use crate::render::trackside::{Layout, SPAN_CLEARANCE_M};
use crate::sim::track::{Level, Place, Side};

const STEP_M: f32 = 3.0;
/// Fences lean in, and boards overhang.
const BARRIER_MARGIN_M: f64 = 0.9;
const GROUND_MARGIN_M: f32 = 0.25;
/// A line clears the pit wall if it is this far to one side, or this high.
const PIT_WALL_MARGINS_M: [f64; 2] = [1.0, 1.3];
const BRIDGE_CLEARANCE_M: f32 = 3.2;
/// So close to a car, a barrier is part of the picture.
const CLOSE_M: f32 = 4.0;

/// A point over the track.
#[derive(Clone, Copy, Debug)]
pub struct Spot {
    pub point: Vec3,
    pub place: Place,
}

impl Spot {
    pub fn over(site: &Site, distance_m: f64, offset_m: f64, height_m: f32) -> Self {
        let point = site.on_road(distance_m, offset_m) + Vec3::Z * height_m;
        Self { point, place: site.track().place_at(distance_m, offset_m) }
    }
}

pub fn is_clear(site: &Site, layout: &Layout, eye: Spot, target: Spot) -> bool {
    let track = site.track();
    let range_m = eye.point.distance(target.point);
    let steps = (range_m / STEP_M).ceil().max(1.0);
    let mut before = target.place;
    for share in (1..=steps as u32).map(|step| step as f32 / steps) {
        let point = target.point.lerp(eye.point, share);
        let position = site.position_of(point);
        let (place, ground_m) = track.locate_with_height(position, before.section);
        let height_m = point.z - site.point(position, ground_m).z;
        let is_walled_in = share * range_m < CLOSE_M || is_between_walls(site, [before, place], height_m);
        if !is_walled_in || !(GROUND_MARGIN_M..headroom_m(site, layout, place)).contains(&height_m) {
            return false;
        }
        before = place;
    }
    // A line that ends on another stretch has passed over or under the eye's.
    track.gap_m(before.distance_m, eye.place.distance_m).abs() < f64::from(4.0 * STEP_M)
}

fn is_between_walls(site: &Site, [before, place]: [Place; 2], height_m: f32) -> bool {
    let track = site.track();
    let side = Side::of(place.offset_m);
    let room_m = [place.section, place.section + 1].map(|index| site.section(index).edge(side).barrier_m);
    let meets_pit_wall =
        track.pit_lane.and_then(|pit| pit.wall_beside(place.distance_m, side, 0.0)).is_some_and(|wall_m| {
            let [from_m, to_m] = [before, place].map(|at| at.offset_m * side.sign() - wall_m);
            let is_over = from_m * to_m < 0.0 || to_m.abs() < PIT_WALL_MARGINS_M[0];
            // A leg of the start gantry stands on the wall.
            let is_by_gantry = track.gap_m(0.0, place.distance_m).abs() < f64::from(2.0 * STEP_M);
            is_over && (f64::from(height_m) < PIT_WALL_MARGINS_M[1] || is_by_gantry)
        });
    place.offset_m.abs() < room_m[0].min(room_m[1]) - BARRIER_MARGIN_M && !meets_pit_wall
}

fn headroom_m(site: &Site, layout: &Layout, place: Place) -> f32 {
    let track = site.track();
    let is_near = |section: &usize| track.sections_apart(*section, place.section) <= site.sections_in(2.0 * STEP_M);
    if site.section(place.section).level == Level::Underpass {
        BRIDGE_CLEARANCE_M
    } else if layout.spans.iter().any(is_near) {
        SPAN_CLEARANCE_M
    } else {
        f32::MAX
    }
}

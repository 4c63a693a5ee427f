//! An arrow on each side, which grows as a car draws alongside there and reddens as it comes close.

use glam::DVec2;
use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

use super::dashboard::Dashboard;
use crate::base::math::{ramp, ring};
use crate::sim::situation::{CarId, CarStatus};
use crate::sim::track::{BySide, Side};
use crate::ui::{Canvas, style};

/// How many cars to look at each way along the road.
const NEIGHBOURS: usize = 6;
/// An arrow appears when a car's nose is this far from the tail.
const WARNING_M: f64 = 4.0;
/// With this much room between the two cars' sides an arrow is fully red, begins to fade, and is gone.
const TOUCHING_M: f64 = 0.4;
const FADING_M: f64 = 4.0;
const CLEAR_M: f64 = 6.0;
/// A car is in line, and on neither side, until it is this share of the way out of the other's track.
const IN_LINE_SHARE: f64 = 0.5;
/// Further above or below than this, it is on a bridge or under one.
const SAME_ROAD_M: f64 = 3.0;
/// From the middle of the picture, and from its top as a share, which is level with the car's tail.
const MOST_OFFSET: f32 = 250.0;
const DOWN_SHARE: f32 = 0.72;
const HALF_HEIGHT: [f32; 2] = [12.0, 34.0];

/// Each runs from 0 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Presence {
    /// 1 is wheel to wheel.
    pub overlap: f64,
    /// 1 is about to touch.
    pub closeness: f64,
}

impl Presence {
    /// `offset_m` is forward and to the left. At `reach_m` on either axis the two bodies just meet.
    fn at(offset_m: DVec2, reach_m: DVec2) -> Self {
        let room_m = offset_m.y.abs() - reach_m.y;
        // A car ahead can be seen, so it needs no warning.
        let first_m = if offset_m.x < 0.0 { reach_m.x + WARNING_M } else { reach_m.x };
        let out_of_line = ramp(IN_LINE_SHARE * reach_m.y, reach_m.y, offset_m.y.abs());
        let overlap = ramp(first_m, reach_m.x / 4.0, offset_m.x.abs()) * out_of_line * ramp(CLEAR_M, FADING_M, room_m);
        Self { overlap, closeness: ramp(FADING_M / 2.0, TOUCHING_M, room_m) }
    }
}

/// On each of the driver's sides, the car that overlaps most.
pub(super) fn find(dashboard: &Dashboard) -> BySide<Presence> {
    let own = dashboard.state();
    let mut found = BySide::from_fn(|_| Presence::default());
    if own.intangible || own.progress.status != CarStatus::Running {
        return found;
    }
    let half_size_m = |car: CarId| dashboard.prepared.model_of(car).half_size_m;
    for car in neighbours(&dashboard.situation.road_order, dashboard.car) {
        let other = &dashboard.situation.cars[car];
        if other.intangible || (other.motion.height_m - own.motion.height_m).abs() > SAME_ROAD_M {
            continue;
        }
        let apart_m = other.motion.position - own.motion.position;
        let offset_m = DVec2::new(own.motion.forward.dot(apart_m), own.motion.forward.perp_dot(apart_m));
        let presence = Presence::at(offset_m, half_size_m(car) + half_size_m(dashboard.car));
        let most = &mut found[Side::of(offset_m.y)];
        if presence.overlap > most.overlap {
            *most = presence;
        }
    }
    found
}

fn neighbours(order: &[CarId], car: CarId) -> impl Iterator<Item = CarId> {
    let own = order.iter().position(|other| *other == car).unwrap_or(0);
    let reach = NEIGHBOURS.min(order.len() / 2) as isize;
    (1..=reach).flat_map(move |step| [step, -step].map(|step| order[ring(own, step, order.len())]))
}

/// `middle` is the room between the HUD's two columns.
pub(super) fn draw(canvas: &mut Canvas, middle: Rect, dashboard: &Dashboard) {
    let Some(left_in_picture) = dashboard.left_in_picture else { return };
    let found = find(dashboard);
    let offset = (middle.w / 2.0 - HALF_HEIGHT[1]).clamp(2.0 * HALF_HEIGHT[1], MOST_OFFSET);
    for side in Side::BOTH {
        let outward = if side == left_in_picture { -1.0 } else { 1.0 };
        let at = vec2(middle.center().x + outward * offset, canvas.area().h * DOWN_SHARE);
        draw_arrow(canvas, at, outward, found[side]);
    }
}

fn draw_arrow(canvas: &mut Canvas, at: Vec2, outward: f32, Presence { overlap, closeness }: Presence) {
    const FULLY_SEEN: f64 = 0.2;
    let size = HALF_HEIGHT[0] + (HALF_HEIGHT[1] - HALF_HEIGHT[0]) * overlap as f32;
    let colour = Color::from_vec(style::AMBER.to_vec().lerp(style::RED.to_vec(), closeness as f32));
    let chevron =
        |size: f32| [vec2(0.0, -1.0), vec2(0.6 * outward, 0.0), vec2(0.0, 1.0)].map(|corner| at + corner * size);
    canvas.faded(ramp(0.0, FULLY_SEEN, overlap) as f32, |canvas| {
        canvas.line(&chevron(size), 0.36 * size + 4.0, style::fade(style::INK, 0.7));
        canvas.line(&chevron(size), 0.36 * size, colour);
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(forward_m: f64, left_m: f64) -> Presence {
        Presence::at(DVec2::new(forward_m, left_m), DVec2::new(4.4, 2.0))
    }

    #[test]
    fn an_arrow_grows_as_a_car_draws_level_and_is_gone_once_it_is_past() {
        let overlaps = [-9.0, -7.0, -4.0, -2.0, 0.0].map(|forward_m| at(forward_m, 3.0).overlap);
        assert!(overlaps.is_sorted_by(|a, b| a < b), "{overlaps:?}");
        assert_eq!([overlaps[0], overlaps[4], at(4.5, 3.0).overlap], [0.0, 1.0, 0.0]);
    }

    #[test]
    fn a_car_in_line_or_far_across_the_road_gets_none_and_a_close_one_is_red() {
        assert_eq!([at(-5.0, 0.5).overlap, at(0.0, -9.0).overlap], [0.0, 0.0]);
        assert_eq!([at(0.0, -2.2).closeness, at(0.0, 5.0).closeness], [1.0, 0.0]);
    }

    #[test]
    fn neighbours_are_found_across_the_start_line_and_never_include_the_car_itself() {
        let order: Vec<CarId> = (0..20).collect();
        assert!(neighbours(&order, 0).any(|car| car == 19));
        assert!((1..20).all(|count| neighbours(&order[..count], 0).all(|car| car != 0)));
    }
}

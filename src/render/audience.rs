//! Who is looking, and so how exactly each car must be placed. In a large field most cars are out of sight or far
//! away, and placing one costs far more than asking.

use glam::Vec3;

use super::lens::Lens;

/// A car that is further than this from every eye throws nothing up. One in sight that is nearer is placed even when
/// it stands, or its smoke would come in bursts.
pub const NOTICED_M: f32 = 200.0;
/// So is one that is drawn larger than this, as its wheels, lamps and dents can be made out.
const DETAILED_SCALE_PX: f32 = 10.0;
/// An eye sees the headlights and the smoke of a car this near, whichever way it looks.
const ALWAYS_M: f32 = 25.0;
/// A car this far outside a picture may cast a shadow into it.
const MARGIN_M: f32 = 12.0;
/// No eye sees a car lag by this much.
const UNSEEN_PX: f32 = 0.25;
/// A car out of sight only leaves marks and knocks things over.
pub const MOST_LAG_M: f32 = 1.5;

/// The lenses of one frame, mirrors included.
pub struct Audience(pub Vec<Lens>);

impl Audience {
    /// How far from `position` a car that is there may be drawn. `None` if it is out of sight.
    #[inline]
    pub fn slack_m(&self, position: Vec3) -> Option<f32> {
        self.0.iter().filter_map(|lens| slack_m(lens, position)).reduce(f32::min)
    }
}

#[inline]
fn slack_m(lens: &Lens, position: Vec3) -> Option<f32> {
    let is_within = |range_m: f32| position.distance_squared(lens.eye) < range_m * range_m;
    (is_within(ALWAYS_M) || lens.sees(position, MARGIN_M)).then(|| {
        let scale_px = lens.scale_px(position);
        if is_within(NOTICED_M) || scale_px > DETAILED_SCALE_PX { 0.0 } else { (UNSEEN_PX / scale_px).min(MOST_LAG_M) }
    })
}

#[cfg(test)]
mod tests {
    use glam::Vec2;

    use super::*;
    use crate::render::lens::Shot;

    #[test]
    fn a_car_in_sight_never_lags_by_a_visible_amount_however_far_the_camera_zooms() {
        for field_deg in [5.0, 30.0, 70.0] {
            let lens = Lens::new(Shot::looking_at(Vec3::ZERO, Vec3::X, field_deg, 0.3), Vec2::new(1920.0, 1080.0));
            let audience = Audience(vec![lens]);
            for ahead in [10.0, 100.0, 1000.0].map(|range_m| Vec3::X * range_m) {
                assert!(audience.slack_m(ahead).unwrap() * lens.scale_px(ahead) < 0.26);
            }
            let slacks_m = [-100.0, -20.0, 190.0].map(|ahead_m| audience.slack_m(Vec3::X * ahead_m));
            assert_eq!(slacks_m, [None, Some(0.0), Some(0.0)]);
        }
    }
}

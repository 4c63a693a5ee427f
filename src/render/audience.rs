//! Who is looking, and so how exactly each car must be placed. In a large field most cars are out of sight or far
//! away, and placing one costs far more than asking.

use glam::Vec3;

use super::lens::Lens;
use crate::sim::situation::CarId;

/// An eye sees the headlights and the smoke of a car this near, whichever way it looks.
const ALWAYS_M: f32 = 25.0;
/// A car this far outside a picture may cast a shadow into it, or be in it by the next frame.
const MARGIN_M: f32 = 12.0;
/// No eye sees a car lag by this much.
const UNSEEN_PX: f32 = 0.25;
/// A car out of sight only leaves marks and knocks things over.
const MOST_LAG_M: f32 = 1.5;
/// A car that is drawn larger is placed even when it stands, as its wheels, lamps and dents can be made out.
const DETAILED_SCALE_PX: f32 = 10.0;

#[derive(Clone, Debug, Default)]
pub struct Audience {
    /// Of the last frame, mirrors included. Until there is one, every car is placed exactly.
    pub lenses: Vec<Lens>,
    /// Those that this frame's cameras follow.
    pub cars: Vec<CarId>,
}

impl Audience {
    /// How far a car that is drawn at `position` may move before it must be placed again.
    pub fn slack_m(&self, car: CarId, position: Vec3) -> f32 {
        let slack_m = |lens: &Lens| {
            if position.distance_squared(lens.eye) < ALWAYS_M * ALWAYS_M {
                return 0.0;
            }
            if !lens.sees(position, MARGIN_M) {
                return MOST_LAG_M;
            }
            let scale_px = lens.scale_px(position);
            if scale_px > DETAILED_SCALE_PX { 0.0 } else { (UNSEEN_PX / scale_px).min(MOST_LAG_M) }
        };
        let least_m = self.lenses.iter().map(slack_m).reduce(f32::min);
        least_m.filter(|_| !self.cars.contains(&car)).unwrap_or(0.0)
    }
}

#[cfg(test)]
mod tests {
    use glam::{Vec2, vec3};

    use super::*;
    use crate::render::lens::Shot;

    #[test]
    fn a_car_in_sight_never_lags_by_a_visible_amount_however_far_the_camera_zooms() {
        for field_deg in [5.0, 30.0, 70.0] {
            let lens = Lens::new(Shot::looking_at(Vec3::ZERO, Vec3::X, field_deg, 0.3), Vec2::new(1920.0, 1080.0));
            let audience = Audience { lenses: vec![lens], cars: vec![7] };
            for ahead in [10.0, 100.0, 1000.0].map(|range_m| Vec3::X * range_m) {
                assert!(audience.slack_m(0, ahead) * lens.scale_px(ahead) < 0.26);
            }
            let behind = vec3(-100.0, 0.0, 0.0);
            assert_eq!([0, 7].map(|car| audience.slack_m(car, behind)), [MOST_LAG_M, 0.0]);
        }
    }
}

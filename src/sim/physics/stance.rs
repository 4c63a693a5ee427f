//! A body's height and tilt measured from the road under it, which is how recordings keep them.

use glam::DVec2;

use super::model::CarModel;
use crate::sim::situation::{CarSituation, Motion};
use crate::sim::track::Track;

/// The default is a car that stands flat on the road, whatever its slope and banking.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Stance {
    /// Of the body's origin above the road, and how fast that grows.
    pub lift_m: f64,
    pub climb_mps: f64,
    pub pitch_rad: f64,
    pub roll_rad: f64,
}

impl Stance {
    pub fn of(car: &CarSituation, model: &CarModel, track: &Track) -> Self {
        let motion = &car.motion;
        let road = Self::of_road(motion, track.gradient_at(&car.place));
        Self {
            lift_m: model.body_origin(motion).z - motion.height_m,
            climb_mps: motion.climb_mps - road.climb_mps,
            pitch_rad: motion.pitch_rad - road.pitch_rad,
            roll_rad: motion.roll_rad - road.roll_rad,
        }
    }

    /// The car must have its place on `track`, and the road's height there.
    pub fn give_to(self, car: &mut CarSituation, model: &CarModel, track: &Track) {
        let road = Self::of_road(&car.motion, track.gradient_at(&car.place));
        let motion = &mut car.motion;
        motion.climb_mps = road.climb_mps + self.climb_mps;
        motion.pitch_rad = road.pitch_rad + self.pitch_rad;
        motion.roll_rad = road.roll_rad + self.roll_rad;
        motion.z_m += motion.height_m + self.lift_m - model.body_origin(motion).z;
    }

    /// How the road itself tilts and lifts a car, measured from level.
    fn of_road(motion: &Motion, gradient: DVec2) -> Self {
        let pitch_rad = libm::atan(gradient.dot(motion.forward));
        let roll_rad = libm::atan(motion.forward.perp_dot(gradient) * libm::cos(pitch_rad));
        Self { lift_m: 0.0, climb_mps: gradient.dot(motion.velocity), pitch_rad, roll_rad }
    }
}

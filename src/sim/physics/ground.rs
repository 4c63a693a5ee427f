//! What lies under a car. Physics stays on the plane, and feels slope and banking as gravity and load.

use glam::DVec2;

use super::CarModel;
use crate::base::math::GRAVITY_MPS2;
use crate::sim::situation::{CarSituation, WHEELS};
use crate::sim::track::{Surface, Track};

/// Cars don't leave the ground, so a crest can take away only this much of their weight.
const LOAD_RANGE_G: [f64; 2] = [0.35, 4.0];

#[derive(Clone, Copy, Debug, Default)]
pub struct Ground {
    /// Rise per metre along x and y.
    pub gradient: DVec2,
    /// How sharply the surface curves up along the car's way: in a dip, or round a banking.
    pub cupping_per_m: f64,
    pub surfaces: [Surface; WHEELS],
}

impl Ground {
    #[inline]
    pub fn under(car: &CarSituation, model: &CarModel, track: &Track) -> Self {
        let (section, offset_m) = (&track.sections[car.place.section], car.place.offset_m);
        let off_road_m = section.off_road_m(offset_m);
        let mut surfaces = [section.surface; WHEELS];
        if off_road_m > -model.reach_m {
            let ahead_m = section.forward.perp_dot(car.motion.forward) * model.spec.wheelbase_m / 2.0;
            let left_m = section.forward.dot(car.motion.forward) * model.spec.axle_width_m / 2.0;
            let wheels_m = [ahead_m + left_m, ahead_m - left_m, left_m - ahead_m, -ahead_m - left_m];
            surfaces = wheels_m.map(|wheel_m| section.surface_at(offset_m + wheel_m));
        }
        let cross_slope = if off_road_m < 0.0 { section.cross_slope } else { 0.0 };
        Self {
            gradient: section.forward * section.slope + section.forward.perp() * cross_slope,
            cupping_per_m: Self::dip_per_m(track, car.place.section) - cross_slope * section.curvature_per_m,
            surfaces,
        }
    }

    /// How fast the slope grows at a section: positive in a dip, negative on a crest.
    #[inline]
    pub fn dip_per_m(track: &Track, section: usize) -> f64 {
        (track.sections[track.next(section)].slope - track.sections[section].slope) / track.spacing_m
    }

    /// The upward acceleration that the ground must give, before its tilt is counted.
    #[inline]
    pub fn support_mps2(cupping_per_m: f64, speed_squared: f64) -> f64 {
        let [least, most] = LOAD_RANGE_G.map(|g| g * GRAVITY_MPS2);
        (GRAVITY_MPS2 + cupping_per_m * speed_squared).max(least).min(most)
    }
}

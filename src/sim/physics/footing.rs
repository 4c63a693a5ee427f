//! Where the ground is, as the car's body sees it.

use wide::f32x4;

use super::attitude::Attitude;
use super::lanes::Vectors;
use super::model::CarModel;
use crate::sim::situation::{CarSituation, WHEELS};
use crate::sim::track::{Probe, Surface, Terrain, Track};

/// The first half of a car's tick, which changes nothing.
#[derive(Clone, Copy, Debug)]
pub struct Footing {
    pub(super) attitude: Attitude,
    /// Under the points where the treads would be if the springs were at rest.
    pub(super) wheels: Underfoot,
}

/// The ground under four points of the body.
#[derive(Clone, Copy, Debug)]
pub(super) struct Underfoot {
    /// How far each point is below the ground, along the normal.
    pub depth_m: f32x4,
    pub grain_m: f32x4,
    pub normal: Vectors,
    pub surfaces: [Surface; WHEELS],
    pub road: Surface,
}

impl Footing {
    #[inline]
    pub fn of(car: &CarSituation, model: &CarModel, terrain: &impl Terrain) -> Self {
        let attitude = Attitude::of(&car.motion);
        Self { wheels: Underfoot::at(&model.treads_m, car, model, &attitude, terrain), attitude }
    }
}

impl Underfoot {
    #[inline(always)]
    pub fn at(
        points_m: &Vectors,
        car: &CarSituation,
        model: &CarModel,
        attitude: &Attitude,
        terrain: &impl Terrain,
    ) -> Self {
        let ground = terrain.ground(&Probe {
            position: car.motion.position,
            place: car.place,
            forward: car.motion.forward,
            ahead_m: points_m.along(attitude.ahead) + model.mass_ahead_m as f32,
            left_m: points_m.y * attitude.left.y + points_m.z * attitude.left.z,
            base_m: car.motion.z_m,
        });
        let slope_squared = ground.slope_ahead * ground.slope_ahead + ground.slope_left * ground.slope_left;
        let upward = f32x4::ONE / (slope_squared + 1.0).sqrt();
        let Attitude { ahead, left, up, .. } = attitude;
        let part = |ahead: f32, left: f32, up: f32| {
            ((f32x4::splat(up) - ground.slope_ahead * ahead) - ground.slope_left * left) * upward
        };
        Self {
            depth_m: (ground.height_m - points_m.along(*up)) * upward,
            grain_m: ground.grain_m,
            normal: Vectors {
                x: part(ahead.x, left.x, up.x),
                y: part(ahead.y, left.y, up.y),
                z: part(ahead.z, left.z, up.z),
            },
            surfaces: ground.surfaces,
            road: ground.road,
        }
    }
}

/// Brings a car's place, and the height of the road below it, up to date with its position.
#[inline]
pub fn locate(car: &mut CarSituation, track: &Track) {
    (car.place, car.motion.height_m) = track.locate_with_height(car.motion.position, car.place.section);
}

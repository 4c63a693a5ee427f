//! What the springs, dampers, bars and bump stops make of the ground under each wheel.

use wide::f32x4;

use super::body::Acceleration;
use super::footing::Footing;
use super::lanes::{Vectors, across, within};
use super::model::CarModel;
use super::springs::{Springs, Stop, Unsprung};
use crate::base::time::TICK_S;
use crate::sim::situation::Wheels;

/// A stop's damping comes in over this much of its squeeze.
const STOP_ONSET_M: f32 = 0.01;
/// Past this squeeze it is solid, and the body is lifted instead. So a step in the ground can't fire a car into the air.
const SOLID_M: f32 = 0.06;
/// The floor meets the ground when a stop is squeezed this far.
const FLOOR_STRIKE_M: f32 = 0.012;
/// Where the tyres aren't simulated, the steering still feels what they would make of ribs and stones.
const GRAIN_JOLT_PER_M: f32 = 70.0;

pub(super) struct Loads {
    /// From the centre of mass to where each tyre meets the ground, and the body's velocity there.
    pub points_m: Vectors,
    pub velocity: Vectors,
    /// Of the ground on each tyre, along its normal.
    pub tyre_n: f32x4,
    /// The part of that which moves the wheel and doesn't reach the body.
    pub wheel_n: f32x4,
    /// The part that comes and goes with bumps.
    pub jolt_n: f32x4,
    /// The part that the floor carries.
    pub floor_n: f32x4,
    /// How far each corner has sunk beyond all that can give.
    pub buried_m: f32x4,
}

impl Loads {
    /// Also sets the travel of wheels that have no mass.
    #[inline]
    pub fn of(wheels: &mut Wheels, model: &CarModel, footing: &Footing) -> Self {
        let springs = &model.springs;
        let depth_m = footing.wheels.depth_m;
        let points_m = Vectors { z: model.treads_m.z + depth_m.fast_max(springs.slack_m), ..model.treads_m };
        let velocity = footing.attitude.velocity_at(&points_m);
        let sinking_mps = -velocity.dot(&footing.wheels.normal);
        let none = f32x4::ZERO;
        let mut loads =
            Self { points_m, velocity, tyre_n: none, wheel_n: none, jolt_n: none, floor_n: none, buried_m: none };
        match &springs.unsprung {
            None => {
                loads.press_springs(wheels, springs, depth_m, sinking_mps);
                loads.jolt_n += loads.tyre_n * footing.wheels.grain_m * GRAIN_JOLT_PER_M;
            }
            Some(unsprung) => loads.press_tyres(wheels, springs, unsprung, depth_m, sinking_mps),
        }
        loads
    }

    #[inline]
    fn press_springs(&mut self, wheels: &mut Wheels, springs: &Springs, depth_m: f32x4, sinking_mps: f32x4) {
        let solid_m = springs.stop.begins_m + SOLID_M;
        let neighbour_m = across(depth_m.fast_max(springs.slack_m).fast_min(solid_m));
        let hanging_m = (springs.bar_n_per_m * neighbour_m - springs.rest_n) * springs.lone_m_per_n;
        let travel_m = depth_m.fast_max(hanging_m).fast_min(solid_m);
        let (stop_n, stop_ns_per_m) = springs.stop.at(travel_m);
        let touches = depth_m.simd_gt(hanging_m);
        let jolt_n = stop_n + (springs.bump_ns_per_m + stop_ns_per_m) * sinking_mps;
        self.tyre_n = touches & (springs.force_n(travel_m) + jolt_n).fast_max(f32x4::ZERO);
        self.jolt_n = touches & jolt_n;
        self.floor_n = springs.stop.is_struck(travel_m) & self.tyre_n;
        self.buried_m = depth_m - solid_m;
        wheels.travel_m = travel_m.to_array();
    }

    #[inline]
    fn press_tyres(
        &mut self,
        wheels: &Wheels,
        springs: &Springs,
        unsprung: &Unsprung,
        depth_m: f32x4,
        sinking_mps: f32x4,
    ) {
        let travel_m = f32x4::from_array(wheels.travel_m);
        let travel_mps = f32x4::from_array(wheels.travel_mps);
        let solid_m = unsprung.rim.begins_m + SOLID_M;
        let squash_m = (depth_m - travel_m).fast_min(solid_m);
        let (rim_n, rim_ns_per_m) = unsprung.rim.at(squash_m);
        let air_n = springs.rest_n + unsprung.weight_n + unsprung.tyre_n_per_m * squash_m;
        let tyre_n = air_n + rim_n + (unsprung.tyre_ns_per_m + rim_ns_per_m) * (sinking_mps - travel_mps);
        self.tyre_n = air_n.simd_gt(f32x4::ZERO) & tyre_n.fast_max(f32x4::ZERO);

        let (stop_n, stop_ns_per_m) = springs.stop.at(travel_m);
        let spring_n = springs.force_n(travel_m);
        let ns_per_m =
            travel_mps.simd_gt(f32x4::ZERO).select(springs.bump_ns_per_m, springs.rebound_ns_per_m) + stop_ns_per_m;
        // The damper works on the speed that the wheel will have, which is stable however light the wheel is.
        let free_n = self.tyre_n - (spring_n + stop_n);
        let coming_mps = travel_mps + (free_n - unsprung.weight_n) * unsprung.mps_per_n;
        self.wheel_n = free_n - coming_mps * (ns_per_m / (ns_per_m * unsprung.mps_per_n + 1.0));
        self.jolt_n = self.tyre_n - (spring_n + unsprung.weight_n);
        self.floor_n = springs.stop.is_struck(travel_m) & self.tyre_n;
        self.buried_m = depth_m - travel_m - solid_m;
    }

    /// Moves wheels that have mass, once it is known how the body that they hang from is moving.
    #[inline]
    pub fn move_wheels(&self, wheels: &mut Wheels, model: &CarModel, body: &Acceleration) {
        let Some(unsprung) = &model.springs.unsprung else { return };
        let corner_mps2 = model.treads_m.y * body.spin_rps2.x - model.treads_m.x * body.spin_rps2.y + body.felt_mps2.z;
        let gained_mps = self.wheel_n * unsprung.mps_per_n - corner_mps2 * TICK_S as f32;
        let travel_mps = f32x4::from_array(wheels.travel_mps) + gained_mps;
        let travel_m = f32x4::from_array(wheels.travel_m) + travel_mps * TICK_S as f32;
        let solid_m = model.springs.stop.begins_m + SOLID_M;
        wheels.travel_mps = travel_mps.to_array();
        wheels.travel_m = travel_m.fast_min(solid_m).to_array();
    }
}

impl Springs {
    /// Of the springs and the bars.
    #[inline]
    pub fn force_n(&self, travel_m: f32x4) -> f32x4 {
        (self.rest_n + self.spring_n_per_m * travel_m) + self.bar_n_per_m * (travel_m - across(travel_m))
    }
}

impl Stop {
    /// Its force, and the damping that it adds.
    #[inline]
    pub fn at(&self, travel_m: f32x4) -> (f32x4, f32x4) {
        let squeeze_m = (travel_m - self.begins_m).fast_max(f32x4::ZERO);
        (self.n_per_m * squeeze_m, self.ns_per_m * within(squeeze_m * (1.0 / STOP_ONSET_M), 0.0, 1.0))
    }

    /// A mask.
    #[inline]
    fn is_struck(&self, travel_m: f32x4) -> f32x4 {
        travel_m.simd_gt(self.begins_m + FLOOR_STRIKE_M)
    }
}

//! The four contact patches: how each tyre slips over the ground, and the force that comes of it.

use wide::f32x4;

use super::factors::CarFactors;
use super::footing::Footing;
use super::lanes::{LEFT, Vectors, axles, within};
use super::level::PhysicsLevel;
use super::model::CarModel;
use super::suspension::Loads;
use super::tyre::{self, STIFFNESS};
use crate::sim::situation::{CarSituation, WHEELS, Wheels};

/// Brakes and rolling drag fade out below this speed, so that they never push the car backwards.
const FRICTION_FADE_MPS: f32 = 0.25;
/// Of the floor on the ground.
const FLOOR_FRICTION: f32 = 0.3;
/// A tyre that lies on its side grips with this much of its tread, for each unit of the cosine of its tilt.
const TREAD_PER_UPRIGHT: f32 = 1.6;
/// The front tyres' trail shrinks as they near their peak, so the wheel goes light before the front slides.
const ROLLING_TRAIL: f32 = 1.25;
const TRAIL_LOSS_PER_SLIP: f32 = 0.6;
const SLIDING_TRAIL: f32 = 0.3;
/// Brings the aligning torque to about 1 at its strongest.
const ALIGNING_SCALE: f32 = 0.4;
/// A jolt of one resting load tugs the steering this hard towards its wheel, and this hard back from each radian of lock.
const JOLT_TUG: f32 = 0.3;
const JOLT_CENTRING: f32 = 0.6;
/// Detailed physics: the wheels lean by this share of the body's roll.
const LEAN_PER_ROLL: f32 = 0.7;
const MOST_LEAN_RAD: f32 = 0.25;
/// A leaning tyre pulls as if it were steered by this share of its lean.
const CAMBER_THRUST: f32 = 0.06;
/// It gains grip for each radian that it leans into its force, and loses some with the square of any lean.
const LEAN_GRIP_GAIN: f32 = 0.6;
const LEAN_GRIP_LOSS: f32 = 3.0;
/// Its tread follows a change of slip at once at rest, and by rolling alone from this speed.
const RELAXING_MPS: f32 = 8.0;

/// Slips are in units of their peak, and forces run along and across each wheel.
pub(super) struct Patches {
    /// Of the ground under each wheel, along the wheel.
    pub rolling_mps: f32x4,
    /// The spin that gives peak grip.
    pub peak_spin_mps: f32x4,
    /// The sign of `rolling_mps`, faded near rest.
    pub direction: f32x4,
    pub side_slip: f32x4,
    pub grip_n: f32x4,
    /// The force for each unit of slip, at no slip.
    pub stiffness_n: f32x4,
    pub long_n: f32x4,
    side_n: f32x4,
    slip: f32x4,
    rolling_drag: f32x4,
    /// Unit vectors: out of the ground, and in it along each wheel and to its left.
    normal: Vectors,
    along: Vectors,
    across: Vectors,
}

impl Patches {
    #[inline(always)]
    pub fn under(car: &CarSituation, model: &CarModel, factors: &CarFactors, footing: &Footing, loads: &Loads) -> Self {
        let surfaces = car.wheels.surface;
        let mixed;
        let traction = if surfaces == [surfaces[0]; WHEELS] {
            model.tractions.on(surfaces[0])
        } else {
            mixed = model.tractions.mixed(surfaces);
            &mixed
        };
        let curves = &traction.curves;
        let normal = footing.wheels.normal;
        let tread_share = within(normal.z * TREAD_PER_UPRIGHT, 0.0, 1.0);
        let friction = f32x4::from_array(factors.friction) * traction.grip_share(car.condition.compound) * tread_share;
        let mut grip_n = loads.tyre_n * friction * tyre::load_effect(loads.tyre_n * model.per_resting_load);

        let (along, across) = wheel_axes(car.wheels.steer_rad, &normal);
        let rolling_mps = loads.velocity.dot(&along);
        let reference_mps = rolling_mps.abs().fast_max(curves.crawl_mps);
        let per_reference = f32x4::ONE / reference_mps;
        // These are slips times the reference speed, so the root below needn't wait for the division above.
        let long_mps = f32x4::from_array(car.wheels.spin_mps) * curves.per_peak_spin;
        let mut side_mps = loads.velocity.dot(&across) * -curves.per_peak_slip;
        let mut side_slip = side_mps * per_reference;
        if model.level == PhysicsLevel::Detailed {
            let lean_rad = within(model.lean_rad - normal.y * LEAN_PER_ROLL, -MOST_LEAN_RAD, MOST_LEAN_RAD);
            let thrust = lean_rad * rolling_mps.abs() * CAMBER_THRUST * curves.per_peak_slip * per_reference;
            side_slip = relaxed(f32x4::from_array(car.wheels.side_slip), side_slip + thrust, rolling_mps, model);
            side_mps = side_slip * reference_mps;
            grip_n *= lean_rad * (within(side_slip, -1.0, 1.0) * LEAN_GRIP_GAIN - lean_rad * LEAN_GRIP_LOSS) + 1.0;
        }
        let long_slip = long_mps * per_reference;
        let slip = (side_mps * side_mps + long_mps * long_mps).sqrt() * per_reference;
        let per_slip_n = grip_n * tyre::force_per_slip(slip, curves.bite, curves.slide_loss);
        Self {
            rolling_mps,
            peak_spin_mps: reference_mps * curves.peak_spin,
            direction: within(rolling_mps * (1.0 / FRICTION_FADE_MPS), -1.0, 1.0),
            side_slip,
            grip_n,
            stiffness_n: grip_n * (curves.bite + STIFFNESS),
            long_n: long_slip * per_slip_n,
            side_n: side_slip * per_slip_n,
            slip,
            rolling_drag: traction.rolling_drag,
            normal,
            along,
            across,
        }
    }

    /// All that the ground puts on each tyre.
    #[inline]
    pub fn forces_n(&self, loads: &Loads) -> Vectors {
        let drag_n = self.direction * (loads.tyre_n * self.rolling_drag + loads.floor_n * FLOOR_FRICTION);
        let without_slip_n = self.normal.times(loads.tyre_n).plus(&self.along.times(-drag_n));
        without_slip_n.plus(&self.along.times(self.long_n)).plus(&self.across.times(self.side_n))
    }

    /// Writes what can be seen, heard and felt of the tyres.
    #[inline]
    pub fn report(&self, model: &CarModel, loads: &Loads, wheels: &mut Wheels) {
        wheels.load_n = loads.tyre_n.to_array();
        wheels.grip_n = self.grip_n.to_array();
        wheels.slip = (loads.tyre_n.simd_gt(f32x4::ZERO) & self.slip).to_array();
        wheels.side_slip = self.side_slip.to_array();
        let trail =
            (f32x4::splat(ROLLING_TRAIL) - self.slip * TRAIL_LOSS_PER_SLIP).fast_max(f32x4::splat(SLIDING_TRAIL));
        let tug = LEFT * JOLT_TUG - wheels.steer_rad as f32 * JOLT_CENTRING;
        let torque = (loads.jolt_n * tug - self.side_n * trail * ALIGNING_SCALE) * model.per_resting_load;
        let [left, right, ..] = torque.to_array();
        wheels.aligning_torque = left + right;
    }
}

/// The directions in the ground along each wheel and to its left.
#[inline]
fn wheel_axes(steer_rad: f64, normal: &Vectors) -> (Vectors, Vectors) {
    let (sin, cos) = small_sin_cos(axles(steer_rad, 0.0));
    let out_of_ground = normal.x * cos + normal.y * sin;
    // The start of the series that restores their length. Unlike the whole of it, this is finite at any tilt.
    let scale = out_of_ground * out_of_ground * 0.5 + 1.0;
    let along = Vectors { x: cos, y: sin, z: f32x4::ZERO }.plus(&normal.times(-out_of_ground));
    let across = Vectors { x: -normal.z * sin, y: normal.z * cos, z: normal.x * sin - normal.y * cos };
    (along.times(scale), across.times(scale))
}

/// A tyre has to roll some way before its tread has bent to a new slip.
#[inline]
fn relaxed(before: f32x4, wanted: f32x4, rolling_mps: f32x4, model: &CarModel) -> f32x4 {
    let speed_mps = rolling_mps.abs();
    let share = (speed_mps * model.relaxation_per_mps).fast_max(f32x4::ONE - speed_mps * (1.0 / RELAXING_MPS));
    before + (wanted - before) * share.fast_min(f32x4::ONE)
}

/// Taylor series, which are exact to a thousandth within the largest steering lock.
#[inline]
fn small_sin_cos(angle_rad: f32x4) -> (f32x4, f32x4) {
    let square = angle_rad * angle_rad;
    let sin = angle_rad * (square * (square * (1.0 / 120.0) - 1.0 / 6.0) + 1.0);
    (sin, square * (square * (1.0 / 24.0) - 0.5) + 1.0)
}

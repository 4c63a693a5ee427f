//! One car on endless, even ground.

use glam::DVec2;

use crate::base::time::ticks;
use crate::sim::car::{AeroSpec, CarSpec, Compound, Controls, DriverInput, Setup};
use crate::sim::physics::{CarFactors, CarModel, Footing, KeyRamps, Landing, PhysicsLevel, condition, stand, step};
use crate::sim::situation::CarSituation;
use crate::sim::track::{Plane, Surface};

pub const LEVELS: [PhysicsLevel; 2] = [PhysicsLevel::Standard, PhysicsLevel::Detailed];

/// Hardly any air, and the same tyres all round, so that simple formulas apply.
pub fn plain() -> CarSpec {
    let mut spec = CarSpec::default();
    spec.aero = AeroSpec { drag_area_m2: 0.1, downforce_area_m2: 0.0, ..spec.aero };
    spec.tyres.rear_grip_share = 1.0;
    spec
}

#[track_caller]
pub fn assert_near(found: f64, expected: f64, share: f64) {
    assert!((found / expected - 1.0).abs() < share, "{found} is not within {share} of {expected}");
}

pub struct Pad {
    pub car: CarSituation,
    pub model: CarModel,
    pub factors: CarFactors,
    pub plane: Plane,
    pub landings: Vec<Landing>,
    ramps: KeyRamps,
}

impl Pad {
    pub fn new(spec: &CarSpec, level: PhysicsLevel, speed_mps: f64) -> Self {
        Self::of(CarModel::new(spec, &Setup::default(), level), Plane::default(), speed_mps)
    }

    pub fn on(surface: Surface, spec: &CarSpec, level: PhysicsLevel, speed_mps: f64) -> Self {
        Self::of(CarModel::new(spec, &Setup::default(), level), Plane { surface, ..Plane::default() }, speed_mps)
    }

    pub fn of(model: CarModel, plane: Plane, speed_mps: f64) -> Self {
        let mut car = CarSituation::default();
        car.motion.forward = DVec2::X;
        car.motion.velocity = DVec2::X * speed_mps;
        car.drivetrain.gear = model.best_gear(speed_mps);
        condition::fit_tyres(&mut car, if plane.surface.is_loose() { Compound::Rally } else { Compound::Soft });
        stand(&mut car, &model, &plane);
        let factors = CarFactors::refresh(&mut car, &model, 0.0);
        Self { car, model, factors, plane, landings: Vec::new(), ramps: KeyRamps::default() }
    }

    pub fn step(&mut self) {
        let footing = Footing::of(&self.car, &self.model, &self.plane);
        self.landings.extend(step(&mut self.car, &self.model, &self.factors, (&self.plane, &footing), false));
    }

    pub fn run(&mut self, seconds: f64, controls: Controls) {
        self.car.controls = controls;
        (0..ticks(seconds)).for_each(|_| self.step());
    }

    /// Returns the largest slide angle on the way.
    pub fn press(&mut self, seconds: f64, input: DriverInput) -> f64 {
        (0..ticks(seconds)).fold(0.0, |most_rad: f64, _| {
            self.car.controls = self.ramps.controls(&input, &self.car, &self.model, self.plane.surface, false);
            self.step();
            most_rad.max(if self.car.motion.speed_mps() > 5.0 { self.car.motion.slip_rad().abs() } else { 0.0 })
        })
    }

    /// Out of gear and out of the air's reach.
    pub fn freewheeling(mut self) -> Self {
        self.car.assists.automatic_gears = false;
        self.car.assists.stability_control = false;
        self.car.drivetrain.gear = 0;
        self.factors.drag = 0.0;
        self.factors.downforce = 0.0;
        self
    }
}

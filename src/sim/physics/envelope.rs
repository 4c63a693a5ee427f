//! Finds a car's limits by driving it on flat, dry asphalt, new and with an empty tank.

use glam::DVec2;

use super::{CarFactors, CarModel, Footing, condition, stand};
use crate::base::math::{GRAVITY_MPS2, lerp};
use crate::base::time::{TICK_S, ticks};
use crate::sim::car::{AssistPreset, Compound, Controls};
use crate::sim::situation::CarSituation;
use crate::sim::track::Plane;

const ROW_STEP_MPS: f64 = 5.0;
const FASTEST_MPS: f64 = 200.0;
const SETTLE_S: f64 = 0.7;
/// The steering winds on this slowly, so that the car is always close to a steady turn.
const STEERING_SWEEP_S: f64 = 4.0;
/// A turn that leaves less of the weight than this on the inner wheels is about to roll the car over.
const TIPPING_SHARE: f64 = 0.04;
const LONGEST_SPRINT_S: f64 = 60.0;
const TOP_SPEED_HALVINGS: usize = 12;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct EnvelopeRow {
    pub speed_mps: f64,
    pub lateral_mps2: f64,
    /// Net of drag.
    pub accel_mps2: f64,
    /// With drag's help, and positive.
    pub brake_mps2: f64,
    /// What drag takes when the car rolls in neutral.
    pub coast_mps2: f64,
    /// What the driven tyres could give with power to spare, before drag.
    pub traction_mps2: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Envelope {
    pub top_speed_mps: f64,
    /// From rest to 100 km/h, if the car gets there.
    pub zero_to_100_s: Option<f64>,
    /// Every 5 m/s, from 5 m/s to past the top speed.
    pub rows: Vec<EnvelopeRow>,
}

impl Envelope {
    pub fn measure(model: &CarModel) -> Self {
        let rig = |speed_mps| Rig::new(model, speed_mps);
        let mut rows: Vec<EnvelopeRow> = Vec::new();
        while rows.len() < 2 || rows.last().is_some_and(|row| row.accel_mps2 > 0.0 && row.speed_mps < FASTEST_MPS) {
            let speed_mps = (rows.len() + 1) as f64 * ROW_STEP_MPS;
            let coast_mps2 = -rig(speed_mps).coast();
            rows.push(EnvelopeRow {
                speed_mps,
                lateral_mps2: rig(speed_mps).corner(),
                accel_mps2: rig(speed_mps).push(1.0, 0.0).max(0.0),
                brake_mps2: -rig(speed_mps).push(0.0, 1.0),
                coast_mps2,
                traction_mps2: rig(speed_mps).traction(coast_mps2),
            });
        }
        let mut top_mps = [1.0, rows[rows.len() - 1].speed_mps];
        for _ in 0..TOP_SPEED_HALVINGS {
            let middle_mps = (top_mps[0] + top_mps[1]) / 2.0;
            top_mps[usize::from(rig(middle_mps).push(1.0, 0.0) <= 0.0)] = middle_mps;
        }
        Self { top_speed_mps: top_mps[0], zero_to_100_s: rig(0.0).sprint_s(100.0 / 3.6), rows }
    }

    /// The limits at any speed, between the rows.
    #[inline]
    pub fn at(&self, speed_mps: f64) -> EnvelopeRow {
        let at = (speed_mps * (1.0 / ROW_STEP_MPS) - 1.0).max(0.0);
        let index = (at as u32 as usize).min(self.rows.len() - 2);
        let from = &self.rows[index];
        let to = &self.rows[index + 1];
        let share = (at - index as f64).min(1.0);
        EnvelopeRow {
            speed_mps,
            lateral_mps2: lerp(from.lateral_mps2, to.lateral_mps2, share),
            accel_mps2: lerp(from.accel_mps2, to.accel_mps2, share),
            brake_mps2: lerp(from.brake_mps2, to.brake_mps2, share),
            coast_mps2: lerp(from.coast_mps2, to.coast_mps2, share),
            traction_mps2: lerp(from.traction_mps2, to.traction_mps2, share),
        }
    }
}

/// A car on a rolling road, which holds its speed and reads the acceleration that it would have had.
struct Rig<'a> {
    car: CarSituation,
    model: &'a CarModel,
    factors: CarFactors,
    speed_mps: f64,
}

impl<'a> Rig<'a> {
    fn new(model: &'a CarModel, speed_mps: f64) -> Self {
        let mut car = CarSituation { assists: AssistPreset::Full.assists(), ..CarSituation::default() };
        car.motion.forward = DVec2::X;
        car.motion.velocity = DVec2::X * speed_mps;
        stand(&mut car, model, &Plane::default());
        car.drivetrain.gear = model.best_gear(speed_mps);
        condition::fit_tyres(&mut car, Compound::Soft);
        let factors = CarFactors::refresh(&mut car, model, 0.0);
        Self { car, model, factors, speed_mps }
    }

    fn roll(&mut self) {
        let plane = Plane::default();
        let footing = Footing::of(&self.car, self.model, &plane);
        super::step(&mut self.car, self.model, &self.factors, (&plane, &footing), false);
    }

    /// The acceleration along and across the car's path.
    fn step(&mut self) -> DVec2 {
        let before = self.car.motion.velocity;
        self.roll();
        let gained = (self.car.motion.velocity - before) / (TICK_S * self.speed_mps);
        self.car.motion.velocity = self.car.motion.velocity.normalize_or(DVec2::X) * self.speed_mps;
        DVec2::new(before.dot(gained), before.perp_dot(gained))
    }

    fn push(&mut self, throttle: f64, brake: f64) -> f64 {
        self.car.controls = Controls { throttle, brake, ..Controls::default() };
        (0..ticks(SETTLE_S)).fold(0.0, |_, _| self.step().x)
    }

    fn coast(&mut self) -> f64 {
        (self.car.drivetrain.gear, self.car.assists.automatic_gears) = (0, false);
        self.push(0.0, 0.0)
    }

    fn traction(&mut self, coast_mps2: f64) -> f64 {
        let pull_mps2 = self.push(1.0, 0.0) + coast_mps2;
        let driven =
            self.car.wheels.grip_n.iter().zip(self.model.drive_share.to_array()).filter(|(_, share)| *share > 0.0);
        (driven.map(|(grip_n, _)| f64::from(*grip_n)).sum::<f64>() / self.factors.mass_kg).max(pull_mps2)
    }

    /// Winds on steering while the throttle tries to hold the speed, and keeps the best turn.
    fn corner(&mut self) -> f64 {
        self.push(0.0, 0.0);
        let grip_mps2 = f64::from(self.car.wheels.grip_n.iter().sum::<f32>()) / self.factors.mass_kg;
        let turning_rad = self.model.spec.wheelbase_m * grip_mps2 / (self.speed_mps * self.speed_mps);
        let most = ((turning_rad + self.model.paved.peak_slip.front) / self.model.lock_rad).min(1.0);
        let mut best_mps2 = 0.1_f64;
        for tick in 0..ticks(STEERING_SWEEP_S) {
            self.car.controls.steer = most * (tick as f64 * TICK_S / STEERING_SWEEP_S).sqrt();
            let acceleration = self.step();
            self.car.controls.throttle = (self.car.controls.throttle - acceleration.x * TICK_S).clamp(0.0, 1.0);
            let [inner_front_n, _, inner_rear_n, _] = self.car.wheels.load_n;
            if f64::from(inner_front_n + inner_rear_n) < TIPPING_SHARE * self.factors.mass_kg * GRAVITY_MPS2 {
                break;
            }
            best_mps2 = best_mps2.max(acceleration.y);
        }
        best_mps2
    }

    fn sprint_s(&mut self, target_mps: f64) -> Option<f64> {
        self.car.controls.throttle = 1.0;
        let reached = (1..ticks(LONGEST_SPRINT_S)).find(|_| {
            self.roll();
            self.car.motion.speed_mps() >= target_mps
        });
        reached.map(crate::base::time::seconds)
    }
}

//! A chassis, worked into the rates that a tick needs. Each is held to what a 2 ms step can follow.

use wide::f32x4;

use super::lanes::axles;
use super::level::PhysicsLevel;
use crate::base::math::GRAVITY_MPS2;
use crate::base::time::TICK_S;
use crate::sim::car::{Axle, CarSpec, Chassis};

/// A bump stop carries a corner's weight for each this much that it is squeezed.
const STOP_SQUEEZE_M: f64 = 0.003;
/// Shares of critical damping. A rigid car has only its tyres and its frame.
const STOP_DAMPING: f64 = 0.6;
const TYRE_DAMPING: f64 = 0.02;
const RIGID_DAMPING: f64 = 0.3;
/// A tyre meets its rim when it has sunk by this share of its radius more than at rest.
const TYRE_TRAVEL_SHARE: f64 = 0.14;
/// The most stiffness and damping for each kilogram that they move.
const MOST_STIFFNESS: f64 = 0.4 / (TICK_S * TICK_S);
const MOST_DAMPING: f64 = 0.6 / TICK_S;

/// Forces are counted from rest, with an empty tank.
#[derive(Clone, Debug)]
pub(super) struct Springs {
    /// On the springs.
    pub rest_n: f32x4,
    pub spring_n_per_m: f32x4,
    pub bar_n_per_m: f32x4,
    pub bump_ns_per_m: f32x4,
    pub rebound_ns_per_m: f32x4,
    /// The travel at which a spring goes slack, which is negative.
    pub slack_m: f32x4,
    /// For a wheel that rises alone, against its spring and its bar.
    pub lone_m_per_n: f32x4,
    pub stop: Stop,
    /// Absent where the wheels have no mass, and each spring stands for its tyre too.
    pub unsprung: Option<Unsprung>,
}

#[derive(Clone, Debug)]
pub(super) struct Stop {
    pub begins_m: f32x4,
    pub n_per_m: f32x4,
    pub ns_per_m: f32x4,
}

#[derive(Clone, Debug)]
pub(super) struct Unsprung {
    pub total_kg: f64,
    /// How far the centre of mass of the body alone is ahead of the whole car's.
    pub body_ahead_m: f32,
    /// The speed that a newton gives a wheel in one tick.
    pub mps_per_n: f32x4,
    pub weight_n: f32x4,
    pub tyre_n_per_m: f32x4,
    pub tyre_ns_per_m: f32x4,
    pub rim: Stop,
}

#[derive(Clone, Copy)]
struct Corner {
    axle: Axle,
    mass_kg: f64,
}

impl Springs {
    pub fn new(spec: &CarSpec, chassis: &Chassis, level: PhysicsLevel) -> Self {
        let front = Corner { axle: chassis.axles.front, mass_kg: spec.mass_kg * spec.front_weight_share / 2.0 };
        let rear = Corner { axle: chassis.axles.rear, mass_kg: spec.mass_kg / 2.0 - front.mass_kg };
        let has_unsprung = level == PhysicsLevel::Detailed && !chassis.rigid;
        let tyre_travel_m = TYRE_TRAVEL_SHARE * spec.tyres.radius_m;
        let [front, rear] = [front, rear].map(|corner| match (has_unsprung, chassis.rigid) {
            (true, _) => corner,
            (false, false) => corner.with_tyre_in_spring(),
            (false, true) => corner.on_tyre_alone(tyre_travel_m),
        });
        let each = |value: &dyn Fn(&Corner) -> f64| axles(value(&front), value(&rear));
        let body_kg = corner_inertia_kg(spec, chassis);
        let moved_kg = |it: &Corner| if has_unsprung { it.axle.unsprung_kg.min(body_kg) } else { body_kg };
        let stiff = |value: &dyn Fn(&Corner) -> f64| each(&|it| value(it).min(MOST_STIFFNESS * moved_kg(it)));
        let damped = |value: &dyn Fn(&Corner) -> f64| each(&|it| value(it).min(MOST_DAMPING * body_kg));
        let stop_n_per_m = |it: &Corner| it.mass_kg * GRAVITY_MPS2 / STOP_SQUEEZE_M;
        let stop_ns_per_m = |it: &Corner| 2.0 * STOP_DAMPING * (stop_n_per_m(it) * it.mass_kg).sqrt();
        let wheel_damped = |value: &dyn Fn(&Corner) -> f64| each(&|it| value(it).min(MOST_DAMPING * moved_kg(it)));

        let unsprung = has_unsprung.then(|| Unsprung {
            total_kg: 2.0 * (front.axle.unsprung_kg + rear.axle.unsprung_kg),
            body_ahead_m: body_ahead_m(spec, chassis) as f32,
            mps_per_n: each(&|it| TICK_S / it.axle.unsprung_kg),
            weight_n: each(&|it| it.axle.unsprung_kg * GRAVITY_MPS2),
            tyre_n_per_m: stiff(&|it| it.axle.tyre_n_per_m),
            tyre_ns_per_m: wheel_damped(&|it| 2.0 * TYRE_DAMPING * (it.axle.tyre_n_per_m * it.mass_kg).sqrt()),
            rim: Stop {
                begins_m: f32x4::splat(tyre_travel_m as f32),
                n_per_m: stiff(&stop_n_per_m),
                ns_per_m: wheel_damped(&stop_ns_per_m),
            },
        });
        let rest_n = each(&|it| it.mass_kg * GRAVITY_MPS2) - unsprung.as_ref().map_or(f32x4::ZERO, |it| it.weight_n);
        let spring_n_per_m = stiff(&|it| it.axle.spring_n_per_m);
        let bar_n_per_m = stiff(&|it| 2.0 * it.axle.bar_n_per_m) * 0.5;
        Self {
            rest_n,
            spring_n_per_m,
            bar_n_per_m,
            bump_ns_per_m: damped(&|it| it.axle.bump_ns_per_m),
            rebound_ns_per_m: damped(&|it| it.axle.rebound_ns_per_m),
            slack_m: -rest_n / spring_n_per_m,
            lone_m_per_n: f32x4::ONE / (spring_n_per_m + bar_n_per_m),
            stop: Stop {
                begins_m: each(&|it| it.axle.travel_m),
                n_per_m: stiff(&stop_n_per_m),
                ns_per_m: damped(&stop_ns_per_m),
            },
            unsprung,
        }
    }
}

impl Corner {
    /// One spring and one damper that act as the real ones do on top of the tyre.
    fn with_tyre_in_spring(self) -> Self {
        let axle = self.axle;
        let spring_share = |n_per_m: f64| axle.tyre_n_per_m / (axle.tyre_n_per_m + n_per_m);
        let share = spring_share(axle.spring_n_per_m);
        let roll_n_per_m = axle.spring_n_per_m + 2.0 * axle.bar_n_per_m;
        let spring_n_per_m = axle.spring_n_per_m * share;
        let ns_per_m = (axle.bump_ns_per_m + axle.rebound_ns_per_m) / 2.0 * share * share;
        let axle = Axle {
            spring_n_per_m,
            bar_n_per_m: (roll_n_per_m * spring_share(roll_n_per_m) - spring_n_per_m) / 2.0,
            bump_ns_per_m: ns_per_m,
            rebound_ns_per_m: ns_per_m,
            travel_m: axle.travel_m / share,
            ..axle
        };
        Self { axle, ..self }
    }

    fn on_tyre_alone(self, travel_m: f64) -> Self {
        let spring_n_per_m = self.axle.tyre_n_per_m;
        let ns_per_m = 2.0 * RIGID_DAMPING * (spring_n_per_m * self.mass_kg).sqrt();
        let axle = Axle {
            spring_n_per_m,
            bar_n_per_m: 0.0,
            bump_ns_per_m: ns_per_m,
            rebound_ns_per_m: ns_per_m,
            travel_m,
            ..self.axle
        };
        Self { axle, ..self }
    }
}

fn body_ahead_m(spec: &CarSpec, chassis: &Chassis) -> f64 {
    let front_kg = 2.0 * chassis.axles.front.unsprung_kg;
    let rear_kg = 2.0 * chassis.axles.rear.unsprung_kg;
    let front_share = (spec.mass_kg * spec.front_weight_share - front_kg) / (spec.mass_kg - front_kg - rear_kg);
    (front_share - spec.front_weight_share) * spec.wheelbase_m
}

/// The least mass that a corner's force can have to move, whether the body heaves, pitches or rolls.
fn corner_inertia_kg(spec: &CarSpec, chassis: &Chassis) -> f64 {
    let ahead_m = spec.wheelbase_m * spec.front_weight_share.max(1.0 - spec.front_weight_share);
    let left_m = spec.axle_width_m / 2.0;
    0.25 / (1.0 / spec.mass_kg + ahead_m * ahead_m / chassis.pitch_kg_m2).max(left_m * left_m / chassis.roll_kg_m2)
}

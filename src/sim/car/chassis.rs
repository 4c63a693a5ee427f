//! A car's suspension and inertias in full: what its file gives, the rest derived, and then its set-up.

use std::f64::consts::TAU;

use super::axles::Axles;
use super::setup::Setup;
use super::spec::{CarSpec, Drive};
use super::suspension::AxleSpec;
use crate::base::math::{AIR_KG_PER_M3, GRAVITY_MPS2};

/// A car shorter than this between its axles is a kart, and is rigid unless its file says otherwise.
const KART_WHEELBASE_M: f64 = 1.5;
/// Springs and tyres are chosen to carry the downforce at this speed.
const DESIGN_MPS: f64 = 70.0;
/// Under that load a tyre sinks by this share of its radius.
const TYRE_SINK_SHARE: f64 = 0.04;
/// The springs resist this share of the roll, and the bars the rest.
const SPRING_ROLL_SHARE: f64 = 0.65;
/// The undriven axle takes this much more than its share of the roll, which keeps the driven tyres loaded.
const ROLL_BIAS: f64 = 0.07;
/// The tyres give no more than this share of the roll.
const MOST_TYRE_ROLL_SHARE: f64 = 0.7;
const RIDE_HZ: [f64; 2] = [1.0, 5.0];
/// Shares of critical damping.
const BUMP_DAMPING: f64 = 0.45;
const REBOUND_DAMPING: f64 = 0.65;
/// Of a corner's mass.
const UNSPRUNG_SHARE: f64 = 0.11;
const TRAVEL_M: [f64; 2] = [0.04, 0.25];
/// The floor clears the road by this much when the wheels are on their stops, and a kart's does at rest.
const FLOOR_CLEARANCE_M: f64 = 0.03;
/// The camber undoes this share of the roll at the limit of grip.
const CAMBER_PER_ROLL: f64 = 0.7;
const MOST_CAMBER_DEG: f64 = 3.0;
/// Shares of what the inertia would be with all the mass on the axles.
const YAW_INERTIA_SHARE: f64 = 0.9;
const PITCH_INERTIA_SHARE: f64 = 0.85;
/// The radius of gyration in roll, as a share of the axle's width.
const ROLL_GYRATION_SHARE: f64 = 0.36;
/// What the ends of the set-up's ranges multiply or divide by.
const SPRING_RANGE: f64 = 1.5;
const DAMPER_RANGE: f64 = 1.6;
const BAR_RANGE: f64 = 3.0;
/// The ends of the ride height's range move the body by this share of the travel.
const RIDE_HEIGHT_RANGE: f64 = 0.4;

/// The fields of [`AxleSpec`], with none missing.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Axle {
    pub spring_n_per_m: f64,
    pub bump_ns_per_m: f64,
    pub rebound_ns_per_m: f64,
    pub bar_n_per_m: f64,
    pub travel_m: f64,
    pub ride_height_m: f64,
    pub camber_deg: f64,
    pub unsprung_kg: f64,
    pub tyre_n_per_m: f64,
    /// How far the set-up has raised this end of the car. The travel and the ride height include it.
    pub raised_m: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Chassis {
    /// Of the axles, only the tyres and the ride height count.
    pub rigid: bool,
    pub axles: Axles<Axle>,
    pub mass_height_m: f64,
    pub roll_kg_m2: f64,
    pub pitch_kg_m2: f64,
    pub yaw_kg_m2: f64,
}

/// What one axle has to carry.
#[derive(Clone, Copy, Default)]
struct Duty {
    given: AxleSpec,
    /// On each wheel.
    mass_kg: f64,
    downforce_n: f64,
    /// Of the whole car's resistance to roll.
    roll_share: f64,
}

impl Chassis {
    /// The spec must have passed validation.
    pub fn of(spec: &CarSpec, setup: &Setup) -> Self {
        let rigid = spec.suspension.rigid.unwrap_or(spec.wheelbase_m < KART_WHEELBASE_M);
        let Axles { front, rear } = duties(spec).map(|duty| derive(spec, &duty, rigid));
        let Setup { springs, dampers, bars, ride_height, .. } = *setup;
        let axles = Axles {
            front: front.tuned(springs.front, dampers.front, bars.front, ride_height.front),
            rear: rear.tuned(springs.rear, dampers.rear, bars.rear, ride_height.rear),
        };
        let front_share = spec.front_weight_share;
        let raised_m = axles.front.raised_m * front_share + axles.rear.raised_m * (1.0 - front_share);
        let on_axles_kg_m2 = spec.mass_kg * spec.wheelbase_m * spec.wheelbase_m * front_share * (1.0 - front_share);
        let roll_gyration_m = ROLL_GYRATION_SHARE * spec.axle_width_m;
        Self {
            rigid,
            axles,
            mass_height_m: (spec.mass_height_m + raised_m).max(spec.mass_height_m / 2.0),
            roll_kg_m2: spec.inertia.roll_kg_m2.unwrap_or(spec.mass_kg * roll_gyration_m * roll_gyration_m),
            pitch_kg_m2: spec.inertia.pitch_kg_m2.unwrap_or(on_axles_kg_m2 * PITCH_INERTIA_SHARE),
            yaw_kg_m2: spec.inertia.yaw_kg_m2.unwrap_or(on_axles_kg_m2 * YAW_INERTIA_SHARE),
        }
    }
}

impl Axle {
    fn tuned(self, springs: f64, dampers: f64, bars: f64, ride_height: f64) -> Self {
        let damping = libm::pow(DAMPER_RANGE, dampers);
        let raised_m = ride_height * RIDE_HEIGHT_RANGE * self.travel_m.min(self.ride_height_m);
        Self {
            spring_n_per_m: self.spring_n_per_m * libm::pow(SPRING_RANGE, springs),
            bump_ns_per_m: self.bump_ns_per_m * damping,
            rebound_ns_per_m: self.rebound_ns_per_m * damping,
            bar_n_per_m: self.bar_n_per_m * libm::pow(BAR_RANGE, bars),
            travel_m: self.travel_m + raised_m,
            ride_height_m: self.ride_height_m + raised_m,
            raised_m,
            ..self
        }
    }
}

fn duties(spec: &CarSpec) -> Axles<Duty> {
    let downforce_n = AIR_KG_PER_M3 / 2.0 * spec.aero.downforce_area_m2 * DESIGN_MPS * DESIGN_MPS;
    let duty = |given, weight_share: f64, aero_share: f64, roll_bias: f64| Duty {
        given,
        mass_kg: spec.mass_kg * weight_share / 2.0,
        downforce_n: downforce_n * aero_share / 2.0,
        roll_share: weight_share + roll_bias,
    };
    let front_bias = match spec.drive {
        Drive::Front => -ROLL_BIAS,
        Drive::Rear => ROLL_BIAS,
        Drive::All => 0.0,
    };
    Axles {
        front: duty(spec.suspension.front, spec.front_weight_share, spec.aero.front_share, front_bias),
        rear: duty(spec.suspension.rear, 1.0 - spec.front_weight_share, 1.0 - spec.aero.front_share, -front_bias),
    }
}

/// Chooses springs and bars that, on their tyres, lean the car as far as its file says.
fn derive(spec: &CarSpec, duty: &Duty, rigid: bool) -> Axle {
    let given = &duty.given;
    let weight_n = duty.mass_kg * GRAVITY_MPS2;
    let tyre_n_per_m =
        given.tyre_n_per_m.unwrap_or((weight_n + duty.downforce_n) / (TYRE_SINK_SHARE * spec.tyres.radius_m));
    // The rate that a spring needs in order to give a rate at the road.
    let above_tyre = |n_per_m: f64| n_per_m / (1.0 - n_per_m / tyre_n_per_m).max(1.0 - MOST_TYRE_ROLL_SHARE);

    // A leaning body's own weight leans it further, which is the 1.
    let roll_nm_per_rad =
        spec.mass_kg * GRAVITY_MPS2 * spec.mass_height_m * (1.0 / spec.roll_deg_per_g.to_radians() + 1.0);
    let roll_n_per_m = roll_nm_per_rad / (spec.axle_width_m * spec.axle_width_m / 2.0);
    let [softest, stiffest] = RIDE_HZ.map(|hz| duty.mass_kg * (TAU * hz) * (TAU * hz));
    let ride_n_per_m = (SPRING_ROLL_SHARE * roll_n_per_m * 2.0 * duty.mass_kg / spec.mass_kg).clamp(softest, stiffest);
    let spring_n_per_m = given.spring_n_per_m.unwrap_or(above_tyre(ride_n_per_m));
    let bar_n_per_m = (above_tyre(roll_n_per_m * duty.roll_share) - spring_n_per_m).max(0.0) / 2.0;

    let critical_ns_per_m = 2.0 * (spring_n_per_m * duty.mass_kg).sqrt();
    let sink_m = ((weight_n + duty.downforce_n) / spring_n_per_m).clamp(TRAVEL_M[0], TRAVEL_M[1]);
    let travel_m = if rigid { 0.0 } else { given.travel_m.unwrap_or(sink_m) };
    let camber_deg = -(CAMBER_PER_ROLL * spec.roll_deg_per_g * spec.tyres.grip).min(MOST_CAMBER_DEG);
    Axle {
        spring_n_per_m,
        bump_ns_per_m: given.bump_ns_per_m.unwrap_or(BUMP_DAMPING * critical_ns_per_m),
        rebound_ns_per_m: given.rebound_ns_per_m.unwrap_or(REBOUND_DAMPING * critical_ns_per_m),
        bar_n_per_m: given.bar_n_per_m.unwrap_or(bar_n_per_m),
        travel_m,
        ride_height_m: given.ride_height_m.unwrap_or(travel_m + FLOOR_CLEARANCE_M),
        camber_deg: given.camber_deg.unwrap_or(if rigid { 0.0 } else { camber_deg }),
        unsprung_kg: given.unsprung_kg.unwrap_or(UNSPRUNG_SHARE * duty.mass_kg).min(duty.mass_kg / 2.0),
        tyre_n_per_m,
        raised_m: 0.0,
    }
}

impl CarSpec {
    /// A copy that gives its axles' and its battery's numbers in full. One that can't be raced is copied as it is.
    pub fn with_derived_numbers(&self) -> Self {
        let mut full = self.clone();
        if self.validate().is_ok() {
            let Axles { front, rear } = Chassis::of(self, &Setup::default()).axles.map(|axle| AxleSpec {
                spring_n_per_m: Some(axle.spring_n_per_m.round()),
                bump_ns_per_m: Some(axle.bump_ns_per_m.round()),
                rebound_ns_per_m: Some(axle.rebound_ns_per_m.round()),
                bar_n_per_m: Some(axle.bar_n_per_m.round()),
                travel_m: Some(axle.travel_m),
                ride_height_m: Some(axle.ride_height_m),
                camber_deg: Some(axle.camber_deg),
                unsprung_kg: Some(axle.unsprung_kg),
                tyre_n_per_m: Some(axle.tyre_n_per_m),
            });
            full.suspension.front = front;
            full.suspension.rear = rear;
            full.battery_kwh = self.battery_size_kwh();
        }
        full
    }
}

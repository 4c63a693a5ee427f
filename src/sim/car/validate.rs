//! Checks that a car's values can be raced.

use std::ops::RangeInclusive;

use super::{CarSpec, EngineSpec, GearboxSpec};
use crate::base::{Fault, require_few, require_within};
use crate::language::{Text, text};

pub const MAX_GEARS: usize = 10;
pub const MAX_SOUNDS: usize = 8;
const MAX_LIVERIES: usize = 32;
const MAX_TORQUE_POINTS: usize = 200;
const CURVE_RPM: RangeInclusive<f64> = 0.0..=30_000.0;
const GEAR_RATIO: RangeInclusive<f64> = 0.3..=20.0;
const LEAST_TANK_L: f64 = 2.0;

impl CarSpec {
    /// Each plain number, with its path in the file and its range.
    pub fn numbers_mut(&mut self) -> impl Iterator<Item = (&'static str, &mut f64, RangeInclusive<f64>)> {
        let numbers = [
            ("mass_kg", &mut self.mass_kg, 60.0..=12_000.0),
            ("front_weight_share", &mut self.front_weight_share, 0.3..=0.7),
            ("mass_height_m", &mut self.mass_height_m, 0.1..=1.6),
            ("wheelbase_m", &mut self.wheelbase_m, 0.9..=4.5),
            ("axle_width_m", &mut self.axle_width_m, 0.9..=2.4),
            ("steering_lock_deg", &mut self.steering_lock_deg, 15.0..=50.0),
            ("roll_deg_per_g", &mut self.roll_deg_per_g, 0.1..=8.0),
            ("tank_l", &mut self.tank_l, 0.0..=500.0),
            ("engine.idle_rpm", &mut self.engine.idle_rpm, 0.0..=6000.0),
            ("engine.redline_rpm", &mut self.engine.redline_rpm, 600.0..=22_000.0),
            ("gearbox.final_drive", &mut self.gearbox.final_drive, 1.0..=12.0),
            ("gearbox.shift_s", &mut self.gearbox.shift_s, 0.0..=1.0),
            ("gearbox.differential_lock", &mut self.gearbox.differential_lock, 0.0..=1.0),
            ("tyres.radius_m", &mut self.tyres.radius_m, 0.1..=0.7),
            ("tyres.width_m", &mut self.tyres.width_m, 0.08..=0.5),
            ("tyres.grip", &mut self.tyres.grip, 0.4..=2.5),
            ("tyres.rear_grip_share", &mut self.tyres.rear_grip_share, 0.9..=1.4),
            ("tyres.loose_grip_share", &mut self.tyres.loose_grip_share, 0.5..=1.6),
            ("tyres.peak_slip_deg", &mut self.tyres.peak_slip_deg, 3.0..=16.0),
            ("brakes.torque_nm", &mut self.brakes.torque_nm, 50.0..=100_000.0),
            ("brakes.front_share", &mut self.brakes.front_share, 0.0..=1.0),
            ("aero.drag_area_m2", &mut self.aero.drag_area_m2, 0.1..=10.0),
            ("aero.downforce_area_m2", &mut self.aero.downforce_area_m2, 0.0..=8.0),
            ("aero.front_share", &mut self.aero.front_share, 0.1..=0.7),
            ("body.length_m", &mut self.body.length_m, 1.4..=6.5),
            ("body.width_m", &mut self.body.width_m, 1.0..=2.6),
            ("body.height_m", &mut self.body.height_m, 0.5..=4.0),
        ];
        numbers.into_iter()
    }

    /// The same for each number that is derived where the file leaves it out.
    pub fn optional_numbers_mut(&mut self) -> impl Iterator<Item = (String, &mut Option<f64>, RangeInclusive<f64>)> {
        let axles = [("front", &mut self.suspension.front), ("rear", &mut self.suspension.rear)];
        let suspension = axles.into_iter().flat_map(|(end, axle)| {
            let numbers = [
                ("spring_n_per_m", &mut axle.spring_n_per_m, 1000.0..=2e6),
                ("bump_ns_per_m", &mut axle.bump_ns_per_m, 0.0..=1e5),
                ("rebound_ns_per_m", &mut axle.rebound_ns_per_m, 0.0..=1e5),
                ("bar_n_per_m", &mut axle.bar_n_per_m, 0.0..=2e6),
                ("travel_m", &mut axle.travel_m, 0.01..=0.5),
                ("ride_height_m", &mut axle.ride_height_m, 0.01..=0.6),
                ("camber_deg", &mut axle.camber_deg, -8.0..=8.0),
                ("unsprung_kg", &mut axle.unsprung_kg, 2.0..=600.0),
                ("tyre_n_per_m", &mut axle.tyre_n_per_m, 2e4..=5e6),
            ];
            numbers.map(|(field, value, range)| (format!("suspension.{end}.{field}"), value, range))
        });
        let others = [
            ("battery_kwh", &mut self.battery_kwh, 2.0..=1000.0),
            ("tyres.rear_peak_slip_deg", &mut self.tyres.rear_peak_slip_deg, 2.0..=16.0),
            ("inertia.roll_kg_m2", &mut self.inertia.roll_kg_m2, 2.0..=5e4),
            ("inertia.pitch_kg_m2", &mut self.inertia.pitch_kg_m2, 5.0..=1e5),
            ("inertia.yaw_kg_m2", &mut self.inertia.yaw_kg_m2, 5.0..=1e5),
        ];
        others.into_iter().map(|(field, value, range)| (field.to_owned(), value, range)).chain(suspension)
    }

    /// The first of its [`faults`](Self::faults).
    pub fn validate(&self) -> Result<(), Fault> {
        Fault::first_of(self.faults())
    }

    /// Everything that keeps it from racing.
    pub fn faults(&self) -> Vec<Fault> {
        let mut copy = self.clone();
        let mut checks: Vec<_> =
            copy.numbers_mut().map(|(field, value, range)| require_within(field, *value, range)).collect();
        let given = copy.optional_numbers_mut().filter_map(|(field, value, range)| Some((field, (*value)?, range)));
        checks.extend(given.map(|(field, value, range)| require_within(field, value, range)));
        let refuse = |wrong: bool, field: &str, cause: fn() -> Text| {
            if wrong { Err(Fault::new(field, cause())) } else { Ok(()) }
        };
        let burns_fuel = !self.engine.is_electric();
        checks.extend([
            require_within("engine.cylinders", f64::from(self.engine.cylinders), 0.0..=16.0),
            refuse(self.engine.redline_rpm < 2.0 * self.engine.idle_rpm, "engine.redline_rpm", || {
                text!("car-red-line-low")
            }),
            refuse(self.wheelbase_m > self.body.length_m, "wheelbase_m", || text!("car-wheelbase-long")),
            refuse(burns_fuel && (0.0..LEAST_TANK_L).contains(&self.tank_l), "tank_l", || {
                text!("car-tank-small", least_l = LEAST_TANK_L)
            }),
            refuse(burns_fuel && self.battery_kwh.is_some(), "battery_kwh", || text!("car-battery-with-engine")),
            require_few("body.liveries", self.body.liveries.len(), MAX_LIVERIES),
            require_few("engine.sounds", self.engine.sounds.len(), MAX_SOUNDS),
        ]);
        for (index, sound) in self.engine.sounds.iter().enumerate().take(MAX_SOUNDS) {
            checks.push(require_within(format_args!("engine.sounds[{index}].rpm"), sound.rpm, 100.0..=30_000.0));
        }
        let faults = checks.into_iter().filter_map(Result::err);
        faults.chain(torque_faults(&self.engine)).chain(gear_faults(&self.gearbox)).collect()
    }
}

fn torque_faults(engine: &EngineSpec) -> Vec<Fault> {
    let curve = &engine.torque_rpm_nm;
    if !(1..=MAX_TORQUE_POINTS).contains(&curve.len()) {
        let cause = text!("car-torque-points", most = MAX_TORQUE_POINTS, count = curve.len());
        return vec![Fault::new("engine.torque_rpm_nm", cause)];
    }
    let mut faults = Vec::new();
    for (index, &(rpm, torque_nm)) in curve.iter().enumerate() {
        let field = format!("engine.torque_rpm_nm[{index}]");
        faults.extend(require_within(&field, rpm, CURVE_RPM).err());
        faults.extend(require_within(&field, torque_nm, 0.0..=10_000.0).err());
        if index > 0 && is_out_of_order(curve[index - 1].0, rpm, CURVE_RPM) {
            faults.push(Fault::new(field, text!("car-revs-out-of-order")));
        }
    }
    if faults.is_empty() && engine.peak_power_kw() < 5.0 {
        faults.push(Fault::new("engine.torque_rpm_nm", text!("car-too-weak")));
    }
    faults
}

fn gear_faults(gearbox: &GearboxSpec) -> Vec<Fault> {
    let ratios = &gearbox.ratios;
    let mut faults = Vec::new();
    if !(1..=MAX_GEARS).contains(&ratios.len()) {
        let cause = text!("car-gear-count", most = MAX_GEARS, count = ratios.len());
        faults.push(Fault::new("gearbox.ratios", cause));
    }
    for (index, &ratio) in ratios.iter().enumerate() {
        let field = format!("gearbox.ratios[{index}]");
        faults.extend(require_within(&field, ratio, GEAR_RATIO).err());
        if index > 0 && is_out_of_order(ratio, ratios[index - 1], GEAR_RATIO) {
            faults.push(Fault::new(field, text!("car-gears-out-of-order")));
        }
    }
    faults
}

/// A value that is out of range has its own fault, and casts no blame on its neighbour.
fn is_out_of_order(lower: f64, higher: f64, range: RangeInclusive<f64>) -> bool {
    range.contains(&lower) && range.contains(&higher) && lower >= higher
}

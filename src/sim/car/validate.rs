//! Checks that a car's values can be raced.

use std::ops::RangeInclusive;

use super::{CarSpec, EngineSpec, GearboxSpec};
use crate::base::{Fault, require_within};

const MAX_GEARS: usize = 10;
const MAX_TORQUE_POINTS: usize = 200;

impl CarSpec {
    /// Each plain number, with its path in the file and its range.
    pub fn numbers_mut(&mut self) -> impl Iterator<Item = (&'static str, &mut f64, RangeInclusive<f64>)> {
        let numbers = [
            ("mass_kg", &mut self.mass_kg, 150.0..=6000.0),
            ("front_weight_share", &mut self.front_weight_share, 0.3..=0.7),
            ("mass_height_m", &mut self.mass_height_m, 0.1..=1.0),
            ("wheelbase_m", &mut self.wheelbase_m, 1.5..=4.5),
            ("axle_width_m", &mut self.axle_width_m, 0.9..=2.4),
            ("steering_lock_deg", &mut self.steering_lock_deg, 15.0..=50.0),
            ("roll_deg_per_g", &mut self.roll_deg_per_g, 0.1..=8.0),
            ("tank_l", &mut self.tank_l, 5.0..=250.0),
            ("engine.idle_rpm", &mut self.engine.idle_rpm, 300.0..=6000.0),
            ("engine.redline_rpm", &mut self.engine.redline_rpm, 600.0..=22_000.0),
            ("gearbox.final_drive", &mut self.gearbox.final_drive, 1.0..=12.0),
            ("gearbox.shift_s", &mut self.gearbox.shift_s, 0.0..=1.0),
            ("gearbox.differential_lock", &mut self.gearbox.differential_lock, 0.0..=1.0),
            ("tyres.radius_m", &mut self.tyres.radius_m, 0.15..=0.6),
            ("tyres.width_m", &mut self.tyres.width_m, 0.08..=0.5),
            ("tyres.grip", &mut self.tyres.grip, 0.4..=2.5),
            ("tyres.rear_grip_share", &mut self.tyres.rear_grip_share, 0.9..=1.4),
            ("tyres.loose_grip_share", &mut self.tyres.loose_grip_share, 0.5..=1.6),
            ("tyres.peak_slip_deg", &mut self.tyres.peak_slip_deg, 3.0..=16.0),
            ("brakes.torque_nm", &mut self.brakes.torque_nm, 200.0..=60_000.0),
            ("brakes.front_share", &mut self.brakes.front_share, 0.3..=0.9),
            ("aero.drag_area_m2", &mut self.aero.drag_area_m2, 0.1..=5.0),
            ("aero.downforce_area_m2", &mut self.aero.downforce_area_m2, 0.0..=8.0),
            ("aero.front_share", &mut self.aero.front_share, 0.1..=0.7),
            ("body.length_m", &mut self.body.length_m, 2.0..=6.5),
            ("body.width_m", &mut self.body.width_m, 1.0..=2.6),
            ("body.height_m", &mut self.body.height_m, 0.5..=3.0),
        ];
        numbers.into_iter()
    }

    pub fn validate(&self) -> Result<(), Fault> {
        self.clone().numbers_mut().try_for_each(|(field, value, range)| require_within(field, *value, range))?;
        require_within("engine.cylinders", f64::from(self.engine.cylinders), 1.0..=16.0)?;
        if self.engine.redline_rpm < 2.0 * self.engine.idle_rpm {
            return Err(Fault::new("engine.redline_rpm", "the red line must be at least twice `idle_rpm`"));
        }
        if self.wheelbase_m > self.body.length_m {
            return Err(Fault::new("wheelbase_m", "the wheelbase is longer than `body.length_m`"));
        }
        validate_torque(&self.engine)?;
        validate_gears(&self.gearbox)
    }
}

fn validate_torque(engine: &EngineSpec) -> Result<(), Fault> {
    let curve = &engine.torque_rpm_nm;
    if !(1..=MAX_TORQUE_POINTS).contains(&curve.len()) {
        let cause = format!("the curve needs 1 to {MAX_TORQUE_POINTS} points, and has {}", curve.len());
        return Err(Fault::new("engine.torque_rpm_nm", cause));
    }
    for (index, &(rpm, torque_nm)) in curve.iter().enumerate() {
        let field = format!("engine.torque_rpm_nm[{index}]");
        require_within(&field, rpm, 0.0..=30_000.0)?;
        require_within(&field, torque_nm, 0.0..=5000.0)?;
        if index > 0 && rpm <= curve[index - 1].0 {
            return Err(Fault::new(field, "the revs are out of order; list the points from low revs to high"));
        }
    }
    if engine.peak_power_kw() < 5.0 {
        return Err(Fault::new("engine.torque_rpm_nm", "the engine gives under 5 kW, which is too little to race"));
    }
    Ok(())
}

fn validate_gears(gearbox: &GearboxSpec) -> Result<(), Fault> {
    let ratios = &gearbox.ratios;
    if !(1..=MAX_GEARS).contains(&ratios.len()) {
        let cause = format!("a gearbox needs 1 to {MAX_GEARS} gears, and this has {}", ratios.len());
        return Err(Fault::new("gearbox.ratios", cause));
    }
    for (index, &ratio) in ratios.iter().enumerate() {
        let field = format!("gearbox.ratios[{index}]");
        require_within(&field, ratio, 0.3..=8.0)?;
        if index > 0 && ratio >= ratios[index - 1] {
            return Err(Fault::new(field, "the gears are out of order; each ratio must be below the one before"));
        }
    }
    Ok(())
}

//! One car in Forza's "Dash" layout, whose axes are x to the right, y up and z forward.

use std::f64::consts::TAU;

use crate::base::math::GRAVITY_MPS2;
use crate::sim::car::{CarSpec, Drive};
use crate::sim::situation::{CarId, CarSituation, Situation, WHEELS};
use crate::sim::track::Surface;

pub(super) const PACKET_BYTES: usize = 331;
const TIMESTAMP_AT: usize = 4;
const REVERSE: u8 = 0;
const NEUTRAL: u8 = 11;
/// Suspension travel is given as a share of this far each way.
const TRAVEL_M: f32 = 0.1;
/// The range that the layout allows for a car's rating. Ours have none.
const LEAST_RATING: i32 = 100;

/// All zeros says that no race is on.
#[derive(Clone)]
pub(super) struct Packet(Vec<u8>);

impl Default for Packet {
    fn default() -> Self {
        Self(vec![0; PACKET_BYTES])
    }
}

impl Packet {
    pub fn of(situation: &Situation, id: CarId, spec: &CarSpec) -> Self {
        let car = &situation.cars[id];
        let mut packet = Self(Vec::with_capacity(PACKET_BYTES));
        // The race is on, and the time is stamped later.
        packet.wholes([1, 0]);
        packet.numbers([spec.engine.redline_rpm, spec.engine.idle_rpm, car.drivetrain.rpm]);
        packet.add_motion(car, spec);
        packet.add_wheels(car, spec);
        let drive = match spec.drive {
            Drive::Front => 0,
            Drive::Rear => 1,
            Drive::All => 2,
        };
        packet.wholes([0, 0, LEAST_RATING, drive, spec.engine.cylinders.into()]);
        packet.add_instruments(car, spec, situation.race_s());
        packet.add_controls(car);
        packet.numbers(car.condition.tyre_wear);
        // The track's number.
        packet.wholes([0]);
        packet
    }

    pub fn stamped(&mut self, time_ms: u32) -> &[u8] {
        self.0[TIMESTAMP_AT..][..4].copy_from_slice(&time_ms.to_le_bytes());
        &self.0
    }

    fn add_motion(&mut self, car: &CarSituation, spec: &CarSpec) {
        let motion = &car.motion;
        let load_n: f32 = car.wheels.load_n.iter().sum();
        let upward_mps2 = f64::from(load_n) / spec.laden_mass_kg(car.condition.fuel_l) - GRAVITY_MPS2;
        self.numbers([-motion.acceleration.y, upward_mps2, motion.acceleration.x]);
        let [nose, left, roof] = motion.axes().map(|axis| axis.dot(motion.velocity.extend(motion.climb_mps)));
        self.numbers([-left, roof, nose]);
        self.numbers([-motion.pitch_rate_rps, -motion.yaw_rate_rps, -motion.roll_rate_rps]);
        self.numbers([motion.forward.x.atan2(motion.forward.y), -motion.pitch_rad, -motion.roll_rad]);
    }

    fn add_wheels(&mut self, car: &CarSituation, spec: &CarSpec) {
        let wheels = &car.wheels;
        let is_on_kerb: [bool; WHEELS] =
            std::array::from_fn(|wheel| wheels.surface[wheel] == Surface::Kerb && wheels.load_n[wheel] > 0.0);
        let lengthwise_slip = |wheel: usize| {
            (wheels.slip[wheel].powi(2) - wheels.side_slip[wheel].powi(2))
                .max(0.0)
                .sqrt()
                .copysign(wheels.spin_mps[wheel])
        };
        self.numbers(wheels.travel_m.map(|travel_m| (0.5 + travel_m / (2.0 * TRAVEL_M)).clamp(0.0, 1.0)));
        self.numbers((0..WHEELS).map(lengthwise_slip));
        self.numbers(wheels.tread_mps.map(|mps| f64::from(mps) / spec.tyres.radius_m));
        self.wholes(is_on_kerb.map(i32::from));
        // Puddles.
        self.numbers([0.0; WHEELS]);
        self.numbers((0..WHEELS).map(|wheel| is_on_kerb[wheel] || wheels.surface[wheel].is_loose()));
        self.numbers(wheels.side_slip.map(|slip| -slip));
        self.numbers(wheels.slip);
        self.numbers(wheels.travel_m);
    }

    fn add_instruments(&mut self, car: &CarSituation, spec: &CarSpec, race_s: f64) {
        let CarSituation { motion, progress, condition, drivetrain, .. } = car;
        let torque_nm = spec.engine.torque_nm(drivetrain.rpm) * drivetrain.load;
        self.numbers([motion.position.x, motion.z_m, motion.position.y]);
        self.numbers([motion.speed_mps(), torque_nm * drivetrain.rpm * TAU / 60.0, torque_nm]);
        self.numbers(condition.tyre_temperature_c.map(|celsius| celsius * 1.8 + 32.0));
        // No boost.
        self.numbers([0.0, condition.fuel_l / spec.capacity_l(), progress.distance_m]);
        self.numbers([progress.best_lap, progress.last_lap].map(|lap| lap.map_or(0.0, |lap| lap.time_s)));
        self.numbers([(race_s - progress.lap_started_s).max(0.0), race_s]);
        self.0.extend((progress.laps as u16).to_le_bytes());
        self.0.push(progress.position.try_into().unwrap_or(u8::MAX));
    }

    fn add_controls(&mut self, car: &CarSituation) {
        let controls = &car.controls;
        let is_shifting = car.drivetrain.shift_ticks > 0;
        let pedals = [controls.throttle, controls.brake, is_shifting.into(), controls.handbrake.into()];
        self.0.extend(pedals.map(|share| (share * 255.0).round() as u8));
        self.0.push(match car.drivetrain.gear {
            ..0 => REVERSE,
            0 => NEUTRAL,
            gear => gear as u8,
        });
        // The last two are for Forza's driving line.
        self.0.extend([(-controls.steer * 127.0).round() as i8 as u8, 0, 0]);
    }

    fn numbers<T: Into<f64>>(&mut self, values: impl IntoIterator<Item = T>) {
        self.0.extend(values.into_iter().flat_map(|value| (value.into() as f32).to_le_bytes()));
    }

    fn wholes(&mut self, values: impl IntoIterator<Item = i32>) {
        self.0.extend(values.into_iter().flat_map(i32::to_le_bytes));
    }
}

#[cfg(test)]
mod tests {
    use forza_dataout_parse::dash_parser::parse;
    use glam::DVec2;

    use super::*;

    #[test]
    fn a_public_parser_reads_back_what_the_car_does() {
        let mut car = CarSituation::default();
        car.motion.forward = DVec2::X;
        car.motion.velocity = DVec2::new(40.0, 9.0);
        car.motion.acceleration = DVec2::new(-7.0, 11.0);
        car.drivetrain.rpm = 6500.0;
        car.drivetrain.gear = 4;
        car.controls.steer = 1.0;
        car.progress.laps = 300;
        car.condition.tyre_wear[3] = 0.25;
        let mut packet = Packet::of(&Situation { cars: vec![car], ..Situation::default() }, 0, &CarSpec::default());
        assert_eq!(packet.0.len(), PACKET_BYTES);
        let read = parse(packet.stamped(77));
        assert_eq!((read.is_race_on, read.timestamp_ms, read.lap_number), (1, 77, 300));
        assert_eq!((read.speed, read.current_engine_rpm, read.gear, read.steer), (41.0, 6500.0, 4, -127));
        assert_eq!(
            [read.acceleration_x, read.acceleration_y, read.acceleration_z],
            [-11.0, -GRAVITY_MPS2 as f32, -7.0]
        );
        assert_eq!([read.velocity_x, read.velocity_z, read.tire_wear_rear_right], [-9.0, 40.0, 0.25]);
    }
}

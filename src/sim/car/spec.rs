//! A car as its file gives it. Whatever a file leaves out is that of a plain sports car.

use serde::{Deserialize, Serialize};

use super::body::BodySpec;
use super::suspension::{InertiaSpec, SuspensionSpec};
use crate::base::Files;

pub const CAR_FORMAT_VERSION: u32 = 2;

const FUEL_KG_PER_L: f64 = 0.75;
/// A battery is counted as the litres of fuel that would do the same work.
const BATTERY_L_PER_KWH: f64 = 0.36;
const USUAL_BATTERY_KWH: f64 = 60.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename = "Car")]
pub struct CarSpec {
    pub version: u32,
    pub name: String,
    pub description: String,
    /// The mass with the driver and without fuel.
    pub mass_kg: f64,
    /// The share of the weight that rests on the front axle.
    pub front_weight_share: f64,
    /// The height of the centre of mass above the road.
    pub mass_height_m: f64,
    pub wheelbase_m: f64,
    /// Between the middles of the left and right tyres.
    pub axle_width_m: f64,
    pub steering_lock_deg: f64,
    /// How far the body leans in a 1 g turn. It sets the springs and bars that `suspension` leaves out.
    pub roll_deg_per_g: f64,
    pub drive: Drive,
    pub tank_l: f64,
    /// An electric car has this in place of the tank.
    pub battery_kwh: Option<f64>,
    pub engine: EngineSpec,
    pub gearbox: GearboxSpec,
    pub tyres: TyreSpec,
    pub brakes: BrakeSpec,
    pub aero: AeroSpec,
    pub suspension: SuspensionSpec,
    pub inertia: InertiaSpec,
    pub body: BodySpec,
    #[serde(skip)]
    pub files: Files,
}

impl CarSpec {
    /// Its model, liveries and sounds.
    pub fn file_names(&self) -> Vec<&str> {
        let sounds = self.engine.sounds.iter().map(|sound| &sound.file);
        self.body.model.iter().chain(&self.body.liveries).chain(sounds).map(String::as_str).collect()
    }

    /// What the tank holds. A battery's charge is counted in litres too, so that one rule serves for both.
    pub fn capacity_l(&self) -> f64 {
        self.battery_size_kwh().map_or(self.tank_l, |size_kwh| size_kwh * BATTERY_L_PER_KWH)
    }

    /// Of an electric car.
    pub fn battery_size_kwh(&self) -> Option<f64> {
        self.engine.is_electric().then(|| self.battery_kwh.unwrap_or(USUAL_BATTERY_KWH))
    }

    /// With this much fuel or charge.
    #[inline]
    pub fn laden_mass_kg(&self, fuel_l: f64) -> f64 {
        if self.engine.is_electric() { self.mass_kg } else { self.mass_kg + fuel_l * FUEL_KG_PER_L }
    }
}

impl Default for CarSpec {
    fn default() -> Self {
        Self {
            version: CAR_FORMAT_VERSION,
            name: String::new(),
            description: String::new(),
            mass_kg: 1200.0,
            front_weight_share: 0.48,
            mass_height_m: 0.42,
            wheelbase_m: 2.6,
            axle_width_m: 1.58,
            steering_lock_deg: 32.0,
            roll_deg_per_g: 2.0,
            drive: Drive::Rear,
            tank_l: 70.0,
            battery_kwh: None,
            engine: EngineSpec::default(),
            gearbox: GearboxSpec::default(),
            tyres: TyreSpec::default(),
            brakes: BrakeSpec::default(),
            aero: AeroSpec::default(),
            suspension: SuspensionSpec::default(),
            inertia: InertiaSpec::default(),
            body: BodySpec::default(),
            files: Files::Absent,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Drive {
    Front,
    Rear,
    All,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename = "Engine")]
pub struct EngineSpec {
    /// None at all makes it an electric motor.
    pub cylinders: u8,
    pub idle_rpm: f64,
    pub redline_rpm: f64,
    /// Pairs of revs and full-throttle torque, in rising order of revs.
    pub torque_rpm_nm: Vec<(f64, f64)>,
    /// Recordings that take the place of the synthesiser.
    pub sounds: Vec<SoundSpec>,
}

/// A loop of the engine at steady revs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "Sound")]
pub struct SoundSpec {
    pub file: String,
    pub rpm: f64,
    /// Whether it was recorded off the throttle.
    #[serde(default)]
    pub coasting: bool,
}

impl Default for EngineSpec {
    fn default() -> Self {
        let torque_rpm_nm = vec![(1000.0, 200.0), (4500.0, 340.0), (7000.0, 290.0)];
        Self { cylinders: 6, idle_rpm: 1000.0, redline_rpm: 7000.0, torque_rpm_nm, sounds: Vec::new() }
    }
}

impl EngineSpec {
    #[inline]
    pub fn is_electric(&self) -> bool {
        self.cylinders == 0
    }

    /// Straight lines between the curve's points, and level beyond its ends.
    pub fn torque_nm(&self, rpm: f64) -> f64 {
        let curve = &self.torque_rpm_nm;
        match curve.partition_point(|point| point.0 <= rpm) {
            0 => curve[0].1,
            next if next == curve.len() => curve[next - 1].1,
            next => {
                let from = curve[next - 1];
                let to = curve[next];
                from.1 + (to.1 - from.1) * (rpm - from.0) / (to.0 - from.0)
            }
        }
    }

    pub fn peak_power_kw(&self) -> f64 {
        let revs = (0..=100).map(|percent| self.redline_rpm * f64::from(percent) / 100.0);
        revs.map(|rpm| self.torque_nm(rpm) * rpm * std::f64::consts::TAU / 60e3).fold(0.0, f64::max)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename = "Gearbox")]
pub struct GearboxSpec {
    /// Forward gears, from first to top. Reverse has the ratio of first.
    pub ratios: Vec<f64>,
    pub final_drive: f64,
    pub shift_s: f64,
    /// 0 is an open differential and 1 is a solid axle.
    pub differential_lock: f64,
}

impl Default for GearboxSpec {
    fn default() -> Self {
        Self { ratios: vec![3.1, 2.1, 1.55, 1.22, 1.0], final_drive: 3.5, shift_s: 0.12, differential_lock: 0.4 }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename = "Tyres")]
pub struct TyreSpec {
    pub radius_m: f64,
    pub width_m: f64,
    /// The coefficient of friction on dry asphalt, for new soft tyres.
    pub grip: f64,
    /// The rear tyres' grip as a share of the front's. Above 1 the car understeers at the limit.
    pub rear_grip_share: f64,
    /// Multiplies the grip on dirt, snow, grass, gravel and sand.
    pub loose_grip_share: f64,
    /// The slip angle at which the front tyres grip best.
    pub peak_slip_deg: f64,
    /// The same for the rear tyres on paved ground. Where absent they are stiffer, which keeps the car stable.
    pub rear_peak_slip_deg: Option<f64>,
}

impl Default for TyreSpec {
    fn default() -> Self {
        Self {
            radius_m: 0.33,
            width_m: 0.26,
            grip: 1.2,
            rear_grip_share: 1.08,
            loose_grip_share: 1.0,
            peak_slip_deg: 7.0,
            rear_peak_slip_deg: None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename = "Brakes")]
pub struct BrakeSpec {
    /// The torque of all four brakes together, at full pedal.
    pub torque_nm: f64,
    pub front_share: f64,
}

impl Default for BrakeSpec {
    fn default() -> Self {
        Self { torque_nm: 6500.0, front_share: 0.68 }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename = "Aero")]
pub struct AeroSpec {
    /// The drag coefficient times the frontal area.
    pub drag_area_m2: f64,
    /// The downforce coefficient times the frontal area.
    pub downforce_area_m2: f64,
    pub front_share: f64,
}

impl Default for AeroSpec {
    fn default() -> Self {
        Self { drag_area_m2: 0.75, downforce_area_m2: 0.4, front_share: 0.42 }
    }
}

//! A cautious player who follows the centre line. It uses nothing of the robots, not even their racing line.
//!
//! Any change to it changes the pinned results, so add another driver instead.

use twincam::internals::sim::car::DriverInput;
use twincam::internals::sim::race::Race;
use twincam::internals::sim::situation::{CarId, Command};

/// It steers for a point this distance, plus this time, ahead.
const AIM_M: f64 = 8.0;
const AIM_S: f64 = 0.5;
/// A key is pressed once that point is this far to one side, as the sine of its angle from the nose.
const KEY_THRESHOLD: f64 = 0.03;
const WHEEL_GAIN: f64 = 0.9;
/// What it trusts dry asphalt to give, in corners and under braking, and the share of that which rain takes.
const TRUSTED_MPS2: f64 = 6.5;
const WET_LOSS: f64 = 0.3;
/// It looks for corners at this many points, this far apart.
const LOOKS: u8 = 40;
const LOOK_STEP_M: f64 = 5.0;
/// The part throttle that lets it drive without aids.
const WHEEL_THROTTLE: f32 = 0.45;

pub fn drive_on_keys(race: &mut Race, car: CarId) {
    let aside = aim_aside(race, car);
    let spare_mps = spare_speed_mps(race, car);
    let input = DriverInput {
        left: aside > KEY_THRESHOLD,
        right: aside < -KEY_THRESHOLD,
        accelerate: spare_mps > 0.0,
        brake: spare_mps < -1.0,
        ..DriverInput::default()
    };
    race.apply(Command::Input(car, input));
}

pub fn drive_on_a_wheel(race: &mut Race, car: CarId) {
    let spare_mps = spare_speed_mps(race, car) as f32;
    let input = DriverInput {
        steer_is_wheel: true,
        steer_axis: (aim_aside(race, car) * WHEEL_GAIN) as f32,
        throttle_axis: (spare_mps / 4.0).clamp(0.0, WHEEL_THROTTLE),
        brake_axis: (-spare_mps / 4.0).clamp(0.0, 0.5),
        ..DriverInput::default()
    };
    race.apply(Command::Input(car, input));
}

/// Positive to the left.
fn aim_aside(race: &Race, car: CarId) -> f64 {
    let car = &race.situation().cars[car];
    let ahead_m = car.place.distance_m + AIM_M + AIM_S * car.motion.speed_mps();
    let aim = race.prepared().track.position_at(ahead_m, 0.0);
    car.motion.forward.perp_dot((aim - car.motion.position).normalize())
}

/// How much faster it could go, and still slow down for every corner in sight.
fn spare_speed_mps(race: &Race, car: CarId) -> f64 {
    let car = &race.situation().cars[car];
    let trusted_mps2 = TRUSTED_MPS2 * (1.0 - WET_LOSS * race.situation().weather.wetness);
    let limits_mps = (0..LOOKS).map(|look| {
        let ahead_m = f64::from(look) * LOOK_STEP_M;
        let section = race.prepared().track.section_at(car.place.distance_m + ahead_m);
        (trusted_mps2 * section.surface.grip() * (1.0 / section.curvature_per_m.abs() + 2.0 * ahead_m)).sqrt()
    });
    limits_mps.fold(f64::MAX, f64::min) - car.motion.speed_mps()
}

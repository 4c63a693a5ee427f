//! A scripted player. It has only on/off keys, can't tap faster than a finger, and sees the car as it
//! was 200 ms ago. Like a person, it knows the track and allows for what it has pressed since.

use std::collections::VecDeque;

use glam::DVec2;
use twincam::internals::base::math::{GRAVITY_MPS2, approach};
use twincam::internals::base::time::{ROBOT_PERIOD_S, ROBOT_PERIOD_TICKS};
use twincam::internals::sim::car::DriverInput;
use twincam::internals::sim::physics::EnvelopeRow;
use twincam::internals::sim::race::{PreparedRace, Race};
use twincam::internals::sim::situation::{CarSituation, Command, Phase};

pub const REACTION_S: f64 = 0.2;
/// A key stays as it is for at least this many decisions, which is 60 ms.
pub const SHORTEST_PRESS: u64 = 3;
const GRIP_SHARE: f64 = 0.8;
/// How quickly it expects the steering, and then the car, to answer.
const STEERING_S: f64 = 0.13;
const TURN_IN_S: f64 = 0.16;
/// The share of the car's limits that it expects a pedal to give.
const PEDAL_SHARE: f64 = 0.8;
/// It looks this far ahead for the bend, and for the speed.
const STEERING_LOOK_S: f64 = 0.22;
const SPEED_LOOK_S: f64 = 0.15;
/// It keeps this share of the way from the racing line to the middle of the road.
pub const CENTRING: f64 = 0.15;
/// How quickly it closes a sideways error, at no more than this angle, and how hard it corrects its drift.
const CLOSING_PER_S: f64 = 1.3;
const MOST_CLOSING_RAD: f64 = 0.25;
const DRIFT_GAIN_PER_S: f64 = 2.6;
/// Where the wheels may spin, it asks for this multiple of the spare grip, as a tap ends before the pedal is down.
const THROTTLE_BOLDNESS: f64 = 2.0;
const MOST_TURNING_SHARE: f64 = 0.9;

#[derive(Debug, Default)]
pub struct Outcome {
    pub best_lap_s: Option<f64>,
    /// The largest angle between the nose and the way that the car was going, at speed.
    pub most_slide_rad: f64,
    pub contacts: u32,
    #[cfg_attr(not(feature = "desktop"), allow(dead_code))]
    pub position: usize,
}

/// How it means to drive just now.
#[derive(Clone, Copy)]
pub struct Wish {
    pub grip_share: f64,
    /// To the left of its usual line.
    pub aside_m: f64,
    pub most_mps: f64,
}

impl Default for Wish {
    fn default() -> Self {
        Self { grip_share: GRIP_SHARE, aside_m: 0.0, most_mps: f64::MAX }
    }
}

#[derive(Default)]
pub struct KeyDriver {
    /// What it saw, and what it then pressed, over the last 200 ms.
    memory: VecDeque<(CarSituation, DriverInput)>,
    /// Steering asked for and not yet given, which decides when to tap.
    owed: f64,
    /// The same for the throttle, which it feathers where the wheels may spin.
    owed_throttle: f64,
}

/// Drives car 0 to the flag.
pub fn drive(mut race: Race) -> Outcome {
    let prepared = race.prepared().clone();
    let mut driver = KeyDriver::default();
    let mut outcome = Outcome::default();
    let mut events = Vec::new();
    let limit_s = 2.0 * prepared.plan_of(0).lap_s * f64::from(prepared.setup.session.laps().unwrap_or(1));
    while race.situation().phase != Phase::Over && race.situation().race_s() < limit_s {
        let car = race.situation().cars[0];
        driver.press_keys(&mut race, Wish::default());
        (0..ROBOT_PERIOD_TICKS).for_each(|_| race.step(&mut events));
        if race.situation().cars[0].progress.contacts > car.progress.contacts {
            println!("  a contact at {:.0} m, at {:.0} m/s", car.place.distance_m, car.motion.speed_mps());
        }
        if car.motion.speed_mps() > 8.0 {
            outcome.most_slide_rad = outcome.most_slide_rad.max(car.motion.local_velocity().to_angle().abs());
        }
    }
    let progress = &race.situation().cars[0].progress;
    Outcome {
        best_lap_s: progress.best_lap.map(|lap| lap.time_s),
        contacts: progress.contacts,
        position: progress.position,
        ..outcome
    }
}

fn direction(input: &DriverInput) -> f64 {
    f64::from(i8::from(input.left) - i8::from(input.right))
}

impl KeyDriver {
    /// Drives car 0. Call it every tenth tick.
    pub fn press_keys(&mut self, race: &mut Race, wish: Wish) {
        let input = self.next_keys(race, wish);
        race.apply(Command::Input(0, input));
    }

    /// As [`Self::press_keys`], for a caller that passes them on to the race itself.
    pub fn next_keys(&mut self, race: &Race, wish: Wish) -> DriverInput {
        let may_change = (race.situation().tick / ROBOT_PERIOD_TICKS).is_multiple_of(SHORTEST_PRESS);
        let held = self.memory.back().map_or(DriverInput::default(), |(_, input)| *input);
        let input = if may_change { self.decide(race.prepared(), wish) } else { held };
        self.memory.push_back((race.situation().cars[0], input));
        if self.memory.len() as f64 * ROBOT_PERIOD_S > REACTION_S + 1e-6 {
            self.memory.pop_front();
        }
        input
    }

    fn decide(&mut self, prepared: &PreparedRace, wish: Wish) -> DriverInput {
        let Some((seen, _)) = self.memory.front() else { return DriverInput::default() };
        let track = &prepared.track;
        let plan = prepared.plan_of(0);
        let surface = prepared.model_of(0).grip_on(track.sections[seen.place.section].surface, seen.condition.compound);
        let limits = plan.envelope.at(seen.motion.speed_mps().max(15.0));
        let grip_mps2 = limits.lateral_mps2 * seen.condition.grip_share * surface;
        let bank_mps2 = track.sections[seen.place.section].cross_slope * GRAVITY_MPS2;

        // Where the car has probably got to.
        let mut position = seen.motion.position;
        let mut speed_mps = seen.motion.speed_mps().max(3.0);
        let mut travel = (seen.motion.velocity + seen.motion.forward).normalize();
        let mut lateral_mps2 = seen.motion.acceleration.y;
        let mut steering = (lateral_mps2 / grip_mps2).clamp(-1.0, 1.0);
        for (_, input) in &self.memory {
            steering = approach(steering, direction(input), ROBOT_PERIOD_S / STEERING_S);
            lateral_mps2 += (steering * grip_mps2 - lateral_mps2) * ROBOT_PERIOD_S / TURN_IN_S;
            let pedal_mps2 =
                f64::from(input.accelerate) * limits.accel_mps2 - f64::from(input.brake) * limits.brake_mps2;
            speed_mps = (speed_mps + pedal_mps2 * surface * PEDAL_SHARE * ROBOT_PERIOD_S).max(3.0);
            travel = DVec2::from_angle((lateral_mps2 - bank_mps2) / speed_mps * ROBOT_PERIOD_S).rotate(travel);
            position += travel * speed_mps * ROBOT_PERIOD_S;
        }
        let place = track.locate(position, seen.place.section);
        let section_in = |time_s: f64| track.place_at(place.distance_m + speed_mps * time_s, 0.0).section;

        let line = &plan.line.nodes;
        let (left_m, forward) = line[place.section].beside(position);
        let astray_m = left_m + CENTRING * line[place.section].offset_m - wish.aside_m;
        let wanted_drift_mps =
            (-CLOSING_PER_S * astray_m).clamp(-MOST_CLOSING_RAD * speed_mps, MOST_CLOSING_RAD * speed_mps);
        let correction_mps2 = DRIFT_GAIN_PER_S * (wanted_drift_mps - forward.perp_dot(travel) * speed_mps);
        let wanted_mps2 =
            line[section_in(STEERING_LOOK_S)].curvature_per_m * speed_mps * speed_mps + correction_mps2 + bank_mps2;
        self.owed = (self.owed + (wanted_mps2 / grip_mps2).clamp(-1.0, 1.0)).clamp(-1.5, 1.5);
        let key = self.owed.round().clamp(-1.0, 1.0);
        self.owed -= key;

        let limit_mps =
            line[section_in(SPEED_LOOK_S)].limit_squared(seen.condition.grip_share * wish.grip_share).sqrt();
        let limit_mps = limit_mps.min(wish.most_mps);
        let may_spin_wheels =
            prepared.model_of(0).holds_slides(seen.assists, track.sections[seen.place.section].surface);
        let taps = !may_spin_wheels || self.feather(&limits, surface, wanted_mps2 / grip_mps2);
        DriverInput {
            left: key > 0.0,
            right: key < 0.0,
            accelerate: speed_mps < limit_mps && taps && (wanted_mps2.abs() < 1.1 * grip_mps2 || speed_mps < 8.0),
            brake: speed_mps > limit_mps + 0.8,
            ..DriverInput::default()
        }
    }

    /// Whether to press the throttle now, so that on average it asks for no more than the turn leaves room for.
    fn feather(&mut self, limits: &EnvelopeRow, surface_grip: f64, turning_share: f64) -> bool {
        let turning_share = turning_share.abs().min(MOST_TURNING_SHARE);
        let spare_mps2 = limits.traction_mps2 * surface_grip * (1.0 - turning_share * turning_share).sqrt();
        self.owed_throttle += (THROTTLE_BOLDNESS * spare_mps2 / (limits.accel_mps2 + limits.coast_mps2)).min(1.0);
        let presses = self.owed_throttle >= 1.0;
        self.owed_throttle -= f64::from(presses);
        presses
    }
}

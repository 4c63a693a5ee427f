//! What a client is told at each step, in the protocol's own signs and units.

use std::f64::consts::TAU;

use glam::DVec2;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::message::{Greeting, write_group};
use crate::agents::observation::observe;
use crate::agents::ranges::{REACH_M, RangeFinder, across_road, road_direction};
use crate::base::math::heading_rad;
use crate::base::time::{TICKS_PER_SECOND, Tick, seconds};
use crate::sim::race::Race;
use crate::sim::situation::{CarId, CarStatus, Phase, Situation};

const KMH_PER_MPS: f64 = 3.6;
const WRECK_POINTS: f64 = 10_000.0;
const SECTORS: usize = 36;
const NO_READING: f64 = -1.0;
const FOCUS_SPREAD_DEG: [f64; 5] = [-2.0, -1.0, 0.0, 1.0, 2.0];
const WIDEST_FOCUS_DEG: f64 = 90.0;
/// The deviations of noisy readings, as shares.
const TRACK_NOISE: f64 = 0.1;
const OPPONENT_NOISE: f64 = 0.02;
const FOCUS_NOISE: f64 = 0.01;

#[derive(Debug)]
pub(super) struct Sensors {
    car: CarId,
    noise: Option<Pcg64Mcg>,
    /// Where the car stood on the grid.
    start_m: Option<f64>,
    focused_at: Option<Tick>,
}

impl Sensors {
    pub fn new(car: CarId, noise_seed: Option<u64>) -> Self {
        let noise = noise_seed.map(|seed| Pcg64Mcg::seed_from_u64(seed ^ car as u64));
        Self { car, noise, start_m: None, focused_at: None }
    }

    pub fn read(&mut self, race: &Race, greeting: &Greeting, focus_deg: f64) -> String {
        let situation = race.situation();
        let track = &race.prepared().track;
        let car = &situation.cars[self.car];
        let progress = &car.progress;
        let mut text = String::new();
        let mut put = |name: &str, values: &[f64]| write_group(&mut text, name, values);
        if greeting.policy.is_some() {
            put("observation", &observe(race.prepared(), situation, self.car).map(f64::from));
            return text;
        }
        let on_grid = matches!(situation.phase, Phase::Lights(_));
        let race_s = seconds(situation.tick) - seconds(situation.green_tick);
        let finder = RangeFinder::on(car, track);
        let velocity = car.motion.local_velocity();
        let [front_left, front_right, rear_left, rear_right] =
            car.wheels.tread_mps.map(|mps| f64::from(mps) / race.prepared().spec_of(self.car).tyres.radius_m);

        put("angle", &[heading_rad(road_direction(car, track))]);
        put("curLapTime", &[race_s - progress.lap_started_s]);
        put("damage", &[(car.condition.damage * WRECK_POINTS).round()]);
        put("distFromStart", &[car.place.distance_m]);
        put("distRaced", &[progress.distance_m - *self.start_m.get_or_insert(progress.distance_m)]);
        put("fuel", &[car.condition.fuel_l]);
        put("gear", &[if on_grid { 0.0 } else { car.drivetrain.gear.into() }]);
        put("lastLapTime", &[progress.last_lap.map_or(0.0, |lap| lap.time_s)]);
        put("opponents", &self.opponents_m(situation).map(|distance_m| self.blur(distance_m, OPPONENT_NOISE)));
        put("racePos", &[progress.position as f64]);
        // In tenths of a radian a second.
        put("rpm", &[car.drivetrain.rpm * TAU / 6.0]);
        put("speedX", &[velocity.x * KMH_PER_MPS]);
        put("speedY", &[velocity.y * KMH_PER_MPS]);
        put("speedZ", &[car.motion.climb_mps * KMH_PER_MPS]);
        put("track", &greeting.rays_deg.map(|deg| self.range_m(finder.as_ref(), deg, TRACK_NOISE)));
        put("trackPos", &[across_road(car, track)]);
        put("wheelSpinVel", &[front_right, front_left, rear_right, rear_left]);
        put("z", &[car.motion.z_m - car.motion.height_m]);
        let finder = finder.filter(|_| focus_deg.abs() <= WIDEST_FOCUS_DEG && self.take_focus(situation.tick));
        put("focus", &FOCUS_SPREAD_DEG.map(|deg| self.range_m(finder.as_ref(), focus_deg + deg, FOCUS_NOISE)));
        text
    }

    /// There is one reading a second. A rewind or a restart may have turned the clock back.
    fn take_focus(&mut self, tick: Tick) -> bool {
        let is_free = self.focused_at.is_none_or(|last| tick.abs_diff(last) >= TICKS_PER_SECOND);
        if is_free {
            self.focused_at = Some(tick);
        }
        is_free
    }

    fn range_m(&mut self, finder: Option<&RangeFinder>, right_deg: f64, noise: f64) -> f64 {
        finder.map_or(NO_READING, |finder| {
            self.blur(finder.distance_m(DVec2::from_angle(-right_deg.to_radians())), noise)
        })
    }

    /// Clockwise from straight behind.
    fn opponents_m(&self, situation: &Situation) -> [f64; SECTORS] {
        let own = &situation.cars[self.car];
        let mut nearest_m = [REACH_M; SECTORS];
        for (id, other) in situation.cars.iter().enumerate() {
            if id != self.car && other.progress.status == CarStatus::Running {
                let seen = own.motion.local(other.motion.position - own.motion.position);
                let sector = ((0.5 - heading_rad(seen) / TAU) * SECTORS as f64) as usize % SECTORS;
                nearest_m[sector] = nearest_m[sector].min(seen.length());
            }
        }
        nearest_m
    }

    fn blur(&mut self, value: f64, deviation: f64) -> f64 {
        let Some(random) = &mut self.noise else { return value };
        let [radius, turn]: [f64; 2] = random.random();
        let normal = (-2.0 * libm::log(1.0 - radius)).sqrt() * libm::cos(TAU * turn);
        value * (1.0 + deviation * normal)
    }
}

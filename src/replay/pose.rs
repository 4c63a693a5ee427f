//! What a replay stores of a situation: all that a viewer sees and hears.
//!
//! To record something more, add its line to one of the `_channels` functions. No format version changes, and older
//! replays show its default. Keep a channel's name when its field is renamed, as files go by it.
//!
//! The road's height and a car's place across it are not stored, but come from the road that the car is shown on. For
//! the same reason, the body's height and tilt are stored as a [`Stance`].

use glam::DVec2;
use serde::{Deserialize, Serialize};

use super::channels::{Channel, Choice, Columns, Describer, Visitor, Writer, choice};
use crate::sim::car::{Compound, PitOrder};
use crate::sim::physics::Stance;
use crate::sim::race::PreparedRace;
use crate::sim::situation::{
    CarSituation, CarStatus, Gap, LapTime, Phase, PitStatus, Progress, Score, Situation, Wheels,
};
use crate::sim::track::{SECTORS, Surface};

/// The race's channels, and then each car's.
pub type PoseRow = Vec<i64>;

const CENTIMETRE: f64 = 0.01;
const MILLISECOND: f64 = 0.001;
const PERCENT: f64 = 0.01;
const PEDAL_STEP: f64 = 0.05;
/// On a wheel that touches the ground.
const LEAST_LOAD_N: f32 = 1.0;

/// What the columns of a [`PoseRow`] hold.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ChannelList {
    pub race: Vec<Channel>,
    pub car: Vec<Channel>,
}

impl ChannelList {
    /// The channels that [`write`] writes.
    pub fn current() -> Self {
        let mut race = Describer::default();
        race_channels(&mut race, &mut Situation::default());
        let mut car = Describer::default();
        car_channels(&mut car, &mut CarSituation::default(), &mut Stance::default());
        Self { race: race.channels, car: car.channels }
    }

    /// The channel of each column of a row.
    pub fn columns(&self, cars: usize) -> impl Iterator<Item = &Channel> {
        self.race.iter().chain(std::iter::repeat_n(&self.car, cars).flatten())
    }

    /// What `rows` of these channels hold, with defaults for all else.
    pub fn read(&self, rows: &[PoseRow], cars: usize) -> Vec<Poses> {
        let current = Self::current();
        let race_columns = Columns::find(&current.race, &self.race);
        let car_columns = Columns::find(&current.car, &self.car);
        let read_row = |row: &PoseRow| {
            let mut situation = Situation { cars: vec![on_its_wheels(); cars], ..Situation::default() };
            race_channels(&mut race_columns.reader(row), &mut situation);
            let mut stances = vec![Stance::default(); cars];
            for (id, car) in situation.cars.iter_mut().enumerate() {
                let its_part = row.get(self.race.len() + id * self.car.len()..).unwrap_or_default();
                car_channels(&mut car_columns.reader(its_part), car, &mut stances[id]);
                car.motion.forward = car.motion.forward.normalize_or(DVec2::X);
            }
            situation.fastest_lap.take_if(|(car, _)| *car >= cars);
            Poses { situation, stances }
        };
        rows.iter().map(read_row).collect()
    }
}

/// What one row holds. Its cars are not yet on a road, so they have no height or tilt but their stances.
#[derive(Clone, Debug)]
pub struct Poses {
    pub situation: Situation,
    pub stances: Vec<Stance>,
}

impl Poses {
    pub fn into_row(mut self) -> PoseRow {
        let mut row = Writer::default();
        race_channels(&mut row, &mut self.situation);
        for (car, stance) in self.situation.cars.iter_mut().zip(&mut self.stances) {
            car_channels(&mut row, car, stance);
        }
        row.0
    }
}

pub fn write(situation: &Situation, prepared: &PreparedRace) -> PoseRow {
    let stance_of = |(id, car)| Stance::of(car, prepared.model_of(id), &prepared.track);
    let stances = situation.cars.iter().enumerate().map(stance_of).collect();
    Poses { situation: situation.clone(), stances }.into_row()
}

/// What a car is read into, so that it stays on the ground in a file that doesn't say.
fn on_its_wheels() -> CarSituation {
    let mut car = CarSituation::default();
    car.wheels.load_n.fill(LEAST_LOAD_N);
    car
}

fn race_channels(channels: &mut impl Visitor, race: &mut Situation) {
    channels.whole("tick", &mut race.tick);
    channels.whole("green_tick", &mut race.green_tick);
    channels.choice("phase", &mut race.phase);
    channels.number("time_of_day_s", &mut race.time_of_day_s, 0.01);
    channels.number("cloud", &mut race.weather.cloud, 0.002);
    channels.number("rain", &mut race.weather.rain, 0.002);
    channels.number("wetness", &mut race.weather.wetness, 0.002);
    channels.optional("fastest_lap", &mut race.fastest_lap, |channels, (car, time_s)| {
        channels.whole("car", car);
        channels.number("time_s", time_s, MILLISECOND);
    });
}

fn car_channels(channels: &mut impl Visitor, car: &mut CarSituation, stance: &mut Stance) {
    let CarSituation { motion, controls, wheels, drivetrain, condition, .. } = car;
    channels.vector("position", &mut motion.position, CENTIMETRE);
    channels.vector("forward", &mut motion.forward, 0.001);
    channels.vector("velocity", &mut motion.velocity, 0.1);
    channels.number("yaw_rate_rps", &mut motion.yaw_rate_rps, 0.1);
    channels.number("lift_m", &mut stance.lift_m, CENTIMETRE);
    channels.number("climb_mps", &mut stance.climb_mps, 0.5);
    channels.number("pitch_rad", &mut stance.pitch_rad, 0.004);
    channels.number("roll_rad", &mut stance.roll_rad, 0.004);
    channels.flag("intangible", &mut car.intangible);

    channels.number("steer", &mut controls.steer, PEDAL_STEP);
    channels.number("throttle", &mut controls.throttle, PEDAL_STEP);
    channels.number("brake", &mut controls.brake, PEDAL_STEP);
    channels.flag("handbrake", &mut controls.handbrake);

    channels.number("steer_rad", &mut wheels.steer_rad, 0.01);
    channels.four("tread_mps", &mut wheels.tread_mps, 2.0);
    channels.four("travel_m", &mut wheels.travel_m, 2.0 * CENTIMETRE);
    load_channels(channels, wheels);
    channels.whole("flight_ticks", &mut wheels.flight_ticks);
    channels.flag("scraping", &mut wheels.scraping);
    channels.four("slip", &mut wheels.slip, 0.2);
    channels.each("surface", &mut wheels.surface, Visitor::choice);

    channels.whole("gear", &mut drivetrain.gear);
    channels.number("rpm", &mut drivetrain.rpm, 25.0);
    channels.number("engine_load", &mut drivetrain.load, PEDAL_STEP);

    channels.number("fuel_l", &mut condition.fuel_l, 0.1);
    channels.choice("compound", &mut condition.compound);
    channels.four("tyre_wear", &mut condition.tyre_wear, PERCENT);
    channels.four("tyre_temperature_c", &mut condition.tyre_temperature_c, 2.0);
    channels.number("damage", &mut condition.damage, PERCENT);
    channels.four("dents", &mut condition.dents, PERCENT);
    channels.four("bent_suspension", &mut condition.bent_suspension, PERCENT);
    channels.number("engine_damage", &mut condition.engine_damage, PERCENT);

    progress_channels(channels, &mut car.progress);
    channels.group("pit", |channels| pit_channels(channels, &mut car.pit.status));
    channels.group("pit_order", |channels| order_channels(channels, &mut car.pit.order));
    channels.whole("pit_stops", &mut car.pit.stops);
}

/// A light load rounds to none, so whether a wheel touches is stored apart.
fn load_channels(channels: &mut impl Visitor, wheels: &mut Wheels) {
    let mut lifted = wheels.load_n.map(|load_n| load_n <= 0.0);
    channels.four("load_n", &mut wheels.load_n, 2000.0);
    channels.each("lifted", &mut lifted, Visitor::flag);
    for (load_n, is_lifted) in wheels.load_n.iter_mut().zip(lifted) {
        *load_n = if is_lifted { 0.0 } else { load_n.max(LEAST_LOAD_N) };
    }
}

fn progress_channels(channels: &mut impl Visitor, progress: &mut Progress) {
    channels.choice("status", &mut progress.status);
    channels.whole("race_position", &mut progress.position);
    channels.number("distance_m", &mut progress.distance_m, 0.1);
    channels.whole("laps", &mut progress.laps);
    channels.whole("sector", &mut progress.sector);
    channels.number("lap_started_s", &mut progress.lap_started_s, MILLISECOND);
    channels.number("penalty_s", &mut progress.penalty_s, MILLISECOND);
    sector_channels(channels, &mut progress.sectors_s);
    channels.optional("last_lap", &mut progress.last_lap, lap_channels);
    channels.optional("best_lap", &mut progress.best_lap, lap_channels);
    channels.group("behind_leader", |channels| gap_channels(channels, &mut progress.behind_leader));
    channels.group("behind_next", |channels| gap_channels(channels, &mut progress.behind_next));
    channels
        .optional("total", &mut progress.total_s, |channels, time_s| channels.number("time_s", time_s, MILLISECOND));
    channels.optional("drive_through", &mut progress.drive_through_laps, |channels, laps| channels.whole("laps", laps));
    channels.flag("lap_void", &mut progress.lap_void);
    channels.flag("wrong_way", &mut progress.wrong_way);
    channels.flag("blue_flag", &mut progress.blue_flag);
    channels.flag("yellow_flag", &mut progress.yellow_flag);
    channels.flag("hazard", &mut progress.hazard);
    channels.whole("contacts", &mut progress.contacts);
    channels.whole("contacts_at_fault", &mut progress.contacts_at_fault);
    channels.whole("resets", &mut progress.resets);
    channels.group("score", |channels| score_channels(channels, &mut progress.score));
}

fn score_channels(channels: &mut impl Visitor, score: &mut Score) {
    for (name, points) in [("banked", &mut score.banked), ("at_stake", &mut score.at_stake)] {
        let mut whole = *points as u32;
        channels.whole(name, &mut whole);
        *points = whole as f32;
    }
    channels.whole("multiplier", &mut score.multiplier);
}

fn lap_channels(channels: &mut impl Visitor, lap: &mut LapTime) {
    channels.number("time_s", &mut lap.time_s, MILLISECOND);
    sector_channels(channels, &mut lap.sectors_s);
    channels.flag("valid", &mut lap.valid);
}

fn sector_channels(channels: &mut impl Visitor, sectors_s: &mut [f64; SECTORS]) {
    channels.each("sectors_s", sectors_s, |channels, index, time_s| channels.number(index, time_s, MILLISECOND));
}

fn gap_channels(channels: &mut impl Visitor, gap: &mut Gap) {
    let (mut unit, mut amount) = match *gap {
        Gap::None => (GapUnit::None, 0.0),
        Gap::Seconds(gap_s) => (GapUnit::Seconds, gap_s),
        Gap::Laps(laps) => (GapUnit::Laps, f64::from(laps)),
    };
    channels.choice("unit", &mut unit);
    channels.number("amount", &mut amount, MILLISECOND);
    *gap = match unit {
        GapUnit::None => Gap::None,
        GapUnit::Seconds => Gap::Seconds(amount),
        GapUnit::Laps => Gap::Laps(amount.round() as u32),
    };
}

fn pit_channels(channels: &mut impl Visitor, status: &mut PitStatus) {
    let (mut stage, mut left_s, mut total_s) = match *status {
        PitStatus::OnTrack => (PitStage::OnTrack, 0.0, 0.0),
        PitStatus::Arriving => (PitStage::Arriving, 0.0, 0.0),
        PitStatus::Serviced { left_s, total_s } => (PitStage::Serviced, left_s, total_s),
        PitStatus::Leaving => (PitStage::Leaving, 0.0, 0.0),
    };
    channels.choice("stage", &mut stage);
    channels.number("left_s", &mut left_s, 0.02);
    channels.number("total_s", &mut total_s, 0.02);
    *status = match stage {
        PitStage::OnTrack => PitStatus::OnTrack,
        PitStage::Arriving => PitStatus::Arriving,
        PitStage::Serviced => PitStatus::Serviced { left_s, total_s },
        PitStage::Leaving => PitStatus::Leaving,
    };
}

fn order_channels(channels: &mut impl Visitor, order: &mut PitOrder) {
    channels.number("fill_to_share", &mut order.fill_to_share, PERCENT);
    channels.optional("tyres", &mut order.tyres, |channels, compound| channels.choice("compound", compound));
    channels.flag("repair", &mut order.repair);
}

#[derive(Clone, Copy, PartialEq)]
enum GapUnit {
    None,
    Seconds,
    Laps,
}

#[derive(Clone, Copy, PartialEq)]
enum PitStage {
    OnTrack,
    Arriving,
    Serviced,
    Leaving,
}

choice!(GapUnit { None: "none", Seconds: "seconds", Laps: "laps" });
choice!(PitStage { OnTrack: "on track", Arriving: "arriving", Serviced: "serviced", Leaving: "leaving" });
choice!(Compound { Soft: "soft", Hard: "hard", Wet: "wet", Rally: "rally" });
choice!(CarStatus { Running: "running", Finished: "finished", Retired: "retired", Disqualified: "disqualified" });
choice!(Surface {
    Asphalt: "asphalt",
    Concrete: "concrete",
    Cobbles: "cobbles",
    Kerb: "kerb",
    Dirt: "dirt",
    Snow: "snow",
    Grass: "grass",
    Gravel: "gravel",
    Sand: "sand",
});

impl Choice for Phase {
    const NAMES: &[&str] =
        &["lights 0", "lights 1", "lights 2", "lights 3", "lights 4", "lights 5", "racing", "finishing", "over"];
    const VALUES: &[Self] = {
        use Phase::*;
        &[Lights(0), Lights(1), Lights(2), Lights(3), Lights(4), Lights(5), Racing, Finishing, Over]
    };
}

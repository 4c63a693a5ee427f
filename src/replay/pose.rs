//! The stored form of a situation: what a viewer sees and hears, as a row of whole numbers.
//!
//! One list of channels serves for both writing and reading. Its order and its steps are the file format, and
//! are independent of how [`Situation`] is laid out: a renamed field changes a line here, and no file.

use glam::DVec2;

use crate::sim::car::Compound;
use crate::sim::situation::{
    CarId, CarSituation, CarStatus, Gap, LapTime, Phase, PitStatus, Progress, Situation, WHEELS,
};
use crate::sim::track::{Surface, Track};

pub type PoseRow = Vec<i64>;

const CENTIMETRE: f64 = 0.01;
const MILLISECOND: f64 = 0.001;
const PERCENT: f64 = 0.01;
const PEDAL_STEP: f64 = 0.05;

const SURFACES: [Surface; 9] = {
    use Surface::*;
    [Asphalt, Concrete, Cobbles, Kerb, Dirt, Snow, Grass, Gravel, Sand]
};
const COMPOUNDS: [Compound; 3] = [Compound::Soft, Compound::Hard, Compound::Wet];
const STATUSES: [CarStatus; 4] = [CarStatus::Running, CarStatus::Finished, CarStatus::Retired, CarStatus::Disqualified];
const PHASES: [Phase; 9] = {
    use Phase::*;
    [Lights(0), Lights(1), Lights(2), Lights(3), Lights(4), Lights(5), Racing, Finishing, Over]
};

pub fn write(situation: &Situation) -> PoseRow {
    let mut frame = PoseRow::new();
    race_channels(&mut frame, &mut situation.clone());
    frame
}

/// The situation of a race of `cars` on `track`, with defaults for what a frame doesn't hold.
pub fn read(frame: &PoseRow, cars: usize, track: &Track) -> Situation {
    let mut situation = Situation { cars: vec![CarSituation::default(); cars], ..Situation::default() };
    race_channels(&mut frame.iter(), &mut situation);
    for car in &mut situation.cars {
        car.place = track.place_at(car.progress.distance_m, car.place.offset_m);
    }
    let in_order_of = |measure: fn(&CarSituation) -> f64| {
        let mut order: Vec<CarId> = (0..cars).collect();
        order.sort_by(|a, b| measure(&situation.cars[*a]).total_cmp(&measure(&situation.cars[*b])));
        order
    };
    (situation.standings, situation.road_order) =
        (in_order_of(|car| car.progress.position as f64), in_order_of(|car| car.place.distance_m));
    situation.fastest_lap.take_if(|(car, _)| *car >= cars);
    situation
}

/// Writes each value that it is shown, or replaces it by the one that it reads.
trait Channels {
    fn pass(&mut self, value: i64) -> i64;

    fn whole<T: Copy + Default + TryInto<i64> + TryFrom<i64>>(&mut self, value: &mut T) {
        *value = self.pass((*value).try_into().unwrap_or_default()).try_into().unwrap_or_default();
    }

    fn number(&mut self, value: &mut f64, step: f64) {
        *value = self.pass((*value / step + 0.5_f64.copysign(*value)) as i64) as f64 * step;
    }

    fn vector(&mut self, value: &mut DVec2, step: f64) {
        self.number(&mut value.x, step);
        self.number(&mut value.y, step);
    }

    fn four(&mut self, values: &mut [f32; WHEELS], step: f64) {
        for value in values {
            let mut wide = f64::from(*value);
            self.number(&mut wide, step);
            *value = wide as f32;
        }
    }

    fn flag(&mut self, value: &mut bool) {
        *value = self.pass(i64::from(*value)) != 0;
    }

    fn choice<T: Copy + PartialEq>(&mut self, value: &mut T, choices: &[T]) {
        let mut index = choices.iter().position(|choice| choice == value).unwrap_or(0);
        self.whole(&mut index);
        *value = *choices.get(index).unwrap_or(&choices[0]);
    }

    fn optional<T: Default>(&mut self, value: &mut Option<T>, channels: impl FnOnce(&mut Self, &mut T)) {
        let (mut present, mut inner) = (value.is_some(), value.take().unwrap_or_default());
        self.flag(&mut present);
        channels(self, &mut inner);
        *value = present.then_some(inner);
    }
}

impl Channels for PoseRow {
    fn pass(&mut self, value: i64) -> i64 {
        self.push(value);
        value
    }
}

impl Channels for std::slice::Iter<'_, i64> {
    fn pass(&mut self, _: i64) -> i64 {
        self.next().copied().unwrap_or_default()
    }
}

fn race_channels(channels: &mut impl Channels, race: &mut Situation) {
    channels.whole(&mut race.tick);
    channels.whole(&mut race.green_tick);
    channels.choice(&mut race.phase, &PHASES);
    channels.number(&mut race.time_of_day_s, PERCENT);
    for share in [&mut race.weather.cloud, &mut race.weather.rain, &mut race.weather.wetness] {
        channels.number(share, 0.002);
    }
    channels.optional(&mut race.fastest_lap, |channels, (car, time_s)| {
        channels.whole(car);
        channels.number(time_s, MILLISECOND);
    });
    for car in &mut race.cars {
        motion_channels(channels, car);
        machine_channels(channels, car);
        progress_channels(channels, &mut car.progress);
        pit_channels(channels, car);
    }
}

fn motion_channels(channels: &mut impl Channels, car: &mut CarSituation) {
    let motion = &mut car.motion;
    channels.vector(&mut motion.position, CENTIMETRE);
    channels.vector(&mut motion.forward, 0.001);
    motion.forward = motion.forward.normalize_or(DVec2::X);
    channels.vector(&mut motion.velocity, 0.1);
    channels.number(&mut motion.yaw_rate_rps, 0.1);
    channels.number(&mut motion.height_m, CENTIMETRE);
    channels.number(&mut motion.pitch_rad, 0.004);
    channels.number(&mut motion.roll_rad, 0.004);
    channels.number(&mut car.place.offset_m, 0.25);
    channels.flag(&mut car.intangible);
}

fn machine_channels(channels: &mut impl Channels, car: &mut CarSituation) {
    let CarSituation { controls, wheels, drivetrain, condition, .. } = car;
    for control in [&mut controls.steer, &mut controls.throttle, &mut controls.brake, &mut drivetrain.load] {
        channels.number(control, PEDAL_STEP);
    }
    channels.flag(&mut controls.handbrake);
    channels.number(&mut wheels.steer_rad, 0.01);
    channels.four(&mut wheels.tread_mps, 2.0);
    channels.four(&mut wheels.load_n, 2000.0);
    channels.four(&mut wheels.slip, 0.2);
    wheels.surface.iter_mut().for_each(|surface| channels.choice(surface, &SURFACES));
    channels.whole(&mut drivetrain.gear);
    channels.number(&mut drivetrain.rpm, 25.0);
    channels.number(&mut condition.fuel_l, 0.1);
    channels.choice(&mut condition.compound, &COMPOUNDS);
    channels.four(&mut condition.tyre_wear, PERCENT);
    channels.four(&mut condition.tyre_temperature_c, 2.0);
    channels.number(&mut condition.damage, PERCENT);
    channels.four(&mut condition.dents, PERCENT);
}

fn progress_channels(channels: &mut impl Channels, progress: &mut Progress) {
    channels.choice(&mut progress.status, &STATUSES);
    channels.whole(&mut progress.position);
    channels.number(&mut progress.distance_m, 0.1);
    channels.whole(&mut progress.laps);
    channels.whole(&mut progress.sector);
    for time_s in [&mut progress.lap_started_s, &mut progress.penalty_s].into_iter().chain(&mut progress.sectors_s) {
        channels.number(time_s, MILLISECOND);
    }
    channels.optional(&mut progress.last_lap, lap_channels);
    channels.optional(&mut progress.best_lap, lap_channels);
    gap_channels(channels, &mut progress.behind_leader);
    gap_channels(channels, &mut progress.behind_next);
    channels.optional(&mut progress.total_s, |channels, time_s| channels.number(time_s, MILLISECOND));
    channels.optional(&mut progress.drive_through_laps, Channels::whole);
    for flag in [&mut progress.lap_void, &mut progress.wrong_way, &mut progress.blue_flag] {
        channels.flag(flag);
    }
    channels.whole(&mut progress.contacts);
    channels.whole(&mut progress.resets);
}

fn lap_channels(channels: &mut impl Channels, lap: &mut LapTime) {
    for time_s in std::iter::once(&mut lap.time_s).chain(&mut lap.sectors_s) {
        channels.number(time_s, MILLISECOND);
    }
    channels.flag(&mut lap.valid);
}

fn gap_channels(channels: &mut impl Channels, gap: &mut Gap) {
    let (mut kind, mut amount) = match *gap {
        Gap::None => (0, 0.0),
        Gap::Seconds(gap_s) => (1, gap_s),
        Gap::Laps(laps) => (2, f64::from(laps)),
    };
    channels.whole(&mut kind);
    channels.number(&mut amount, MILLISECOND);
    *gap = match kind {
        1 => Gap::Seconds(amount),
        2 => Gap::Laps(amount.round() as u32),
        _ => Gap::None,
    };
}

fn pit_channels(channels: &mut impl Channels, car: &mut CarSituation) {
    let (mut kind, mut left_s, mut total_s) = match car.pit.status {
        PitStatus::OnTrack => (0, 0.0, 0.0),
        PitStatus::Arriving => (1, 0.0, 0.0),
        PitStatus::Serviced { left_s, total_s } => (2, left_s, total_s),
        PitStatus::Leaving => (3, 0.0, 0.0),
    };
    channels.whole(&mut kind);
    channels.number(&mut left_s, 0.1);
    channels.number(&mut total_s, 0.1);
    channels.whole(&mut car.pit.stops);
    car.pit.status = match kind {
        1 => PitStatus::Arriving,
        2 => PitStatus::Serviced { left_s, total_s },
        3 => PitStatus::Leaving,
        _ => PitStatus::OnTrack,
    };
}
